"""Sending a journalled write, and finding out what became of one whose reply was lost."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any

from stead.connectors import paths
from stead.connectors.connector import Connector, LostReplyError, UnreachableError
from stead.connectors.entities import Entity, read_entities
from stead.connectors.expressions import evaluate, render
from stead.connectors.profile import ToolProfile
from stead.connectors.results import Result, Status
from stead.guard.calls import Call
from stead.guard.journal import Entry, Journal
from stead.guard.words.tokens import key_of

CLOCK_SLACK = timedelta(seconds=30)
"""How far an app's clock may be behind ours."""


@dataclass(frozen=True)
class Delivered:
    status: Status
    note: str
    result: Result | None = None
    lost: bool = False
    unseen: bool = False
    shown: str | None = None


@dataclass(frozen=True)
class Delivery:
    connector: Connector
    journal: Journal
    entry: Entry
    zone: tzinfo

    @property
    def _call(self) -> Call:
        return self.entry.write.call

    @property
    def _tool(self) -> ToolProfile:
        return self.connector.profile.tool(self._call.tool)

    async def send(self) -> Delivered:
        first = await self._attempt()
        if first.status != "done":
            return await self.recover(first) if first.status == "unknown" else first
        found = await self._read_back()
        if found is None:
            return replace(first, note="The app confirmed it.")
        if found:
            return replace(first, note="The app confirmed it, and reading back shows it.", shown=self._shown(found))
        return replace(first, note="The app confirmed it, but reading back does not show it yet.", unseen=True)

    async def recover(self, doubt: Delivered) -> Delivered:
        """Use the server's idempotency key, else read back. What is still unknown then is for the user."""
        partial = self.connector.profile.partial
        if doubt.result and partial and evaluate(partial, doubt.result.scope):
            return doubt
        if self.entry.write.key or self._tool.idempotent:
            again = await self._attempt()
            taken = again.result and self._tool.key_taken and evaluate(self._tool.key_taken, again.result.scope)
            if again.status == "done":
                return Delivered("done", "The reply was lost, and a safe second try confirmed it.", again.result, True)
            if taken:
                return Delivered("done", "The reply was lost, but the app has it under its key. It is done.", lost=True)
        if self._is_new(found := await self._read_back() or []):
            note = "The reply was lost, but reading back shows that it went through."
            return Delivered("done", note, lost=True, shown=self._shown(found))
        return Delivered("unknown", doubt.note, doubt.result, lost=True)

    async def _attempt(self) -> Delivered:
        try:
            reply = await self.connector.call(self._call.tool, self._on_the_wire())
        except UnreachableError as error:
            return Delivered("failed", str(error))
        except LostReplyError as error:
            return Delivered("unknown", str(error))
        result = Result(self._call.arguments, reply.text, reply.is_error, reply.structured)
        return Delivered(result.status(self.connector.profile), result.text, result)

    def _on_the_wire(self) -> dict[str, Any]:
        arguments: dict[str, Any] = self._call.arguments | render(self._tool.wire, {"args": self._call.arguments})
        if self._tool.key and self.entry.write.key:
            arguments = paths.put(arguments, tuple(self._tool.key.split(".")), self.entry.write.key)
        return arguments

    @property
    def _since(self) -> datetime:
        return self.entry.at - CLOCK_SLACK

    async def _read_back(self) -> list[Entity] | None:
        """What the app has that is like this write. None if it cannot be asked."""
        read_back = self._tool.read_back
        if read_back is None:
            return None
        sent = self._call.arguments | ({self._tool.key: self.entry.write.key} if self._tool.key else {})
        scope = {"args": sent, "since": self._since.isoformat(timespec="seconds")}
        try:
            result = await self.connector.read(read_back.tool, render(read_back.args, scope))
        except UnreachableError:
            return None
        if result.status(self.connector.profile) != "done":
            return None
        wanted = {field: evaluate(value, scope) for field, value in read_back.match.items()}
        names = self.connector.profile.tool(read_back.tool).names
        return [
            found for found in read_entities(self.connector.name, names, result.scope, self.zone) if _has(found, wanted)
        ]

    def _is_new(self, found: list[Entity]) -> bool:
        """Whether the app has one more such write since this one was tried than the journal accounts for."""
        same = self.journal.same_as(self._call)
        return len(self._recent(found)) > sum(entry.status == "done" and entry.at >= self._since for entry in same)

    def _shown(self, found: list[Entity]) -> str | None:
        """Undoing deletes it, so of two that are alike neither is taken."""
        recent = self._recent(found)
        return recent.pop() if len(recent) == 1 else None

    def _recent(self, found: list[Entity]) -> set[str]:
        return {entity.id for entity in found if entity.at and entity.at >= self._since}


def _has(entity: Entity, wanted: dict[Any, Any]) -> bool:
    """Apps respace and escape text, so it is compared by its words where it has any."""
    pairs = [(getattr(entity, field), str(value)) for field, value in wanted.items()]
    return all(found == value or key_of(found) == key_of(value) != () for found, value in pairs)
