"""Reading one of a profile's feeds, through the guard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from stead.config.errors import SteadError
from stead.connectors.entities import Entity
from stead.connectors.expressions import evaluate, render
from stead.connectors.profile import Feed
from stead.guard.calls import Call, Context
from stead.guard.evidence import Sighting
from stead.guard.guard import Guard
from stead.memory.apps import id_of
from stead.store import tables
from stead.store.database import Store, new_id

_NEVER = datetime.max.replace(tzinfo=UTC)


class UnreadError(SteadError):
    """A read was refused or failed."""


@dataclass
class Listed:
    entities: dict[str, Entity] = field(default_factory=dict)
    """By their items' ids."""
    start: datetime | None = None
    end: datetime | None = None
    """The times between which the listing is known to be whole, where it is not so for all."""

    def would_show(self, at: datetime | None) -> bool:
        """Whether something of that time would be among the entities, if the app still had it."""
        return self.start is None or (at is not None and self.start < at < (self.end or _NEVER))


class Reader:
    def __init__(self, store: Store, guard: Guard, connector: str) -> None:
        self._store, self._guard, self._connector = store, guard, connector
        self._context = Context(new_id("sync-"), ())

    async def listed(self, feed: Feed) -> Listed:
        listed, now = Listed(), self._guard.now().replace(microsecond=0)
        scope: dict[str, Any] = {"timezone": str(now.tzinfo)}
        if feed.days:
            listed.start, listed.end = now - timedelta(days=feed.days[0]), now + timedelta(days=feed.days[1])
            scope |= {"start": listed.start.isoformat(), "end": listed.end.isoformat()}
        for entry in await self._entries(feed.each) if feed.each else [None]:
            found, whole = await self._pages(feed, render(feed.args, scope | {"it": entry and entry.as_data()}))
            listed.entities |= {id_of(entity): entity for entity in found if not entity.gone}
            if not whole:
                times = [entity.at for entity in found if entity.at] if feed.newest_first else []
                listed.start = max(filter(None, (listed.start, min(times, default=_NEVER))))
        return listed

    async def asked(self, feed: Feed, scope: Mapping[str, Any]) -> Sequence[Entity]:
        """One call of a feed whose templates see `scope`."""
        return (await self._pages(feed, render(feed.args, scope)))[0]

    async def open(self, feed: Feed, entity: Entity) -> Entity:
        """The entity with its text, where the listing gives none."""
        if feed.open is None or entity.text:
            return entity
        seen = await self.read(feed.open.tool, render(feed.open.args, {"it": entity.as_data()}))
        same = (other for other in seen.entities if (other.kind, other.id) == (entity.kind, entity.id))
        return entity.merged(next(same, entity))

    async def _entries(self, kind: str) -> Sequence[Entity]:
        directory = self._guard.directories.of[self._connector]
        await directory.refresh()
        if kind in directory.gaps:
            raise UnreadError(directory.gaps[kind])
        return [entry for entry in directory.of_kind(kind) if self._guard.grants.shows(entry)]

    async def _pages(self, feed: Feed, arguments: dict[str, Any]) -> tuple[Sequence[Entity], bool]:
        found: list[Entity] = []
        for _ in range(feed.pages):
            seen = await self.read(feed.tool, arguments)
            found += (page := [entity for entity in seen.entities if entity.kind == feed.kind])
            following = {name: evaluate(value, seen.result.scope) for name, value in feed.next.items()}
            if not following or not all(following.values()):
                return found, feed.most is None or len(page) < feed.most
            arguments = arguments | following
        return found, False

    async def read(self, tool: str, arguments: Mapping[str, Any]) -> Sighting:
        outcome = await self._guard.call(Call(connector=self._connector, tool=tool, arguments=arguments), self._context)
        # The guard stores each result for its errand. Here that would be a copy that forgetting does not know of.
        self._store.delete(tables.results, errand=self._context.errand)
        if outcome.status != "done" or outcome.handle is None:
            raise UnreadError(outcome.text[:200])
        return self._guard.evidence(self._context.errand).sightings[outcome.handle]
