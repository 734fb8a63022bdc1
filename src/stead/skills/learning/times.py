"""The times in an errand's calls, as offsets from the time that its request named, or else from its day."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from stead.config import when
from stead.skills.learning.draft import Draft

MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
NEAR = timedelta(days=400)


def time_expression(value: str | int, draft: Draft, now: datetime) -> str | None:
    """An expression that gives the like of this time, spelt the same way. None if it is no time."""
    for at, form in _readings(value, now):
        if abs(at - now) < NEAR:
            return form.format(_moment(at, draft, now))
    return None


def _readings(value: str | int, now: datetime) -> Iterator[tuple[datetime, str]]:
    text = str(value)
    if re.fullmatch(r"[0-9]{10}(000)?", text):
        seconds = "join('', [to_string(unix({})), '" + text[10:] + "'])"
        yield datetime.fromtimestamp(int(text[:10]), now.tzinfo), seconds if value == text else f"to_number({seconds})"
    elif re.match(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            at = datetime.fromisoformat(text)
            local = "strftime({}, '%Y-%m-%d" + ("T%H:%M:%S')" if len(text) > len("2000-01-01") else "')")
            yield (at, "{}") if at.tzinfo else (at.replace(tzinfo=now.tzinfo), local)


def _moment(at: datetime, draft: Draft, now: datetime) -> str:
    for words in filter(when.is_time, draft.runs()):
        start = when.moment(words, now)
        if start and timedelta() <= at - start < DAY and (name := _named(words, draft)):
            slot = draft.value("slot", {"time": name, "to": "moment"})
            return f"{slot}.start" if at == start else f"shift({slot}.start, {_minutes(at - start, draft)})"
        for kind in ("coming", "past"):
            period = when.period(words, now, past=kind == "past")
            if period and period[0] <= at <= period[1] and (name := _named(words, draft)):
                span = draft.value("period", {"time": name, "to": f"{kind} period"})
                return (
                    f"{span}.end"
                    if period[1] - at <= MINUTE
                    else f"shift({span}.start, `{(at - period[0]) // MINUTE}`)"
                )
    if abs(at - now) <= MINUTE:
        return "now"
    return f"shift(today, `{(at - now.replace(hour=0, minute=0, second=0, microsecond=0)) // MINUTE}`)"


def _named(words: str, draft: Draft) -> str | None:
    return draft.argument(words, "when", "time", "the day or time")


def _minutes(length: timedelta, draft: Draft) -> str:
    spelt = (words for words in draft.runs() if when.duration(words) == length)
    name = next(filter(None, (draft.argument(words, "duration", "duration", "how long") for words in spelt)), None)
    return f"minutes({name})" if name else f"`{length // MINUTE}`"
