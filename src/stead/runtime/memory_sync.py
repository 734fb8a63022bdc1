"""Syncing one owner's memory with their apps."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

from stead.memory.syncing import Synced, sync
from stead.runtime.assembly import open_guard
from stead.runtime.desk import Desk
from stead.runtime.home import Home
from stead.runtime.memories import configured_sense, memory_over

BETWEEN_SYNCS = timedelta(hours=3)

log = logging.getLogger(__name__)


async def sync_memory(
    home: Home, sandbox: str | None, say: Callable[[str], None], *, quick: bool = False
) -> list[Synced]:
    """An app that cannot be read is reported among the troubles, and loses nothing."""
    async with open_guard(home, sandbox) as guard:
        memory = memory_over(home.store(sandbox), guard.now, configured_sense(home.settings, say))
        return await sync(memory, guard, quick=quick)


async def keep_in_step(desk: Desk, id: str, now: datetime) -> datetime:
    """The service's own sync. It is a quick one, which opens only what the listings show to have changed."""
    async with desk.guard(hosted=False) as guard:
        reports = await sync(memory_over(desk.store, guard.now, desk.service.sense), guard, quick=True)
    if failing := [report.connector for report in reports if report.troubles]:
        log.warning("some apps could not be synced", extra={"owner": desk.store.owner, "connectors": failing})
    return now + BETWEEN_SYNCS
