"""When a schedule runs.

Days and times are counted on the wall clock. A time that comes twice is taken the first time, and one that the clocks
skip is taken as much later as they skip.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from heapq import merge
from itertools import count, islice, takewhile
from typing import Any, Literal

from cronsim import CronSim
from dateutil import rrule

from stead.config.files import Data

Unit = Literal["day", "week", "month", "year"]

_FREQUENCIES: dict[Unit, Any] = {
    "day": rrule.DAILY,
    "week": rrule.WEEKLY,
    "month": rrule.MONTHLY,
    "year": rrule.YEARLY,
}


def on_the_clock(day: date, at: time, zone: tzinfo | None) -> datetime:
    """In UTC, since two times of one zone compare by their wall clock."""
    return datetime.combine(day, at, zone).astimezone(UTC)


class Once(Data):
    kind: Literal["once"] = "once"
    at: datetime

    def around(self, now: datetime) -> Iterator[datetime]:
        yield self.at


class Cron(Data):
    kind: Literal["cron"] = "cron"
    line: str

    def around(self, now: datetime) -> Iterator[datetime]:
        return CronSim(self.line, now)


class Interval(Data):
    """By the time that has passed, whatever the clocks do."""

    kind: Literal["interval"] = "interval"
    start: datetime
    minutes: int

    def around(self, now: datetime) -> Iterator[datetime]:
        start, step = self.start.astimezone(UTC), timedelta(minutes=self.minutes)
        return (start + step * n for n in count(max((now - start) // step, 0)))


class Calendar(Data):
    kind: Literal["calendar"] = "calendar"
    start: date
    times: tuple[time, ...]
    unit: Unit
    every: int = 1
    weekdays: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    """Which of a month's `weekdays`, or else of its days. -1 is the last."""
    month: int | None = None

    def around(self, now: datetime) -> Iterator[datetime]:
        days = (day for day in merge(*self._rules()) if day.date() >= now.date())
        return (moment for day in days for moment in sorted(on_the_clock(day, at, now.tzinfo) for at in self.times))

    def _rules(self) -> list[rrule.rrule]:
        first = datetime.combine(self.start, time())
        rule = rrule.rrule(_FREQUENCIES[self.unit], first, self.every, rrule.MO, bymonth=self.month)
        if self.weekdays or not self.places:
            return [rule.replace(byweekday=self.weekdays or None, bysetpos=self.places or None)]
        # The earlier of that day and the last, so that a short month is not left out.
        return [rule.replace(bymonthday=(day, -1), bysetpos=1) for day in self.places]


Rule = Once | Cron | Interval | Calendar


class Timing(Data):
    rule: Rule
    until: datetime | None = None

    def after(self, now: datetime) -> Iterator[datetime]:
        """In the time zone of `now`."""
        last = now.astimezone(UTC)
        for moment in takewhile(lambda each: not self.until or each < self.until, self.rule.around(now)):
            if moment.astimezone(UTC) > last:
                last = moment.astimezone(UTC)
                yield last.astimezone(now.tzinfo)

    def coming(self, now: datetime, most: int = 5) -> list[datetime]:
        return list(islice(self.after(now), most))

    def next(self, now: datetime) -> datetime | None:
        return next((moment.astimezone(UTC) for moment in self.after(now)), None)
