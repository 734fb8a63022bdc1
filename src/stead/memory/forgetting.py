"""Taking items out for good, with their history and whatever was derived from them."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from stead.memory.items import Item
from stead.memory.shelf import Shelf, batches
from stead.store.database import Database, Store, StoreError
from stead.store.tables import memories, memory_terms, memory_uses, memory_vectors


@dataclass
class Forgotten:
    items: dict[int, Item] = field(default_factory=dict)
    said_in: set[str] = field(default_factory=set)
    """The errands in which one of them was said."""
    drawn_on_by: set[str] = field(default_factory=set)
    """The errands whose reply was made from one of them."""
    shown_in: set[str] = field(default_factory=set)


def take_out(shelf: Shelf, items: dict[int, Item]) -> Forgotten:
    gone = Forgotten()
    while items := {number: item for number, item in items.items() if number not in gone.items}:
        gone.items |= items
        ids = [item.id for item in items.values()]
        uses = _drop_uses(shelf.store, ids)
        said_in = {item.errand for item in items.values() if item.errand and item.author == "user"}
        drew = {errand for errand, drawn_on in uses if drawn_on}
        drew |= {item.errand for item in items.values() if item.errand}
        gone.said_in |= said_in
        gone.drawn_on_by |= drew
        gone.shown_in |= {errand for errand, _ in uses}
        theirs = shelf.among("errand", drew).items()
        items = shelf.among("replaced_by", ids) | {n: item for n, item in theirs if _goes_too(item, said_in)}
    shelf.remove(gone.items)
    return gone


def _goes_too(item: Item, said_in: set[str]) -> bool:
    """The user's other facts stand, though they were said in the same breath."""
    return item.author == "agent" or (item.errand in said_in and item.kind == "errand")


def _drop_uses(store: Store, ids: Iterable[str]) -> list[tuple[str, bool]]:
    uses: list[tuple[str, bool]] = []
    with store.database.transaction() as connection:
        for batch in batches(ids):
            drop = sa.delete(memory_uses).filter_by(owner=store.owner).where(memory_uses.c.item.in_(batch))
            dropped = connection.execute(drop.returning(memory_uses.c.errand, memory_uses.c.drawn_on))
            uses += [(row.errand, row.drawn_on) for row in dropped]
    return uses


def scrub(database: Database) -> None:
    """Deleted text stays in index segments, free pages and the write-ahead log until they are written afresh."""
    if not database.engine.url.database:
        return
    statements = [f"VACUUM FULL {table.name}" for table in (memories, memory_terms, memory_vectors)]
    if database.engine.name == "sqlite":
        optimize = "INSERT INTO memory_index (memory_index) VALUES ('optimize')"
        statements = [optimize, "VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"]
    with closing(database.engine.raw_connection()) as pooled:
        connection: Any = pooled.driver_connection
        pooled.detach()
        if database.engine.name == "postgresql":
            connection.autocommit = True
        try:
            for statement in statements:
                connection.execute(statement)
        except database.engine.dialect.loaded_dbapi.Error as error:
            raise StoreError(f"It is forgotten, but its bytes may still be on the disk: {error}.") from error
