"""`stead gateway`, put together, and the answering of its questions."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from filelock import AsyncFileLock
from mcp.server import Server

from stead.agent.errands import Errand, Options, checked_request
from stead.config.errors import BadInputError
from stead.config.texts import Texts, language_of
from stead.connectors.policy import load_policy
from stead.connectors.registry import Registry
from stead.guard import gateway as gateway_package
from stead.guard.gateway.errands import GatewayErrands
from stead.guard.gateway.gateway import Gateway
from stead.guard.gateway.screen import Screen
from stead.guard.gateway.server import gateway_server
from stead.guard.guard import Guard
from stead.runtime.assembly import guard_over, masks_for, open_guard
from stead.runtime.home import Home
from stead.runtime.reports import Report
from stead.runtime.surroundings import Surroundings, surroundings_of
from stead.store import tables


@dataclass(frozen=True, eq=False)
class _Setup:
    """A guard and its running connectors, and the policy and list of connectors that they were made from."""

    source: object
    around: Surroundings
    guard: Guard


class Keeper:
    """Keeps a gateway in step with its home. After a change, calls under way finish on the connectors that they had."""

    def __init__(self, home: Home, sandbox: str | None, request: str) -> None:
        self._home, self._sandbox, self._store = home, sandbox, home.store(sandbox)
        self._setup = self._made(self._source())
        self._request = self._setup.guard.secrets.hide(request)
        self._calls: Counter[_Setup] = Counter({self._setup: 0})
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[Gateway]:
        if (source := self._source()) != self._setup.source:
            self._setup = self._made(source)
        setup = self._setup
        self._calls[setup] += 1
        try:
            await self._close([old for old, calls in self._calls.items() if not calls])
            screen = Screen(setup.guard, masks_for(self._store, setup.guard))
            yield Gateway(self._store, screen, self._request, self._writing)
        finally:
            self._calls[setup] -= 1

    async def close(self) -> None:
        await self._close(list(self._calls))

    def _source(self) -> object:
        return load_policy(self._home.policy_path(self._sandbox)), Registry(self._store).all()

    def _made(self, source: object) -> _Setup:
        around = surroundings_of(self._home, self._sandbox)
        return _Setup(source, around, guard_over(self._store, around, hosted=True))

    async def _close(self, setups: list[_Setup]) -> None:
        for setup in setups:
            del self._calls[setup]
        await asyncio.gather(*(setup.around.close() for setup in setups))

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


async def answer_for_host(home: Home, question: str, given: str, *, always: bool) -> Report:
    """Only the answer is stored. The call is the host's to make again."""
    sandbox = home.sandbox_of(tables.questions, question)
    errands = GatewayErrands(home.store(sandbox))
    async with open_guard(home, sandbox) as guard:
        errands.drop_expired(guard.now())
        waiting = next((each for each in errands.waiting() if each.asked.id == question), None)
        if waiting is None:
            raise BadInputError(f"The question {question} is no longer open.")
        guard.questions.answer(waiting.asked, given, guard.now(), always=always)
        answered = guard.questions.get(question)
    declined = answered and answered.answer and answered.answer.declined
    reply = Texts(gateway_package.__file__, language_of(waiting.request))("declined" if declined else "answered")
    return Report(Errand(waiting.asked.errand, waiting.at, waiting.request, Options(), "done", reply), None)
