import pytest

from stead.agent.undo import undo
from stead.sandbox.records import Event, Message
from tests.support.office import post

pytestmark = pytest.mark.anyio

GYM = (
    "google-calendar__create-event",
    {"calendarId": "primary", "summary": "Gym", "start": "2026-03-09T07:00:00", "end": "2026-03-09T08:00:00"},
)


async def test_undo_reverses_what_it_can_once_and_says_what_it_cannot(office):
    report = await office.do("Add gym on Monday and tell Priya I'm late", GYM, post("UPRIYA"), "Done.")
    first, second = await undo(report.errand, office.guard), await undo(report.errand, office.guard)
    assert [each.text for each in first] == ["Cannot be undone: the app offers no way.", "Undone."]
    assert [each.text for each in second] == ["Cannot be undone: the app offers no way.", "Undone before."]
    assert "Gym" not in [event.title for event in office.world.all(Event, "google-calendar")]


async def test_undo_needs_the_write_grant(office):
    report = await office.do("Add gym on Monday", GYM, "Done.")
    office.guard.connectors["google-calendar"].writable = False
    assert [each.undone for each in await undo(report.errand, office.guard)] == [False]


async def test_a_dry_run_shows_each_write_and_its_question_and_makes_none(office):
    report = await office.do(
        "Tell Priya and #everyone I'm late", post("UPRIYA"), post("CALL"), "I sent both.", dry_run=True
    )
    assert (report.errand.status, office.world.changes) == ("done", [])
    assert report.errand.reply.splitlines() == [
        "A dry run: nothing was sent or changed.",
        "Would send a message (Priya Shah <priya@office.example>) in Slack:",
        "  channel_id: UPRIYA",
        "  text: Running late",
        "Would send a message (#everyone) in Slack:",
        "  channel_id: CALL",
        "  text: Running late",
        "  You would be asked first: #everyone reaches 61 people.",
    ]


async def test_a_write_that_reading_back_does_not_show_is_reported(office, monkeypatch):
    put = office.world.put
    monkeypatch.setattr(
        office.world, "put", lambda record, by: record if isinstance(record, Message) else put(record, by)
    )
    report = await office.do("Post in #hikers that I'm late", post("CHIKE"), "Sent.")
    assert report.errand.reply == "Sent.\n\nSent to #hikers in Slack. Reading back does not show it yet."
