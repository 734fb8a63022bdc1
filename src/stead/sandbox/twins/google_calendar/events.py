"""An event as Google takes it and gives it back."""

import json
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic.alias_generators import to_camel

from stead.sandbox.apps import calendar
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Attendee, Event
from stead.sandbox.twins.google_calendar import times
from stead.sandbox.twins.google_calendar.arguments import NewEvent, OneOfMany, Update
from stead.sandbox.twins.google_calendar.server import Place, event_id, present

_HANDED_BACK = (
    *("color_id", "reminders", "conference_data", "extended_properties", "attachments", "source", "event_type"),
    *("guests_can_invite_others", "guests_can_modify", "guests_can_see_other_guests", "anyone_can_add_self"),
    *("focus_time_properties", "out_of_office_properties", "working_location_properties"),
)


def patched(place: Place, event: Event, given: NewEvent | OneOfMany | Update) -> Event:
    """The event with the fields that were given."""
    fields = {
        "title": given.summary,
        "description": given.description,
        "place": given.location,
        "busy": given.transparency and given.transparency == "opaque",
        "private": given.visibility and given.visibility in ("private", "confidential"),
        "details": _details(event, given),
    }
    event = _timed(replace(event, **present(fields)), given, given.time_zone or place.calendar.timezone)
    if given.attendees is not None:
        guests = (calendar.attendee(event, guest["email"].lower()) or _guest(dict(guest)) for guest in given.attendees)
        event = calendar.invited(replace(event, attendees=()), list(guests))
    return event if given.recurrence is None else _repeating(event, given.recurrence)


def _guest(given: dict[str, Any]) -> Attendee:
    response = given.get("responseStatus", "needsAction")
    return Attendee(given["email"].lower(), response, given.get("optional", False), given.get("comment", ""))


def details(event: Event) -> dict[str, Any]:
    return json.loads(event.details) if event.details else {}


def _details(event: Event, given: object) -> str:
    fields = details(event) | present({to_camel(name): getattr(given, name, None) for name in _HANDED_BACK})
    if "conferenceData" in fields:
        fields["hangoutLink"] = f"https://meet.google.example/{event.id[:10]}"
    return json.dumps(fields) if fields else ""


def _timed(event: Event, given: NewEvent | OneOfMany | Update, zone: str) -> Event:
    if not (given.start or given.end):
        return event
    all_day, ends_all_day = (times.is_day(edge) if edge else event.all_day for edge in (given.start, given.end))
    if all_day != ends_all_day:
        raise RefusedError("invalid", "date")
    start = times.read(given.start, zone) if given.start else event.start
    end = times.read(given.end, zone) if given.end else event.end
    zone = (times.parts(given.start)[1] or zone) if given.start else event.timezone
    return replace(event, start=start, end=end, all_day=all_day, timezone=zone)


def _repeating(event: Event, lines: list[str]) -> Event:
    """One RRULE, and any EXDATE lines."""
    rule, skipped = "", list(event.skipped)
    for line in lines:
        head, _, value = line.partition(":")
        if head == "RRULE" and value and not rule:
            rule = value
        elif head.startswith("EXDATE"):
            zone = head.partition("TZID=")[2].partition(";")[0] or event.timezone
            skipped += [times.read(start, zone) for start in value.split(",")]
        else:
            raise RefusedError("invalid", "recurrence", line)
    return replace(event, recurrence=rule, skipped=tuple(skipped))


def link(event: Event) -> str:
    return f"https://www.google.example/calendar/event?eid={event_id(event)}"


def edge(place: Place, event: Event, time: datetime) -> dict[str, str]:
    """Times are given by the calendar's clock, beside the name of the event's own zone."""
    if event.all_day:
        return {"date": time.astimezone(ZoneInfo(event.timezone)).date().isoformat()}
    return {"dateTime": times.write(time, place.zone), "timeZone": event.timezone}


def shown(place: Place, event: Event) -> dict[str, Any]:
    zone, id = ZoneInfo(event.timezone), event_id(event)
    fields = {
        "id": id,
        "summary": event.title or None,
        "description": event.description or None,
        "location": event.place or None,
        "start": edge(place, event, event.start),
        "end": edge(place, event, event.end),
        "startDayOfWeek": times.WEEKDAYS[event.start.astimezone(zone).weekday()],
        "endDayOfWeek": times.WEEKDAYS[event.end.astimezone(zone).weekday()],
        "status": "confirmed",
        "htmlLink": link(event),
        "created": times.stamp(event.at),
        "updated": times.stamp(event.updated or event.at),
        "creator": _person(place, event.organiser) if event.organiser else None,
        "organizer": _person(place, event.parent) if event.organiser else None,
        "attendees": [_attendee(place, event, attendee) for attendee in event.attendees] or None,
        "recurrence": [f"RRULE:{event.recurrence}"] if event.recurrence else None,
        "recurringEventId": event.series or None,
        "originalStartTime": event.original and edge(place, event, event.original),
        "transparency": None if event.busy else "transparent",
        "visibility": "private" if event.private else None,
        "iCalUID": f"{event.series or id}@google.example",
        "reminders": {"useDefault": True},
        "eventType": "default",
    }
    return present(fields) | details(event) | {"calendarId": place.id, "accountId": place.session.account.handle}


def name_of(place: Place, address: str) -> str | None:
    account = place.session.get(Account, address)
    return account.name if account else None


def _person(place: Place, address: str) -> dict[str, Any]:
    """`self` marks the calendar that is being read, whoever reads it."""
    return {"email": address, "self": True} if address == place.calendar.id else {"email": address}


def _attendee(place: Place, event: Event, attendee: Attendee) -> dict[str, Any]:
    fields = {
        "displayName": name_of(place, attendee.who),
        "responseStatus": attendee.response,
        "optional": attendee.optional or None,
        "organizer": attendee.who == event.parent or None,
        "comment": attendee.comment or None,
    }
    return _person(place, attendee.who) | present(fields)
