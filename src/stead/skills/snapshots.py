"""What a source held when a skill last looked, so that it can tell what has changed."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from stead.store import tables
from stead.store.database import Store


class Snapshots:
    def __init__(self, store: Store) -> None:
        self._store = store

    def compare(self, skill: str, source: str, lines: Sequence[str], errand: str, now: datetime) -> dict[str, Any]:
        """Against the last errand that was done: one that failed never told the user what it saw."""
        where: dict[str, Any] = {"skill": skill, "source": sha256(ascii(source).encode()).hexdigest()}
        with self._store.database.transaction():
            rows = self._store.select(tables.skill_snapshots, tables.skill_snapshots.c.created.desc(), **where)
            if errand not in [row.errand for row in rows]:
                fields = {"errand": errand, "created": datetime.now(UTC), "at": now, "lines": list(lines)}
                self._store.insert(tables.skill_snapshots, **where, **fields)
            done = [row for row in rows if self._store.select(tables.errands, id=row.errand, status="done")]
            for stale in done[1:]:
                self._store.delete(tables.skill_snapshots, **where, errand=stale.errand)
        if not done:
            return {"since": None, "added": [], "removed": []}
        since = done[0].at.astimezone(now.tzinfo).isoformat()
        return {"since": since, "added": _only_in(lines, done[0].lines), "removed": _only_in(done[0].lines, lines)}


def _only_in(lines: Sequence[str], others: Sequence[str]) -> list[str]:
    known = set(others)
    return [line for line in dict.fromkeys(lines) if line not in known]
