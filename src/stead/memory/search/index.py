"""The full-text index: FTS5 or a PostgreSQL `tsvector`. It only says which items hold a term, so both rank alike."""

import json
from base64 import b32encode
from collections.abc import Collection, Mapping
from datetime import datetime
from hashlib import sha256

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from stead.memory.items import Item
from stead.memory.search.terms import VERSION, item_terms
from stead.store.database import Store
from stead.store.tables import memories, memory_heads, memory_terms, memory_vectors

Numbers = NDArray[np.int64]
"""Items' numbers, in order."""

MOST_IN_A_PERIOD = 50_000

_HOLDING = {
    "sqlite": """SELECT (SELECT group_concat(rowid) FROM memory_index WHERE memory_index MATCH '"' || value || '"')
        FROM json_each(:terms) ORDER BY key""",
    "postgresql": """SELECT (SELECT string_agg(number::text, ',') FROM memory_terms WHERE terms @@ value::tsquery)
        FROM json_array_elements_text(CAST(:terms AS json)) WITH ORDINALITY ORDER BY ordinality""",
}


class Index:
    def __init__(self, store: Store) -> None:
        self._store, self._dialect = store, store.database.engine.name
        # Each term starts with its owner's tag, so that nobody's search is slowed or swayed by another's items.
        self._tag = b32encode(sha256(store.owner.encode()).digest())[:6].decode().lower()

    @property
    def size(self) -> int:
        return next((int(head.indexed) for head in self._store.select(memory_heads)), 0)

    @property
    def is_outdated(self) -> bool:
        return any(head.version != VERSION for head in self._store.select(memory_heads))

    def add(self, items: Mapping[int, Item]) -> None:
        if not items:
            return
        rows = [(n, self._tag + f" {self._tag}".join(item_terms(items[n]))) for n in sorted(items)]
        with self._store.database.transaction() as connection:
            owned = [{"owner": self._store.owner, "number": number, "terms": terms} for number, terms in rows]
            connection.execute(sa.insert(memory_terms), owned)
            if self._dialect == "sqlite":
                connection.exec_driver_sql("INSERT INTO memory_index (rowid, terms) VALUES (?, ?)", rows)
            self._count(len(rows))

    def remove(self, numbers: Collection[int]) -> None:
        if not numbers:
            return
        with self._store.database.transaction() as connection:
            for table in (memory_vectors, memory_terms):
                theirs = sa.delete(table).filter_by(owner=self._store.owner).where(table.c.number.in_(numbers))
                removed = connection.execute(theirs).rowcount
            self._count(-removed)

    def clear(self) -> None:
        self._store.delete(memory_terms)
        self._store.delete(memory_heads)

    def holding(self, terms: Collection[str]) -> dict[str, Numbers]:
        tagged = json.dumps([self._tag + term for term in terms])
        with self._store.database.reading() as connection:
            if self._dialect == "postgresql":
                connection.exec_driver_sql("SET LOCAL jit = off")  # Compiling takes longer than the query.
            found = connection.scalars(sa.text(_HOLDING[self._dialect]), {"terms": tagged})
            return dict(zip(terms, map(_numbers, found), strict=True))

    def present(self, numbers: Collection[int]) -> list[int]:
        """Those of the numbers that are indexed, in the order given."""
        indexed = sa.select(memory_terms.c.number).filter_by(owner=self._store.owner)
        with self._store.database.reading() as connection:
            found = set(connection.scalars(indexed.where(memory_terms.c.number.in_(list(numbers)))))
        return [number for number in numbers if number in found]

    def between(self, start: datetime, end: datetime) -> Numbers:
        during = sa.select(memories.c.number).filter_by(owner=self._store.owner)
        during = during.where(memories.c.at >= start, memories.c.at < end)
        latest = during.order_by(memories.c.at.desc()).limit(MOST_IN_A_PERIOD).subquery()
        with self._store.database.reading() as connection:
            joined = sa.func.aggregate_strings(sa.cast(latest.c.number, sa.Text), ",")
            return _numbers(connection.scalar(sa.select(joined)))

    def _count(self, more: int) -> None:
        self._store.lock()
        if not self._store.update(memory_heads, {"indexed": self.size + more}):
            self._store.insert(memory_heads, indexed=more, version=VERSION)


def _numbers(joined: str | None) -> Numbers:
    """One string is many times quicker to fetch than a row for each number."""
    return np.sort(np.fromstring(joined or "", dtype=np.int64, sep=","), kind="stable")
