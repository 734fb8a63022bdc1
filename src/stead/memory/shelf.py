"""One owner's items in the database, kept in step with the index."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Any, Literal, TypeVar

import sqlalchemy as sa

from stead.memory.items import Item
from stead.memory.scenes import Numbering
from stead.memory.search.index import Index
from stead.store.database import Store
from stead.store.tables import memories

BATCH = 5_000
Change = Literal["added", "changed", "same"]
T = TypeVar("T")


def batches(values: Iterable[T], size: int = BATCH) -> Iterator[list[T]]:
    rest = iter(values)
    while batch := list(islice(rest, size)):
        yield batch


class Shelf:
    def __init__(self, store: Store) -> None:
        self.store, self.index = store, Index(store)

    def put(self, items: Iterable[Item]) -> Counter[Change]:
        """All of them or none. An item takes the place of one that has its id."""
        changes: Counter[Change] = Counter()
        with self.store.database.transaction() as connection:
            self.store.lock()
            numbering = Numbering(connection, self.store.owner)
            for batch in batches(items):
                changes += self._put({item.id: item for item in batch}, numbering, connection)
            if changes["added"] >= BATCH and connection.dialect.name == "postgresql":
                connection.exec_driver_sql("ANALYZE memories, memory_terms")  # Or it plans as for empty tables.
        return changes

    def get(self, id: str) -> Item | None:
        return next(iter(self.where(id=id)), None)

    def where(self, *conditions: Any, limit: int | None = None, **equal: Any) -> list[Item]:
        """The latest first."""
        query = self._select().filter_by(**equal).where(*conditions)
        latest = query.order_by(memories.c.at.desc().nulls_last(), memories.c.number.desc()).limit(limit)
        return list(self._fetch(latest if limit else query.order_by(memories.c.number.desc())).values())

    def among(self, column: str, values: Iterable[Any]) -> dict[int, Item]:
        """By number, the items that have one of the values in a column."""
        found: dict[int, Item] = {}
        for batch in batches(values):
            found |= self._fetch(self._select().where(memories.c[column].in_(batch)))
        return found

    def connectors(self) -> list[str]:
        """Those that items came from."""
        sources = sa.select(memories.c.source).where(self._owned).distinct()
        with self.store.database.reading() as connection:
            return [name.removeprefix("app:") for name in connection.scalars(sources) if name.startswith("app:")]

    def pages(self, *conditions: Any) -> Iterator[dict[int, Item]]:
        """Every item by number, without holding them all at once."""
        ordered = self._select().where(*conditions).order_by(memories.c.number).limit(BATCH)
        page = self._fetch(ordered)
        while page:
            yield page
            page = self._fetch(ordered.where(memories.c.number > max(page)))

    def remove(self, numbers: Collection[int]) -> None:
        with self.store.database.transaction() as connection:
            for batch in batches(sorted(numbers)):
                self.index.remove(batch)
                connection.execute(sa.delete(memories).where(self._owned, memories.c.number.in_(batch)))

    def refresh_index(self) -> None:
        """Make the terms again if another version of Stead made them."""
        if self.index.is_outdated:
            with self.store.database.transaction():
                self.store.lock()
                self.index.clear()
                for page in self.pages(memories.c.replaced_by.is_(None)):
                    self.index.add(page)

    def _put(self, items: dict[str, Item], numbering: Numbering, connection: sa.Connection) -> Counter[Change]:
        held = self.among("id", items)
        changed = {number: old for number, old in held.items() if old.as_row() != items[old.id].as_row()}
        kept_places = {old.id: number for number, old in changed.items() if old.thread == items[old.id].thread}
        same = {old.id for number, old in held.items() if number not in changed}
        new = {kept_places.get(id) or numbering.next(item): item for id, item in items.items() if id not in same}
        self.remove(changed)
        if new:
            rows = [item.as_row() | {"owner": self.store.owner, "number": number} for number, item in new.items()]
            connection.execute(sa.insert(memories), rows)
            self.index.add({number: item for number, item in new.items() if not item.replaced_by})
        return Counter({"added": len(new) - len(changed), "changed": len(changed), "same": len(same)})

    @property
    def _owned(self) -> sa.ColumnElement[bool]:
        return memories.c.owner == self.store.owner

    def _select(self) -> sa.Select[Any]:
        return sa.select(memories).where(self._owned)

    def _fetch(self, query: sa.Select[Any]) -> dict[int, Item]:
        with self.store.database.reading() as connection:
            return {row.number: Item.of(row) for row in connection.execute(query)}
