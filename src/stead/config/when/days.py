"""Which days some time words mean. Weeks start on Monday."""

from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from stead.config.when.reading import Reading, read
from stead.config.when.vocabulary import vocabulary

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)
SATURDAY = 5

Days = tuple[date, date]
"""The first day, and the day after the last."""


def period(words: str, now: datetime, *, past: bool) -> tuple[datetime, datetime] | None:
    """From a start up to, but not including, an end. `past` says which way a bare weekday or date leans."""
    reading = read(words)
    if past and reading == Reading(latest=True):
        return datetime(1970, 1, 2, tzinfo=now.tzinfo), now
    if reading is None or reading.hour is not None:
        return None
    days = (now.date(), now.date() + DAY) if reading == Reading(part=reading.part) else None
    if not (days := days or days_of(reading, now.date(), past=past)):
        return None
    start, end = (datetime.combine(day, time(), now.tzinfo) for day in days)
    if reading.part is None:
        return start, end
    first, last = vocabulary().parts[reading.part]
    return (start + timedelta(hours=first), start + timedelta(hours=last)) if end - start == DAY else None


def days_of(reading: Reading, today: date, *, past: bool) -> Days | None:
    """None if the words name no day, no real day, or two different ones."""
    if reading.unclear or reading.latest:
        return None
    try:
        named = [days for days in (_counted(reading, today), _unit(reading, today, past)) if days]
        if reading.month is not None or reading.day is not None:
            named.append(_dated(reading, named[0][0] if named else today, past and not named))
    except (ValueError, OverflowError):
        return None
    if not named:
        return None if reading.weekday is None else _nearest_weekday(reading.weekday, reading, today, past)
    start, end = max(days[0] for days in named), min(days[1] for days in named)
    if reading.weekday is None:
        return (start, end) if start < end else None
    fitting = [day for n in range((end - start).days) if (day := start + n * DAY).weekday() == reading.weekday]
    return (fitting[0], fitting[0] + DAY) if len(fitting) == 1 else None


def _counted(reading: Reading, today: date) -> Days | None:
    if reading.days is not None:
        return today + reading.days * DAY, today + (reading.days + 1) * DAY
    if reading.stretch is not None:
        return today + min(reading.stretch, 0) * DAY, today + (max(reading.stretch, 0) + 1) * DAY
    return None


def _unit(reading: Reading, today: date, past: bool) -> Days | None:
    shift, monday = reading.shift or 0, today - today.weekday() * DAY
    match reading.unit:
        case "week":
            return monday + shift * WEEK, monday + (shift + 1) * WEEK
        case "weekend":
            if past and shift == 0 and today.weekday() < SATURDAY:
                shift = -1
            return monday + shift * WEEK + SATURDAY * DAY, monday + (shift + 1) * WEEK
        case "month":
            return today + relativedelta(months=shift, day=1), today + relativedelta(months=shift + 1, day=1)
        case "year":
            return date(today.year + shift, 1, 1), date(today.year + shift + 1, 1, 1)
    return None


def _dated(reading: Reading, today: date, past: bool) -> Days:
    """The nearest such date or month in the direction of leaning. Raises ValueError if there is none."""
    step = relativedelta(months=1) if reading.month is None else relativedelta(years=1)
    for n in range(1 if reading.year else 9):
        near = today + step * (-n if past else n)
        month = near.month if reading.month is None else reading.month
        try:
            start = date(reading.year or near.year, month, 1 if reading.day is None else reading.day)
        except ValueError:
            continue
        end = start + (relativedelta(months=1) if reading.day is None else relativedelta(days=1))
        if reading.year or (start <= today if past else end > today):
            return start, end
    raise ValueError("no such date")


def _nearest_weekday(weekday: int, reading: Reading, today: date, past: bool) -> Days:
    if reading.before_today:
        today, past = today - DAY, True
    ahead = weekday - today.weekday()
    day = today - (-ahead % 7) * DAY if past else today + (ahead % 7) * DAY
    return day, day + DAY
