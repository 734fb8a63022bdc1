"""Taking a channel's letters out of the outbox: in order, at the platform's pace, and never twice."""

import asyncio
import logging
from dataclasses import replace
from datetime import datetime, timedelta

import sqlalchemy as sa

from stead.channels.book import described
from stead.channels.interface import Channel, RateLimitedError, RefusedError, UnreachableError
from stead.channels.outbox import Letter, Outbox
from stead.runtime.service import Service
from stead.store import tables
from stead.store.database import Store

SEND_SECONDS = 60
LONGEST_PAUSE = 300
MOST_TRIES_TO_CLOSE = 3
WORTH_SENDING = timedelta(days=1)
"""A reply that could not be delivered for so long is left to the web app. An open question always goes."""
_TABLE = tables.outbox

log = logging.getLogger(__name__)


def pause_after(error: object, failures: int) -> float:
    if isinstance(error, RateLimitedError):
        return error.seconds
    return float(min(2 ** min(failures - 1, 20), LONGEST_PAUSE))


class Courier:
    def __init__(self, service: Service, name: str, channel: Channel) -> None:
        self._service, self._name, self._channel = service, name, channel
        self._rests: dict[str, datetime] = {}
        self._paused_until, self._failures = service.clock(), 0

    def recover(self) -> None:
        """What the last connection was in the middle of sending."""
        for letter in self._letters("sending"):
            self._outbox(letter).doubt(letter, self._service.clock())

    async def deliver(self) -> None:
        """One letter to each chat that has rested. It never waits for a pause to end."""
        now = self._service.clock()
        self._rests = {chat: until for chat, until in self._rests.items() if until > now}
        for letter in self._letters("queued", "closing"):
            if self._service.clock() < self._paused_until:
                return
            if letter.state == "queued" and letter.kind != "question" and now - letter.due > WORTH_SENDING:
                self._outbox(letter).change(letter, state="dropped")
            elif (chat := letter.content.to.chat) not in self._rests:
                await self._try(letter)
                self._rests[chat] = self._service.clock() + timedelta(seconds=self._channel.limits.gap)

    async def _try(self, letter: Letter) -> None:
        outbox, taken = self._outbox(letter), replace(letter, state="sending") if letter.state == "queued" else letter
        if not outbox.change(letter, state=taken.state):
            return
        try:
            async with asyncio.timeout(SEND_SECONDS):
                message = await self._send(letter)
        except Exception as error:  # noqa: BLE001  Whatever a library raises, the letter's fate has to be stored.
            self._failed(taken, error)
            return
        self._failures = 0
        if letter.state == "closing":
            outbox.change(letter, state="sent")
        else:
            outbox.delivered(letter, message, self._service.clock())

    async def _send(self, letter: Letter) -> str:
        channel, content = self._channel, letter.content
        if letter.message:
            await channel.close(content.to, letter.message, f"{content.text}\n\n{content.note}")
            return letter.message
        if content.actions:
            return await channel.ask(content.to, content.text, letter.buttons(channel.limits), letter.id)
        return await channel.send(content.to, content.text, letter.id)

    def _failed(self, letter: Letter, error: Exception) -> None:
        outbox, now = self._outbox(letter), self._service.clock()
        why = described(error, self._channel.values)
        log.warning("a message was not delivered", extra={"channel": self._name, "owner": letter.owner, "error": why})
        if isinstance(error, RefusedError):
            outbox.change(letter, state="dropped")
            return
        self._failures += 1
        self._paused_until = now + timedelta(seconds=pause_after(error, self._failures))
        if isinstance(error, RateLimitedError | UnreachableError):
            outbox.put_back(letter)
        elif letter.state == "sending":
            outbox.doubt(letter, now)
        elif self._failures > MOST_TRIES_TO_CLOSE:
            outbox.change(letter, state="sent")

    def _letters(self, *states: str) -> list[Letter]:
        due = _TABLE.c.state.in_(states) & (_TABLE.c.due <= self._service.clock())
        query = sa.select(_TABLE).filter_by(channel=self._name).where(due).order_by(_TABLE.c.number)
        with self._service.home.database.reading() as connection:
            return list(map(Letter.of, connection.execute(query)))

    def _outbox(self, letter: Letter) -> Outbox:
        return Outbox(Store(self._service.home.database, letter.owner), self._name, self._channel.limits)
