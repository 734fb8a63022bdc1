"""The VEVENTs of an iCalendar file, read with `icalendar` into typed values."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

import icalendar

from stead.sandbox.importing.readers.components import Block
from stead.sandbox.importing.source import Sighting, broken
from stead.sandbox.importing.vocabulary import tidy_name
from stead.sandbox.records.calendar import Response

_RESPONSES: dict[str, Response] = {"ACCEPTED": "accepted", "DECLINED": "declined", "TENTATIVE": "tentative"}
_TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")


@dataclass(frozen=True)
class Guest:
    who: Sighting
    response: Response
    optional: bool


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Its times are dates for an all-day event, and have no zone where the file gives none."""

    line: int
    uid: str
    title: str
    start: date
    end: date
    created: date | None
    rule: str
    skipped: list[date]
    extra: list[date]
    replaces: date | None
    organiser: Sighting | None
    guests: list[Guest]
    description: str
    place: str
    private: bool
    busy: bool
    cancelled: bool

    @property
    def people(self) -> list[Sighting]:
        return [*filter(None, [self.organiser]), *(guest.who for guest in self.guests)]


def read_entries(path: Path, blocks: list[Block]) -> list[Entry]:
    entries = []
    # Zones come first: `icalendar` remembers each one that it has parsed.
    for block in (block for name in ("VTIMEZONE", "VEVENT") for block in blocks if block.name == name):
        try:
            component: Any = icalendar.Component.from_ical(block.text.encode())
            if block.name == "VEVENT":
                _check(path, block, component)
                entries.append(_entry(block.line, component))
        except (ValueError, TypeError, LookupError, OverflowError, AttributeError) as error:
            raise broken(path, block.line, f"in the {block.name} that starts here: {error}") from error
    return entries


def _check(path: Path, block: Block, event: Any) -> None:
    """`icalendar` passes over a faulty line, and reads a time in an unknown zone as having none."""
    for name, cause in event.errors:
        raise broken(path, block.line_of(name) if name else block.line, f"{name or 'a line of this event'}: {cause}")
    if "DTSTART" not in event:
        raise broken(path, block.line, "the event has no DTSTART")
    for name in _TIMES:
        for value in _all(event, name):
            zone = value.params.get("TZID")
            if zone and any(isinstance(when, datetime) and not when.tzinfo for when in _times(value)):
                raise broken(path, block.line_of(name), f"the time zone {zone!r} is unknown, and has no VTIMEZONE")
    if event["DTSTART"].dt.year not in range(1600, 2200):
        raise broken(path, block.line_of("DTSTART"), "the year is not between 1600 and 2199")


def _entry(line: int, event: Any) -> Entry:
    start = event["DTSTART"].dt
    usual = timedelta() if isinstance(start, datetime) else timedelta(days=1)
    end = event["DTEND"].dt if "DTEND" in event else start + (event["DURATION"].dt if "DURATION" in event else usual)
    return Entry(
        line=line,
        uid=_text(event, "UID") or f"{_text(event, 'SUMMARY')}/{start}",
        title=_text(event, "SUMMARY"),
        start=start,
        end=start + usual if end == start else end,
        created=event["CREATED"].dt if "CREATED" in event else None,
        rule=event["RRULE"].to_ical().decode() if "RRULE" in event else "",
        skipped=[when for value in _all(event, "EXDATE") for when in _times(value)],
        extra=[when for value in _all(event, "RDATE") for when in _times(value)],
        replaces=event["RECURRENCE-ID"].dt if "RECURRENCE-ID" in event else None,
        organiser=_person(event["ORGANIZER"]) if "ORGANIZER" in event else None,
        guests=[_guest(who, value.params) for value in _all(event, "ATTENDEE") if (who := _person(value))],
        description=_text(event, "DESCRIPTION"),
        place=_text(event, "LOCATION"),
        private=_text(event, "CLASS").upper() in ("PRIVATE", "CONFIDENTIAL"),
        busy=_text(event, "TRANSP").upper() != "TRANSPARENT",
        cancelled=_text(event, "STATUS").upper() == "CANCELLED",
    )


def _all(event: Any, name: str) -> list[Any]:
    value = event.get(name, [])
    return value if isinstance(value, list) else [value]


def _text(event: Any, name: str) -> str:
    return str(next(iter(_all(event, name)), "")).strip()


def _times(value: Any) -> list[date]:
    """Of a period, its start."""
    return [one.dt[0] if isinstance(one.dt, tuple) else one.dt for one in getattr(value, "dts", [value])]


def _person(value: Any) -> Sighting | None:
    address = str(value.params.get("EMAIL", value)).strip().lower().removeprefix("mailto:")
    if "@" not in address or str(value.params.get("CUTYPE", "")).upper() in ("ROOM", "RESOURCE"):
        return None
    name = value.params.get("CN", "")
    return Sighting(name=tidy_name(name if isinstance(name, str) else ", ".join(name)), emails=(address,))


def _guest(who: Sighting, params: Any) -> Guest:
    response = _RESPONSES.get(str(params.get("PARTSTAT", "")).upper(), "needsAction")
    return Guest(who, response, optional=str(params.get("ROLE", "")).upper() == "OPT-PARTICIPANT")
