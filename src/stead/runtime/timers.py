"""Things to be done at a time. They are rows, so they last through restarts and any worker can do them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from stead.store import tables
from stead.store.database import Database, Store

LEASE = timedelta(minutes=5)
"""A timer that is taken comes due again after so long, in case its worker dies."""

_TIMERS = tables.timers


@dataclass(frozen=True)
class Timer:
    owner: str
    kind: str
    id: str
    due: datetime


@dataclass(frozen=True)
class Timers:
    store: Store

    def set(self, kind: str, id: str, due: datetime) -> None:
        self.store.put(_TIMERS, {"due": due}, kind=kind, id=id)

    def clear(self, kind: str, id: str) -> None:
        self.store.delete(_TIMERS, kind=kind, id=id)

    def due(self, kind: str, id: str) -> datetime | None:
        return next((row.due for row in self.store.select(_TIMERS, kind=kind, id=id)), None)

    def move(self, timer: Timer, due: datetime | None) -> bool:
        """False if it was taken, set or cleared in the meantime."""
        unchanged = {"kind": timer.kind, "id": timer.id, "due": timer.due}
        if due is None:
            return self.store.delete(_TIMERS, **unchanged) > 0
        return self.store.update(_TIMERS, {"due": due}, **unchanged) > 0


def all_due(database: Database, now: datetime, most: int, but: Collection[str]) -> list[Timer]:
    """The longest due first, leaving out those of some owners."""
    wanted = _TIMERS.c.due <= now, _TIMERS.c.owner.not_in(but)
    query = sa.select(_TIMERS).where(*wanted).order_by(_TIMERS.c.due).limit(most)
    with database.reading() as connection:
        return [Timer(*row) for row in connection.execute(query)]
