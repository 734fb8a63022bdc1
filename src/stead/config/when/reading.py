"""What some time words say, before it is set against today's date."""

from dataclasses import dataclass, replace
from typing import Any

from stead.config.when.vocabulary import TimePattern, cut, number, vocabulary

_WORD_SLOTS = ("unit", "part", "half")


@dataclass(frozen=True)
class Reading:
    days: int | None = None  # from today
    weekday: int | None = None  # Monday is 0
    before_today: bool = False
    year: int | None = None
    month: int | None = None
    day: int | None = None
    unit: str | None = None  # weekend, week, month or year
    shift: int | None = None  # units from the present one
    stretch: int | None = None  # a run of days that starts today, or if negative ends today
    latest: bool = False
    part: str | None = None  # of the day
    hour: int | None = None
    minute: int | None = None
    half: str | None = None  # a or p, as in am and pm
    padded: bool = False  # the hour has a leading zero, so the clock has 24 hours
    unclear: bool = False


def read(words: str) -> Reading | None:
    """None if a word is unknown, or two words disagree."""
    slots: dict[str, Any] = {}
    for pattern, groups in cut(words, vocabulary().patterns) or ():
        for name, value in _slots(pattern, groups).items():
            if slots.setdefault(name, value) != value:
                return None
    return Reading(**slots) if slots else None


def is_time(words: str) -> bool:
    """Whether these are time words and nothing else, even if too unclear to give a value. `night` alone is not."""
    reading = read(words)
    return reading is not None and replace(reading, unclear=False) not in (Reading(), Reading(part="night"))


def _slots(pattern: TimePattern, groups: dict[str, str]) -> dict[str, Any]:
    slots: dict[str, Any] = {name: _value(name, text) for name, text in groups.items()}
    if pattern.negate:
        slots[pattern.negate] *= -1
    if groups.get("hour", "").startswith("0"):
        slots["padded"] = True
    return slots | pattern.set


def _value(slot: str, text: str) -> int | str:
    if slot in _WORD_SLOTS:
        return text
    weekdays = vocabulary().lists["zh_weekday"]
    return weekdays[text] if slot == "weekday" and text in weekdays else int(number(text))
