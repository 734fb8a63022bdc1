"""Changing, deleting and answering events: one, one occurrence, or a series."""

import re
from dataclasses import replace
from datetime import UTC, timedelta
from typing import Annotated, Literal

from stead.sandbox.apps import calendar
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Event
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins._grouped import grouped
from stead.sandbox.twins.google_calendar import clashes, times
from stead.sandbox.twins.google_calendar.arguments import Account, CalendarId, Response, Update, Updates
from stead.sandbox.twins.google_calendar.events import patched, shown
from stead.sandbox.twins.google_calendar.server import (
    Place,
    error,
    event_id,
    internal,
    occurrence_id,
    select,
    twin,
    writes,
)

_SCOPE_WORDS = {None: "", "thisEventOnly": " for this instance only", "all": " for all instances"}


@twin.tool("update-event", hints=writes(destroys=True, repeats=True))
@grouped
def update_event(session: Session, given: Update) -> str:
    """Change the given fields of an event, for all its attendees. To move it, give both start and end.

    An occurrence's id changes that occurrence, and its recurringEventId the series.
    """
    place = select(session, given.account, given.calendar_id)
    event = place.event(given.event_id)
    if given.modification_scope not in (None, "all") and not (event.recurrence or event.series):
        raise error('Scope other than "all" only applies to recurring events', code=None)
    if given.modification_scope == "thisEventOnly":
        event = _occurrence(place, given.event_id, given.original_start_time)
    changed = (
        _split(place, event, given) if given.modification_scope == "thisAndFollowing" else _update(place, event, given)
    )
    moved = (given.start or given.end) and given.check_conflicts is not False
    overlaps = clashes.overlapping(place, changed, given.calendars_to_check) if moved else []
    others = [clash for clash in overlaps if clash[1].id != changed.id]
    return as_json({"event": shown(place, changed)} | clashes.report(changed, others, []))


@twin.tool("delete-event", hints=writes(destroys=True))
def delete_event(
    session: Session, calendar_id: CalendarId, event_id: str, account: Account = None, send_updates: Updates = "all"
) -> str:
    """Cancel an event for all its attendees; someone else's event is only declined and taken off this calendar.

    An occurrence's id cancels that occurrence, and its recurringEventId the series.
    """
    place = select(session, account, calendar_id)
    event = place.event(event_id)
    if event.parent != place.calendar.id and place.calendar.parent == place.session.account.id:
        calendar.leave(place.session, place.stored(event))
    elif event.series == event.id:
        calendar.skip(place.session, event)
    else:
        calendar.delete(place.session, event)
    done = {"success": True, "eventId": event_id, "calendarId": place.id, "message": "Event deleted successfully"}
    return as_json(done)


@twin.tool("respond-to-event", hints=writes(repeats=True))
def respond_to_event(
    session: Session,
    calendar_id: CalendarId,
    event_id: str,
    response: Response,
    account: str | None = None,
    comment: str | None = None,
    modification_scope: Literal["thisEventOnly", "all"] | None = None,
    original_start_time: Annotated[times.Time | None, doc("Which occurrence, for thisEventOnly.")] = None,
    send_updates: Updates | None = None,
) -> str:
    """Accept or decline an invitation. The organiser and the other attendees see the answer."""
    place = select(session, account, calendar_id)
    if modification_scope == "thisEventOnly":
        event = _occurrence(place, event_id, original_start_time)
    else:
        event = place.event(event_id.partition("_")[0] if modification_scope else event_id)
    _check_invited(place, event)
    answered = calendar.respond(place.session, place.stored(event), response, comment or "")
    message = f'Your response has been set to "{response}"{_SCOPE_WORDS[modification_scope]}'
    message += f' with note: "{comment}"' if comment else ""
    outcome = {"responseStatus": response, "sendUpdates": send_updates or "none", "message": message}
    return as_json({"event": shown(place, answered)} | outcome)


def _check_invited(place: Place, event: Event) -> None:
    me = place.session.account.id
    if calendar.attendee(event, me) is None:
        raise internal("You are not an attendee of this event. Only attendees can respond to event invitations.")
    if event.parent == me:
        raise internal("You are the organizer of this event. Organizers do not respond to their own event invitations.")


def _occurrence(place: Place, series: str, start: str | None) -> Event:
    if not start:
        raise error("originalStartTime is required when modificationScope is 'thisEventOnly'", code=None)
    return place.event(occurrence_id(series, times.read(start, place.session.world.identity.timezone)))


def _update(place: Place, event: Event, given: Update) -> Event:
    """All is checked before an occurrence is parted from its series, so that a refusal changes nothing."""
    calendar.editable(place.session, event.id)
    changed = calendar.checked(patched(place, event, given))
    if changed.series and changed.recurrence:
        raise RefusedError("invalid", "recurrence", changed.recurrence)
    place.stored(event)
    return calendar.update(place.session, replace(changed, id=event_id(event)))


def _split(place: Place, series: Event, given: Update) -> Event:
    """End the series a day before `futureStartDate`, and start a changed copy there."""
    session = place.session
    if not given.future_start_date:
        raise error("futureStartDate is required when modificationScope is 'thisAndFollowing'", code=None)
    cut = times.read(given.future_start_date, given.time_zone or place.calendar.timezone)
    if cut <= session.now:
        raise error("futureStartDate must be in the future", code=None)
    if not series.recurrence:
        raise error("Event does not have recurrence rules", code=None)
    calendar.editable(session, series.id)
    start = times.read(given.start, given.time_zone or place.calendar.timezone) if given.start else cut
    copy = replace(series, id=session.new_id("event"), at=session.now, start=start, end=start, key="")
    copy = replace(calendar.checked(copy), end=start + (series.end - series.start))
    rest = calendar.create(session, patched(place, copy, given))
    until = f";UNTIL={(cut - timedelta(days=1)).astimezone(UTC):%Y%m%dT%H%M%SZ}"
    calendar.update(session, replace(series, recurrence=re.sub(r";(UNTIL|COUNT)=\w+", "", series.recurrence) + until))
    return rest
