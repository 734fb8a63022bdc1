"""Whether someone has answered a message, by reading the conversation or the mailbox."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from stead.config.errors import SteadError
from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.connectors.expressions import render
from stead.connectors.profile import Target
from stead.guard.actions import call_for
from stead.guard.calls import Call
from stead.guard.directory import AUDIENCES
from stead.guard.guard import Guard
from stead.guard.journal import Entry
from stead.guard.words.tokens import contains, key_of
from stead.memory.listing import Reader, UnreadError
from stead.runtime.watches.own_writes import ids_made_by, is_named_in, things_made_by
from stead.store.database import Store

Verdict = Literal["answered", "silent", "unreadable", "unsure"]

_AUTOMATIC = re.compile(
    r"auto(?:matic|mated)?[- ]?(?:reply|response)|out of (?:the )?office|自动[回答]复", re.IGNORECASE
)
_PREFIXES = re.compile(r"^(?:\s*(?:re|fwd?|回复|答复|转发)\s*[:：])+", re.IGNORECASE)


@dataclass(frozen=True)
class Exchange:
    """One message, and one of those whom it went to."""

    store: Store
    guard: Guard
    sent: Entry
    to: str

    async def verdict(self) -> Verdict:
        if self.sent.write.call.connector not in self.guard.connectors:
            return "unreadable"
        try:
            party = await self._party()
            if (call := self._history(party)) is None:
                return "unreadable"
            said = await self._read(call)
        except SteadError:
            return "unreadable"
        for call in self._threads():
            with suppress(SteadError):  # Not every message has a thread.
                said += await self._read(call)
        verdicts = {self._of(each, party, said) for each in said if not self._is_own(each)}
        return "answered" if "answered" in verdicts else "unsure" if "unsure" in verdicts else "silent"

    @property
    def _connector(self) -> Connector:
        return self.guard.connectors[self.sent.write.call.connector]

    async def _party(self) -> Entity:
        """The journal knows a mail's recipient by their address, or by their id in another app that has it."""
        name, directories = self._connector.name, self.guard.directories
        unlisted = Entity(connector=name, kind="person", id=self.to, address=self.to)
        if not any("address" in target.kinds for target in self._targets):
            await directories.of[name].refresh()
            return next((each for each in directories.of[name].identified(self.to) if each.kind in AUDIENCES), unlisted)
        if "@" in self.to:
            return unlisted
        await directories.refresh()
        known = [each.address for directory in directories.of.values() for each in directory.identified(self.to)]
        if address := next((each for each in known if each and is_named_in(self.sent, each)), None):
            return replace(unlisted, id=address, address=address)
        raise UnreadError(f"The address of {self.to} is no longer known.")

    @property
    def _targets(self) -> tuple[Target, ...]:
        return self._connector.profile.tool(self.sent.write.call.tool).targets

    def _history(self, party: Entity) -> Call | None:
        """Where an app reads only chats, the reply to a direct message says which chat it went to."""
        accounts = [self.sent.write.call.arguments.get(t.arg) for t in self._targets if t.role == "account"]
        chats = [{"kind": "group", "id": chat} for chat in self._chats]
        inputs = ({"to": to, "account": next(iter(accounts), None)} for to in (party.as_data(), *chats))
        return next(filter(None, (call_for(self._connector, "history", each) for each in inputs)), None)

    @property
    def _chats(self) -> list[str]:
        return [made.parent for made in things_made_by(self.sent, self.guard) if made.kind == "message" and made.parent]

    def _threads(self) -> Iterator[Call]:
        """A history may leave out replies in threads. They are read as a reply of Stead's own would be read back."""
        sent = self.sent.write.call.arguments
        for tool in self._connector.profile.tools.values():
            threads = [t.arg for t in tool.targets if t.role == "detail" and "message" in t.kinds]
            if not (threads and tool.read_back):
                continue
            chat = {t.arg: chat for t in tool.targets if t.role == "audience" for chat in self._chats}
            for id in sorted(ids_made_by(self.sent, self.guard)):
                scope = {"args": {threads[0]: id} | sent | chat, "since": self.sent.at.isoformat()}
                arguments = render(tool.read_back.args, scope)
                yield Call(connector=self._connector.name, tool=tool.read_back.tool, arguments=arguments)

    async def _read(self, call: Call) -> list[Entity]:
        seen = await Reader(self.store, self.guard, call.connector).read(call.tool, call.arguments)
        return [each for each in seen.entities if each.kind in ("mail", "message")]

    def _is_own(self, said: Entity) -> bool:
        """Mails are numbered within their folder, so a sent one's number says nothing of the inbox."""
        return said.mine or (said.kind == "message" and said.id in ids_made_by(self.sent, self.guard))

    def _of(self, said: Entity, party: Entity, everything: list[Entity]) -> Verdict:
        if said.at is None:
            return "unsure"
        if said.at < self.sent.at.replace(microsecond=0):
            return "silent"
        is_theirs = said.author.lower() in {party.id.lower(), party.address} - {""}
        if said.kind == "mail":
            return self._of_mail(said) if is_theirs else "silent"
        own = {each.author for each in everything if self._is_own(each)} - {""}
        if said.author in own:
            return "silent"
        return "answered" if is_theirs or (own and said.author) else "unsure"

    def _of_mail(self, mail: Entity) -> Verdict:
        if _AUTOMATIC.search(mail.name):
            return "silent"
        subject = key_of(_PREFIXES.sub("", str(self.sent.write.call.arguments.get("subject", ""))))
        return "answered" if subject and contains(key_of(mail.name), subject) else "unsure"
