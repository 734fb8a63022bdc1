"""Numbering items so that a number says what is next to it.

A scene is a stretch of one thread with no long pause. An item's number is its scene's, followed by its place there.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from stead.memory.items import Item
from stead.store.tables import memories

SCENE_BITS = 10
LONGEST_SCENE = 1000
"""Less than the bits allow, so that no item seems to be next to one of the following scene."""
LONG_PAUSE = timedelta(hours=6)


@dataclass(frozen=True)
class _Last:
    number: int
    at: datetime | None

    def leads_to(self, item: Item) -> bool:
        paused = self.at and item.at and abs(item.at - self.at) > LONG_PAUSE
        return not paused and self.number % (1 << SCENE_BITS) < LONGEST_SCENE


class Numbering:
    """Good for one transaction. Scenes are counted over all owners, since FTS5 has one series of row ids."""

    def __init__(self, connection: sa.Connection, owner: str) -> None:
        self._connection, self._owner = connection, owner
        self._scene: int = (connection.scalar(sa.select(sa.func.max(memories.c.number))) or 0) >> SCENE_BITS
        self._last: dict[str | None, _Last | None] = {None: None}

    def next(self, item: Item) -> int:
        # An imported log may name no thread, yet lines that have speakers or times follow each other.
        follows = item.thread is not None or (item.kind == "conversation" and bool(item.speaker or item.at))
        last = self._last_of(item.thread) if follows else None
        if last and last.leads_to(item):
            number = last.number + 1
        else:
            self._scene += 1
            number = self._scene << SCENE_BITS
        if follows:
            self._last[item.thread] = _Last(number, item.at)
        return number

    def _last_of(self, thread: str | None) -> _Last | None:
        if thread not in self._last:
            row = self._connection.execute(_LAST_OF_THREAD, {"owner": self._owner, "thread": thread}).first()
            self._last[thread] = _Last(*row) if row else None
        return self._last[thread]


_LAST_OF_THREAD = (
    sa.select(memories.c.number, memories.c.at)
    .filter_by(owner=sa.bindparam("owner"), thread=sa.bindparam("thread"))
    .order_by(memories.c.number.desc())
    .limit(1)
)
