"""The times of day that a schedule's words name."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from stead.config.when.clock import time_of_day
from stead.config.when.reading import Reading, read
from stead.runtime.schedules.phrases import UnclearError

USUAL = time(9)
"""For words that name a day, or its morning, and no hour."""
EITHER_HALF = range(1, 8)
"""Hours that may as well be before noon as after. A bare 8 to 11 is in the morning."""

_AND = re.compile(r"\band\b|[,&、和及与]")
_JOINERS = re.compile(r"\b(?:on|at|the|in|of)\b|[的在]")
_MIDNIGHT = re.compile(r"(?:12 )?midnight|(?:午夜|半夜|晚上)(?:12|十二)点|午夜")


def times_in(text: str, *, every_day: bool) -> tuple[time, ...]:
    """Empty if there are no words. Midnight is taken only where it does not matter which day it belongs to."""
    parts = [part.strip() for part in _AND.split(text) if _JOINERS.sub("", part).strip()]
    if not every_day and (found := _MIDNIGHT.search(text)):
        raise UnclearError("midnight", found[0])
    return tuple(sorted({_time_in(part) for part in parts}))


def window(opens: str, closes: str, minutes: int) -> tuple[time, ...]:
    """Every so many minutes, with both ends. In `9 to 5` the 5 can only be after noon."""
    first, last = _time_in(opens), _as_time(time_of_day(reading_of(closes)), closes)
    if last <= first:
        raise UnclearError("window", f"{opens} – {closes}")
    return steps(first, last, minutes)


def steps(first: time, last: time, minutes: int) -> tuple[time, ...]:
    each = range(first.hour * 60 + first.minute, last.hour * 60 + last.minute + 1, minutes)
    return tuple(time(*divmod(minute, 60)) for minute in each)


def reading_of(text: str) -> Reading:
    text = re.sub(r"\b(morning|afternoon|evening|night)s\b", r"\1", text)
    text = re.sub(r"^(?:on |at )+(?=on |at )", "", text.strip())
    reading = read(f"at {text}" if text.isdigit() else text)
    if reading is None or reading.unclear:
        raise UnclearError("unknown", text)
    return reading


def time_of(reading: Reading, text: str, usual: time = USUAL) -> time:
    if reading.hour is None:
        if reading.part not in (None, "morning"):
            raise UnclearError("which_hour", text)
        return USUAL if reading.part else usual
    if reading.hour in EITHER_HALF and not (reading.half or reading.part or reading.padded):
        raise UnclearError("which_half", text)
    return _as_time(time_of_day(reading), text)


def _time_in(text: str) -> time:
    if _MIDNIGHT.fullmatch(_JOINERS.sub("", text).replace("night ", "").strip()):
        return time()
    reading = reading_of(text)
    if replace(reading, part=None, hour=None, minute=None, half=None, padded=False) != Reading():
        raise UnclearError("unknown", text)
    return time_of(reading, text)


def _as_time(since_midnight: timedelta | None, text: str) -> time:
    if since_midnight is None:
        raise UnclearError("no_such_time", text)
    return (datetime.min + since_midnight).time()  # noqa: DTZ901
