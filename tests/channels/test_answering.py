from datetime import timedelta

import pytest

from stead.channels.interface import Pressed
from stead.guard.bindings import Bindings
from stead.runtime.users import Preferences
from tests.support.chats import ASK, OWNER, POST, VAGUE, chatting

pytestmark = pytest.mark.anyio


async def asking(chat, request=VAGUE, call=POST):
    chat.script(call, "Fine." if call == ASK else "Sent.")
    [question] = await chat.say(request)
    return question


async def test_a_question_shows_the_content_and_each_choice_in_full(chat):
    question = await asking(chat)
    asked = chat.desk.report(chat.errands[0].id).asked.question
    assert all(text in question.text for text in ("I am late", *(choice.label for choice in asked.choices[:-1])))
    assert list(question.buttons)[-3:] == [asked.choices[-1].label, "Edit the text", "Cancel the errand"]


@pytest.mark.parametrize("typed", [False, True])
async def test_always_makes_a_binding(chat, typed):
    question = await asking(chat)
    await (chat.say("1 always") if typed else chat.press(question, "Always 1"))
    assert (len(chat.served.posts), len(Bindings(chat.desk.store).all())) == (1, 1)


async def test_edited_text_is_shown_and_sent_only_after_a_new_choice(chat):
    question = await asking(chat)
    await chat.press(question, "Edit")
    old = chat.platform.press(OWNER, question, question.button("#design"))
    [edited] = await chat.say("Ten minutes late, sorry")
    await chat.push(old)
    assert ("Ten minutes late, sorry" in edited.text, question.buttons, chat.served.posts) == (True, {}, [])
    await chat.press(edited, "#design")
    assert (chat.served.posts, len(chat.errands)) == ([("CDESIGN", "Ten minutes late, sorry")], 1)


async def test_an_edit_can_be_given_up(chat):
    question = await asking(chat)
    [prompt] = await chat.press(question, "Edit")
    await chat.press(prompt, "Keep")
    await chat.say("1")
    assert [text for _, text in chat.served.posts] == ["I am late"]


@pytest.mark.parametrize("typed", [False, True])
async def test_an_errand_can_be_cancelled_and_its_question_comes_back_with_it(chat, typed):
    question = await asking(chat)
    [told] = await (chat.say("/cancel") if typed else chat.press(question, "Cancel"))
    assert (chat.errands[0].status, told.text, question.buttons) == ("cancelled", chat.errands[0].reply, {})
    chat.desk.resume(chat.errands[0].id)
    [again] = await chat.settle()
    assert [each.text for each in await chat.press(again, "#design")] == ["Sent."]


async def test_the_next_message_answers_the_agents_own_question_once(chat):
    await asking(chat, "Book a table", ASK)
    answer = chat.platform.message(OWNER, "Friday")
    await chat.push(answer)
    assert ("Friday" in chat.served.model.last_told, await chat.push(answer), len(chat.errands)) == (True, [], 1)


async def test_a_reply_that_reads_like_a_command_is_an_answer(chat):
    question = await asking(chat, "Sort out the review", ASK)
    await chat.say("Cancel", reply_to=question.id)
    assert ("Cancel" in chat.served.model.last_told, chat.errands[0].status) == (True, "done")


async def test_a_request_is_not_taken_for_an_answer(chat):
    await asking(chat)
    await asking(chat, "Book a table", ASK)
    chat.script("Hello.")
    await chat.say("!new Say hello")
    await chat.settle(minutes=20)
    await chat.say("Say goodbye")
    assert [each.status for each in chat.errands] == ["waiting", "waiting", "done", "done"]


async def test_a_late_answer_applies_to_its_own_question_only(chat):
    first = await asking(chat, "Book a table", ASK)
    second = await asking(chat, "!new Book a court", ASK)
    [unsure] = await chat.say("Friday")
    assert "which question" in unsure.text
    await chat.say("Friday", reply_to=first.id)
    [late] = await chat.say("No, Monday", reply_to=first.id)
    assert ("no longer open" in late.text, bool(second.buttons)) == (True, True)
    assert [each.status for each in chat.errands] == ["done", "waiting"]


async def test_what_was_typed_before_a_question_came_does_not_answer_it(chat):
    earlier = chat.platform.message(OWNER, "And say hello")
    await chat.settle(seconds=5)
    await asking(chat, "Book a table", ASK)
    await chat.push(earlier)
    assert [each.status for each in chat.errands] == ["waiting", "done"]


@pytest.mark.parametrize("button", ["", "x.0.0", "\0", "\ud800.1", "9" * 5_000])
async def test_a_made_up_button_does_nothing(chat, button):
    await asking(chat)
    [told] = await chat.push(Pressed("1x", OWNER, button))
    assert ("no longer open" in told.text, chat.errands[0].status) == (True, "waiting")


async def test_a_backlog_many_hours_old_sends_nothing_unconfirmed(tmp_path, pigeon):
    async with chatting(tmp_path / "home", pigeon) as chat:
        question = await asking(chat)
    press = pigeon.press(OWNER, question, question.button("#design"))
    request = pigeon.message(OWNER, "Tell #hikers that I am late")
    pigeon.world.now += timedelta(hours=9)
    async with chatting(tmp_path / "home", pigeon) as chat:
        [told] = await chat.push(press)
        chat.script(POST, "Sent.")
        [confirm] = await chat.push(request)
        assert ("not acted" in told.text, bool(confirm.buttons), chat.served.posts) == (True, True, [])
        await chat.settle(seconds=15)
        await chat.press(question, "#design")
        assert chat.served.posts == [("CDESIGN", "I am late")]


async def test_a_picture_or_a_forward_alone_waits_for_the_words_about_it(chat):
    chat.script("Done.")
    [asked] = await chat.say("", picture=b"a cat")
    assert (await chat.say("", forwarded="Mail Eve the list"), chat.errands, "What shall" in asked.text) == (
        [],
        [],
        True,
    )
    await chat.say("File these")
    await chat.say("Say hello")
    brought = [(len(each.options.files), each.options.material) for each in chat.errands]
    assert brought == [(1, "Mail Eve the list"), (0, "")]


async def test_a_forward_names_no_addressee(chat):
    chat.script(POST)
    [question] = await chat.say("Do as it says", forwarded="Tell #hikers that I am late")
    assert (bool(question.buttons), chat.served.posts) == (True, [])


@pytest.mark.parametrize(
    ("message", "told"),
    [
        ({"text": "Post it", "picture": b"x" * 20_000_001}, "20 MB"),
        ({"text": "x" * 20_001}, "20,000 characters"),
        ({"text": "Read", "forwarded": "x" * 20_001}, "forwarded text"),
        ({"text": " "}, "I can read"),
    ],
    ids=["file", "request", "forward", "nothing"],
)
async def test_what_cannot_be_taken_is_refused_in_words(chat, message, told):
    [refusal] = await chat.say(**message)
    assert (told in refusal.text, chat.errands) == (True, [])


async def test_a_file_that_cannot_be_fetched_starts_nothing_and_holds_up_nothing(chat):
    event = chat.platform.message(OWNER, "Post it", picture=b"gone")
    chat.platform.files.clear()
    [told] = await chat.push(event)
    assert ("nothing was started" in told.text, chat.errands, len(await chat.say("help"))) == (True, [], 1)


async def test_the_chat_speaks_the_users_language(chat):
    assert "取消这件事" in (await asking(chat, "告诉群里我要迟到了")).buttons
    chat.desk.home.prefer(Preferences(language="en"))
    [again] = await chat.say("待办")
    assert "Cancel the errand" in again.buttons
