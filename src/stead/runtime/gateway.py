"""`stead gateway`, put together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from filelock import AsyncFileLock
from mcp.server import Server

from stead.agent.errands import checked_request
from stead.guard.gateway.gateway import Gateway
from stead.guard.gateway.screen import Screen
from stead.guard.gateway.server import gateway_server
from stead.runtime.assembly import guard_over, masks_for
from stead.runtime.home import Home
from stead.runtime.surroundings import surroundings_of
from stead.runtime.upkeep import Upkeep


class Keeper:
    """Keeps a gateway in step with its home."""

    def __init__(self, home: Home, sandbox: str | None, request: str) -> None:
        self._home, self._sandbox, self._store = home, sandbox, home.store(sandbox)
        self._upkeep = Upkeep(surroundings_of)
        self._around = self._upkeep.current(home, sandbox)
        self._guard = guard_over(self._store, self._around, hosted=True)
        self._request = self._guard.secrets.hide(request)
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[Gateway]:
        async with self._upkeep.borrowed(self._home, self._sandbox) as around:
            if around is not self._around:
                self._around, self._guard = around, guard_over(self._store, around, hosted=True)
            screen = Screen(self._guard, masks_for(self._store, self._guard))
            yield Gateway(self._store, screen, self._request, self._writing)

    async def close(self) -> None:
        await self._upkeep.close()

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[None]:
        async with self._turn, AsyncFileLock(self._home.settings.home / "locks" / "gateway.lock"):
            yield


@asynccontextmanager
async def open_gateway(
    home: Home, sandbox: str | None, request: str | None, say: Callable[[str], None]
) -> AsyncIterator[Server]:
    keeper = Keeper(home, sandbox, "" if request is None else checked_request(request))
    try:
        yield gateway_server(keeper.opened, say)
    finally:
        await keeper.close()
