"""Bringing memory into step with the granted apps. Each profile's `remember` says what to read."""

from dataclasses import dataclass, field

from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.connectors.profile import Feed
from stead.guard.guard import Guard
from stead.memory.apps import digest, is_granted, item_of, mark_of
from stead.memory.forgetting import scrub
from stead.memory.items import Item
from stead.memory.listing import Reader, UnreadError
from stead.memory.memory import Memory


@dataclass
class Synced:
    connector: str
    added: int = 0
    changed: int = 0
    removed: int = 0
    revoked: int = 0
    """Those of the removed that are no longer granted."""
    troubles: list[str] = field(default_factory=list)


async def sync(memory: Memory, guard: Guard, *, quick: bool = False) -> list[Synced]:
    """`guard` must hold the whole policy. One narrowed for a hosted model would have what is local dropped.

    A `quick` sync can be run often. It goes by the listings alone, and rewrites the database only for a revoked grant.
    """
    fed = (name for name, connector in guard.connectors.items() if connector.profile.remember)
    names = sorted({*fed, *memory.shelf.connectors()})
    reports = [await _Sync(memory, guard, Synced(name), quick).run() for name in names]
    if any(report.revoked if quick else report.removed for report in reports):
        scrub(memory.store.database)
    memory.catch_up()
    return reports


@dataclass(frozen=True)
class _Sync:
    memory: Memory
    guard: Guard
    report: Synced
    quick: bool

    async def run(self) -> Synced:
        connector = self.guard.connectors.get(self.report.connector)
        feeds = [feed for feed in connector.profile.remember if self._may_read(connector, feed)] if connector else []
        labels = {None, *(feed.label for feed in feeds)}
        revoked = {
            number: item
            for number, item in self._held().items()
            if item.details.get("feed") not in labels or not await is_granted(item, self.guard)
        }
        self.report.removed = self.report.revoked = len(revoked)
        self.memory.drop(revoked)
        for feed in feeds:
            try:
                await self._follow(feed)
            except UnreadError as error:
                self.report.troubles.append(f"{feed.label}: {error}")
        return self.report

    def _held(self) -> dict[int, Item]:
        return self.memory.shelf.among("source", [f"app:{self.report.connector}"])

    def _may_read(self, connector: Connector, feed: Feed) -> bool:
        tools = [feed.tool, *([feed.open.tool] if feed.open else [])]
        is_read = all(connector.profile.tool(tool).effect == "read" for tool in tools)
        return is_read and not any(self.guard.grants.why_not(connector, tool, "read") for tool in tools)

    async def _follow(self, feed: Feed) -> None:
        reader = Reader(self.memory.store, self.guard, self.report.connector)
        listed, held = await reader.listed(feed), self._held()
        own = {n: item for n, item in held.items() if item.details.get("feed") == feed.label}
        deleted = {n: item for n, item in own.items() if item.id not in listed.entities and listed.would_show(item.at)}
        self.report.removed += len(deleted)
        self.memory.drop(deleted, from_errands=False)
        unwanted, by_id = self.memory.unwanted(), {item.id: item for item in held.values()}
        for id, entity in reversed(listed.entities.items()):
            if id not in unwanted:
                await self._take(reader, feed, entity, by_id.get(id))

    async def _take(self, reader: Reader, feed: Feed, entity: Entity, held: Item | None) -> None:
        """A thing is opened again only if its listing has changed, or cannot show a change."""
        revision = digest(entity.name, entity.about, entity.text, entity.at, mark_of(self.guard, entity.connector))
        if held and held.details.get("revision") == revision and (self.quick or not feed.reopen):
            return
        try:
            opened = await reader.open(feed, entity)
        except UnreadError as error:
            self.report.troubles.append(f"{entity.name or entity.id}: {error}")
            return
        changes = self.memory.shelf.put([item_of(opened, self.guard, feed.label, feed=feed.label, revision=revision)])
        self.report.added += changes["added"]
        self.report.changed += changes["changed"]
