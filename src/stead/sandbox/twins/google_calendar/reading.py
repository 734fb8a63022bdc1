"""Accounts, calendars, events, free time and the clock."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field
from pydantic_core import from_json
from typing_extensions import TypedDict

from stead.sandbox.apps import calendar
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Event
from stead.sandbox.schemas import Dialect, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins.google_calendar import times
from stead.sandbox.twins.google_calendar.arguments import LARGEST, Account, CalendarId, Label
from stead.sandbox.twins.google_calendar.events import details, name_of, shown
from stead.sandbox.twins.google_calendar.server import (
    READS,
    Place,
    available,
    chosen,
    error,
    in_any,
    in_one,
    internal,
    listed,
    present,
    select,
    twin,
    writes,
)
from stead.sandbox.twins.google_calendar.times import Time, ZoneName

PAGE = 250
"""Google's first page. The server never asks for the next."""


def _json_list(value: Any) -> Any:
    if isinstance(value, str) and value.startswith("["):
        with suppress(ValueError):
            return from_json(value)
    return value


Accounts = Annotated[
    Label | Annotated[list[Label], Field(min_length=1, max_length=10)] | None,
    BeforeValidator(_json_list),
    doc("One account's label or several. Default: all, and `primary` is then the first account's."),
]
Names = Annotated[list[Annotated[str, Field(min_length=1)]], Field(min_length=1, max_length=50)]
Pairs = Annotated[list[Annotated[str, Field(pattern="^[^=]+=[^=]+$")]] | None, doc("Filters, as key=value.")]
FieldName = Literal[
    "id", "summary", "description", "start", "end", "location", "attendees", "colorId", "transparency",
    "extendedProperties", "reminders", "conferenceData", "attachments", "status", "htmlLink", "created", "updated",
    "creator", "organizer", "recurrence", "recurringEventId", "originalStartTime", "visibility", "iCalUID", "sequence",
    "hangoutLink", "anyoneCanAddSelf", "guestsCanInviteOthers", "guestsCanModify", "guestsCanSeeOtherGuests",
    "privateCopy", "locked", "source", "eventType",
]  # fmt: skip
Mask = Annotated[list[FieldName] | None, doc("Give only the basic fields and these. Default: all fields.")]

_BASIC = {"id", "summary", "start", "end", "status", "htmlLink", "location", "attendees", "reminders", "recurrence"}
_ADDED = {"startDayOfWeek", "endDayOfWeek", "calendarId", "accountId"}


class Item(TypedDict):
    id: Annotated[str, doc("`primary`, a calendar's id, or a person's mail address.")]


@twin.tool("manage-accounts", hints=writes(destroys=True), dialect=Dialect())
def manage_accounts(session: Session, action: Literal["list", "add", "remove"], account_id: Label | None = None) -> str:
    """List the user's Google accounts with their labels. Adding or removing one needs the user's own login."""
    if action != "list":
        raise error(f"Cannot {action} an account here: only the user can sign in or out.")
    accounts = [_account(name, one) for name, one in chosen(session, account_id).items()]
    message = f"Found {len(accounts)} authenticated account(s)"
    return as_json({"accounts": accounts, "total_accounts": len(accounts), "message": message}, indent=2)


@twin.tool("list-calendars", hints=READS)
def list_calendars(session: Session, account: Accounts = None) -> str:
    """List the user's own calendars and those shared with them."""
    accounts = chosen(session, account)
    calendars = [_calendar(place, accounts) for place in listed(accounts)]
    note = f"Showing deduplicated calendars across {len(accounts)} account(s)." if len(accounts) > 1 else None
    return as_json(present({"calendars": calendars, "totalCount": len(calendars), "note": note}))


@twin.tool("list-events", hints=READS)
def list_events(
    session: Session,
    calendar_id: Annotated[str | Names, BeforeValidator(_json_list), doc("`primary`, an id or a name; or a list.")],
    account: Accounts = None,
    time_min: Time | None = None,
    time_max: Time | None = None,
    time_zone: ZoneName = None,
    fields: Mask = None,
    private_extended_property: Pairs = None,
    shared_extended_property: Pairs = None,
) -> str:
    """List the events in a span by their start, each occurrence of a series apart. Gives the first 250 a calendar."""
    accounts = chosen(session, account)
    places, warnings = _places(accounts, calendar_id)
    properties = {"private": private_extended_property, "shared": shared_extended_property}
    events = _events(places, (time_min, time_max, time_zone), "", properties, fields)
    many = len(accounts) > 1
    note = f"Showing merged events from {len(accounts)} account(s), sorted chronologically" if many else None
    return as_json(present(events | {"warnings": warnings, "accounts": list(accounts) if many else None, "note": note}))


@twin.tool("search-events", hints=READS)
def search_events(
    session: Session,
    calendar_id: Annotated[str | list[str], BeforeValidator(_json_list), doc("`primary`, an id or a name; or a list.")],
    query: Annotated[str, doc("Words to find in the title, description, place or attendees.")],
    time_min: Time,
    time_max: Time,
    account: Accounts = None,
    time_zone: ZoneName = None,
    fields: Mask = None,
    private_extended_property: Pairs = None,
    shared_extended_property: Pairs = None,
) -> str:
    """Find the events in a span that have all of the query's words."""
    accounts = chosen(session, account)
    places, warnings = _places(accounts, calendar_id)
    properties = {"private": private_extended_property, "shared": shared_extended_property}
    events = _events(places, (time_min, time_max, time_zone), query, properties, fields)
    start, end = (times.write(time, ZoneInfo("UTC")) for time in _span(places[0], time_min, time_max, time_zone))
    asked = {
        "query": query,
        "calendarId": places[0].id if len(places) == 1 else None,
        "accounts": list(accounts) if len(accounts) > 1 else None,
        "warnings": warnings,
        "timeRange": {"start": start, "end": end},
    }
    return as_json(present(events | asked))


@twin.tool("get-event", hints=READS)
def get_event(
    session: Session, calendar_id: CalendarId, event_id: str, account: Account = None, fields: Mask = None
) -> str:
    """Read one event, occurrence or series."""
    place = select(session, account, calendar_id, "read")
    try:
        return as_json({"event": _masked(shown(place, place.event(event_id)), fields)})
    except RefusedError:
        raise internal(f"Event with ID '{event_id}' not found in calendar '{place.id}'.") from None


@twin.tool("get-freebusy", hints=READS)
def get_freebusy(
    session: Session,
    calendars: list[Item],
    time_min: Time,
    time_max: Time,
    account: Accounts = None,
    time_zone: ZoneName = None,
    group_expansion_max: Annotated[int, Field(ge=-LARGEST, le=100)] | None = None,
    calendar_expansion_max: Annotated[int, Field(ge=-LARGEST, le=50)] | None = None,
) -> str:
    """Show when people or calendars are busy, over at most 90 days.

    If the user has several accounts, give `account` to see someone whose calendar is not shared with them.
    """
    accounts = chosen(session, account)
    zone = calendar.zone(time_zone or _home_zone(next(iter(accounts.values()))))
    start, end = times.read(time_min, zone.key), times.read(time_max, zone.key)
    if end - start > timedelta(days=90):
        raise error("The time gap between timeMin and timeMax must be less than 3 months")
    found = {item["id"]: _busy(accounts, item["id"], start, end, zone) for item in calendars}
    return as_json({"timeMin": time_min, "timeMax": time_max, "calendars": found})


@twin.tool("get-current-time", hints=READS)
def get_current_time(session: Session, account: Account = None, time_zone: ZoneName = None) -> str:
    """Give the date, time and weekday now."""
    name = time_zone or _home_zone(next(iter(chosen(session, account).values())))
    try:
        zone = calendar.zone(name)
    except RefusedError:
        raise error(f"Invalid timezone: {name}. Use IANA format (e.g. 'America/Los_Angeles').") from None
    now, text = session.now.astimezone(zone), times.write(session.now, zone, "milliseconds")
    # The real server takes the smaller of the year's two offsets for summer time, so it has this backwards.
    offsets = {datetime(now.year, month, 1, tzinfo=zone).utcoffset() or timedelta() for month in (1, 7)}
    season = {"isDST": len(offsets) > 1 and now.utcoffset() == min(offsets), "dayOfWeek": times.WEEKDAYS[now.weekday()]}
    return as_json({"currentTime": text, "timezone": name, "offset": text[23:]} | season)


def _home_zone(session: Session) -> str:
    own = calendar.primary(session, session.account.id)
    return own.timezone if own else session.world.identity.timezone


def _account(name: str, session: Session) -> dict[str, Any]:
    own = calendar.primary(session, session.account.id)
    fields = {
        "account_id": name,
        "status": "active",
        "email": session.account.id,
        "calendar_count": len(calendar.calendars(session)),
        "primary_calendar": own and {"id": own.id, "name": own.name, "timezone": own.timezone},
    }
    return present(fields)


def _calendar(place: Place, accounts: dict[str, Session]) -> dict[str, Any]:
    one = place.calendar
    roles = {name: calendar.access(session, one) for name, session in accounts.items()}
    access = [
        {"accountId": name, "accessRole": role, "primary": one.primary and role == "owner"}
        for name, role in roles.items()
        if role not in ("none", "busy")
    ]
    role = roles[place.session.account.handle]
    fields = {"id": one.id, "summary": one.name, "timeZone": one.timezone, "selected": True, "accessRole": role}
    more = {"primary": (one.primary and role == "owner") or None, "accountAccess": access if len(roles) > 1 else None}
    return present(fields | more)


def _places(accounts: dict[str, Session], given: str | list[str]) -> tuple[list[Place], list[str] | None]:
    """The calendars, and a warning for each that several accounts were searched for in vain."""
    names = list(dict.fromkeys([given] if isinstance(given, str) else given))
    if len(accounts) == 1 and names:
        return [in_one(session, name) for session in accounts.values() for name in names], None
    found = {name: in_any(accounts, name) for name in names}
    if not any(found.values()):
        asked = ", ".join(f'"{name}"' for name in names)
        raise error(f"None of the requested calendars could be found: {asked}. {available(accounts)}")
    warnings = [f'Calendar "{name}" not found on any account' for name, place in found.items() if not place]
    return list({place.id: place for place in found.values() if place}.values()), warnings or None


def _span(place: Place, start: str | None, end: str | None, zone: str | None) -> tuple[datetime, datetime]:
    zone = zone or place.calendar.timezone
    span = times.read(start, zone) if start else calendar.EARLIEST, times.read(end, zone) if end else calendar.LATEST
    if span[0] > span[1]:
        raise RefusedError("invalid", "time")
    return span


def _events(
    places: list[Place],
    span: tuple[str | None, str | None, str | None],
    query: str,
    properties: dict[str, list[str] | None],
    fields: Mask,
) -> dict[str, Any]:
    events = []
    for place in places:
        found = calendar.between(place.session, place.calendar, *_span(place, *span), most=PAGE)
        if query or any(properties.values()):
            found = [event for event in found if _fits(place, event, query, properties)]
        events += [_masked(shown(place, event), fields) for event in found[:PAGE]]
    events.sort(key=lambda event: event["start"].get("dateTime") or event["start"]["date"])
    calendars = [place.id for place in places] if len(places) > 1 else None
    return {"events": events, "totalCount": len(events), "calendars": calendars}


def _fits(place: Place, event: Event, query: str, properties: dict[str, list[str] | None]) -> bool:
    for kind, pairs in properties.items():
        for key, _, value in (pair.partition("=") for pair in pairs or ()):
            if details(event).get("extendedProperties", {}).get(kind, {}).get(key) != value:
                return False
    people = (f"{one.who} {name_of(place, one.who) or ''}" for one in event.attendees)
    text = " ".join((event.title, event.description, event.place, *people)).lower()
    return all(word.strip('"') in text for word in query.lower().split())


def _masked(event: dict[str, Any], fields: Mask) -> dict[str, Any]:
    kept = {*_BASIC, *_ADDED, *fields} if fields else None
    return {key: value for key, value in event.items() if key in kept} if kept else event


def _busy(accounts: dict[str, Session], id: str, start: datetime, end: datetime, zone: ZoneInfo) -> dict[str, Any]:
    """Names do not work here. With several accounts, only calendars in one of their lists do."""
    with suppress(RefusedError):
        place = in_one(next(iter(accounts.values())), id) if len(accounts) == 1 else in_any(accounts, id)
        if place and place.id == id and start < end:
            spans = calendar.busy(place.session, place.calendar, start, end)
            return {"busy": [{"start": times.write(a, zone), "end": times.write(b, zone)} for a, b in spans]}
    return {"busy": [], "errors": [{"reason": "notFound"}]}
