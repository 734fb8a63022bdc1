"""Where every event comes in: a stranger's is dropped, and a paired person's takes effect once."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from stead.agent.errands import Attachment, Options
from stead.channels.answering import press
from stead.channels.book import Entry, described
from stead.channels.chat import Chat
from stead.channels.interface import Channel, Event, File, Pressed, Said
from stead.channels.pairing import Pairing, Pairings, code_in
from stead.channels.reading import greet, take
from stead.channels.telling import cursor_of
from stead.config.errors import BadInputError, SteadError
from stead.runtime.attachments import MAX_FILE_BYTES, MOST_FILES, keep_file
from stead.runtime.queue import LATE
from stead.runtime.service import Service
from stead.store import tables
from stead.store.database import Store, StoreError, id_for

BACKLOG = timedelta(seconds=10)
"""An event with no time that comes so soon after connecting may be as old as the last connection."""
FETCH_SECONDS = 120

log = logging.getLogger(__name__)


@dataclass
class Door:
    service: Service
    sandbox: str | None
    entry: Entry
    channel: Channel
    opened: datetime
    _turns: dict[str, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))

    async def handle(self, event: Event) -> bool:
        """Only trouble with the database is raised, so that the platform delivers the event again."""
        if isinstance(event, Said) and code_in(event.text) and self._pairs(event):
            return True
        if (pairing := self._pairings.find(person=event.person)) is None:
            return False
        async with self._turns[event.person]:
            if not self._is_seen(pairing, event):
                chat = replace(self._chat(pairing), heard=event.text if isinstance(event, Said) else "")
                await self._let_in(chat, event)
                chat.desk.beat()
        return True

    def _chat(self, pairing: Pairing) -> Chat:
        return Chat.of(self.service, self.sandbox, pairing, self.channel.limits)

    @property
    def _pairings(self) -> Pairings:
        return Pairings(self.service.home.database, self.entry.name)

    def _pairs(self, said: Said) -> bool:
        """A code that a group has seen is spent for nothing. So is one from a person who is paired already."""
        with self.service.home.database.transaction():
            if (owner := self._pairings.redeem(said, self.service.clock())) is None:
                return False
            known = self._pairings.find(person=said.person)
            if known:
                self._once(self._chat(known), said, lambda chat: chat.say("paired_already"))
            elif not said.group:
                self._once(self._chat(self._pairings.add(owner, said)), said, lambda chat: greet(chat, "paired"))
        return True

    async def _let_in(self, chat: Chat, event: Event) -> None:
        now = self.service.clock()
        may_be_old = now - self.opened < BACKLOG and now - self.entry.seen > LATE
        at = event.at or (self.entry.seen if may_be_old else now)
        try:
            if isinstance(event, Pressed):
                self._once(chat, event, lambda chat: press(chat, event.button, at))
            else:
                said, brought = replace(event, text=event.text.strip()), await self._brought(chat, event)
                self._once(chat, event, lambda chat: take(chat, said, brought, at, self._key(event)))
        except StoreError:
            raise
        except Exception as error:  # noqa: BLE001  An event that is raised comes again, and would hold up all others.
            why = described(error, self.channel.values)
            if not isinstance(error, SteadError):
                log.error("an event met a fault", extra={"channel": self.entry.name, "error": why})
            key = "as_is" if isinstance(error, BadInputError) else "failed"
            self._once(chat, event, lambda chat: chat.say(key, why=why))

    async def _brought(self, chat: Chat, said: Said) -> Options:
        if len(said.files) > MOST_FILES or any(file.size > MAX_FILE_BYTES for file in said.files):
            raise BadInputError(chat.texts()("too_big", files=MOST_FILES, megabytes=MAX_FILE_BYTES // 1_000_000))
        async with asyncio.timeout(FETCH_SECONDS):
            files = tuple([await self._kept(chat, file) for file in said.files])
            replied = chat.outbox.find(message=said.reply_to) if said.reply_to else None
            quoted = replied.content.text if replied and not said.group else await self.channel.quoted(said)
        return Options(files=files, material=chat.desk.around.secrets.hide(quoted))

    async def _kept(self, chat: Chat, file: File) -> Attachment:
        return keep_file(chat.desk, file.name, await self.channel.fetch(file))

    def _once(self, chat: Chat, event: Event, work: Callable[[Chat], None]) -> None:
        """That the event came is stored with what it does. The pairing may have ended while its files were fetched."""
        with self.service.home.database.transaction():
            chat.desk.store.lock()
            if self._is_seen(chat.pairing, event) or self._pairings.find(person=event.person) != chat.pairing:
                return
            row = {"channel": chat.channel, "id": self._key(event), "at": chat.now()}
            chat.desk.home.store().insert(tables.chat_events, **row)
            cursor_of(chat)
            work(chat)

    def _is_seen(self, pairing: Pairing, event: Event) -> bool:
        store = Store(self.service.home.database, pairing.owner)
        return bool(store.select(tables.chat_events, channel=pairing.channel, id=self._key(event)))

    def _key(self, event: Event) -> str:
        return id_for("c", f"{self.entry.kind} {self.entry.bot.id} {event.id}")
