"""An owner's schedules."""

from datetime import UTC, datetime
from typing import Literal

from stead.agent.errands import Errand
from stead.config.errors import BadInputError
from stead.config.texts import Texts
from stead.runtime.desk import Desk
from stead.runtime.queue import LATE, Runs
from stead.runtime.schedules.orders import Order, Orders
from stead.runtime.schedules.reading import read_timing
from stead.runtime.schedules.timing import Timing
from stead.store import tables
from stead.store.database import new_id

Missed = Literal["once", "skip"]
"""For runs that are over an hour late: make one run for them all, or wait for the next."""


class Schedule(Order):
    when: str
    """As it was said."""
    timing: Timing
    missed: Missed = "once"
    skipped: Literal["", "late", "busy"] = ""
    """Why the latest run that was due was not made."""

    @property
    def state(self) -> Literal["on", "paused", "ended"]:
        return "paused" if self.paused else "on" if self.next else "ended"


class Schedules(Orders[Schedule]):
    kind, table = "schedule", tables.schedules

    def preview(self, when: str) -> list[datetime]:
        """The next few times that these words mean."""
        return read_timing(when, now := self.now()).coming(now)

    def draft(self, when: str, instruction: str, missed: Missed = "once") -> Schedule:
        """Checked, and not yet saved."""
        timing = read_timing(when, now := self.now())
        said = {"when": " ".join(when.split()), "instruction": self._checked(instruction)}
        return Schedule(id=new_id("s"), created=now, timing=timing, missed=missed, next=timing.next(now), **said)

    def add(self, when: str, instruction: str, missed: Missed = "once") -> Schedule:
        return self.save(self.draft(when, instruction, missed))

    def coming(self, schedule: Schedule, most: int = 5) -> list[datetime]:
        """In the user's time zone."""
        if schedule.next is None:
            return []
        first = schedule.next.astimezone(self.desk.around.zone)
        return [first, *schedule.timing.coming(first, most - 1)]

    def run_now(self, id: str) -> Errand:
        """Besides its set times, and even if it is paused."""
        with self.desk.store.database.transaction():
            self.desk.store.lock()
            schedule = self.get(id)
            if self._is_busy(schedule):
                raise BadInputError(Texts(__file__, schedule.language)("busy", errand=schedule.last))
            errand = self.start(schedule, new_id("now-"))
            self.put(schedule.but(last=errand.id, skipped=""))
        return errand

    def run_if_due(self, id: str) -> datetime | None:
        """The errand is started and the next time is set in one transaction, so a crash repeats and loses nothing."""
        with self.desk.store.database.transaction():
            self.desk.store.lock()
            schedule, now = self.find(id), self.now()
            if schedule and schedule.next and schedule.next <= now:
                schedule = self.put(self._run(schedule, schedule.next, now).but(next=schedule.timing.next(now)))
        return schedule.next if schedule else None

    def _run(self, schedule: Schedule, due: datetime, now: datetime) -> Schedule:
        lately = (now.astimezone(UTC) - LATE).astimezone(now.tzinfo)
        if due < lately and (later := schedule.timing.next(lately)) and later <= now:
            due = later
        if due < lately and schedule.missed == "skip":
            return schedule.but(skipped="late")
        if self._is_busy(schedule):
            return schedule.but(skipped="busy")
        errand = self.start(schedule, due.isoformat())
        # Queued as of its set time, so that a worker that takes it up over an hour after that marks it as delayed.
        Runs(self.desk.store).add(errand.id, due)
        return schedule.but(last=errand.id, skipped="")

    def _is_busy(self, schedule: Schedule) -> bool:
        last = self.desk.errands.get(schedule.last) if schedule.last else None
        return last is not None and last.status in ("running", "waiting")

    def parsed(self, record: object) -> Schedule:
        return Schedule.model_validate(record)

    def _resumed(self, order: Schedule) -> Schedule:
        return order.but(next=order.timing.next(self.now()))


async def run_schedule(desk: Desk, id: str, now: datetime) -> datetime | None:
    return Schedules(desk).run_if_due(id)
