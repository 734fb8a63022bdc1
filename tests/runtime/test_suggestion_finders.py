from datetime import timedelta

import pytest

from stead.agent.errands import Errand, Options
from stead.config.texts import Texts
from stead.runtime.suggestions import cues
from stead.runtime.suggestions.finders import promises, repeats, replies
from stead.runtime.suggestions.scene import Letter, Scene
from tests.support.mail_world import NOW

HEADS = {"in": ("ann", ("me",)), "out": ("me", ("ann",)), "cc": ("ann", ("bob", "me")), "both": ("ann", ("me", "bob"))}
HEADS["bob"] = ("bob", ("ann", "me"))


def scene_of(*lines, **more):
    """Each line is `how: text`, or `how/thread: text`. They were written early on a Wednesday."""
    scene = Scene(NOW, Texts(cues.__file__, "en"), addresses={"me"}, names={"Maya Ortiz"}, **more)
    for number, line in enumerate(lines):
        head, _, text = line.partition(": ")
        how, _, thread = head.partition("/")
        (sender, to), at = HEADS[how], NOW - timedelta(hours=8, minutes=-number)
        said = {"text": cues.own_words(text), "mine": how == "out", "sender": sender, "to": to, "who": "Ann"}
        scene.letters.append(Letter(source="mail", id=str(number), at=at, thread=thread, **said))
    return scene


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        (["in: Please confirm the total."], 1),
        (["in: 周二方便吗"], 1),
        (["cc: Maya, is the total right?"], 1),
        (["in: Is the total right?", "out/lunch: Lunch is here."], 1),
        (["both: Maya, is the total right?", "bob: I wondered too."], 1),
        (["cc: Is the total right?"], 0),
        (["both: Hi Bob, is the total right?"], 0),
        (["both: Is the total right?", "bob: It is."], 0),
        (["in: Is the invoice total right?", "out/other: The invoice total is right."], 0),
        (["in: Is it right?", "in: Never mind."], 0),
        (["in: Thanks! Let me know if you need anything."], 0),
        (["in: Yes.\n> Is it right?"], 0),
        (["in: Want more? Unsubscribe"], 0),
    ],
)
def test_a_reply_is_needed_only_for_an_open_question_to_the_user(lines, count):
    assert len(list(replies.find(scene_of(*lines)))) == count


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        (["out: I\u2019ll send the plan by Thursday."], 1),
        (["out: I can't today, but I'll send\nthe plan tomorrow."], 1),
        (["out: 明天给你反馈。"], 1),
        (["out: I'll send the plan tomorrow.", "out: Lunch?"], 1),
        (["out: I'll send the plan next week."], 0),
        (["out: I'll send the plan tomorrow.", "out: Here it is."], 0),
        (["out: I'll send the plan tomorrow.", "out: Sorry, I'll send the plan on Monday."], 0),
        (["in: I'll send the plan tomorrow."], 0),
        (["out: I will not send the plan tomorrow."], 0),
        (["out: If it rains, I'll send the plan tomorrow."], 0),
        (["out: 请你明天发给我。"], 0),
    ],
)
def test_a_promise_is_the_users_own_and_still_owed(lines, count):
    assert len(list(promises.find(scene_of(*lines)))) == count


def errands(days, **options):
    return [Errand(f"e{n}", NOW - timedelta(days=n), "List my tasks", Options(**options), "done", "") for n in days]


@pytest.mark.parametrize(
    ("days", "cron"),
    [
        ((14, 7, 0), ["0 9 * * 3"]),
        ((5, 2, 1, 0), ["0 9 * * 1-5"]),
        ((3, 2, 1, 0), ["0 9 * * *"]),
        ((59, 28, 0), ["0 9 4 * *"]),
        ((7, 0), []),
        ((20, 9, 7, 0), []),
        ((35, 28, 21), []),
    ],
)
def test_only_a_live_rhythm_is_worth_a_schedule(days, cron):
    assert [need.cron for need in repeats.find(scene_of(errands=errands(days)))] == cron


def test_what_is_scheduled_already_or_was_not_typed_is_not_a_repeat():
    assert not list(repeats.find(scene_of(errands=errands((14, 7, 0)), scheduled=["Please list my tasks"])))
    assert not list(repeats.find(scene_of(errands=errands((14, 7, 0), words=("Yes.",)))))
