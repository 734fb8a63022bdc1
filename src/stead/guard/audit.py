"""The audit log: each decision with its reason, in a hash chain for each owner."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import Any, Literal

import sqlalchemy as sa

from stead.config.errors import SteadError
from stead.config.files import Data
from stead.guard.calls import Call
from stead.store import tables
from stead.store.database import Database, Store

Decision = Literal["allowed", "refused", "asked", "answered", "done", "failed", "unknown", "skipped"]


class Entry(Data):
    version: Literal[1] = 1
    at: datetime
    errand: str
    decision: Decision
    reason: str
    call: Call | None = None
    skill: str = ""


@dataclass(frozen=True)
class Head:
    """The end of a chain. Kept elsewhere, it shows whether the whole log was rewritten."""

    number: int = 0
    hash: str = ""


class BrokenChainError(SteadError):
    pass


class Audit:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, entry: Entry) -> None:
        text = json.dumps(entry.model_dump(mode="json"), sort_keys=True)
        with self._store.database.transaction():
            self._store.lock()
            last = self._head()
            head = self._next(last, entry.errand, text)
            self._store.insert(tables.audit, errand=entry.errand, entry=text, **vars(head))
            if last.number:
                self._store.update(tables.audit_heads, vars(head))
            else:
                self._store.insert(tables.audit_heads, **vars(head))

    def entries(self, *, errand: str | None = None, last: int | None = None) -> list[tuple[int, Entry]]:
        where = {"errand": errand} if errand else {}
        rows = self._store.select(tables.audit, tables.audit.c.number.desc(), limit=last, **where)
        try:
            return [(row.number, Entry.model_validate(json.loads(row.entry))) for row in reversed(rows)]
        except ValueError as error:
            raise BrokenChainError("An entry of the audit log is damaged. `stead audit verify` finds it.") from error

    def verify(self) -> Head:
        head = Head()
        with self._store.database.transaction() as connection:
            self._store.lock()
            for row in self._rows(connection):
                head = self._next(head, row.errand, row.entry)
                if (row.number, row.hash) != (head.number, head.hash):
                    raise self._broken(f"entry {head.number} was changed or removed")
            if head != self._head():
                raise self._broken(f"it does not end where it should, after entry {head.number}")
        return head

    def _rows(self, connection: sa.Connection) -> Iterator[sa.Row[Any]]:
        query = sa.select(tables.audit).filter_by(owner=self._store.owner).order_by(tables.audit.c.number)
        yield from connection.execute(query.execution_options(yield_per=1000))

    def _head(self) -> Head:
        return next((Head(row.number, row.hash) for row in self._store.select(tables.audit_heads)), Head())

    def _next(self, last: Head, errand: str, text: str) -> Head:
        linked = json.dumps([last.hash, self._store.owner, last.number + 1, errand, text])
        return Head(last.number + 1, sha256(linked.encode()).hexdigest())

    def _broken(self, how: str) -> BrokenChainError:
        return BrokenChainError(f"The audit log of {self._store.owner} is broken: {how}.")


def audited_owners(database: Database) -> list[str]:
    owners = sa.union(sa.select(tables.audit.c.owner), sa.select(tables.audit_heads.c.owner))
    with database.transaction() as connection:
        return sorted(connection.scalars(owners))
