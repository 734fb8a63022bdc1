"""Surroundings that last from one errand to the next, so that connectors are started once."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from stead.connectors.policy import load_policy
from stead.connectors.registry import Registry
from stead.runtime.home import Home
from stead.runtime.surroundings import Surroundings

Maker = Callable[[Home, str | None], Surroundings]


@dataclass(eq=False)
class _Kept:
    source: object
    """What they were made from."""
    around: Surroundings
    used: float = field(default_factory=time.monotonic)


class Upkeep:
    """After a change of policy, connectors or settings, work under way finishes on the connectors that it had."""

    def __init__(self, make: Maker) -> None:
        self._make = make
        self._current: dict[str, _Kept] = {}
        self._borrowers: Counter[_Kept] = Counter()

    def current(self, home: Home, sandbox: str | None) -> Surroundings:
        """For their clock, secrets and policy. To call a connector, borrow them."""
        return self._kept(home, sandbox).around

    @asynccontextmanager
    async def borrowed(self, home: Home, sandbox: str | None) -> AsyncIterator[Surroundings]:
        kept = self._kept(home, sandbox)
        self._borrowers[kept] += 1
        try:
            await self._close([old for old in self._idle if old not in self._current.values()])
            yield kept.around
        finally:
            kept.used = time.monotonic()
            if kept in self._borrowers:
                self._borrowers[kept] -= 1

    async def close_idle(self, seconds: float) -> None:
        await self._close([kept for kept in self._idle if time.monotonic() - kept.used >= seconds])

    async def close(self) -> None:
        await self._close(list(self._borrowers))

    @property
    def _idle(self) -> list[_Kept]:
        return [kept for kept, borrowers in self._borrowers.items() if not borrowers]

    def _kept(self, home: Home, sandbox: str | None) -> _Kept:
        store = home.store(sandbox)
        source = load_policy(home.policy_path(sandbox)), Registry(store).all(), home.settings
        kept = self._current.get(store.owner)
        if kept is None or kept.source != source:
            kept = self._current[store.owner] = _Kept(source, self._make(home, sandbox))
            self._borrowers[kept] = 0
        return kept

    async def _close(self, closing: list[_Kept]) -> None:
        for kept in closing:
            del self._borrowers[kept]
        if closing:
            self._current = {owner: kept for owner, kept in self._current.items() if kept in self._borrowers}
            await asyncio.gather(*(kept.around.close() for kept in closing))
