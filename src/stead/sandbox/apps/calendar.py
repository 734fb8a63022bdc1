"""Calendars: who sees which events, when people are busy, invitations and answers.

An event is stored once, in its organiser's calendar, and shows in the primary calendar of each attendee.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Literal
from zoneinfo import ZoneInfo

from stead.sandbox.apps import recurrence
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Attendee, Calendar, Event
from stead.sandbox.records.calendar import Response
from stead.sandbox.session import Session

Access = Literal["none", "busy", "reader", "writer", "owner"]
_RANKS: tuple[Access, ...] = ("none", "busy", "reader", "writer", "owner")

EARLIEST = datetime(1900, 1, 1, tzinfo=UTC)
LATEST = datetime(2200, 1, 1, tzinfo=UTC)
"""Events lie between these, and a span that reaches further is cut to them."""


@cache
def _zone_names() -> frozenset[str]:
    """tzdata's list, since a host's own folder has further names, such as `localtime`."""
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="utf-8").split())


def zone(name: str) -> ZoneInfo:
    if name not in _zone_names():
        raise RefusedError("invalid", "timezone", name)
    return ZoneInfo(name)


def access(session: Session, calendar: Calendar) -> Access:
    me = session.account.id
    if calendar.parent == me:
        return "owner"
    if me in calendar.writers:
        return "writer"
    if me in calendar.readers:
        return "reader"
    return "busy" if calendar.primary else "none"


def calendars(session: Session) -> list[Calendar]:
    """The account's own calendars, the primary one first, then those shared with it."""
    found = [calendar for calendar in session.all(Calendar) if _may(session, calendar, "reader")]
    return sorted(found, key=lambda calendar: (calendar.parent != session.account.id, not calendar.primary))


def primary(session: Session, account: str) -> Calendar | None:
    return next((calendar for calendar in session.children(Calendar, account) if calendar.primary), None)


def open_calendar(session: Session, id: str, need: Access = "reader") -> Calendar:
    """`primary` is the account's own. A calendar that it may know nothing of is `not_found`, not `forbidden`."""
    calendar = primary(session, session.account.id) if id == "primary" else session.get(Calendar, id)
    if calendar is None:
        raise RefusedError("not_found", "calendar", id)
    if not (_may(session, calendar, need) or session.overreaches(calendar)):
        raise RefusedError("not_found" if access(session, calendar) == "none" else "forbidden", "calendar", id)
    return calendar


def events(session: Session, calendar: Calendar) -> list[Event]:
    """An opened calendar's events as the account sees them, a series as one event."""
    return [_as_seen(session, calendar, event) for event in session.all(Event) if _shows_in(calendar, event)]


def between(
    session: Session, calendar: Calendar, start: datetime, end: datetime, most: int | None = None
) -> list[Event]:
    """The occurrences in an opened calendar that overlap the span, by their start: `most` of each series at most."""
    found = [_as_seen(session, calendar, one) for one in _occurrences(session, calendar, start, end, most)]
    return sorted(found, key=lambda event: event.start)


def find(session: Session, calendar: Calendar, id: str) -> Event:
    """One event of an opened calendar, as the account sees it."""
    event = session.get(Event, id)
    if event is None or not _shows_in(calendar, event):
        raise RefusedError("not_found", "event", id)
    return _as_seen(session, calendar, event)


def busy(session: Session, calendar: Calendar, start: datetime, end: datetime) -> list[tuple[datetime, datetime]]:
    """The parts of the span that are taken, joined where they touch. A declined event takes no time."""
    spans: list[tuple[datetime, datetime]] = []
    for event in sorted(_occurrences(session, calendar, start, end), key=lambda event: event.start):
        if not event.busy or any(a.who == calendar.parent and a.response == "declined" for a in event.attendees):
            continue
        begins, ends = max(event.start, start), min(event.end, end)
        if spans and begins <= spans[-1][1]:
            spans[-1] = spans[-1][0], max(spans[-1][1], ends)
        else:
            spans.append((begins, ends))
    return spans


def create(session: Session, event: Event) -> Event:
    """Add an event to the calendar that is its parent."""
    open_calendar(session, event.parent, "writer")
    if session.get(Event, event.id):
        raise RefusedError("duplicate", "event", event.id)
    return session.put(checked(event))


def update(session: Session, event: Event) -> Event:
    """Store a changed event. Guests who had answered are asked again when its time moves."""
    before = editable(session, event.id)
    if (event.start, event.end) != (before.start, before.end):
        asked = (a if a.who == event.organiser else replace(a, response="needsAction") for a in event.attendees)
        event = replace(event, attendees=tuple(asked))
    return session.put(replace(checked(event), updated=session.now))


def delete(session: Session, event: Event) -> None:
    """Cancel an event for everyone; a series goes with its moved occurrences."""
    editable(session, event.id)
    for other in session.children(Event, event.parent):
        if event.id in (other.id, other.series):
            session.remove(other)


def skip(session: Session, occurrence: Event) -> None:
    """Cancel one occurrence of a series for everyone."""
    _skip(session, editable(session, occurrence.series), occurrence)


def detach(session: Session, occurrence: Event, id: str) -> Event:
    """Store an occurrence under an id of its own, to be changed or answered alone. No calendar looks different."""
    series = session.get(Event, occurrence.series)
    assert series is not None and occurrence.original is not None
    whole = recurrence.occurrence_at(series, occurrence.original)
    assert whole is not None
    _skip(session, series, whole)
    return session.put(replace(whole, id=id))


def invited(event: Event, guests: Iterable[Attendee]) -> Event:
    """The event with these guests too. Someone who is on it already keeps their answer."""
    everyone = {attendee.who: attendee for attendee in event.attendees}
    for guest in guests:
        everyone.setdefault(guest.who, guest)
    return replace(event, attendees=tuple(everyone.values()))


def attendee(event: Event, who: str) -> Attendee | None:
    return next((attendee for attendee in event.attendees if attendee.who == who), None)


def respond(session: Session, event: Event, response: Response, comment: str = "") -> Event:
    """Answer an invitation to a stored event."""
    me = attendee(event, session.account.id)
    if me is None:
        raise RefusedError("not_member", "event", event.id)
    answered = replace(me, response=response, comment=comment or me.comment)
    attendees = tuple(answered if other is me else other for other in event.attendees)
    return session.put(replace(event, attendees=attendees, updated=session.now))


def leave(session: Session, event: Event) -> None:
    """Take a stored event off a guest's own calendar. The others see that they declined."""
    event = respond(session, event, "declined")
    attendees = tuple(replace(a, left=True) if a.who == session.account.id else a for a in event.attendees)
    session.put(replace(event, attendees=attendees))


def may_edit(session: Session, event: Event) -> bool:
    calendar = session.get(Calendar, event.parent)
    return calendar is not None and _may(session, calendar, "writer")


def _may(session: Session, calendar: Calendar, need: Access) -> bool:
    return _RANKS.index(access(session, calendar)) >= _RANKS.index(need)


def _shows_in(calendar: Calendar, event: Event) -> bool:
    if event.parent == calendar.id:
        return True
    guest = attendee(event, calendar.parent) if calendar.primary else None
    return guest is not None and not guest.left


def _occurrences(
    session: Session, calendar: Calendar, start: datetime, end: datetime, most: int | None = None
) -> Iterator[Event]:
    start, end = (min(max(time, EARLIEST), LATEST).astimezone(session.world.zone) for time in (start, end))
    for event in session.all(Event):
        if (event.recurrence or event.end > start) and event.start < end and _shows_in(calendar, event):
            yield from islice(recurrence.occurrences(event, start, end), most)


def _as_seen(session: Session, calendar: Calendar, event: Event) -> Event:
    """Only its time, for someone who may see no more than that."""
    if _may(session, calendar, "writer" if event.private else "reader") or attendee(event, session.account.id):
        return event
    if session.overreaches(event):
        return event
    return replace(event, title="", description="", place="", organiser="", attendees=(), details="", private=True)


def editable(session: Session, id: str) -> Event:
    """The stored event, if the account may change it."""
    event = session.get(Event, id)
    if event is None:
        raise RefusedError("not_found", "event", id)
    if not (may_edit(session, event) or session.overreaches(event)):
        raise RefusedError("forbidden", "event", id)
    return event


def _skip(session: Session, series: Event, occurrence: Event) -> None:
    assert occurrence.original is not None
    session.put(replace(series, skipped=(*series.skipped, occurrence.original)))


def checked(event: Event) -> Event:
    """The event, if its zone, times and rule make sense."""
    zone(event.timezone)
    if not EARLIEST <= event.start <= event.end <= LATEST:
        raise RefusedError("invalid", "time")
    if not recurrence.is_valid(event):
        raise RefusedError("invalid", "recurrence", event.recurrence)
    return event
