"""Events and their guests. An event is made with nobody on it: inviting is a second call."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Annotated, Literal, NotRequired, Required

from typing_extensions import TypedDict

from stead.sandbox.apps import calendar, chat, recurrence
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Attendee, Event
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import calendars, people
from stead.sandbox.twins.lark.calendars import CalendarPath, EventPath, SyncToken, find_event, opened
from stead.sandbox.twins.lark.event_shapes import (
    EventChange,
    NewEvent,
    Span,
    ability,
    guests,
    moment,
    shown,
    with_fields,
)
from stead.sandbox.twins.lark.people import IdParams, IdType, PagedParams
from stead.sandbox.twins.lark.server import endpoint
from stead.sandbox.twins.lark.values import Json, Number, PageToken, Seconds, from_seconds, made_with, page, whole


class CreateParams(TypedDict, total=False):
    idempotency_key: Annotated[str, doc("32 to 128 characters. The same value makes one event in a calendar.")]
    user_id_type: IdType


class GetParams(TypedDict, total=False):
    need_meeting_settings: bool
    need_attendee: bool
    max_attendee_num: Number
    user_id_type: IdType


class ListParams(TypedDict, total=False):
    page_size: Annotated[Number, doc("From 50 to 1000.")]
    anchor_time: Seconds
    page_token: PageToken
    sync_token: SyncToken
    start_time: Seconds
    end_time: Seconds
    user_id_type: IdType


class DeleteParams(TypedDict, total=False):
    need_notification: Literal["true", "false"]


class Filter(Span, total=False):
    user_ids: list[str]
    room_ids: list[str]
    chat_ids: list[str]


class Search(TypedDict):
    query: str
    filter: NotRequired[Filter]


class RoomOption(TypedDict, total=False):
    option_key: str
    others_content: str


class RoomForm(TypedDict, total=False):
    index_key: Required[str]
    input_content: str
    options: list[RoomOption]


class Guest(TypedDict, total=False):
    type: Literal["user", "chat", "resource", "third_party"]
    is_optional: bool
    user_id: str
    chat_id: str
    room_id: str
    third_party_email: str
    operate_id: str
    resource_customization: list[RoomForm]
    approval_reason: str


class Invitation(TypedDict, total=False):
    attendees: list[Guest]
    need_notification: bool
    instance_start_time_admin: str
    is_enable_admin: bool
    add_operator_to_attendee: bool


class GuestParams(IdParams, total=False):
    need_resource_customization: bool
    page_token: PageToken
    page_size: Number


@endpoint("calendar_v4_calendarEvent_create")
def create_event(session: Session, data: NewEvent, params: CreateParams, path: CalendarPath) -> Json:
    """Make an event. It invites nobody: add attendees with a second call."""
    within, key = opened(session, path["calendar_id"], "writer"), params.get("idempotency_key", "")
    whole(len(key), 32 if key else 0, 128)
    event = made_with(session, session.children(Event, within.id), key)
    if event is None:
        filled = with_fields(_blank(session, within.id), {"attendee_ability": "none", **data})
        event = calendar.create(session, replace(filled, id=session.new_id("event"), key=key))
    return {"event": shown(session, event, people.id_type(params))}


@endpoint("calendar_v4_calendarEvent_get")
def get_event(session: Session, params: GetParams, path: EventPath) -> Json:
    """Get one event, and its first attendees if you ask for them."""
    event, kind = find_event(session, path), people.id_type(params)
    most, found = whole(params.get("max_attendee_num", 10), 0, 100), shown(session, event, kind)
    if params.get("need_attendee") and _sees_guests(session, event):
        everyone = guests(session, event, kind)
        found |= {"attendees": everyone[:most], "has_more_attendee": len(everyone) > most}
    return {"event": found}


@endpoint("calendar_v4_calendarEvent_list")
def list_events(session: Session, params: ListParams, path: CalendarPath) -> Json:
    """List a calendar's events. A recurring event comes once, with its first time and its rule."""
    events = calendar.events(session, opened(session, path["calendar_id"]))
    found, paging = page(_asked_for(events, params), params, usual=500, least=50, most=1000)
    if params.get("start_time") or params.get("end_time"):
        paging = {"has_more": False, "page_token": ""}  # a span is cut off at one page, and nothing says so
    items = [shown(session, event, people.id_type(params)) for event in found]
    return calendars.with_sync_token(session, paging) | {"items": items}


@endpoint("calendar_v4_calendarEvent_search")
def search_events(session: Session, data: Search, params: PagedParams, path: CalendarPath) -> Json:
    """Search a calendar's events by title, time and attendees."""
    kind, query = people.id_type(params), data["query"].casefold()
    events = [e for e in calendar.events(session, opened(session, path["calendar_id"])) if query in e.title.casefold()]
    found, paging = page(
        _filtered(session, events, data.get("filter", {}), kind), _ten_or_more(params), usual=20, most=100
    )
    items = [shown(session, event, kind) for event in found]
    for item in items:
        del item["create_time"]
    return {"items": items, "page_token": paging["page_token"]}


@endpoint("calendar_v4_calendarEvent_patch")
def change_event(session: Session, data: EventChange, params: IdParams, path: EventPath) -> Json:
    """Change the given fields of an event. A new time counts only with both its start and its end."""
    event = _editable(session, path)
    return {"event": shown(session, _store(session, event, with_fields(event, data)), people.id_type(params))}


@endpoint("calendar_v4_calendarEvent_delete")
def delete_event(session: Session, params: DeleteParams, path: EventPath) -> Json:
    """Cancel an event for everyone on it."""
    event = find_event(session, path)
    (calendar.delete if session.get(Event, event.id) else calendar.skip)(session, event)
    return {}


@endpoint("calendar_v4_calendarEventAttendee_create")
def invite(session: Session, data: Invitation, params: IdParams, path: EventPath) -> Json:
    """Invite people, a group's members or outside mail addresses to an event."""
    event, kind, asked = _editable(session, path), people.id_type(params), data.get("attendees", [])
    whole(len(asked), 1, 1000)
    new = [
        Attendee(who, "accepted" if who == event.organiser else "needsAction", guest.get("is_optional", False))
        for guest in asked
        for who in _invitees(session, guest, kind)
    ]
    return {"attendees": guests(session, _store(session, event, calendar.invited(event, new)), kind)}


@endpoint("calendar_v4_calendarEventAttendee_list")
def list_guests(session: Session, params: GuestParams, path: EventPath) -> Json:
    """List an event's attendees and their answers."""
    event = find_event(session, path)
    if not _sees_guests(session, event):
        raise RefusedError("forbidden", "event", event.id)
    everyone = guests(session, event, people.id_type(params))
    found, paging = page(everyone, _ten_or_more(params), usual=20, most=100, id_of=lambda guest: guest["attendee_id"])
    return {"items": found, **paging}


def _blank(session: Session, parent: str) -> Event:
    now, me = session.now, session.account.id
    return Event(app="lark", id="", parent=parent, at=now, title="", start=now, end=now, timezone="UTC", organiser=me)


def _editable(session: Session, path: EventPath) -> Event:
    event = find_event(session, path)
    if not (calendar.may_edit(session, event) or session.wide):
        raise RefusedError("forbidden", "event", event.id)
    return event


def _store(session: Session, before: Event, after: Event) -> Event:
    if after == before:
        return before
    if session.get(Event, before.id) is None:
        calendar.detach(session, before, before.id)
    return calendar.update(session, after)


def _sees_guests(session: Session, event: Event) -> bool:
    return ability(event) != "none" or calendar.may_edit(session, event) or session.overreaches(event)


def _ten_or_more(params: PagedParams | GuestParams) -> Json:
    return {**params, "page_size": max(params.get("page_size", 20), 10)}


def _asked_for(events: Sequence[Event], params: ListParams) -> Sequence[Event]:
    start, end, anchor = params.get("start_time"), params.get("end_time"), params.get("anchor_time")
    if start or end:
        if anchor or params.get("page_token") or params.get("sync_token"):
            raise RefusedError("invalid", "time")
        return _within(events, from_seconds(start or ""), from_seconds(end or ""))
    after, since = from_seconds(anchor or "0"), calendars.synced(params.get("sync_token", ""))
    return [e for e in events if (e.recurrence or e.end >= after or not anchor) and (e.updated or e.at) >= since]


def _within(events: Sequence[Event], start: datetime, end: datetime) -> list[Event]:
    start, end = (min(max(time, calendar.EARLIEST), calendar.LATEST) for time in (start, end))
    return [event for event in events if any(recurrence.occurrences(event, start, end))]


def _filtered(session: Session, events: Sequence[Event], by: Filter, kind: str) -> list[Event]:
    start = moment(by["start_time"]) if by.get("start_time") else calendar.EARLIEST
    end = moment(by["end_time"]) if by.get("end_time") else calendar.LATEST
    wanted = [people.find(session, id, kind).id for id in by.get("user_ids", [])]
    if not (wanted or by.get("room_ids") or by.get("chat_ids")):
        return _within(events, start, end)
    return [event for event in _within(events, start, end) if any(calendar.attendee(event, who) for who in wanted)]


def _invitees(session: Session, guest: Guest, kind: str) -> Iterator[str]:
    """A world has no meeting rooms."""
    if guest.get("type") == "chat":
        yield from chat.joined(session, guest.get("chat_id", "")).members
    elif guest.get("type") == "third_party" and re.fullmatch(r"[^@\s]+@[^@\s]+", guest.get("third_party_email", "")):
        yield guest["third_party_email"]
    elif guest.get("type") == "user":
        yield from chat.with_members(session, (), [people.find(session, guest.get("user_id", ""), kind).id])
    else:
        raise RefusedError("invalid", "attendee")
