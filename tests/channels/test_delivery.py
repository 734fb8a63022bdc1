import asyncio
from datetime import timedelta
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stead.channels.interface import RateLimitedError, RefusedError, UnreachableError
from stead.channels.splitting import split
from stead.store import tables
from tests.support.chats import OWNER, POST, VAGUE, until

pytestmark = pytest.mark.anyio

LONG = "\n".join(f"Line {number} of a long reply" for number in range(100))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab \n。.好😀\u0301\u200d", max_size=200), st.integers(2, 40))
def test_parts_fit_and_lose_nothing_but_blanks(text, limit):
    parts = split(text, limit)
    assert all(part.strip() and len(part.encode("utf-16-le")) <= 2 * limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_a_text_is_cut_between_paragraphs_and_never_inside_an_emoji():
    assert split("One two three.\n\nFour five six", 24) == ["One two three.\n\n", "Four five six"]
    assert split("👨‍👩‍👧" * 2, 12) == ["👨‍👩‍👧"] * 2


async def test_parts_keep_their_order_and_the_platforms_pace_through_failures(chat):
    chat.script(LONG)
    chat.platform.faults += [None, RateLimitedError(20), UnreachableError("down"), UnreachableError("down")]
    parts = await chat.say("Read it all")
    gaps = [second.at - first.at for first, second in pairwise(parts)]
    assert "".join(part.text for part in parts) == LONG
    assert (gaps[0] >= timedelta(seconds=20), min(gaps) >= timedelta(seconds=1)) == (True, True)


async def test_a_long_question_has_its_buttons_on_the_last_part(chat):
    chat.script((POST[0], POST[1] | {"text": LONG}))
    *first, last = await chat.say(VAGUE)
    assert (bool(first), any(part.buttons for part in first), bool(last.buttons)) == (True, False, True)


async def test_a_refused_message_is_not_tried_again_and_holds_up_no_other(chat):
    chat.script(POST)
    chat.platform.faults.append(RefusedError("The user has blocked the bot."))
    assert await chat.say(VAGUE) + await chat.settle(minutes=5) == []
    assert (await chat.say("waiting"))[0].buttons


async def test_a_stop_in_the_middle_of_a_send_doubles_nothing_and_loses_nothing(chat):
    chat.script(LONG)
    chat.platform.faults.append(asyncio.Event().wait)
    await chat.settle(seconds=1)
    await chat.platform.push(chat.platform.message(OWNER, "Read it all"))
    await chat.served.worker.drain()
    await until(lambda: len(chat.platform.posted) == 2)
    await chat.hub.stop()
    await chat.hub.look()
    await chat.settle()
    _, *parts, notice = chat.platform.posted
    assert ("".join(part.text for part in parts), "may not have reached" in notice.text) == (LONG, True)


async def test_a_message_of_unknown_fate_goes_again_only_when_asked_for(chat):
    chat.script(POST, "Sent.")
    chat.platform.faults.append(TimeoutError())
    [notice] = await chat.say(VAGUE)
    [question] = await chat.press(notice, "again")
    assert [each.text for each in await chat.press(question, "#design")] == ["Sent."]


async def test_after_days_out_of_reach_only_open_questions_are_delivered(chat):
    chat.script("Hello.", POST)
    chat.platform.faults.append(RateLimitedError(3 * 86_400))
    await chat.settle(seconds=1)
    for text in ("Say hello", VAGUE):
        await chat.platform.push(chat.platform.message(OWNER, text))
        await chat.served.worker.drain()
    await until(lambda: len(chat.desk.store.select(tables.outbox)) == 3 and not chat.platform.faults)
    [question] = await chat.settle(days=40)
    await chat.settle(days=40)
    assert (bool(question.buttons), len(chat.desk.store.select(tables.outbox))) == (True, 1)
    assert chat.desk.store.select(tables.chat_events) == []
