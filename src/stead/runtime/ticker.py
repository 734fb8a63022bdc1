"""Doing what is due."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from stead.config.errors import SteadError
from stead.runtime.desk import Desk
from stead.runtime.service import Service
from stead.runtime.timers import LEASE, Timer, Timers, all_due
from stead.runtime.tracing import span
from stead.runtime.users import user_of
from stead.store.database import Store, StoreError

MOST_AT_ONCE = 20
TICK_SECONDS = 1

Chore = Callable[[Desk, str, datetime], Awaitable[datetime | None]]
"""Given a timer's id and the time, it gives when it is next due, if ever. After a crash it is called again."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Ticker:
    service: Service
    chores: Mapping[str, Chore]
    """By the kind of timer."""

    async def run(self) -> None:
        """Until cancelled. A slow chore holds no other up."""
        running: dict[asyncio.Task[None], Timer] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                try:
                    taken = self._take(running.values())
                except StoreError as error:
                    taken = []
                    log.warning("the timers cannot be read", extra={"error": str(error)})
                for timer in taken:
                    running[task := group.create_task(self._do(timer))] = timer
                    task.add_done_callback(running.pop)
                await _until_there_may_be_more(running)

    async def tick(self) -> None:
        """Do all that is due now."""
        while taken := self._take(()):
            await asyncio.gather(*map(self._do, taken))

    def _take(self, running: Collection[Timer]) -> list[Timer]:
        """A user gets a place only while they hold fewer than are free, so some are always left for the others."""
        now, held = self.service.clock(), Counter(user_of(timer.owner) for timer in running)
        taken, passed_over = list[Timer](), set[str]()
        while due := all_due(self.service.home.database, now, MOST_AT_ONCE - held.total(), but=passed_over):
            for timer in due:
                if held[user_of(timer.owner)] >= MOST_AT_ONCE - held.total():
                    passed_over.add(timer.owner)
                elif self._timers(timer).move(timer, now + LEASE):
                    held[user_of(timer.owner)] += 1
                    taken.append(replace(timer, due=now + LEASE))
        return taken

    async def _do(self, timer: Timer) -> None:
        """One that fails keeps its lease, and so is tried again when that runs out."""
        about = {"chore": timer.kind, "id": timer.id, "owner": timer.owner}
        try:
            with span("chore", **about):
                async with asyncio.timeout(LEASE.total_seconds()):
                    desk = self.service.desk_of(timer.owner)
                    self._timers(timer).move(timer, await self.chores[timer.kind](desk, timer.id, self.service.clock()))
                    desk.beat()
        except (SteadError, TimeoutError) as error:
            log.warning("a chore failed", extra=about | {"error": str(error)})
        except Exception:
            log.exception("a chore met a fault", extra=about)

    def _timers(self, timer: Timer) -> Timers:
        return Timers(Store(self.service.home.database, timer.owner))


async def _until_there_may_be_more(running: Collection[asyncio.Task[None]]) -> None:
    if running:
        await asyncio.wait(running, timeout=TICK_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    else:
        await asyncio.sleep(TICK_SECONDS)
