"""A persona's calendar: when they work, when they are free, and days counted from today. Moments are Unix seconds."""

from bisect import bisect_right
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from stead.sandbox.personas.dice import Dice
from stead.sandbox.personas.format import Persona
from stead.sandbox.personas.values import Hours

MINUTE, HOUR, DAY = 60, 3600, 86400
WAKING = 8 * 60, 23 * 60


class Clock:
    def __init__(self, persona: Persona, dice: Dice) -> None:
        self.zone = ZoneInfo(persona.timezone)
        self.today = persona.now.date()
        self.now = int(persona.now.replace(tzinfo=self.zone).timestamp())
        self.first_day = self.today - timedelta(persona.history)
        self._work = persona.habits.working_hours
        self._dice = dice
        days = [self.first_day + timedelta(offset) for offset in range(persona.history + 30)]
        working = [day for day in days if day.weekday() < 5 and (day not in persona.holidays or day >= self.today)]
        open_on: dict[Hours, list[date]] = {"work": working, "free": days, "any": days}
        self._windows = {hours: [self.window(day, hours) for day in open_] for hours, open_ in open_on.items()}
        self._ends = {hours: [end for _, end in windows] for hours, windows in self._windows.items()}

    def local(self, moment: int) -> datetime:
        return datetime.fromtimestamp(moment, self.zone)

    def at(self, day: date, minutes: int = 0) -> int:
        return int(datetime.combine(day, time(*divmod(minutes, 60)), self.zone).timestamp())

    def window(self, day: date, hours: Hours) -> tuple[int, int]:
        start, end = self._work if hours == "work" else WAKING
        if hours == "free" and day.weekday() < 5:
            start = self._work[1] + 30
        return self.at(day, start), self.at(day, end)

    def draw(self, hours: Hours, since: int, until: int) -> int | None:
        """A moment in one of the windows that close in a span, if there is any."""
        first, last = (bisect_right(self._ends[hours], moment) for moment in (since, until))
        if first >= last:
            return None
        start, end = self._windows[hours][self._dice.between(first, last - 1)]
        return self._dice.between(start, end - 10 * MINUTE)

    def fit(self, moment: int, hours: Hours) -> int:
        """The moment itself if it is within the hours, or else soon after they next begin."""
        index = bisect_right(self._ends[hours], moment)
        if moment >= self.now or self._windows[hours][index][0] <= moment:
            return moment
        return self._windows[hours][index][0] + self._dice.between(0, 25 * MINUTE)


def shift(day: date, by: int, hours: Hours) -> date:
    """So many days on or back. At work only working days count, and the result is one."""
    if hours != "work":
        return day + timedelta(by)
    weeks, weekday = divmod(min(day.weekday(), 5) + by, 5)
    return day + timedelta(weeks * 7 + weekday - day.weekday())
