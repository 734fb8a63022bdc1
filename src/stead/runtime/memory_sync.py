"""Syncing one owner's memory with their apps."""

from collections.abc import Callable

from stead.memory.syncing import Synced, sync
from stead.runtime.assembly import open_guard
from stead.runtime.home import Home
from stead.runtime.memories import configured_sense, memory_over


async def sync_memory(
    home: Home, sandbox: str | None, say: Callable[[str], None], *, quick: bool = False
) -> list[Synced]:
    """An app that cannot be read is reported among the troubles, and loses nothing."""
    async with open_guard(home, sandbox) as guard:
        memory = memory_over(home.store(sandbox), guard.now, configured_sense(home.settings, say))
        return await sync(memory, guard, quick=quick)
