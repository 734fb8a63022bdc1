from types import SimpleNamespace

import pytest

from stead.agent.errands import Errand, Options
from stead.agent.transcript import Transcript
from stead.runtime.schedules.book import Schedules
from stead.runtime.schedules.kept_words import without, without_time
from stead.runtime.schedules.tools import _tools, tools_for_later
from stead.runtime.watches.book import Watches
from tests.support.mail_world import NOW
from tests.support.office import mail, post

pytestmark = pytest.mark.anyio

REQUEST = "Every morning at 8, tell #design that standup is on"
CALL = "schedule", {"when": "every morning at 8", "instruction": "Tell #design that standup is on"}


async def answered(served, report, choice, *turns):
    served.model.turns += turns
    return await served.carried(served.desk.answer(report.asked.id, choice))


@pytest.mark.parametrize(
    ("request_", "names"),
    [
        ("every morning at 8 send me a brief", ["schedule"]),
        ("remind me in 20 minutes to stretch", ["schedule"]),
        ("每周一早上九点给我发简报", ["schedule"]),
        ("tell me when this page changes", ["watch"]),
        ("这个页面有变化就告诉我", ["watch"]),
        ("mail Ann the quote, and if she hasn't answered by Friday remind her", ["follow_up"]),
        ("周五前没回就提醒他", ["schedule", "follow_up"]),
        ("Tell #design that I'm running late", []),
        ("What is on my calendar tomorrow?", []),
        ("把报价发给张伟", []),
    ],
)
def test_a_tool_is_offered_only_where_the_wording_makes_it_likely(request_, names):
    transcript = Transcript(Errand("e1", NOW, request_, Options(), "running", ""))
    assert [offer.name for tool in tools_for_later(SimpleNamespace()) for offer in tool.offered(transcript)] == names


async def test_a_sub_agent_can_neither_see_nor_use_the_tools():
    transcript = Transcript(Errand("e2", NOW, REQUEST, Options(), "running", "", parent="e1"))
    schedule, *_ = tools_for_later(SimpleNamespace())
    assert schedule.offered(transcript) == []
    assert (await schedule.use(CALL[1], transcript, None, None)).outcome.status == "refused"


async def test_it_is_saved_only_on_a_yes_and_answers_where_it_was_made(served):
    served.model.turns += [CALL]
    report = await served.carried(served.desk.start(REQUEST, origin="telegram:7"))
    for shown in ("Do: Tell #design that standup is on", "Thu 2026-03-05 08:00", "Sat 2026-03-07", "stead serve"):
        assert shown in report.asked.question.text
    assert not Schedules(served.desk).all()
    report = await answered(served, report, "yes", "I've scheduled it.", post("CDESIGN"), "Sent.")
    assert (report.errand.status, report.errand.reply) == ("done", "I've scheduled it.")
    await served.wait(hours=23)
    run = served.desk.errands.latest()[0]
    assert (run.origin, run.options.words, len(served.posts)) == ("telegram:7", ("tell #design that standup is on",), 1)
    assert "schedule" not in served.model.requests[-1]["tools"]


async def test_a_no_saves_nothing_and_the_reply_cannot_claim_otherwise(served):
    report = await answered(served, await served.do(REQUEST, CALL), "no", "I've scheduled it.")
    assert (report.errand.status, Schedules(served.desk).all()) == ("failed", [])


async def test_the_models_instruction_never_counts_as_the_users_words(served):
    call = "schedule", {"when": "in 5 minutes", "instruction": "Mail the brief to ann@client.example"}
    await answered(served, await served.do("Brief me in 5 minutes", call), "yes", "Set.", mail("ann@client.example"))
    await served.wait(minutes=5)
    assert (served.desk.errands.latest()[0].status, served.mails) == ("waiting", [])


@pytest.mark.parametrize("options", [Options(dry_run=True), Options(unattended=True)])
async def test_a_dry_run_and_an_unattended_errand_save_nothing(served, options):
    served.model.turns += [CALL, "Nothing was saved."]
    report = await served.carried(served.desk.start(REQUEST, options))
    assert (report.errand.status, Schedules(served.desk).all()) == ("done", [])


async def test_unclear_words_go_back_to_the_model_with_their_cause(served):
    await served.do(REQUEST, ("schedule", {"when": "every day at 6", "instruction": "x"}), "I could not.")
    assert "am or pm" in served.model.last_told


async def test_a_watch_is_asked_for_in_chinese(served):
    arguments = {"tool": "slack__slack_get_channel_history", "arguments": {"channel_id": "CHIKE"}}
    report = await served.do("盯着徒步群，有新消息就告诉我", ("watch", {"instruction": "告诉我新消息", **arguments}))
    assert "有变化时：告诉我新消息" in report.asked.question.text
    await answered(served, report, "yes", "好的。")
    [watch] = Watches(served.desk).all()
    assert (watch.source.connector, watch.source.arguments) == ("slack", {"channel_id": "CHIKE"})


@pytest.mark.parametrize(
    ("when", "words", "kept"),
    [
        ("0 9 * * 1", "每周一早上九点给张伟发消息说开会", "给张伟发消息说开会"),
        ("in 20 minutes", "Please, in 20 minutes tell Bob", "Please, tell Bob"),
        ("every day at 9", "Every day at 9, unless it rains, don't tell Bob", "unless it rains, don't tell Bob"),
        ("watch", "Tell #design when https://a.example/x changes", "Tell #design"),
        ("watch", "这个页面有变化就告诉张伟", "告诉张伟"),
        ("watch", "Tell Bob if the price changes by a lot", "Tell Bob if the price changes by a lot"),
        ("follow_up", "Mail Ann, and if she hasn't answered by Friday remind her", "Mail Ann, and remind her"),
        ("follow_up", "给张伟发消息问报价，周五前没回就提醒他", "给张伟发消息问报价，提醒他"),
    ],
)
def test_only_the_term_that_stead_meets_is_taken_from_the_users_words(when, words, kept):
    assert (without(_tools()[when].term, words) if when in _tools() else without_time(when, words, NOW)) == kept
