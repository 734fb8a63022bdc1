"""A day and a clock time."""

from datetime import datetime, time, timedelta

from stead.config.when.days import DAY, days_of
from stead.config.when.reading import Reading, read
from stead.config.when.vocabulary import vocabulary

OFFICE_HOURS = (8, 19)


def moment(words: str, now: datetime) -> datetime | None:
    """None without both a day and a clock time, or if the time could be either of two."""
    reading = read(words)
    if reading is None or (since_midnight := time_of_day(reading)) is None:
        return None
    found = None
    for today in (now.date(), now.date() + DAY):
        if not (days := days_of(reading, today, past=False)) or days[1] - days[0] != DAY:
            return None
        found = datetime.combine(days[0], time(), now.tzinfo) + since_midnight
        if found >= now or not is_bare_weekday(reading):
            break
    # When the clocks change, an hour is skipped or comes twice.
    return found if found and found.utcoffset() == found.replace(fold=1).utcoffset() else None


def is_bare_weekday(reading: Reading) -> bool:
    return (
        reading.weekday is not None
        and not reading.before_today
        and not any(slot is not None for slot in (reading.days, reading.unit, reading.day))
    )


def time_of_day(reading: Reading) -> timedelta | None:
    if reading.hour is None or reading.hour > 23 or (reading.minute or 0) > 59:
        return None
    hours = _possible_hours(reading.hour, reading)
    if reading.part or len(hours) > 1:
        first, last = vocabulary().parts[reading.part] if reading.part else OFFICE_HOURS
        hours = [hour for hour in hours if first <= hour < last or (reading.part == "afternoon" and hour == last)]
    return timedelta(hours=hours[0], minutes=reading.minute or 0) if len(hours) == 1 else None


def _possible_hours(hour: int, reading: Reading) -> list[int]:
    if reading.half:
        after_noon = reading.half == "p"
        return [hour % 12 + 12 * after_noon] if 1 <= hour <= 12 or (hour > 12) == after_noon else []
    if hour > 12 or hour == 0 or (reading.padded and not reading.part):
        return [hour]
    return [12] if hour == 12 else [hour, hour + 12]
