"""The write journal. A write is entered before it goes, so that after any crash it is known to have been tried."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Row

from stead.config.files import Data
from stead.connectors.profile import Effect
from stead.guard.calls import Call
from stead.store import tables
from stead.store.database import Store

Status = Literal["done", "failed", "unknown", "planned"]
"""A dry run's writes are `planned`."""


class Reached(Data):
    """A target of a write."""

    id: str
    label: str


class Write(Data):
    call: Call
    effect: Effect
    does: str
    app: str
    targets: tuple[Reached, ...] = ()
    addressed: bool = False
    """Whether it sent something to its targets, and did not just act on them."""
    key: str | None = None
    """The idempotency key that went with it."""
    part: str = ""
    """The part of the errand that made it."""
    handle: int | None = None
    lost: bool = False
    """Its reply never came, whatever was found out since."""
    unseen: bool = False
    """The app said that it was done, but reading back did not show it."""
    shown: str | None = None
    """The id under which reading back found it, where only one thing could be it."""
    undoes: int | None = None
    """The number of the write that it takes back."""
    note: str = "Stead was stopped before the reply came."
    """How it ended; in a dry run, what the user would be asked."""


@dataclass(frozen=True)
class Entry:
    errand: str
    number: int
    at: datetime
    status: Status
    write: Write


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store

    def open(self, errand: str, write: Write, at: datetime, status: Status = "unknown") -> Entry:
        """Enter a write as `unknown`, which it stays unless its result is entered."""
        row = {"at": at, "digest": write.call.digest, "status": status, "write": write.model_dump(mode="json")}
        return Entry(errand, self._store.append(tables.journal, errand, **row), at, status, write)

    def settle(self, entry: Entry, status: Status, write: Write) -> None:
        values = {"status": status, "write": write.model_dump(mode="json")}
        self._store.update(tables.journal, values, errand=entry.errand, number=entry.number)

    def of(self, errand: str) -> list[Entry]:
        return list(map(_entry, self._store.select(tables.journal, tables.journal.c.number, errand=errand)))

    def same_as(self, call: Call) -> list[Entry]:
        """Every time that this very call was made, in any errand, oldest first."""
        order = tables.journal.c.at, tables.journal.c.number
        rows = self._store.select(tables.journal, *order, digest=call.digest)
        return [_entry(row) for row in rows if row.status != "planned"]


def _entry(row: Row[Any]) -> Entry:
    return Entry(row.errand, row.number, row.at, row.status, Write.model_validate(row.write))
