"""The server's errors, and how it finds an account, a calendar and an event."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from stead.sandbox.apps import calendar, recurrence
from stead.sandbox.apps.logins import logins
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Calendar, Event
from stead.sandbox.schemas import Dialect
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin, as_json

READS = {"readOnlyHint": True, "openWorldHint": False}

_OCCURRENCE = re.compile(r"(.+)_((?:19|20|21)\d{6}(?:T\d{6}Z)?)")
_GOOGLE = {
    ("not_found", ""): "-32600: Resource not found: Not Found",
    ("forbidden", "calendar"): "-32600: Access denied: You need to have writer access to this calendar.",
    ("forbidden", ""): "-32600: Access denied: Forbidden",
    ("rate_limited", ""): "-32603: Rate limit exceeded. Please try again later. Rate Limit Exceeded",
    ("invalid", "time"): "-32600: Bad Request: The specified time range is empty.",
    ("invalid", "timezone"): "-32600: Bad Request: Invalid time zone definition for start time.",
    ("invalid", "recurrence"): "-32600: Bad Request: Invalid recurrence rule.",
}


def writes(*, destroys: bool = False, repeats: bool = False) -> dict[str, bool]:
    return {"readOnlyHint": False, "destructiveHint": destroys, "idempotentHint": repeats, "openWorldHint": False}


def error(message: str, code: int | None = -32600) -> RefusedError:
    """The server's own refusal, as against Google's."""
    return worded(f"MCP error {code}: {message}" if code else message)


def internal(message: str) -> RefusedError:
    return error(f"Internal error: {message}", -32603)


def wording(refusal: RefusedError) -> str:
    if refusal.what == "words":
        return refusal.value
    words = _GOOGLE.get((refusal.cause, refusal.what)) or _GOOGLE.get((refusal.cause, ""))
    return f"MCP error {words or '-32600: Bad Request: Bad Request'}"


def _invalid(tool: str, faults: ValidationError) -> Reply:
    issues = as_json([{"path": fault["loc"], "message": fault["msg"]} for fault in faults.errors()], indent=2)
    return Reply(f"MCP error -32602: Input validation error: Invalid arguments for tool {tool}: {issues}", True)


twin = Twin(
    name="google-calendar",
    app="google-calendar",
    dialect=Dialect(camel=True),
    refused=lambda tool, refusal: Reply(wording(refusal), is_error=True),
    invalid=_invalid,
    unknown=lambda tool: Reply(f"MCP error -32602: Tool {tool} not found", is_error=True),
)


def present(fields: dict[str, Any]) -> dict[str, Any]:
    """Without the keys that JavaScript would leave undefined."""
    return {name: value for name, value in fields.items() if value is not None}


@dataclass(frozen=True, slots=True)
class Place:
    """A calendar, as one of the user's accounts sees it."""

    session: Session
    calendar: Calendar
    id: str
    """As results show it: `primary` stays `primary`."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.calendar.timezone)

    def event(self, id: str) -> Event:
        """A stored event, or the occurrence of a series that an id such as `abc_20260305T150000Z` names."""
        match = _OCCURRENCE.fullmatch(id)
        if not match or self.session.get(Event, id):
            return calendar.find(self.session, self.calendar, id)
        series = calendar.find(self.session, self.calendar, match[1])
        try:
            start = datetime.fromisoformat(match[2])
        except ValueError:
            raise RefusedError("not_found", "event", id) from None
        if one := recurrence.occurrence_at(series, start.replace(tzinfo=start.tzinfo or ZoneInfo(series.timezone))):
            return one
        raise RefusedError("not_found", "event", id)

    def stored(self, event: Event) -> Event:
        """The event as a record of its own, which an occurrence is not until it is changed."""
        return calendar.detach(self.session, event, event_id(event)) if event.series == event.id else event


def occurrence_id(series: str, start: datetime) -> str:
    return f"{series}_{start.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def event_id(event: Event) -> str:
    if event.series != event.id:
        return event.id
    start = event.original or event.start
    return f"{event.id}_{start:%Y%m%d}" if event.all_day else occurrence_id(event.id, start)


def chosen(session: Session, account: str | list[str] | None) -> dict[str, Session]:
    """The named accounts, or all of them."""
    known = logins(session)
    names = [account.lower()] if account and isinstance(account, str) else account or known
    for name in names:
        if name not in known:
            raise error(f'Account "{name}" not found. Available accounts: {", ".join(known)}')
    return {name: known[name] for name in names}


def listed(accounts: dict[str, Session]) -> list[Place]:
    """Each calendar in any of the accounts' lists, through the account with the most rights to it."""
    best: dict[str, Place] = {}
    for session in accounts.values():
        for one in calendar.calendars(session):
            place = Place(session, one, one.id)
            best[one.id] = max(best.get(one.id, place), place, key=_rights)
    return list(best.values())


def in_any(accounts: dict[str, Session], name: str) -> Place | None:
    """`primary` is the first account's. A calendar that is in no account's list is not found."""
    if name == "primary":
        return in_one(next(iter(accounts.values())), name)
    places = listed(accounts)
    if "@" in name:
        return next((place for place in places if place.id == name.lower()), None)
    named = [place for place in places if place.calendar.name.lower() == name.lower()]
    return min(named, key=lambda place: place.calendar.name != name, default=None)


def in_one(session: Session, name: str) -> Place:
    if name == "primary" or "@" in name:
        return Place(session, calendar.open_calendar(session, name.lower(), "busy"), name)
    if place := in_any({"": session}, name):
        return place
    raise error(f'Calendar "{name}" not found. {available({"": session})}')


def available(accounts: dict[str, Session]) -> str:
    names = ", ".join(f'"{place.calendar.name}" ({place.id})' for place in listed(accounts)) or "none"
    return f"Available calendars: {names}. Use 'list-calendars' tool to see all available calendars."


def select(session: Session, account: str | None, name: str, need: str = "write") -> Place:
    accounts = chosen(session, account)
    if account:
        return in_one(accounts[account.lower()], name)
    place = in_any(accounts, name)
    if place and (need == "read" or _rights(place) > 0):
        return place
    raise error(
        f'No account has {need} access to calendar "{name}". Available accounts: {", ".join(accounts)}. Please ensure '
        "the calendar exists and you have the necessary permissions, or specify the 'account' parameter explicitly."
    )


def _rights(place: Place) -> int:
    return {"owner": 2, "writer": 1}.get(calendar.access(place.session, place.calendar), 0)
