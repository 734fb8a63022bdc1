"""When a recurring event happens. It keeps to the clock of its own time zone, whatever zone it is read in."""

import re
from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import islice
from zoneinfo import ZoneInfo

from dateutil.rrule import rrule, rrulestr

from stead.sandbox.records import Event

MOST_OCCURRENCES = 3_660
"""Ten years of a daily event. A series ends there, so that no window is too long to list."""

_SLACK = timedelta(days=2)
"""More than any two zones' clocks differ by."""

_NUMBERS = r"[+-]?[1-9]\d{0,2}(,[+-]?[1-9]\d{0,2}){0,30}"
_DAY = r"([+-]?[1-5])?(MO|TU|WE|TH|FR|SA|SU)"
_PART = re.compile(
    rf"FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)|(INTERVAL|COUNT)=[1-9]\d{{0,3}}|UNTIL=\d{{8}}(T\d{{6}}Z?)?|WKST=\w\w"
    rf"|BYDAY={_DAY}(,{_DAY})*|BY(MONTH|MONTHDAY|YEARDAY|WEEKNO|SETPOS)={_NUMBERS}",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class _Rule:
    starts: rrule
    """Clock times, with no zone."""
    until: datetime | None


def is_valid(event: Event) -> bool:
    """Whether the event has no rule, or one that can be followed."""
    return not event.recurrence or _rule_of(event) is not None


def occurrences(event: Event, start: datetime, end: datetime) -> Iterator[Event]:
    """Each time that the event overlaps the span, in order. An occurrence has the id of its series."""
    rule = _rule_of(event) if event.recurrence else None
    if rule is None:
        if event.end > start and event.start < end:
            yield event
        return
    zone = ZoneInfo(event.timezone)
    length = _clock(event.end, zone) - _clock(event.start, zone)
    first, last = _clock(start, zone) - length - _SLACK, _clock(end, zone) + _SLACK
    for clock in islice(rule.starts, MOST_OCCURRENCES):
        if clock < first:
            continue
        begins = clock.replace(tzinfo=zone)
        if clock > last or (rule.until and begins > rule.until):
            return
        if begins + length > start and begins < end and begins not in event.skipped:
            one = {"recurrence": "", "skipped": (), "series": event.id, "original": begins}
            yield replace(event, start=begins, end=begins + length, **one)  # type: ignore[arg-type]


def occurrence_at(event: Event, start: datetime) -> Event | None:
    found = occurrences(event, start - _SLACK, start + _SLACK)
    return next((one for one in found if one.original and one.original.timestamp() == start.timestamp()), None)


def _clock(time: datetime, zone: ZoneInfo) -> datetime:
    return time.astimezone(zone).replace(tzinfo=None)


def _rule_of(event: Event) -> _Rule | None:
    zone = ZoneInfo(event.timezone)
    return _parse(event.recurrence, _clock(event.start, zone), zone)


@lru_cache(maxsize=4096)
def _parse(text: str, start: datetime, zone: ZoneInfo) -> _Rule | None:
    pieces = text.upper().removeprefix("RRULE:").rstrip(";").split(";")
    if not all(map(_PART.fullmatch, pieces)):
        return None
    parts = dict(piece.split("=") for piece in pieces)
    until = parts.pop("UNTIL", "")
    rule = ";".join(f"{name}={value}" for name, value in parts.items())
    try:
        if not any(islice(rrulestr(rule, dtstart=_near_the_end_of_time(start)), 1)):
            return None
        starts = rrulestr(rule, dtstart=start, cache=True)
        assert isinstance(starts, rrule)
        return _Rule(starts, _until(until, zone) if until else None)
    except (ValueError, TypeError, IndexError):
        return None


def _until(text: str, zone: ZoneInfo) -> datetime:
    time = datetime.fromisoformat(text if "T" in text else f"{text}T235959")
    return time if time.tzinfo else time.replace(tzinfo=zone)


def _near_the_end_of_time(start: datetime) -> datetime:
    """The same day in a late year with the same calendar.

    dateutil looks for a day that never comes, such as 30 February, until the year 9999. From here that is quick.
    """
    february = monthrange(start.year, 2)
    return start.replace(year=next(year for year in range(9990, 9950, -1) if monthrange(year, 2) == february))
