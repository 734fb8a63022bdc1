"""iCalendar events, with their series, exceptions and zones. They go into the user's primary Google calendar."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

from stead.sandbox.apps import recurrence
from stead.sandbox.importing.dates import zone_named
from stead.sandbox.importing.files import File
from stead.sandbox.importing.readers.components import blocks
from stead.sandbox.importing.readers.entries import Entry, read_entries
from stead.sandbox.importing.source import UNDATED, Cancelled, Context, Options, Sighting, Source, broken
from stead.sandbox.importing.vocabulary import ADDRESS
from stead.sandbox.records import Account, Attendee, Calendar, Event, Record

APP = "google-calendar"


def read(path: Path, options: Options) -> Source:
    text = File.at(path).text(options.encoding)
    found = blocks(path, text, "VCALENDAR")
    entries = read_entries(path, found)
    people = list(dict.fromkeys(person for entry in entries for person in entry.people))
    named = re.search(rf"^X-WR-CALNAME:({ADDRESS})\s*$", text, re.M | re.I)
    owner = Sighting(emails=(named[1].lower(),)) if named else _in_every_meeting(entries)
    zone = re.search(r"^X-WR-TIMEZONE:(\S+)", text, re.M | re.I)
    others = sum(block.name in ("VTODO", "VJOURNAL") for block in found)
    return Source(
        records=lambda context: _Writer(path, context, people).records(entries),
        people=[*people, owner] if owner else people,
        owner=owner,
        needs_user=bool(people),
        timezone=zone[1] if zone else next(filter(None, (_zone_key(entry.start) for entry in entries)), ""),
        notes=[f"{path}: {others} to-dos or journal entries were not read."] if others else [],
    )


def _in_every_meeting(entries: list[Entry]) -> Sighting | None:
    meetings = [{person.emails for person in entry.people} for entry in entries if entry.people]
    always = set.intersection(*meetings) if meetings else set()
    return Sighting(emails=always.pop()) if len(always) == 1 else None


def _zone_key(when: date) -> str:
    key: str = getattr(getattr(when, "tzinfo", None), "key", "")
    return key if key != "UTC" else ""


class _Writer:
    def __init__(self, path: Path, context: Context, people: list[Sighting]) -> None:
        self._path, self._context = path, context
        self._me = context.logins.get(APP, context.address)
        self._mine = set(context.mine(people))

    def records(self, entries: list[Entry]) -> Iterator[Record]:
        yield from self._context.login(APP, self._me)
        yield self._calendar(self._me)
        replaced: dict[str, list[date]] = defaultdict(list)
        for entry in entries:
            replaced[entry.uid] += [entry.replaces] if entry.replaces else []
        for entry in entries:
            if entry.organiser and (host := self._host(entry)) != self._me:
                yield from self._host_records(entry.organiser, host)
            yield from self._events(entry, [] if entry.replaces else replaced[entry.uid])

    def _address(self, person: Sighting) -> str:
        return self._me if person in self._mine else self._context.mask_address(person.emails[0])

    def _host(self, entry: Entry) -> str:
        """An invitation lives in its organiser's calendar. Anything else must be in the user's to show at all."""
        invited = any(guest.who in self._mine for guest in entry.guests)
        return self._address(entry.organiser) if entry.organiser and invited else self._me

    def _host_records(self, who: Sighting, id: str) -> Iterator[Record]:
        parent, email = self._context.people[who], who.emails[0]
        yield Account(app=APP, id=id, parent=parent, at=UNDATED, name=who.name or email, handle=email, email=email)
        yield self._calendar(id)

    def _calendar(self, id: str) -> Calendar:
        return Calendar(app=APP, id=id, parent=id, at=UNDATED, name=id, timezone=self._context.zone.key, primary=True)

    def _events(self, entry: Entry, replaced: list[date]) -> Iterator[Record]:
        zone = self._zone(entry)
        start, end = _moment(entry.start, zone), _moment(entry.end, zone)
        if end < start:
            raise broken(self._path, entry.line, "the event ends before it starts")
        replaces = _moment(entry.replaces, zone).astimezone(UTC) if entry.replaces else ""
        event = self._event(entry, f"{entry.uid}/{replaces}", start, end, zone)
        skipped = sorted({_occurrence(day, start, zone) for day in (*entry.skipped, *replaced)})
        events = [replace(event, recurrence=entry.rule, skipped=tuple(skipped) if entry.rule else ())]
        if not recurrence.is_valid(events[0]):
            raise broken(self._path, entry.line, f"the calendar twins cannot follow the rule {entry.rule!r}")
        for extra in sorted({_occurrence(day, start, zone) for day in entry.extra} - {start, *skipped}):
            events.append(
                self._event(entry, f"{entry.uid}/{extra.astimezone(UTC)}", extra, extra + (end - start), zone)
            )
        moved_away = not entry.rule and start in skipped
        for event in events:
            off = entry.cancelled or (moved_away and event is events[0])
            yield Cancelled(app=APP, id=event.id, at=UNDATED) if off else event

    def _zone(self, entry: Entry) -> ZoneInfo:
        """A series in UTC recurs by UTC's clock. An event with no zone is in the persona's."""
        if entry.rule and isinstance(entry.start, datetime) and entry.start.tzname() == "UTC":
            return ZoneInfo("UTC")
        return zone_named(_zone_key(entry.start)) or self._context.zone

    def _event(self, entry: Entry, key: str, start: datetime, end: datetime, zone: ZoneInfo) -> Event:
        return Event(
            app=APP,
            id=self._context.ledger.id(APP, "event", key, start),
            parent=self._host(entry),
            at=_moment(entry.created, zone) if entry.created else UNDATED,
            title=entry.title,
            start=start,
            end=end,
            timezone=zone.key,
            all_day=not isinstance(entry.start, datetime),
            organiser=self._address(entry.organiser) if entry.organiser else self._me,
            attendees=tuple(Attendee(self._address(g.who), g.response, g.optional) for g in entry.guests),
            description=entry.description,
            place=entry.place,
            private=entry.private,
            busy=entry.busy,
        )


def _moment(when: date, zone: ZoneInfo) -> datetime:
    if not isinstance(when, datetime):
        return datetime.combine(when, time(), zone)
    return when.astimezone(zone) if when.tzinfo else when.replace(tzinfo=zone)


def _occurrence(when: date, start: datetime, zone: ZoneInfo) -> datetime:
    """A bare date stands for that day's occurrence."""
    return _moment(when, zone) if isinstance(when, datetime) else datetime.combine(when, start.time(), zone)
