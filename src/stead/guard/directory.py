"""Each app's people, groups and accounts, which the guard lists for itself, whatever the model happened to read."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import tzinfo
from functools import cached_property
from typing import Any

from stead.connectors.connector import Connector, UnreachableError
from stead.connectors.entities import Entity, read_entities, with_facts
from stead.connectors.expressions import evaluate, render
from stead.connectors.profile import Listing
from stead.connectors.profile import Names as NameRule
from stead.connectors.results import Result
from stead.guard.words.names import Names

FRESH_SECONDS = 120
RETRY_SECONDS = 20
KEPT_FOR_EACH_SECOND = 30
AUDIENCES = ("person", "group")


def last_active(entry: Entity) -> float:
    return entry.at.timestamp() if entry.at else 0


class Directory:
    """One connector's entries."""

    def __init__(self, connector: Connector, zone: tzinfo) -> None:
        self.connector, self._zone = connector, zone
        self._listing, self._took = asyncio.Lock(), 0.0
        self.edition = 0
        """It goes up whenever the entries change."""
        self._reset()

    def _reset(self) -> None:
        self._listed_at: float | None = None
        self._entries: dict[tuple[str, str], Entity] = {}
        self._searched: set[str] = set()
        self._described: dict[tuple[str, str], Entity] = {}
        self.homes: dict[str, set[str]] = defaultdict(set)
        """The accounts under which each entry was found."""
        self.gaps: dict[str, str] = {}
        """The kinds that could not be listed, and why."""
        self._changed()

    def is_stale(self, older_than: float = FRESH_SECONDS) -> bool:
        """A directory that is slow to list is kept for longer. One that could not be listed is soon tried again."""
        kept = RETRY_SECONDS if self.gaps else max(older_than, self._took * KEPT_FOR_EACH_SECOND)
        return self._listed_at is None or time.monotonic() - self._listed_at > kept

    async def refresh(self, *, older_than: float = FRESH_SECONDS) -> None:
        async with self._listing:
            if self.is_stale(older_than):
                began = time.monotonic()
                self._reset()
                await self._run_all(self.connector.profile.directory, {})
                self._listed_at = time.monotonic()
                self._took = self._listed_at - began

    async def search(self, queries: Iterable[str]) -> bool:
        """Add what the profile's lookups find. False if there was nothing new to look for."""
        new = sorted(set(queries) - self._searched - {""}) if self.connector.profile.lookups else []
        self._searched.update(new)
        for query in new:
            await self._run_all(self.connector.profile.lookups, {"query": query})
        return bool(new)

    @cached_property
    def names(self) -> Names:
        """A user who writes to "me" means the address of one of their own accounts."""
        own = [entry for entry in self.of_kind("account") if entry.mine and entry.address]
        me = [replace(entry, kind="person", id=entry.address, name="", aliases=(), parent=entry.id) for entry in own]
        return Names([*(entry for entry in self.entries if entry.kind in AUDIENCES), *me])

    @cached_property
    def own(self) -> list[Entity]:
        """The user's own accounts, and the user as a person."""
        return [entry for kind in ("account", "person") for entry in self.of_kind(kind) if entry.mine]

    @cached_property
    def groups(self) -> list[Entity]:
        """The last active first."""
        return sorted(self.of_kind("group"), key=last_active, reverse=True)

    @property
    def entries(self) -> Iterable[Entity]:
        return self._entries.values()

    def identified(self, value: str) -> list[Entity]:
        return self._by_value.get(value.lower(), [])

    def of_kind(self, kind: str) -> list[Entity]:
        return self._by_kind.get(kind, [])

    async def describe(self, entry: Entity) -> Entity:
        """The entry with what further reads tell of it. A read that fails tells nothing."""
        if (entry.kind, entry.id) not in self._described:
            for detail in self.connector.profile.details:
                if detail.kind == entry.kind and (result := await self._try(detail.tool, detail.args, entry)):
                    entry = with_facts(entry, detail.facts, result.scope, self._zone)
            self._described[entry.kind, entry.id] = entry
        return self._described[entry.kind, entry.id]

    async def _try(self, tool: str, template: Mapping[str, Any], entry: Entity) -> Result | None:
        try:
            return await self._read(tool, render(template, {"it": entry.as_data()}))
        except UnreachableError:
            return None

    async def _read(self, tool: str, arguments: Mapping[str, Any]) -> Result:
        result = await self.connector.read(tool, arguments)
        if result.status(self.connector.profile) != "done":
            raise UnreachableError(f"{tool} failed: {result.text[:200]}")
        return result

    async def _run_all(self, listings: Iterable[Listing], scope: Mapping[str, Any]) -> None:
        down = ""
        try:
            offered = await self.connector.tools() if listings else {}
        except UnreachableError as error:
            offered, down = {}, str(error)
        for listing in listings:
            rules = listing.names if listing.names is not None else self.connector.profile.tool(listing.tool).names
            try:
                if down:
                    raise UnreachableError(down)
                for inner in self._scopes(listing, scope) if listing.tool in offered else ():
                    await self._run(listing, rules, render(listing.args, inner))
            except UnreachableError as error:
                self.gaps |= dict.fromkeys((rule.kind for rule in rules), str(error))

    def _scopes(self, listing: Listing, scope: Mapping[str, Any]) -> list[Mapping[str, Any]]:
        if listing.each is None:
            return [scope]
        return [{**scope, "it": entry.as_data()} for entry in self.of_kind(listing.each)]

    async def _run(self, listing: Listing, rules: Iterable[NameRule], arguments: dict[str, Any]) -> None:
        for _ in range(listing.pages):
            result = await self._read(listing.tool, arguments)
            self._add(read_entities(self.connector.name, rules, result.scope, self._zone))
            following = {name: evaluate(value, result.scope) for name, value in listing.next.items()}
            if not following or not all(following.values()) or arguments | following == arguments:
                return
            arguments = arguments | following
        if not self.connector.profile.lookups:
            raise UnreachableError(f"{listing.tool} has more than {listing.pages} pages")

    def _add(self, entries: Iterable[Entity]) -> None:
        for entry in entries:
            # Two accounts may each have a folder of one name, while a correspondent of both is one person.
            key = entry.kind, entry.id if entry.kind in AUDIENCES else f"{entry.parent}/{entry.id}"
            self._entries[key] = known.merged(entry) if (known := self._entries.get(key)) else entry
            self.homes[entry.id].add(entry.parent)
        self._changed()

    def _changed(self) -> None:
        self.edition += 1
        for index in ("names", "own", "groups", "_by_value", "_by_kind"):
            self.__dict__.pop(index, None)

    @cached_property
    def _by_value(self) -> dict[str, list[Entity]]:
        index = defaultdict(list)
        for entry in self._entries.values():
            for value in {value.lower() for value in (entry.id, entry.address, *entry.handles) if value}:
                index[value].append(entry)
        return index

    @cached_property
    def _by_kind(self) -> dict[str, list[Entity]]:
        index = defaultdict(list)
        for entry in self._entries.values():
            index[entry.kind].append(entry)
        return index
