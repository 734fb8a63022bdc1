"""A numbered feed of what has changed for an owner, so that any process can follow what another does."""

from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa

from stead.store import tables
from stead.store.database import Store

MOST_AT_ONCE = 500
_TABLE = tables.changes
_LAST = sa.select(sa.func.max(_TABLE.c.number)).where(_TABLE.c.owner == sa.bindparam("owner"))
_SINCE = (
    sa.select(_TABLE.c.number, _TABLE.c.kind, _TABLE.c.id)
    .where(_TABLE.c.owner == sa.bindparam("owner"), _TABLE.c.number > sa.bindparam("after"))
    .order_by(_TABLE.c.number)
    .limit(MOST_AT_ONCE)
)


@dataclass(frozen=True)
class Change:
    """It says only what to look at again."""

    number: int
    kind: str
    id: str


@dataclass(frozen=True)
class Changes:
    store: Store

    def note(self, kind: str, id: str) -> None:
        """Call it in the transaction that makes the change."""
        with self.store.database.transaction():
            self.store.lock()
            self.store.insert(_TABLE, number=self.last() + 1, at=datetime.now(UTC), kind=kind, id=id)

    def last(self) -> int:
        with self.store.database.reading() as connection:
            return connection.scalar(_LAST, {"owner": self.store.owner}) or 0

    def since(self, number: int) -> list[Change]:
        with self.store.database.reading() as connection:
            return [Change(*row) for row in connection.execute(_SINCE, {"owner": self.store.owner, "after": number})]

    def drop_before(self, moment: datetime) -> None:
        """The last is kept, since the numbers go on from it."""
        with self.store.database.transaction() as connection:
            old = (_TABLE.c.owner == self.store.owner, _TABLE.c.at < moment, _TABLE.c.number < self.last())
            connection.execute(sa.delete(_TABLE).where(*old))
