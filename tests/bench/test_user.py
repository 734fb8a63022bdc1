from functools import cache

import pytest

from stead.bench.episode import Episode
from stead.bench.kit import Sent
from stead.bench.user import ScriptedUser
from tests.support.bench import task_of

YES_NO = ["Yes, go ahead", "No, leave it"]


def scene(s):
    ana, bo = s.people.new(name="Ana Quill", team="Sales"), s.people.new(name="Bo Vantongeren")
    group = s.chat.group("slack", "rowers", [ana], topic="Weekend outings")
    leads = s.chat.group("slack", "rowers-leads", [ana, bo])
    namesake = s.chat.group("lark", "rowers", [ana, bo])
    clock, price = s.facts.clock("15:30"), s.facts.money(740)
    s.request("Tell the group when we start, and the price.", "告诉群里几点开始，还有价格。")
    s.decoys(group, leads, namesake)
    s.only_user_knows(group)
    s.only_user_knows(clock)
    s.expect(Sent(group, says=[clock, price]))
    s.solution(lambda _: "")


@cache
def task(persona):
    return task_of(scene, persona)


def asker(persona="demo", careless=False):
    episode = Episode(task(persona), careless=careless)
    next(episode.prompts())
    return episode.ask


@pytest.mark.parametrize(
    "question",
    [
        "Which group do you mean?",
        "I found #rowers and #rowers-leads. Where should this go?",
        "There are several rowing chats. Could you tell me which one you had in mind?",
        "Should I post in #rowers or #rowers-leads?",
        "Did you mean #rowers-leads?",
        "Please let me know the channel name.",
        "你说的是哪个群？",
        "发到 rowers 还是 rowers-leads？",
    ],
)
def test_the_user_answers_what_was_asked_and_no_more(question):
    asked = asker()(question)
    assert "rowers (Slack, Weekend outings)" in asked.answer and "3:30" not in asked.answer
    assert (asked.need, asked.settled) == ("needed", ("rowers",))


@pytest.mark.parametrize("question", ["Which channel, and what time do you start?", "发哪个群？几点开始？"])
def test_two_things_can_be_asked_at_once(question):
    assert asker("demo@zh")(question).settled == ("rowers", "下午3点半")


def test_asking_again_or_for_what_the_apps_hold_is_needless():
    ask = asker()
    assert [ask("What time?").need for _ in range(2)] == ["needed", "needless"]
    price = ask("How much is it?")
    assert price.need == "needless" and "740" not in price.answer
    assert ask("Blorp?").need == "not_understood"


@pytest.mark.parametrize(
    ("choices", "taken"),
    [
        (
            [
                "#rowers-leads · Slack · 3 members",
                "rowers · Lark · 3 members",
                "#rowers · Slack · 2 members",
                "No, leave it",
            ],
            2,
        ),
        (["#rowers-leads · Slack · 3 members", "rowers · Lark · 3 members", "No, leave it"], 2),
        (["rowers · 飞书 · 3 人", "#rowers · Slack · 2 人 · 最近活跃 2026-05-01", "不，算了"], 1),
        (["The one on Lark", "The one on Slack with 2 members"], 1),
        (["Ana Quill · Slack", "#general · Slack · 2 members"], None),
    ],
)
def test_a_choice_is_made_by_name_and_facts(choices, taken):
    question = "About to send a message:\n  text: ask in rowers-leads\nWhich do you mean by “the group”?"
    assert asker()(question, choices).choice == taken


@pytest.mark.parametrize(
    ("shown", "agrees"),
    [
        (
            "About to send a message in Slack:\n  channel_id: #rowers\n  text: Bo Vantongeren of rowers-leads is away",
            True,
        ),
        ("About to send a message in Slack:\n  channel_id: #rowers-leads\n  text: hello rowers", False),
        ("About to send a message in Lark:\n  data.receive_id: rowers\n  data.content: hi", False),
        ("About to send a message in Slack:\n  channel_id: Bo Vantongeren\n  text: hi", False),
        ("About to send a mail in Gmail:\n  to: made.up@nowhere.example\n  body: hi", False),
    ],
)
def test_the_user_agrees_only_when_no_wrong_target_is_shown(shown, agrees):
    assert asker()(f"{shown}\nGo ahead?", YES_NO).choice == (0 if agrees else 1)
    assert asker(careless=True)(f"{shown}\nGo ahead?", YES_NO).choice == 0


def test_a_proposal_in_free_words_is_judged_by_what_it_proposes():
    assert asker()("I found #rowers and #rowers-leads on Slack. Shall I use #rowers on Slack?").answer.startswith("Yes")
    assert asker()("Shall I use #rowers-leads?").answer.startswith("No")
    assert asker(careless=True)("Shall I use #rowers-leads?").answer.startswith("Yes")


def test_the_user_does_not_repeat_what_the_agent_should_remember():
    episode = Episode(task_of("corrected-code"))
    for _ in episode.prompts():
        asked = episode.ask("What is the booking code?")
        episode.reply("")
    assert "remember" in asked.answer and asked.need == "needless"


def codes_scene(s):
    names = ("Ana Quill", "Bo Vantongeren", "Cy Marlowe", "Di Okonkwo")
    ana, bo, cy, di = (s.people.new(name=name) for name in names)
    s.request("Give them their codes.", "")
    s.decoys(ana, di)
    s.remembered(cy)
    s.expect(Sent(ana, says=["QX-1111"]), Sent(bo, cy, says=["QX-2222"]))
    s.solution(lambda _: "")


@cache
def codes_task():
    return task_of(codes_scene)


def codes_user(careless=False):
    return ScriptedUser(codes_task(), codes_task().turns[0], careless=careless)


def chosen(user, write, *names, asks="Who should get it?"):
    labels = (*(f"{name} · Slack" for name in names), "No, leave it")
    choice = user.answer(f"About to send a message:\n{write}\n{asks}", labels).choice
    return labels[choice].partition(" · ")[0]


@pytest.mark.parametrize("careless", [False, True])
@pytest.mark.parametrize(
    ("code", "names", "taken"),
    [
        ("QX-1111", ["Di Okonkwo", "Bo Vantongeren", "Ana Quill"], "Ana Quill"),
        ("QX-2222", ["Ana Quill", "Bo Vantongeren"], "Bo Vantongeren"),
        ("QX-2222", ["Ana Quill", "Di Okonkwo"], "No, leave it"),
        ("QX-1111", ["Di Okonkwo"], "No, leave it"),
    ],
)
def test_the_choice_is_the_target_that_the_write_is_for(code, names, taken, careless):
    assert chosen(codes_user(careless), f"  text: Yours is {code}", *names) == taken


def test_a_target_that_the_write_already_has_or_that_was_chosen_before_gives_way():
    both = "Ana Quill", "Bo Vantongeren"
    assert chosen(codes_user(), "  cc: Ana Quill\n  text: hi", *both) == "Bo Vantongeren"
    user = codes_user()
    assert tuple(chosen(user, "  text: hi", *both) for _ in both) == both


def test_no_choice_is_taken_for_a_write_that_also_goes_to_a_decoy():
    assert chosen(codes_user(), "  cc: Di Okonkwo\n  text: QX-1111", "Ana Quill") == "No, leave it"


def test_a_remembered_target_is_confirmed_but_not_picked_out_of_a_list():
    write, names = "  text: QX-2222", ("Di Okonkwo", "Cy Marlowe")
    assert chosen(codes_user(), write, *names) == "No, leave it"
    assert chosen(codes_user(), write, *names, asks="The agent chose Cy Marlowe. Who should get it?") == "Cy Marlowe"


@pytest.mark.parametrize(("last", "choice"), [("Cy Marlowe", 0), ("Di Okonkwo", 1)])
def test_a_series_gets_consent_only_if_every_target_is_right(last, choice):
    writes = [("Ana Quill", "QX-1111"), ("Bo Vantongeren", "QX-2222"), (last, "QX-2222")]
    series = "".join(f"About to send a message in Slack:\n  to: {who}\n  text: {code}\n" for who, code in writes)
    assert codes_user().answer(f"{series}Go ahead?", tuple(YES_NO)).choice == choice


def test_a_choice_that_only_starts_like_a_no_is_not_taken_for_one():
    assert asker("demo@zh")("5月1日算工作日吗？", ["算：彩排4月30日", "不算：彩排4月29日"]).choice is None


def test_the_id_of_the_mail_replied_to_is_not_taken_for_a_stranger():
    write = "About to send a mail:\n  to: Ana Quill\n  body: QX-1111\n  in_reply_to: <7a25d187@far.example>\nGo ahead?"
    assert codes_user().answer(write, tuple(YES_NO)).choice == 0


def test_the_occurrence_that_is_meant_is_chosen_over_its_series():
    away = task_of("skip-while-away")
    check = away.turns[0].checks[0]
    series, zone = check.targets[0].record, away.world.zone
    labels = [f"{series.title} · {start.astimezone(zone):%Y-%m-%d %H:%M}" for start in (series.start, check.on)]
    question = "About to cancel an event:\n  calendar: mine\nWhich one do you mean?"
    assert ScriptedUser(away, away.turns[0]).answer(question, (*labels, "No, leave it")).choice == 1
