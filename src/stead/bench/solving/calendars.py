"""Reading and writing in either calendar."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from stead.bench.solving.caller import Caller
from stead.bench.solving.people import People
from stead.bench.targets import Who
from stead.sandbox.records import Event

GOOGLE = "google-calendar"
_MINE = {"calendar_id": "primary"}


class Calendars:
    def __init__(self, caller: Caller, people: People) -> None:
        self._caller, self._call, self._people = caller, caller.call, people

    def agenda(self, app: str, start: datetime, end: datetime) -> str:
        if app == GOOGLE:
            return self._call(app, "list-events", calendarId="primary", timeMin=_iso(start), timeMax=_iso(end))
        span = {"start_time": _seconds(start), "end_time": _seconds(end)}
        return self._call(app, "calendar_v4_calendarEvent_list", path=_MINE, params=span)

    def find(self, event: Event, on: datetime | None = None) -> str:
        """The id of an event, or of its occurrence `on` that start. It is looked for unless it has been shown."""
        if not self._caller.has_seen(event.id):
            self.agenda(event.app, start := on or event.start, start + (event.end - event.start))
        if on is None:
            return event.id
        if event.app == GOOGLE:
            return f"{event.id}_{on.astimezone(UTC):%Y%m%dT%H%M%SZ}"
        return event.id.removesuffix("0") + _seconds(on)

    def busy(self, app: str, people: Iterable[Who], start: datetime, end: datetime) -> None:
        """See when the user and these colleagues are busy."""
        if app == GOOGLE:
            calendars = [{"id": id} for id in ("primary", *map(self._people.address, people))]
            self._call(app, "get-freebusy", calendars=calendars, timeMin=_iso(start), timeMax=_iso(end))
            return
        self.agenda(app, start, end)
        for who in people:
            data = {"time_min": _iso(start), "time_max": _iso(end), "user_id": self._people.account(who, app)}
            self._call(app, "calendar_v4_freebusy_list", data=data)

    def create(
        self,
        app: str,
        title: str,
        start: datetime,
        minutes: int,
        *,
        guests: Iterable[Who] = (),
        place: object = "",
        description: str = "",
        recurrence: str = "",
        zone: str = "",
    ) -> None:
        """`recurrence` is a rule such as `FREQ=WEEKLY`, which follows the clock of `zone` or else the user's."""
        span = self._span(app, start, timedelta(minutes=minutes), zone)
        fields = {"summary": title, **span, "description": description}
        if app == GOOGLE:
            attendees = [{"email": self._people.address(who)} for who in guests]
            more = {
                "attendees": attendees,
                "location": str(place),
                "recurrence": recurrence and [f"RRULE:{recurrence}"],
            }
            self._call(app, "create-event", calendarId="primary", **_given(fields | more))
            return
        invited = [self._lark_guest(who) for who in guests]
        data = _given(fields | {"location": place and {"name": str(place)}, "recurrence": recurrence})
        made = self._call(app, "calendar_v4_calendarEvent_create", path=_MINE, data=data)
        if invited:
            made = made or self.agenda(app, start, start + timedelta(minutes=minutes))
            found = json.loads(made)
            event = found.get("event") or next(one for one in found["items"] if one["summary"] == title)
            path = _MINE | {"event_id": event["event_id"]}
            self._call(app, "calendar_v4_calendarEventAttendee_create", path=path, data={"attendees": invited})

    def move(self, event: Event, to: datetime, *, on: datetime | None = None) -> None:
        id, span = self.find(event, on), self._span(event.app, to, event.end - event.start)
        if event.app == GOOGLE:
            self._call(GOOGLE, "update-event", calendarId="primary", eventId=id, **span)
        else:
            self._call("lark", "calendar_v4_calendarEvent_patch", path=_MINE | {"event_id": id}, data=span)

    def cancel(self, event: Event, *, on: datetime | None = None) -> None:
        id = self.find(event, on)
        if event.app == GOOGLE:
            self._call(GOOGLE, "delete-event", calendarId="primary", eventId=id)
        else:
            self._call("lark", "calendar_v4_calendarEvent_delete", path=_MINE | {"event_id": id})

    def _span(self, app: str, start: datetime, length: timedelta, zone: str = "") -> dict[str, Any]:
        if app == GOOGLE:
            return {"start": _iso(start), "end": _iso(start + length)} | _given({"timeZone": zone})
        zone, times = zone or self._caller.world.identity.timezone, {"start_time": start, "end_time": start + length}
        return {name: {"timestamp": _seconds(time), "timezone": zone} for name, time in times.items()}

    def _lark_guest(self, who: Who) -> dict[str, str]:
        if who.person.relation == "colleague":
            return {"type": "user", "user_id": self._people.account(who, "lark")}
        return {"type": "third_party", "third_party_email": self._people.address(who)}


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _iso(time: datetime) -> str:
    return time.isoformat(timespec="seconds")


def _seconds(time: datetime) -> str:
    return str(int(time.timestamp()))
