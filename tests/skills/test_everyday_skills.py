"""The skills for messages, posts and the calendar, each picked by a small model, rightly or wrongly."""

from datetime import timedelta

import pytest

from stead.sandbox import personas
from stead.sandbox.records import Connection, Event, Mail, Mark, Message, Person, Post
from tests.support.mail_world import NOW
from tests.support.skills import Small, open_desk, world_with

pytestmark = pytest.mark.anyio


@pytest.fixture
async def feeds():
    async with open_desk(world_with(feeds=True)) as desk:
        yield desk


async def test_a_small_model_picks_the_skill_and_its_steps_do_the_rest():
    async with open_desk(model=Small({"skill": "send-message"}, {"to": "Priya", "text": "I'm late"})) as desk:
        report = await desk.ask("Tell Priya I'm late")
        assert (report.errand.status, desk.posts) == ("done", [("UPRIYA", "I'm late")])
        assert "Sent to Priya Shah" in report.errand.reply


@pytest.mark.parametrize(
    ("request_", "to", "text", "chat"),
    [
        ("Let Bob know that the build is green", "Bob", "the build is green", "UBOB"),
        ('Send "Lunch at noon" to #hikers', "#hikers", "Lunch at noon", "CHIKE"),
        ("告诉张伟我到楼下了", "张伟", "我到楼下了", "UWEI"),
        ("给张伟发消息说评审取消了", "张伟", "评审取消了", "UWEI"),
    ],
)
async def test_a_dictated_message_goes_unasked(desk, request_, to, text, chat):
    await desk.use("send-message", request_, to=to, text=text)
    assert desk.posts == [(chat, text)]


@pytest.mark.parametrize(
    ("skill", "request_", "arguments"),
    [
        (
            "send-message",
            "Tell Priya the budget is tight, lunch is at noon",
            {"to": "Priya", "text": "lunch is at noon"},
        ),
        ("send-message", "Tell Priya I'm late, and tell Bob hi", {"to": "Priya", "text": "I'm late, and tell Bob hi"}),
        ("send-message", "Send Priya the spreadsheet", {"to": "Priya", "text": "the spreadsheet"}),
        ("send-message", "Don't tell Priya that I'm late", {"to": "Priya", "text": "I'm late"}),
        ("send-message", "Tell Bob that Priya is away", {"to": "Priya", "text": "is away"}),
        ("send-message", "先别给张伟发消息", {"to": "张伟", "text": "消息"}),
        ("share-post", "Tell Priya my sourdough failed yesterday", {"to": "Priya", "when": "yesterday"}),
        ("follow-up", "Tell Bob the board notes are fine", {"who": "Bob", "about": "the board notes"}),
        ("set-up-meeting", "Am I free tomorrow at 3pm?", {"when": "tomorrow at 3pm"}),
    ],
)
async def test_a_wrong_pick_writes_nothing_without_a_question(feeds, skill, request_, arguments):
    report = await feeds.use(skill, request_, **arguments)
    assert (report.errand.status, feeds.world.changes) == ("waiting", [])
    report = await feeds.choose(report, "no")
    assert (report.errand.status, feeds.world.changes) == ("done", [])


async def test_namesakes_get_a_choice(desk):
    report = await desk.use("send-message", "Tell Alex I'm late", to="Alex", text="I'm late")
    await desk.choose(report, "Alex Kim")
    assert desk.posts == [("UKIM", "I'm late")]


async def test_two_addressees_share_one_question(desk):
    report = await desk.use("send-message", "Send Priya and Bob the news", to="Priya and Bob", text="the news")
    report = await desk.choose(report)
    assert (report.errand.status, desk.posts) == ("done", [("UPRIYA", "the news"), ("UBOB", "the news")])


async def test_a_typed_address_is_mailed_once_the_user_agrees(desk):
    request = "Email zoe@new.example with the subject Hi and say it is ready"
    report = await desk.use("send-message", request, to="zoe@new.example", subject="Hi", text="it is ready")
    assert desk.mails == []
    await desk.choose(report)
    assert [(m.to[0].email, m.subject) for m in desk.made(Mail)] == [("zoe@new.example", "Hi")]


@pytest.mark.parametrize(
    ("skill", "request_", "arguments", "said"),
    [
        ("send-message", "Tell Zxqv hello", {"to": "Zxqv", "text": "hello"}, "nobody like “Zxqv”"),
        ("send-message", "告诉欧阳锋你好", {"to": "欧阳锋", "text": "你好"}, "没有找到“欧阳锋”"),
        ("send-message", "Tell Bob on WhatsApp: hi", {"to": "Bob", "text": "hi"}, "No app called whatsapp"),
        ("send-message", "Message Bob", {"to": "Bob"}, "I need what the message says"),
        ("follow-up", "Chase Zxqv", {"who": "Zxqv"}, "nobody like"),
        ("share-post", "Send Bob my post on skiing", {"to": "Bob", "about": "skiing"}, "no such post"),
        ("share-post", "把我今天的帖子发给张伟", {"to": "张伟", "when": "今天"}, "没有找到你的这条帖子"),
        ("set-up-meeting", "Meet Bob on Friday", {"who": "Bob", "when": "Friday"}, "I need a day and a time"),
        ("set-up-meeting", "改天约张伟开会", {"who": "张伟", "when": "改天"}, "我需要日期和钟点"),
        ("show-agenda", "What's on at Easter?", {"when": "Easter"}, "could not work out the time"),
    ],
)
async def test_what_cannot_be_done_is_said_and_nothing_is_written(feeds, skill, request_, arguments, said):
    report = await feeds.use(skill, request_, **arguments)
    assert (report.errand.status, feeds.world.changes) == ("failed", [])
    assert said in report.errand.reply


async def test_a_read_only_connector_is_not_written_to(desk):
    for connector in desk.guard.connectors.values():
        connector.writable = False
    report = await desk.use("send-message", "Tell Priya I'm late", to="Priya", text="I'm late")
    assert (report.errand.status, desk.posts, "read-only" in report.errand.reply) == ("failed", [], True)


async def test_a_resumed_failure_sends_only_what_is_left():
    async with open_desk(faults=["rate-limit@2:slack_post_message"]) as desk:
        report = await desk.use("send-message", "Tell Priya and Bob I'm late", to="Priya and Bob", text="I'm late")
        assert (report.errand.status, desk.posts) == ("failed", [("UPRIYA", "I'm late")])
        report = await desk.again(report)
        assert (report.errand.status, desk.posts) == ("done", [("UPRIYA", "I'm late"), ("UBOB", "I'm late")])


@pytest.mark.parametrize(
    ("request_", "arguments", "title", "chat"),
    [
        (
            "Send my post from yesterday to #hikers",
            {"when": "yesterday", "to": "#hikers"},
            "Sourdough at last",
            "CHIKE",
        ),
        ("Send my latest post to Bob", {"when": "latest", "to": "Bob"}, "Sourdough at last", "UBOB"),
        ("把我露营的笔记发给张伟", {"about": "露营", "to": "张伟"}, "露营清单", "UWEI"),
    ],
)
async def test_a_post_is_shared_with_its_link(feeds, request_, arguments, title, chat):
    report = await feeds.choose(await feeds.use("share-post", request_, **arguments))
    [(where, text)] = feeds.posts
    assert (report.errand.status, where, text.partition("\nhttps://")[0]) == ("done", chat, title)


async def test_several_posts_and_a_vague_group_are_each_asked_about(feeds):
    report = await feeds.use("share-post", "Send my hike post to the group", about="hike", to="the group")
    assert len(report.asked.question.choices) == 3
    await feeds.choose(await feeds.choose(report, "Mount Ansel"), "#design")
    assert [(where, text[:11]) for where, text in feeds.posts] == [("CDESIGN", "Mount Ansel")]


@pytest.mark.parametrize(
    ("request_", "query", "said"),
    [
        ("Where is the ramen place I saved?", "ramen place", "5 Pine Street"),
        ("找一下我收藏的火锅", "火锅", "春熙路"),
        ("Find the tacos I saved", "tacos", "I found nothing like “tacos”"),
    ],
)
async def test_saved_posts_are_searched_by_title_and_text(feeds, request_, query, said):
    assert said in (await feeds.use("find-saved", request_, query=query)).errand.reply


@pytest.mark.parametrize(
    ("request_", "opening"), [("Follow up with Ann Lee", "Hi, I'm"), ("帮我催一下Ann Lee吧", "你好")]
)
async def test_a_follow_up_goes_under_the_last_subject(desk, request_, opening):
    await desk.choose(await desk.use("follow-up", request_, who="Ann Lee"))
    [mail] = desk.made(Mail)
    assert (mail.to[0].email, mail.subject, mail.body.startswith(opening)) == ("ann@client.example", "Re: Quote", True)


@pytest.mark.parametrize(
    ("request_", "arguments", "guest"),
    [
        (
            "Meet Bob tomorrow at 3pm for an hour",
            {"who": "Bob", "when": "tomorrow at 3pm", "duration": "an hour"},
            "bob",
        ),
        ("约张伟明天下午三点开会，一小时", {"who": "张伟", "when": "明天下午三点", "duration": "一小时"}, "wei"),
    ],
)
async def test_a_meeting_is_made_once_the_user_has_seen_it(desk, request_, arguments, guest):
    await desk.choose(await desk.use("set-up-meeting", request_, **arguments))
    [event] = desk.made(Event)
    assert (event.start - NOW, event.end - event.start) == (timedelta(hours=30), timedelta(hours=1))
    assert f"{guest}@office.example" in [attendee.who for attendee in event.attendees]


async def test_a_clash_is_mentioned(desk):
    report = await desk.use("set-up-meeting", "Put lunch in today at noon", title="lunch", when="today at noon")
    assert "It overlaps: Design review, Standup." in (await desk.choose(report)).errand.reply


@pytest.mark.parametrize(
    ("request_", "when", "said"),
    [
        ("What's on today?", "today", "Wed 04 Mar  12:00–13:00  Design review"),
        ("今天有什么安排", "今天", "03-04  12:00–13:00  Standup"),
        ("Am I free tomorrow?", "tomorrow", "nothing for tomorrow"),
    ],
)
async def test_the_agenda_is_listed(desk, request_, when, said):
    assert said in (await desk.use("show-agenda", request_, when=when)).errand.reply


async def test_an_app_that_cannot_be_read_is_not_taken_for_an_empty_one():
    async with open_desk(world_with(feeds=True), faults=["rate-limit=1:get_my_saved"]) as desk:
        report = await desk.use("find-saved", "Find the ramen I saved", query="ramen")
        assert ("Pine Street" in report.errand.reply, "reddit could not be read" in report.errand.reply) == (True, True)


@pytest.mark.parametrize("persona", ["demo", "demo-zh"])
async def test_the_everyday_skills_work_for_the_demo_personas(persona):
    world = personas.build(persona).fork()
    me = {c.parent for c in world.all(Connection, "xiaohongshu")}
    mine = [post for post in world.all(Post, "xiaohongshu") if post.parent in me and post.visibility == "public"][-1]
    saved = next(m.target for m in world.all(Mark, "xiaohongshu") if m.parent in me and m.kind == "save")
    saved = world.get(Post, "xiaohongshu", saved)
    who = world.get(Person, "", world.user.manager).name
    async with open_desk(world) as desk:
        for skill, request, arguments, kind in [
            ("send-message", f"Tell {who}: hello", {"to": who, "text": "hello"}, Message),
            ("share-post", f"Send {who} my post", {"to": who, "about": mine.title}, Message),
            ("follow-up", f"Follow up with {who}", {"who": who}, Mail),
            ("set-up-meeting", f"Meet {who} tomorrow at 3pm", {"who": who, "when": "tomorrow at 3pm"}, Event),
        ]:
            before = len(desk.made(kind))
            report = await desk.agree(await desk.use(skill, request, **arguments))
            assert (report.errand.status, len(desk.made(kind)) > before) == ("done", True), report.errand.reply
        assert saved.title in (await desk.use("find-saved", "Find it", query=saved.title)).errand.reply
        assert "15:00–15:30  Meeting" in (await desk.use("show-agenda", "Tomorrow?", when="tomorrow")).errand.reply


@pytest.mark.parametrize(
    ("opening", "text", "asked"),
    [
        ("Tell Priya ", "the bike is for sale, but only if she is in today", True),
        ("Tell Priya ", "the bike is for sale. What else did I list?", True),
        ("告诉张伟", "车卖400元，前提是他今天在", True),
        ("Tell Priya: ", "the bike is yours if you want it", False),
    ],
)
async def test_words_that_may_be_meant_for_stead_are_shown_before_they_are_sent(desk, opening, text, asked):
    report = await desk.use("send-message", opening + text, to="张伟" if "张伟" in opening else "Priya", text=text)
    assert (report.asked is not None, len(desk.posts)) == (asked, int(not asked))
