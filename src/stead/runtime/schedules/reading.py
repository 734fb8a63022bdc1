"""Plain words, or a line of cron, as a timing. What is not understood in full is refused, with the cause."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import cast

from cronsim import CronSim, CronSimError

from stead.config.errors import BadInputError
from stead.config.texts import Texts, language_of
from stead.config.when import duration, period
from stead.config.when.clock import is_bare_weekday
from stead.config.when.days import DAY, days_of
from stead.config.when.reading import Reading
from stead.config.when.vocabulary import MAX_CHARACTERS, compiled, number
from stead.runtime.schedules.clock_times import USUAL, reading_of, steps, time_of, times_in, window
from stead.runtime.schedules.phrases import Phrases, UnclearError, phrases_in, places_in, tidied, weekdays_in
from stead.runtime.schedules.timing import Calendar, Cron, Interval, Once, Timing, Unit, on_the_clock

CLOSE_OF_DAY = time(17)
"""What "by Friday" means."""
FURTHEST = timedelta(days=3660)

_CRON = re.compile(r"[\d*][\d*/,-]* [\d*][\d*/,-]*(?: [\w*/,#?-]+){2,5}", re.ASCII)
_CRON_NAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}
_FROM_NOW = re.compile(r"(?:in|after|within) (.+)|(.+) (?:from now|later)|过(.+)|(.+?)[以之]?[后内]")
_DAYS = "(?P<count><n>|an?) ?(?:(?P<days>days?|天)|weeks?|个?(?:周|星期|礼拜))"


def read_timing(words: str, now: datetime) -> Timing:
    """`now` is in the user's time zone."""
    with _explained(words):
        timing = _cron(" ".join(words.split()), now) or _plain(tidied(words), now)
        _check_ahead(timing.next(now), now)
        return timing


def read_deadline(words: str, now: datetime) -> datetime:
    with _explained(words):
        text = re.sub(r"^(?:by|before|until) (?:(?:the )?end of )?|(?:下班)?[以之]?前$", "", tidied(words))
        return _check_ahead(_moment(text, now, CLOSE_OF_DAY), now)


@contextmanager
def _explained(words: str) -> Iterator[None]:
    texts = Texts(__file__, "zh" if language_of(re.sub("[a-z]", "", words[:MAX_CHARACTERS])) == "zh" else "en")
    if len(words) > MAX_CHARACTERS or not words.strip():
        raise BadInputError(texts("length", most=MAX_CHARACTERS))
    try:
        yield
    except UnclearError as error:
        raise BadInputError(texts(error.cause, part=error.part or words)) from None
    except (OverflowError, ValueError):
        raise BadInputError(texts("no_such_time", part=words)) from None


def _check_ahead(moment: datetime | None, now: datetime) -> datetime:
    if moment is None or moment <= now:
        raise UnclearError("past")
    if moment - now > FURTHEST:
        raise UnclearError("far")
    return moment


def _cron(text: str, now: datetime) -> Timing | None:
    line = _CRON_NAMES.get(text, text)
    if not _CRON.fullmatch(line):
        return None
    if len(line.split()) != 5:
        raise UnclearError("cron_fields")
    try:
        CronSim(line, now)
    except CronSimError as error:
        raise UnclearError("cron", str(error)) from None
    return Timing(rule=Cron(line=line))


def _plain(text: str, now: datetime) -> Timing:
    if (phrases := phrases_in(text)) is None:
        return Timing(rule=Once(at=_moment(text, now, USUAL)))
    slots = phrases.slots
    until = _days(slots["last"], now)[1].astimezone(UTC) if "last" in slots else None
    since = max(now, _days(slots["first"], now)[0] - timedelta(seconds=1)) if "first" in slots else now
    minutes = _minutes(slots)
    if minutes and not slots.keys() & {"opens", "weekdays", "but", "unit", "sharp", "first"} and not phrases.rest:
        start = now.astimezone(UTC).replace(second=0, microsecond=0)
        return Timing(rule=Interval(start=start, minutes=minutes), until=until)
    rule = _calendar(phrases, minutes, since.date())
    # "Every other Friday" counts from the first Friday that is still to come.
    first = _check_ahead(Timing(rule=rule).next(since), now).astimezone(now.tzinfo).date()
    every = int(number(slots.get("every", "1")))
    if every < 1:
        raise UnclearError("too_often")
    return Timing(rule=rule.model_copy(update={"start": first, "every": every}), until=until)


def _minutes(slots: dict[str, str]) -> int:
    if "length" not in slots:
        return 60 if "sharp" in slots else 0
    words = re.sub(r"^hour", "an hour", slots["length"])
    if (length := duration(words)) is None or length.total_seconds() % 60:
        raise UnclearError("unknown", words)
    return int(length.total_seconds() // 60)


def _calendar(phrases: Phrases, minutes: int, start: date) -> Calendar:
    slots = phrases.slots
    weekdays, places, month = weekdays_in(slots.get("weekdays", "")), places_in(slots.get("places", "")), None
    if "but" in slots:
        weekdays = tuple(day for day in weekdays or range(7) if day not in weekdays_in(slots["but"]))
    if "date" in slots:
        reading = reading_of(slots["date"])
        month, places = reading.month, (date(2000, reading.month or 0, reading.day or 0).day,)
    unit = cast(Unit, slots.get("unit", "week" if weekdays else "day"))
    times = _times(phrases, minutes, every_day=unit == "day" and not weekdays)
    if not {"day": "but" not in slots or weekdays, "week": weekdays, "month": places, "year": month}[unit]:
        raise UnclearError("which_day")
    if (places and unit in ("day", "week")) or (unit == "day" and weekdays and "every" in slots):
        raise UnclearError("disagree")
    if 0 in places or max(places, default=0) > (5 if weekdays else 31):
        raise UnclearError("no_such_time")
    return Calendar(start=start, times=times, unit=unit, weekdays=weekdays, places=places, month=month)


def _times(phrases: Phrases, minutes: int, *, every_day: bool) -> tuple[time, ...]:
    slots, named = phrases.slots, times_in(phrases.rest, every_day=every_day)
    if (minutes and named) or ("opens" in slots and not minutes):
        raise UnclearError("disagree" if minutes else "which_hour")
    if "opens" in slots:
        return window(slots["opens"], slots["closes"], minutes)
    if minutes and 24 * 60 % minutes:
        raise UnclearError("disagree")
    if not (named or minutes or slots.keys() - {"repeats"}):
        raise UnclearError("which_day")
    return steps(time(), time.max, minutes) if minutes else named or (USUAL,)


def _days(words: str, now: datetime) -> tuple[datetime, datetime]:
    if found := period(words, now, past=False):
        return found
    raise UnclearError("unknown", words)


def _moment(text: str, now: datetime, usual: time) -> datetime:
    if later := _from_now(text, now):
        return later
    with suppress(ValueError):
        if re.match(r"\d{4}-\d\d-\d\d[t ]\d\d:", text):
            given = datetime.fromisoformat(text.upper())
            return on_the_clock(given.date(), given.time(), given.tzinfo or now.tzinfo)
    reading = reading_of(text)
    at = time_of(reading, text, usual)
    names_no_day = reading == Reading(
        **{key: vars(reading)[key] for key in ("part", "hour", "minute", "half", "padded")}
    )
    for today in (now.date(), now.date() + DAY):
        days = (today, today + DAY) if names_no_day else days_of(reading, today, past=False)
        if days is None or days[1] - days[0] != DAY:
            raise UnclearError("which_day" if days else "no_such_time")
        moment = on_the_clock(days[0], at, now.tzinfo)
        if moment > now or not (names_no_day or is_bare_weekday(reading)):
            break
    return moment


def _from_now(text: str, now: datetime) -> datetime | None:
    found = _FROM_NOW.fullmatch(text)
    words = next(filter(None, found.groups())) if found else ""
    if days := compiled(_DAYS).fullmatch(words):
        count = 1 if days["count"] in ("a", "an") else number(days["count"])
        return (now + count * (1 if days["days"] else 7) * DAY).astimezone(UTC)
    length = duration(re.sub("^a minute", "1 minute", words))
    return now.astimezone(UTC) + length if length else None
