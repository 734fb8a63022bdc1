import pytest

from stead.config.errors import BadInputError
from stead.runtime.watches.book import Watches
from stead.runtime.watches.checking import check
from tests.support.office import ANN, BOB, mail, office_world, post
from tests.support.service import open_service
from tests.support.timers import receive, say

pytestmark = pytest.mark.anyio

TO_THE_DEADLINE = {"days": 2, "hours": 8}


async def awaiting(served, request="Mail Bob Stone the quote", call=None):
    report = await served.do(request, call or mail(BOB.email), "Sent.")
    assert report.errand.status == "done", report
    watches = Watches(served.desk)
    return watches.save(watches.draft_follow_up(report.errand.id, "by Friday", request))


async def outcome(served, watch, **length):
    """How it ends at the deadline, and how many model calls that takes."""
    before = len(served.model.requests)
    await served.wait(**length or TO_THE_DEADLINE)
    return Watches(served.desk).get(watch.id).state, len(served.model.requests) - before


async def test_a_follow_up_that_is_asked_for_in_words_lasts_through_a_restart(tmp_path):
    world = office_world()
    async with open_service(tmp_path / "a", world=world) as served:
        call = "follow_up", {"by": "Friday", "instruction": "Remind Bob Stone of the quote"}
        request = "Mail Bob Stone the quote. If he hasn't answered by Friday, remind him"
        report = await served.do(request, mail(BOB.email), call, "Sent, and I've set up a reminder.")
        assert "Fri 2026-03-06 17:00" in report.asked.question.text
        assert (await served.carried(served.desk.answer(report.asked.id, "yes"))).errand.status == "done"
    async with open_service(tmp_path / "a", world=world) as served:
        served.model.turns += [mail(BOB.email, body="Any news?"), "Sent."]
        await served.wait(**TO_THE_DEADLINE)
        await served.wait(days=7)
        assert served.mails == [[BOB.email]] * 2


@pytest.mark.parametrize(
    ("sender", "subject", "state"),
    [
        (BOB, "RE: Hi", "answered"),
        (BOB, "回复：Hi", "answered"),
        (BOB, "Lunch?", "asked"),
        (BOB, "Automatic reply: Hi", "reminded"),
        (ANN, "Re: Hi", "reminded"),
    ],
)
async def test_only_their_answer_to_that_mail_drops_it(served, sender, subject, state):
    watch = await awaiting(served)
    receive(served.world, sender, subject)
    found, calls = await outcome(served, watch)
    assert (found, calls > 0) == (state, state == "reminded")


@pytest.mark.parametrize(("author", "state"), [("UPRIYA", "answered"), ("UME", "reminded")])
@pytest.mark.parametrize("in_thread", [False, True])
async def test_anyone_else_can_answer_for_a_group(served, author, state, in_thread):
    watch = await awaiting(served, "Ask #design for comments", post("CDESIGN"))
    sent = Watches(served.desk).sent_by(watch.source.errand)[0].write.shown
    say(served.world, "CDESIGN", "Looks good", author, reply_to=sent if in_thread else "")
    assert (await outcome(served, watch))[0] == state


async def test_a_direct_message_is_answered_in_its_own_chat(served):
    watch = await awaiting(served, "Ask Bob Stone on Slack", post("UBOB"))
    assert (await check(served.desk, watch.id)).state == "on"
    say(served.world, served.world.changes[-1].after.parent, "Yes")
    assert await outcome(served, watch) == ("answered", 0)


@pytest.mark.parametrize(("choice", "sent"), [("no", 1), ("yes", 2)])
async def test_the_user_is_asked_where_the_app_cannot_be_read(served, choice, sent):
    watch = await awaiting(served, "Ask #design for comments", post("CDESIGN"))
    policy = served.desk.home.policy_path()
    policy.write_text('version = 1\n[connectors.slack]\nallow = "none"\n')
    assert await outcome(served, watch) == ("asked", 0)
    policy.unlink()
    asked = served.desk.report(Watches(served.desk).get(watch.id).last).asked
    assert "cannot read whether #design has answered" in asked.question.text
    served.model.turns += [post("CDESIGN", "Any comments?"), "Sent."]
    await served.carried(served.desk.answer(asked.id, choice))
    assert (len(served.posts), len(served.model.requests)) == (sent, 2 * sent)


async def test_a_reminder_that_is_long_overdue_is_confirmed_first(served):
    watch = await awaiting(served)
    served.model.turns += [mail(BOB.email, body="Any news?")]
    await outcome(served, watch, days=9)
    assert (served.desk.errands.latest()[0].status, len(served.mails)) == ("waiting", 1)


async def test_there_must_be_a_message_to_follow_up(served):
    report = await served.do("Say hello", "Hello.")
    with pytest.raises(BadInputError, match="sent no message"):
        Watches(served.desk).draft_follow_up(report.errand.id, "Friday", "Remind them")
