import pytest

from stead.connectors.expressions import evaluate
from stead.connectors.results import Result
from tests.support.mail_world import ANN, BOB, HOME, ME, NOW, ZONE, App, at, small_world

SLOT = {"start": at(9, 13).isoformat(), "end": at(9, 14).isoformat()}
THURSDAY = {"start": at(5, 0).replace(microsecond=5).isoformat(), "end": at(6, 0).isoformat(), "timezone": ZONE.key}


@pytest.fixture
def calendar():
    return App(small_world(), "google-calendar")


def test_only_the_first_account_and_its_calendar_are_usual(calendar):
    found = calendar.directory()
    assert [(e.kind, e.id) for e in found if e.usual] == [("account", "work"), ("calendar", ME.email)]
    assert [e.id for e in found if "primary" in e.handles] == [ME.email]
    assert {e.id for e in found if e.mine} == {"work", "home", ME.email, HOME.email}


def test_events_come_with_their_people_and_nobody_on_them_is_vouched_for(calendar):
    found = calendar.entities("list-events", calendar.act("events", **THURSDAY)[1])
    standup, review = (entity for entity in found if entity.kind == "event")
    assert (standup.name, standup.at, standup.mine) == ("Stand-up", at(5, 10), True)
    assert (review.people, review.author, review.mine) == ((BOB.email, ME.email, ANN.email), BOB.email, False)
    assert [(e.id, e.name, e.at) for e in found if e.kind == "series"] == [("standup", "Stand-up", None)]
    assert {(e.id, e.vouched) for e in found if e.kind == "person"} == {(p.email, False) for p in (ME, BOB, ANN)}


@pytest.mark.parametrize(("attendees", "effect"), [([], "change"), ([BOB.email], "send")])
def test_an_event_is_a_send_only_with_attendees(calendar, attendees, effect):
    arguments, result = calendar.act("create_event", title="Lunch", timezone=ZONE.key, attendees=attendees, **SLOT)
    assert calendar.profile.tool("create-event").effect_of(arguments) == effect
    assert calendar.profile.tool("create-events").effect_of({"events": [arguments]}) == effect
    (made,) = (entity for entity in calendar.entities("create-event", result) if entity.kind == "event")
    assert (made.name, made.people, made.mine) == ("Lunch", (*attendees, ME.email), True)


def test_a_write_is_found_again_by_its_key(calendar):
    rule = calendar.profile.tool("create-event")
    arguments = {"calendarId": "primary", "summary": "Lunch", rule.key: "0123abcd"} | SLOT
    assert not calendar.reads_back("create-event", arguments, NOW)
    assert calendar.status("create-event", **arguments) == "done"
    assert calendar.reads_back("create-event", arguments, NOW)
    assert evaluate(rule.key_taken, calendar("create-event", **arguments, allowDuplicates=True).scope)
    assert not evaluate(rule.key_taken, calendar("create-event", **arguments | {"eventId": "4567abcd"}).scope)


def test_a_partial_batch_and_a_time_out_are_unknown(calendar):
    good, bad = {"summary": "A"} | SLOT, {"summary": "B", "calendarId": "HR"} | SLOT
    statuses = [calendar.status("create-events", events=events) for events in ([good], [good, bad], [bad])]
    assert statuses == ["done", "unknown", "failed"]
    late = Result({}, "MCP error -32600: Google API error: network timeout at: https://x.example", is_error=True)
    assert late.status(calendar.profile) == "unknown"
