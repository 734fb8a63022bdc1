"""An event's fields, as they come in and as they go out."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, Required
from zoneinfo import ZoneInfo

from typing_extensions import TypedDict

from stead.sandbox.apps import calendar
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Attendee, Event
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import people
from stead.sandbox.twins.lark.values import (
    Json,
    Number,
    Seconds,
    details,
    digest,
    from_seconds,
    packed,
    pick,
    seconds,
    whole,
)

# Handed back as they came. The others that the world has no field for are taken and dropped.
_KEPT = ("vchat", "visibility", "attendee_ability", "location", "color", "reminders", "schemas")
_ANSWERS = {"needsAction": "needs_action", "accepted": "accept", "declined": "decline", "tentative": "tentative"}


class Time(TypedDict, total=False):
    date: Annotated[str, doc("For an all-day event, such as 2026-09-01.")]
    timestamp: Seconds
    timezone: Annotated[str, doc("An IANA name. Default: Asia/Shanghai.")]


class MeetingSettings(TypedDict, total=False):
    owner_id: str
    join_meeting_permission: Literal["anyone_can_join", "only_organization_employees", "only_event_attendees"]
    assign_hosts: list[str]
    auto_record: bool
    open_lobby: bool
    allow_attendees_start: bool


class VideoCall(TypedDict, total=False):
    vc_type: Literal["vc", "third_party", "no_meeting", "lark_live", "unknown"]
    icon_type: Literal["vc", "live", "default"]
    description: str
    meeting_url: str
    meeting_settings: MeetingSettings


class Location(TypedDict, total=False):
    name: str
    address: str
    latitude: Number
    longitude: Number


class Reminder(TypedDict, total=False):
    minutes: Number


class Panel(TypedDict, total=False):
    ui_name: str
    ui_status: Literal["hide", "readonly", "editable", "unknown"]
    app_link: str


class File(TypedDict, total=False):
    file_token: str


class ChangedFile(File, total=False):
    is_deleted: bool


class CheckInTime(TypedDict):
    time_type: Literal["before_event_start", "after_event_start", "after_event_end"]
    duration: Number


class CheckIn(TypedDict, total=False):
    enable_check_in: Required[bool]
    check_in_start_time: CheckInTime
    check_in_end_time: CheckInTime
    need_notify_attendees: bool


class _Words(TypedDict, total=False):
    summary: Annotated[str, doc("The title.")]
    description: str
    need_notification: bool


class _Span(TypedDict):
    start_time: Time
    end_time: Time


class Span(TypedDict, total=False):
    start_time: Time
    end_time: Time


class _Options(TypedDict, total=False):
    vchat: VideoCall
    visibility: Literal["default", "public", "private"]
    attendee_ability: Literal["none", "can_see_others", "can_invite_others", "can_modify_event"]
    free_busy_status: Literal["busy", "free"]
    location: Location
    color: Number
    reminders: list[Reminder]
    recurrence: Annotated[str, doc("An RFC 5545 rule, such as FREQ=WEEKLY;BYDAY=TU.")]
    schemas: list[Panel]
    event_check_in: CheckIn


class NewEvent(_Words, _Span, _Options, total=False):
    attachments: list[File]


class EventChange(_Words, Span, _Options, total=False):
    attachments: list[ChangedFile]


def moment(time: Time) -> datetime:
    """A date is its midnight in UTC, whatever zone comes with it."""
    if bool(time.get("date")) == bool(time.get("timestamp")):
        raise RefusedError("invalid", "time")
    if time.get("timestamp"):
        return from_seconds(time["timestamp"]).astimezone(calendar.zone(time.get("timezone") or "Asia/Shanghai"))
    try:
        return datetime.strptime(f"{time['date']}Z", "%Y-%m-%d%z").replace(tzinfo=ZoneInfo("UTC"))
    except ValueError:
        raise RefusedError("invalid", "time") from None


def with_fields(event: Event, data: Mapping[str, Any]) -> Event:
    """A field that is left out stays as it is. So do both times, unless both are given."""
    whole(len(data.get("summary", "")), 0, 1000)
    whole(len(data.get("description", "")), 0, 40_960)
    rule = data.get("recurrence", event.recurrence)
    if "COUNT=" in rule.upper() and "UNTIL=" in rule.upper():
        raise RefusedError("invalid", "recurrence", rule)
    event = replace(
        event,
        title=data.get("summary", event.title),
        description=data.get("description", event.description),
        place=data["location"].get("name", "") if "location" in data else event.place,
        recurrence="" if event.series else rule,
        private=data["visibility"] == "private" if "visibility" in data else event.private,
        busy=data["free_busy_status"] == "busy" if "free_busy_status" in data else event.busy,
        details=packed(details(event) | pick(data, _KEPT)),
    )
    return _timed(event, data["start_time"], data["end_time"]) if {"start_time", "end_time"} <= data.keys() else event


def ability(event: Event) -> str:
    return str(details(event).get("attendee_ability", "can_see_others"))


def shown(session: Session, event: Event, kind: str) -> Json:
    organiser = {
        "user_id": people.id_as(event.organiser, kind),
        "display_name": people.name_of(session, event.organiser),
    }
    return {
        "event_id": event.id,
        "organizer_calendar_id": event.parent,
        "summary": event.title,
        "description": event.description,
        "start_time": _time(event, event.start),
        "end_time": _time(event, event.end),
        "visibility": "private" if event.private else "default",
        "attendee_ability": ability(event),
        "free_busy_status": "busy" if event.busy else "free",
        **({"location": {"name": event.place}} if event.place else {}),
        "color": -1,
        "recurrence": event.recurrence,
        "status": "confirmed",
        "is_exception": bool(event.series),
        **({"recurring_event_id": event.series} if event.series else {}),
        "create_time": seconds(event.at),
        **({"event_organizer": organiser} if event.organiser else {}),
    } | details(event)


def guests(session: Session, event: Event, kind: str) -> list[Json]:
    return [_guest(session, event, attendee, kind) for attendee in event.attendees]


def _guest(session: Session, event: Event, attendee: Attendee, kind: str) -> Json:
    account = session.get(Account, attendee.who)
    return {
        "type": "user" if account else "third_party",
        "attendee_id": f"{'user' if account else 'third_party'}_{int(digest(attendee.who, 15), 16)}",
        "rsvp_status": _ANSWERS[attendee.response],
        "is_optional": attendee.optional,
        "is_organizer": attendee.who == event.organiser,
        "is_external": account is None or account.role == "guest",
        "display_name": people.name_of(session, attendee.who),
    } | ({"user_id": people.id_as(account.id, kind)} if account else {"third_party_email": attendee.who})


def _timed(event: Event, start_time: Time, end_time: Time) -> Event:
    start, end, all_day = moment(start_time), moment(end_time), bool(start_time.get("date"))
    if all_day != bool(end_time.get("date")) or not calendar.EARLIEST <= start <= end < calendar.LATEST:
        raise RefusedError("invalid", "time")
    end += timedelta(days=1 if all_day and start == end else 0)
    return replace(event, start=start, end=end, all_day=all_day, timezone=str(start.tzinfo))


def _time(event: Event, time: datetime) -> Json:
    if event.all_day:
        return {"date": time.astimezone(ZoneInfo(event.timezone)).date().isoformat(), "timezone": "UTC"}
    return {"timestamp": seconds(time), "timezone": event.timezone}
