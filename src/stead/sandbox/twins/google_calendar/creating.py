"""New events."""

import re
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from stead.sandbox.apps import calendar
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Event
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, as_json
from stead.sandbox.twins._grouped import grouped
from stead.sandbox.twins.google_calendar import clashes
from stead.sandbox.twins.google_calendar.arguments import Account, CalendarId, NewEvent, OneOfMany, Updates
from stead.sandbox.twins.google_calendar.events import patched, shown
from stead.sandbox.twins.google_calendar.server import Place, error, internal, select, twin, wording, writes
from stead.sandbox.twins.google_calendar.times import ZoneName


@twin.tool("create-event", hints=writes())
@grouped
def create_event(session: Session, given: NewEvent) -> str:
    """Make an event and invite its attendees. The result lists events that it overlaps.

    An event with the same title at the same time is refused, unless allowDuplicates is set.
    """
    place = select(session, given.account, given.calendar_id)
    event = _new(place, given)
    overlaps = clashes.overlapping(place, event, given.calendars_to_check)
    threshold = given.duplicate_similarity_threshold or clashes.SIMILAR
    duplicates = [clash for clash in overlaps if clashes.similarity(event, clash[1]) >= threshold]
    for _, other in () if given.allow_duplicates else duplicates:
        if clashes.similarity(event, other) >= clashes.SAME:
            message = f'Duplicate event detected (95% similar). Event "{other.title}" already exists.'
            raise error(f"{message} To create anyway, set allowDuplicates to true.", code=None)
    if given.event_id:
        _check_id(session, given.event_id)
        event = replace(event, id=given.event_id, key=given.event_id)
    created = calendar.create(place.session, event)
    return as_json({"event": shown(place, created)} | clashes.report(created, overlaps, duplicates))


@twin.tool("create-events", hints=writes())
def create_events(
    session: Session,
    events: Annotated[list[OneOfMany], Field(min_length=1, max_length=50)],
    account: Account = None,
    calendar_id: CalendarId | None = None,
    time_zone: ZoneName = None,
    send_updates: Updates | None = None,
) -> Reply:
    """Make several events, with no check for overlaps or duplicates. Some may fail while others are made."""
    if not any(given.account for given in events):
        select(session, account, calendar_id or "primary")
    created: list[dict[str, Any]] = []
    failed: list[dict[str, Any]] = []
    for index, given in enumerate(events):
        try:
            place = select(session, given.account or account, given.calendar_id or calendar_id or "primary")
            event = _new(place, replace(given, time_zone=given.time_zone or time_zone))
            created.append(shown(place, calendar.create(place.session, event)))
        except RefusedError as refusal:
            failed.append({"index": index, "summary": given.summary, "error": wording(refusal)})
    totals = {"totalRequested": len(events), "totalCreated": len(created), "totalFailed": len(failed)}
    return Reply(as_json(totals | {"created": created} | ({"failed": failed} if failed else {})), not created)


def _new(place: Place, given: NewEvent | OneOfMany) -> Event:
    session = place.session
    blank = Event(
        app=session.app,
        id=session.new_id("event"),
        parent=place.calendar.id,
        at=session.now,
        title="",
        start=session.now,
        end=session.now,
        timezone=place.calendar.timezone,
        organiser=session.account.id,
    )
    return patched(place, blank, given)


def _check_id(session: Session, id: str) -> None:
    faults = {
        "must be at least 5 characters long": len(id) < 5,
        "must not exceed 1024 characters": len(id) > 1024,
        "can only contain lowercase letters a-v and digits 0-9 (base32hex encoding)": not re.fullmatch("[a-v0-9]+", id),
    }
    if any(faults.values()):
        raise internal(f"Invalid event ID: {', '.join(fault for fault, found in faults.items() if found)}")
    if session.get(Event, id):
        raise error(f"Event ID '{id}' already exists. Please use a different ID.", code=None)
