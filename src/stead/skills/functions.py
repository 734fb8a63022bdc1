"""The functions that skills' expressions have beside those of profiles."""

import re
from collections import Counter
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from jmespath.functions import signature

from stead.config import when
from stead.connectors.expressions import ProfileFunctions
from stead.guard.labels import one_line

WORKING_HOURS = range(9, 18)
SLOT_STEP = timedelta(minutes=30)
MOST_SLOT_DAYS = 31

TEXT: Any = {"types": ["string"]}
TEXTS: Any = {"types": ["array-string"]}
_NUMBER: Any = {"types": ["number"]}


class SkillFunctions(ProfileFunctions):
    @signature(TEXT)
    def _func_lines(self, text: str) -> list[str]:
        return [line.strip() for line in text.splitlines() if line.strip()]

    @signature(TEXT, _NUMBER)
    def _func_brief(self, text: str, most: int) -> str:
        return one_line(text, most)

    @signature(TEXTS)
    def _func_tally(self, texts: list[str]) -> list[dict[str, Any]]:
        return [{"text": text, "count": count} for text, count in Counter(texts).most_common()]

    @signature(TEXT, TEXT)
    def _func_whole(self, text: str, part: str) -> str:
        """A small model may drop the start or the end of a path or a link."""
        runs = (run.strip("\"'").rstrip(".,;:!?") for run in re.findall(r"[!-~]+", text))
        return next((run for run in runs if part in run), part)

    @signature(TEXT)
    def _func_minutes(self, words: str) -> int | None:
        length = when.duration(words)
        return length // timedelta(minutes=1) if length else None

    @signature(TEXT, _NUMBER)
    def _func_shift(self, time: str, minutes: float) -> str:
        return (datetime.fromisoformat(time) + timedelta(minutes=minutes)).isoformat()

    @signature({"types": ["array"]}, {"types": ["object"]}, _NUMBER)
    def _func_free_slots(self, busy: list[Any], period: dict[str, str], minutes: float) -> list[dict[str, str]]:
        zone, length = ZoneInfo(period["timezone"]), timedelta(minutes=minutes)
        start, end = (datetime.fromisoformat(period[edge]).astimezone(zone) for edge in ("start", "end"))
        taken = [(datetime.fromisoformat(span["at"]), datetime.fromisoformat(span["end"])) for span in busy]
        hour, end = start.replace(minute=0, second=0), min(end, start + timedelta(days=MOST_SLOT_DAYS))
        any_day = end - start <= timedelta(days=2)  # Someone who names a weekend means it.
        slots = [(at, at + length) for at in (hour + n * SLOT_STEP for n in range((end - hour) // SLOT_STEP + 1))]
        return [
            {"start": first.isoformat(), "end": last.isoformat()}
            for first, last in slots
            if start <= first and last <= end and _in_working_hours(first, last) and (any_day or first.weekday() < 5)
            if not any(first < busy_end and busy_start < last for busy_start, busy_end in taken)
        ]


def _in_working_hours(first: datetime, last: datetime) -> bool:
    return first.hour in WORKING_HOURS and last <= first.replace(hour=WORKING_HOURS.stop, minute=0)
