"""Doing what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from stead.config.errors import SteadError
from stead.runtime.desk import Desk
from stead.runtime.service import Service
from stead.runtime.timers import LEASE, Timer, Timers, all_due
from stead.runtime.tracing import span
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
        running: set[asyncio.Task[None]] = set()
        async with asyncio.TaskGroup() as group:
            while True:
                try:
                    taken = self._take(MOST_AT_ONCE - len(running))
                except StoreError as error:
                    taken = []
                    log.warning("the timers cannot be read", extra={"error": str(error)})
                for timer in taken:
                    running.add(task := group.create_task(self._do(timer)))
                    task.add_done_callback(running.discard)
                await asyncio.sleep(0.01 if taken else TICK_SECONDS)

    async def tick(self) -> None:
        """Do all that is due now."""
        while taken := self._take(MOST_AT_ONCE):
            await asyncio.gather(*map(self._do, taken))

    def _take(self, most: int) -> list[Timer]:
        now = self.service.clock()
        due = all_due(self.service.home.database, now, most)
        return [replace(timer, due=now + LEASE) for timer in due if self._timers(timer).move(timer, now + LEASE)]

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
