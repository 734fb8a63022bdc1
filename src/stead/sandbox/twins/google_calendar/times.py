"""The forms in which the server takes and gives times."""

import re
from datetime import UTC, datetime
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import AfterValidator
from pydantic_core import from_json

from stead.sandbox.apps import calendar
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.schemas import doc

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_DAY = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)?", re.ASCII)


def parts(value: str) -> tuple[str, str]:
    """An event's start or end, which may be a JSON object in a string, as a day or time and its zone's name."""
    if not value.strip().startswith("{"):
        return value.strip(), ""
    try:
        fields = from_json(value)
    except ValueError:
        raise ValueError("Invalid JSON format in time input") from None
    return str(fields.get("date") or fields.get("dateTime")), str(fields.get("timeZone") or "")


def _a_time(value: str) -> str:
    if not _TIME.fullmatch(value):
        raise ValueError("Must be ISO 8601 format: '2026-01-01T00:00:00'")
    return value


def _a_day_or_time(value: str) -> str:
    if not (is_day(value) or _TIME.fullmatch(parts(value)[0])):
        raise ValueError(
            "Must be ISO 8601 format: '2025-01-01T10:00:00' for timed events or '2025-01-01' for all-day events"
        )
    return value


Time = Annotated[str, AfterValidator(_a_time), doc("As 2026-03-05T10:00:00, with or without an offset.")]
Edge = Annotated[
    str,
    AfterValidator(_a_day_or_time),
    doc("As 2026-03-05T10:00:00, with or without an offset. For an all-day event a date; it ends the day after."),
]
ZoneName = Annotated[str | None, doc("The IANA zone of times that have no offset. Default: the calendar's.")]


def is_day(value: str) -> bool:
    return _DAY.fullmatch(parts(value)[0]) is not None


def read(value: str, zone: str) -> datetime:
    text, own_zone = parts(value)
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise RefusedError("invalid", "date", value) from None
    if not 2 <= time.year <= 9998:  # the first and last years cannot be given in every zone
        raise RefusedError("invalid", "date", value)
    return time if time.tzinfo else time.replace(tzinfo=calendar.zone(own_zone or zone))


def write(time: datetime, zone: ZoneInfo, timespec: str = "seconds") -> str:
    return time.astimezone(zone).isoformat(timespec=timespec).replace("+00:00", "Z")


def stamp(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
