"""The skills for mail, free times, tasks, briefs, cross-posts and approvals."""

from dataclasses import replace
from datetime import timedelta

import pytest

from stead.sandbox.records import Account, Address, Calendar, Connection, Event, Mail, Message, Post, Todo
from tests.support.lark import lark_office
from tests.support.mail_world import LONG_AGO, NOW, ZONE, small_world
from tests.support.office import ANN, BOB, ME, SECRET
from tests.support.skills import Small, open_desk, world_with

pytestmark = pytest.mark.anyio
HOUR = timedelta(hours=1)


def letter(id, sender, subject, body="", at=NOW - HOUR, **more):
    fields = {"sender": sender, "to": (ME,), "subject": subject, "body": body, "message_id": f"<{id}@x.example>"}
    return Mail(app="email", id=id, parent=ME.email, at=at, **fields, **more)


async def test_unread_mail_is_sorted_by_who_sent_it():
    more = letter("8", Address("no-reply@shop.example"), "Sale"), letter("9", BOB, "Old news", seen=True)
    async with open_desk(world_with(*more)) as desk:
        known, others, automatic = (await desk.use("triage-mail", "Triage my inbox")).errand.reply.split("\n\n")
        assert ("know (2)\n- Board notes" in known, "- Hello" in others, "- Sale" in automatic) == (True, True, True)
        assert "认识的人 (2)" in (await desk.use("triage-mail", "有新邮件吗")).errand.reply
        assert desk.world.changes == []


async def test_the_model_summarises_the_matching_mail_and_the_reply_names_it():
    async with open_desk(model=Small({"text": "A merger is near."})) as desk:
        reply = (await desk.use("summarise-mail", "Sum up the mail on the merger", about="the merger")).errand.reply
        material = desk.model.requests[0][-1].text
        assert (SECRET in material, "fair" in material, desk.world.changes) == (True, False, [])
        assert reply.startswith("A merger is near.\n\nWritten by the model, from:\n- Board notes")
        assert "没有找到" in (await desk.use("summarise-mail", "总结一下报销的邮件", about="报销")).errand.reply


async def test_gmail_is_triaged_and_summarised_too():
    world = small_world("gmail")
    world.put(Connection(app="gmail", id="gmail", parent="me@acme.example", at=NOW, twin="gmail"))
    async with open_desk(world, Small({"text": "Short."})) as desk:
        mail = next(mail for mail in desk.world.all(Mail, "gmail") if mail.folder == "INBOX" and not mail.seen)
        assert mail.subject in (await desk.use("triage-mail", "Triage")).errand.reply
        await desk.use("summarise-mail", "Summarise", about=f'"{mail.subject}')
        assert mail.body.split()[0] in desk.model.requests[0][-1].text


async def test_free_times_leave_out_what_either_has_booked_and_say_who_is_hidden():
    app, times = "google-calendar", {"start": NOW, "end": NOW + 2 * HOUR, "timezone": ZONE.key}
    bob = [
        Account(app=app, id=BOB.email, parent="bob", at=LONG_AGO, name=BOB.name, handle="bob"),
        Calendar(app=app, id=BOB.email, parent=BOB.email, at=LONG_AGO, name="Bob", timezone=ZONE.key, primary=True),
        Event(app=app, id="b1", parent=BOB.email, at=LONG_AGO, title="Private", organiser=BOB.email, **times),
    ]
    async with open_desk(world_with(*bob)) as desk:
        report = await desk.use("find-meeting-time", "When?", who="Bob", when="today", duration="an hour")
        assert [line[-11:] for line in report.errand.reply.split("\n")[1:]] == [
            "11:00–12:00",
            "13:30–14:30",
            "17:00–18:00",
        ]
        reply = (await desk.use("find-meeting-time", "什么时候都有空呢", who="Ann Lee")).errand.reply
        assert ("看不到 Ann Lee" in reply, desk.world.changes) == (True, [])
        assert (await desk.use("find-meeting-time", "When?", who="Bob", when="yesterday")).errand.status == "failed"


async def test_overdue_tasks_are_listed_and_only_someone_on_them_is_reminded():
    lark = lark_office()
    lark.world.advance(24 * HOUR)
    lark.world.put(replace(lark.world.get(Todo, "lark", lark["slides"]), id="later", title="Budget", due=None))
    wei, boss = (lark.world.get(Account, "lark", lark[who]).name for who in ("wei", "boss"))
    async with open_desk(lark.world) as desk:
        late, undated = (await desk.use("chase-todos", "My to-dos")).errand.reply.split("\n")
        assert (late[:24], undated) == ("- Slides · overdue since", "- Budget")
        assert "None of your overdue" in (await desk.use("chase-todos", f"Chase {boss}", who=boss)).errand.reply
        report = await desk.use("chase-todos", f"Chase {wei}", who=wei)
        assert desk.made(Message) == []
        await desk.agree(report)
        [message] = desk.made(Message)
        assert ("Slides" in message.text, "Budget" in message.text) == (True, False)


async def test_the_daily_brief_has_each_part_or_says_that_it_is_missing():
    async with open_desk() as desk:
        reply = (await desk.use("daily-brief", "Brief me")).errand.reply
        assert ("Design review" in reply, "Board notes" in reply) == (True, True)
        assert reply.endswith("Tasks\nNot connected, or could not be read.")
        assert (await desk.use("daily-brief", "给我今天的简报")).errand.reply.startswith("今天的日程\n03-04")


async def test_a_post_is_cross_posted_once_the_user_has_seen_it():
    async with open_desk(world_with(feeds=True)) as desk:
        assert (await desk.use("cross-post", "搬运到家庭群", to="家庭群")).errand.status == "failed"
        report = await desk.use(
            "cross-post", "Cross-post my sourdough post to r/baking", about="sourdough", to="r/baking"
        )
        assert desk.made(Post) == []
        await desk.agree(report)
        [post] = desk.made(Post)
        assert (post.app, post.title, post.text[:22]) == ("reddit", "Sourdough at last", "A crisp loaf.\n\nhttps:/")


@pytest.mark.parametrize(
    ("verdict", "told"), [("yes", [("CDESIGN", "This has been approved: the budget.")]), ("no", [])]
)
async def test_others_are_told_in_their_app_only_after_the_approval(verdict, told):
    async with open_desk() as desk:
        request = "Ask Ann Lee to approve the budget, then notify #design"
        report = await desk.use("request-approval", request, approver="Ann Lee", what="the budget", notify="#design")
        report = await desk.choose(report)
        assert (desk.mails, desk.posts) == ([[ANN.email]], [])
        desk.world.advance(HOUR)
        desk.world.put(letter("50", ANN, "Re: budget", "Fine by me.", desk.world.now))
        report = await desk.choose(report)
        assert report.asked.question.text == "  “Fine by me.”\nHas Ann Lee approved the budget?"
        report = await desk.agree(await desk.choose(report, verdict))
        assert (report.errand.status, desk.mails, desk.posts) == ("done", [[ANN.email]], told)


async def test_a_chats_digest_has_only_its_new_messages():
    async with open_desk() as desk:
        await desk.use("digest-changes", "What's new in #hikers?", source="#hikers")
        desk.world.put(
            Message(app="slack", id=f"{NOW.timestamp():.6f}", parent="CHIKE", at=NOW, author="UBOB", text="Rain")
        )
        reply = (await desk.use("digest-changes", "有什么新变化", source="#hikers")).errand.reply
        assert reply.endswith("1 处变化：\n+ 03-04 09:00 Rain")
