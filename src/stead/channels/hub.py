"""Running a home's channels in a service. One worker holds each, and another takes over when it is gone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from time import monotonic
from typing import Any

import anyio.to_thread

from stead.channels.book import OPEN_SECONDS, Book, Entry, described
from stead.channels.courier import Courier, pause_after
from stead.channels.door import BACKLOG, Door
from stead.channels.interface import Channel, UnreachableError
from stead.channels.kinds import load_kind
from stead.channels.teller import Teller
from stead.runtime.pulse import QUEUE
from stead.runtime.service import Service
from stead.store.database import StoreError

LOOK_SECONDS = 2
STEADY_SECONDS = 60
"""After a connection has lasted so long, earlier failures no longer count."""
SEEN_EVERY = timedelta(minutes=5)

log = logging.getLogger(__name__)


@dataclass
class Hub:
    service: Service
    worker: str
    sandbox: str | None = None
    _running: dict[tuple[str, str], asyncio.Task[None]] = field(default_factory=dict)

    async def run(self) -> None:
        """Until cancelled. A worker that has left holds nothing, so there is nothing to hand back."""
        try:
            while True:
                with suppress(StoreError):  # The worker reports it.
                    await self.look()
                await asyncio.sleep(LOOK_SECONDS)
        finally:
            await self.stop()

    async def look(self) -> None:
        held = {(entry.name, entry.revision): entry for entry in Book(self.service).all() if self._holds(entry)}
        await self.stop(but=held)
        for key, entry in held.items():
            if key not in self._running:
                self._running[key] = asyncio.create_task(_Line(self, entry.name).run())

    async def stop(self, but: Container[tuple[str, str]] = ()) -> None:
        tasks = [self._running.pop(key) for key in list(self._running) if key not in but]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _holds(self, entry: Entry) -> bool:
        book = Book(self.service)
        if entry.worker == self.worker:
            return True
        return not book.is_held(entry) and book.change(entry.name, entry.worker, worker=self.worker)


class _Line:
    """One channel. Its outbox fills whether or not the platform can be reached."""

    def __init__(self, hub: Hub, name: str) -> None:
        self._hub, self._name, self._service = hub, name, hub.service
        self._book, self._values = Book(hub.service), dict[str, str]()

    async def run(self) -> None:
        await self._retrying(self._serve)

    async def _serve(self) -> None:
        entry, self._values = self._book.get(self._name), self._book.values(self._name)
        channel = (await anyio.to_thread.run_sync(load_kind, entry.kind))(self._values, entry.address)
        teller = Teller(self._service, self._hub.sandbox, self._name, channel.limits)
        courier = Courier(self._service, self._name, channel)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._retrying(lambda: self._connect(channel, courier)))
            while True:
                teller.tell()
                await self._service.pulse.wait(QUEUE)

    async def _connect(self, channel: Channel, courier: Courier) -> None:
        async with AsyncExitStack() as stack:
            async with asyncio.timeout(OPEN_SECONDS):
                await stack.enter_async_context(channel.open())
            door = Door(self._service, self._hub.sandbox, self._book.get(self._name), channel, self._service.clock())
            self._note(trouble="")
            courier.recover()
            log.info("channel opened", extra={"channel": self._name})
            async with asyncio.TaskGroup() as group:
                delivering = group.create_task(self._deliver(courier))
                await channel.receive(door.handle)
                delivering.cancel()

    async def _deliver(self, courier: Courier) -> None:
        due = self._service.clock() + BACKLOG
        while True:
            await courier.deliver()
            if (now := self._service.clock()) >= due:
                self._note(seen=now)
                due = now + SEEN_EVERY
            await self._service.pulse.wait(QUEUE)

    async def _retrying(self, work: Callable[[], Awaitable[Any]]) -> None:
        """No trace is logged, since libraries put tokens in addresses and in errors."""
        failures = 0
        while True:
            began = monotonic()
            # As a task of its own: an error raised while it is being cancelled must not hide the cancellation.
            [error] = await asyncio.gather(work(), return_exceptions=True)
            why = described(error or UnreachableError("The platform closed the connection."), self._values)
            log.warning("channel failed", extra={"channel": self._name, "error": why})
            self._note(trouble=why)
            failures = 1 if monotonic() - began > STEADY_SECONDS else failures + 1
            await asyncio.sleep(pause_after(error, failures))

    def _note(self, **values: object) -> None:
        with suppress(StoreError):
            self._book.change(self._name, self._hub.worker, **values)
