"""Calendars, free and busy times, and finding one event."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Required

from pydantic import AwareDatetime, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from stead.sandbox.apps import calendar, recurrence
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Calendar, Event
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.people import IdParams
from stead.sandbox.twins.lark.server import endpoint
from stead.sandbox.twins.lark.values import Json, Number, PageToken, from_seconds, page, seconds

LONGEST_SPAN = timedelta(days=90)

_RFC_3339 = TypeAdapter(AwareDatetime)

SyncToken = Annotated[str, doc("From the last page of an earlier listing: gives what is new or changed since.")]
Rfc3339 = Annotated[str, doc("Such as 2026-09-01T09:00:00+08:00.")]


class CalendarPath(TypedDict):
    calendar_id: Annotated[str, doc("A calendar's id, or `primary`.")]


class EventPath(CalendarPath):
    event_id: str


class ListParams(TypedDict, total=False):
    page_size: Number
    page_token: PageToken
    sync_token: SyncToken


class BusyQuery(TypedDict, total=False):
    time_min: Required[Rfc3339]
    time_max: Required[Rfc3339]
    user_id: str
    room_id: str
    include_external_calendar: bool
    only_busy: bool


@endpoint("calendar_v4_calendar_list")
def list_calendars(session: Session, params: ListParams) -> Json:
    """List your own calendars and those shared with you."""
    since = synced(params.get("sync_token", ""))
    new = [found for found in calendar.calendars(session) if found.at >= since]
    found, paging = page(new, params, usual=500, least=50, most=1000)
    return with_sync_token(session, paging) | {"calendar_list": [_shown(session, one) for one in found]}


@endpoint("calendar_v4_calendar_primary")
def get_primary(session: Session, params: IdParams) -> Json:
    """Get your primary calendar, with your own user id."""
    mine, me = calendar.open_calendar(session, "primary"), people.id_as(session.account.id, people.id_type(params))
    return {"calendars": [{"calendar": _shown(session, mine), "user_id": me}]}


@endpoint("calendar_v4_freebusy_list")
def list_busy(session: Session, data: BusyQuery, params: IdParams) -> Json:
    """List when one person is busy, over at most 90 days."""
    start, end = _instant(data["time_min"]), _instant(data["time_max"])
    if not (data.get("user_id") and timedelta(0) < end - start <= LONGEST_SPAN):
        raise RefusedError("invalid", "time")
    theirs = calendar.primary(session, people.find(session, data["user_id"], people.id_type(params)).id)
    spans = _spans(session, theirs, start, end, data.get("only_busy", True)) if theirs else []
    times = [[time.astimezone(session.world.zone).isoformat() for time in span] for span in spans]
    return {"freebusy_list": [{"start_time": start, "end_time": end} for start, end in times]} if times else {}


def opened(session: Session, id: str, need: calendar.Access = "reader") -> Calendar:
    if id != "primary" and "@" not in id and session.get(Calendar, id) is None:
        raise RefusedError("invalid", "calendar", id)
    return calendar.open_calendar(session, id, need)


def find_event(session: Session, path: EventPath) -> Event:
    """An id is `UID_0`. One occurrence of a series is `UID_START`, in seconds, whether or not it is stored yet."""
    within, id = opened(session, path["calendar_id"]), path["event_id"]
    if session.get(Event, id):
        return calendar.find(session, within, id)
    if not (match := re.fullmatch(r"(.+)_([0-9]{1,10})", id)):
        raise RefusedError("invalid", "event", id)
    series = calendar.find(session, within, f"{match[1]}_0")
    if occurrence := recurrence.occurrence_at(series, from_seconds(match[2])):
        return replace(occurrence, id=id)
    raise RefusedError("not_found", "event", id)


def synced(token: str) -> datetime:
    """The time that a sync token stands for."""
    return from_seconds(token[::-1], "sync_token") if token else calendar.EARLIEST


def with_sync_token(session: Session, paging: Json) -> Json:
    return paging | {"sync_token": "" if paging["has_more"] else seconds(session.now)[::-1]}


def _spans(
    session: Session, theirs: Calendar, start: datetime, end: datetime, only_busy: bool
) -> list[tuple[datetime, datetime]]:
    if only_busy:
        return calendar.busy(session, theirs, start, end)
    return [(event.start, event.end) for event in calendar.between(session, theirs, start, end)]


def _instant(text: str) -> datetime:
    try:
        time = _RFC_3339.validate_python(text)
    except ValidationError:
        raise RefusedError("invalid", "time", text) from None
    if "T" not in text or not calendar.EARLIEST <= time <= calendar.LATEST:
        raise RefusedError("invalid", "time", text)
    return time


def _shown(session: Session, found: Calendar) -> Json:
    return {
        "calendar_id": found.id,
        "summary": found.name,
        "description": "",
        "permissions": "show_only_free_busy" if found.primary else "private",
        "color": -1,
        "type": "primary" if found.primary else "shared",
        "summary_alias": "",
        "role": calendar.access(session, found),
    }
