"""What reaches which chat."""

import pytest

from stead.config.errors import SteadError
from stead.guard.gateway.errands import GatewayErrands
from stead.guard.questions import Choice, Question, Questions
from stead.runtime.schedules.book import Schedules
from stead.runtime.suggestions import open_suggestions
from stead.runtime.suggestions.looking import look
from tests.support.chats import GROUP, OWNER, POST, VAGUE, Chatting, Pigeon, chatting

pytestmark = pytest.mark.anyio


@pytest.fixture
async def second(chat, plugged_in):
    """The same user's chat on another channel."""
    plugged_in.append(dove := Pigeon(chat.served.world, "dove"))
    dove.kind = "dove"
    await (second := Chatting(chat.served, dove, chat.hub)).add(dove)
    await second.pair()
    return second


def question_of(chat):
    return chat.desk.report(chat.errands[-1].id).asked.id


async def test_replies_and_questions_go_only_where_the_request_came_from(chat, second):
    chat.script("Hello.", POST, "Hello, web.")
    await chat.say("Say hello")
    await chat.say(VAGUE)
    chat.desk.start("Say hello", origin="web")
    assert (await chat.settle(minutes=5), len(second.platform.posted), len(chat.platform.posted)) == ([], 1, 3)


async def test_a_question_that_is_answered_at_once_elsewhere_troubles_no_chat(chat):
    chat.script(POST, "Sent.")
    chat.desk.start(VAGUE)
    assert await chat.settle() + await chat.settle(seconds=40) == []
    chat.desk.answer(question_of(chat), "1")
    assert (await chat.settle(minutes=5), len(chat.served.posts)) == ([], 1)


async def test_a_question_left_open_reaches_every_chat_and_one_answer_closes_it_in_all(chat, second):
    chat.script(POST, "Sent.")
    chat.desk.start(VAGUE, origin="web")
    await chat.settle()
    [question] = await chat.settle(minutes=1)
    assert VAGUE in question.text and second.last.buttons
    assert await chat.press(question, "#design") == []
    assert (question.buttons, second.last.buttons, "Answered: #design" in second.last.text) == ({}, {}, True)


async def test_an_answer_given_while_the_service_is_off_closes_the_question_and_brings_the_reply(chat):
    chat.script(POST, "Sent.")
    [question] = await chat.say(VAGUE)
    await chat.hub.stop()
    chat.desk.answer(question_of(chat), "1")
    await chat.served.worker.drain()
    await chat.hub.look()
    assert ([each.text for each in await chat.settle()], question.buttons) == (["Sent."], {})


async def test_a_gateways_question_can_be_answered_in_the_chat(chat):
    store, now = chat.desk.store, chat.desk.now()
    asking = Question(text="Send it?", choices=(Choice(id="yes", label="Send"), Choice(id="no", label="Do not")))
    id = Questions(store).ask(GatewayErrands(store).current(now), asking, now)
    await chat.settle(seconds=30)
    [question] = await chat.settle(minutes=1)
    assert "Cancel the errand" not in question.buttons
    await chat.press(question, "Do not")
    assert (Questions(store).get(id).answer.declined, question.buttons) == (True, {})


@pytest.mark.parametrize(("origin", "chats"), [("", [1, 1]), ("dove:direct", [0, 1]), ("gone:direct", [1, 1])])
async def test_a_schedules_result_goes_to_its_own_chat_or_else_to_all(chat, second, origin, chats):
    chat.script("Two meetings.")
    schedules = Schedules(chat.desk)
    schedules.save(schedules.draft("0 * * * *", "Sum up my day").but(origin=origin))
    await chat.served.wait(hours=1)
    await chat.settle()
    told = "About “Sum up my day”:\n\nTwo meetings."
    assert [sum(each.text == told for each in one.platform.posted) for one in (chat, second)] == chats


@pytest.mark.parametrize("turn", [SteadError("The provider is down."), POST], ids=["error", "question"])
async def test_errors_and_questions_from_a_group_go_to_the_owner_alone(chat, turn):
    chat.script(turn)
    public, private = await chat.say(VAGUE, group=True)
    assert (public.chat, public.text, private.chat) == (GROUP, "I’ll answer you in our direct chat.", OWNER)
    assert ("provider is down" in private.text or "I am late" in private.text) and "Show" not in str(private.buttons)


async def test_only_the_owner_puts_a_result_before_the_group(chat):
    chat.script("Two meetings.")
    _, result = await chat.say("What is on?", group=True)
    twice = chat.platform.press(OWNER, result, result.button("Show"))
    said = await chat.press(result, "Show") + await chat.push(twice)
    assert [each.text for each in said if each.chat == GROUP] == ["Two meetings."]


@pytest.mark.parametrize(("button", "errands"), [("Accept", 1), ("Dismiss", 0)])
async def test_a_suggestion_is_settled_by_its_buttons(chat, button, errands):
    chat.script("Moved.")
    await look(chat.desk)
    card, *others = await chat.settle()
    assert card.text.startswith(f"Suggestion: {open_suggestions(chat.desk)[0].title}")
    said = await chat.press(card, button)
    assert (len(said), len(chat.errands), card.buttons) == (errands, errands, {})
    assert len(open_suggestions(chat.desk)) == len(others)


async def test_a_new_chat_hears_nothing_of_what_ended_before_it(tmp_path, pigeon):
    async with chatting(tmp_path / "home", pigeon, paired=False) as chat:
        chat.script("Old news.")
        chat.desk.start("Say hello", origin="pigeon:direct")
        await chat.settle()
        assert len(await chat.pair()) == 1


async def test_with_a_sandbox_the_chat_works_there(tmp_path, pigeon):
    async with chatting(tmp_path / "home", pigeon, sandbox="demo") as chat:
        assert "sandbox “demo”" in chat.last.text
        chat.script(("slack__slack_post_message", {"channel_id": "C0QNY0PFY1W", "text": "Late"}), "Sent.")
        [question] = await chat.say(VAGUE)
        assert [each.text for each in await chat.press(question, "1. ")] == ["Sent."]
        assert (chat.served.desk.errands.latest(), chat.served.posts) == ([], [])
