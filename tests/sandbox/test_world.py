from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from stead.sandbox.records import Message, kept
from stead.sandbox.world import Identity, World

NOW = datetime(2026, 3, 8, 6, 30, tzinfo=UTC)
ME = Identity(persona="test", user="me", language="en", timezone="America/New_York")


def message(id, parent="C1", minutes_ago=0):
    return Message(app="slack", id=id, parent=parent, at=NOW - timedelta(minutes=minutes_ago), author="U1", text=id)


def ids(world, parent="C1"):
    return [found.id for found in world.children(Message, "slack", parent)]


@pytest.fixture
def world():
    return World(ME, NOW, [message("new", minutes_ago=1), message("old", minutes_ago=9)])


def test_a_fork_and_its_parent_do_not_see_each_others_later_changes(world):
    world.put(message("before"))
    fork = world.fork()
    fork.remove(message("old"))
    world.put(message("after"))
    assert ids(world) == ["old", "new", "before", "after"]
    assert ids(fork) == ["new", "before"]
    assert [(change.before.id, change.after) for change in fork.changes] == [("old", None)]


def test_listings_stay_in_time_order_and_follow_a_move(world):
    world.put(message("between", minutes_ago=5))
    world.put(replace(world.get(Message, "slack", "new"), parent="C2"))
    assert (ids(world), ids(world, "C2")) == (["old", "between"], ["new"])


def test_what_is_kept_on_a_record_is_worked_out_once_and_a_changed_record_starts_afresh():
    asked = []
    shouted = kept(lambda said: asked.append(said.text) or said.text.upper())
    said = message("hi")
    assert [shouted(said), shouted(said), shouted(replace(said, text="bye"))] == ["HI", "HI", "BYE"]
    assert (asked, said) == (["hi", "bye"], message("hi"))


def test_two_things_kept_on_one_record_stay_apart():
    said, (upper, length) = message("hi"), (kept(lambda one: one.text.upper()), kept(lambda one: len(one.text)))
    assert (upper(said), length(said)) == ("HI", 2)


def test_putting_an_equal_record_logs_nothing(world):
    world.put(message("old", minutes_ago=9))
    assert world.changes == []


def test_the_clock_counts_real_hours_across_a_clock_change(world):
    world.advance(timedelta(hours=1))
    assert world.now.isoformat() == "2026-03-08T03:30:00-04:00"


def test_two_records_with_one_id_are_refused():
    with pytest.raises(ValueError, match="have the id 'a'"):
        World(ME, NOW, [message("a"), message("a", "C2")])
