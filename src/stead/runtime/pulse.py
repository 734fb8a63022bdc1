"""Waking whoever waits on something in this process. What other processes do is seen when the wait runs out."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

POLL_SECONDS = 0.5
QUEUE = "queue"


class Pulse:
    def __init__(self) -> None:
        self._events: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def beat(self, *topics: str) -> None:
        """A topic is an errand's id, an owner, or `QUEUE`."""
        for topic in topics:
            if event := self._events.pop(topic, None):
                event.set()

    async def wait(self, topic: str, seconds: float = POLL_SECONDS) -> None:
        event = self._events.setdefault(topic, asyncio.Event())
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()
