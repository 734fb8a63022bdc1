"""The queue: a row for each errand that has work to do, naming the worker that has it.

A row is added in the transaction that starts, answers or resumes its errand, so no errand can be lost between the two.
One that waits on a question has no row, and costs nothing.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from stead.agent.errands import Errands
from stead.runtime.users import user_of
from stead.store import statements, tables
from stead.store.database import Database, Store, StoreError

LATE = timedelta(hours=1)
"""An errand that is taken up so long after it was asked for has its sends confirmed first."""

_RUNS = tables.runs
_HELD = sa.select(_RUNS).where(_RUNS.c.worker.is_not(None))
_USERS_IN_LINE = (
    sa.select(_RUNS.c.user).where(_RUNS.c.worker.is_(None)).group_by(_RUNS.c.user).order_by(sa.func.min(_RUNS.c.asked))
)
_IN_LINE = (
    sa.select(_RUNS)
    .where(_RUNS.c.worker.is_(None), _RUNS.c.user == sa.bindparam("name"))
    .order_by(_RUNS.c.asked)
    .limit(sa.bindparam("most"))
)


class TakenOverError(StoreError):
    """Another worker has the errand now, so this one may store and send nothing more for it."""


@dataclass(frozen=True)
class Run:
    owner: str
    errand: str
    user: str
    asked: datetime
    """When the user last acted on it."""
    worker: str | None
    takeovers: int
    """How often in a row it has been taken from a worker that got no further."""
    progress: int
    cancelled: bool


@dataclass(frozen=True)
class Runs:
    """One owner's. Each change is made under the owner's lock, as each fenced transaction is."""

    store: Store

    def add(self, errand: str, now: datetime) -> None:
        fresh = {"user": user_of(self.store.owner), "asked": now, "takeovers": 0, "progress": 0, "cancelled": False}
        self.store.put(_RUNS, fresh, errand=errand)

    def get(self, errand: str) -> Run | None:
        return next((Run(**row._mapping) for row in self.store.select(_RUNS, errand=errand)), None)

    def take(self, run: Run, worker: str, most: int | None = None) -> Run | None:
        """None if another worker was first, or if its user has `most` running."""
        with self.store.database.transaction() as connection:
            self.store.lock()
            running = sa.select(sa.func.count()).where(_RUNS.c.user == run.user, _RUNS.c.worker.is_not(None))
            if most and run.worker is None and connection.execute(running).scalar_one() >= most:
                return None
            where = statements.parameters({"owner": self.store.owner, "errand": run.errand})
            progress = connection.scalar(statements.last_number(tables.events), where) or 0
            takeovers = run.takeovers + 1 if run.worker and progress == run.progress else 0
            taken = {"worker": worker, "progress": progress, "takeovers": takeovers}
            won = self.store.update(_RUNS, taken, errand=run.errand, worker=run.worker)
            return self.get(run.errand) if won else None

    def check(self, errand: str, worker: str) -> None:
        self.store.lock()
        if not self.store.select(_RUNS, errand=errand, worker=worker):
            raise TakenOverError(f"Another worker has taken over the errand {errand}.")

    def release(self, errand: str, worker: str | None) -> None:
        """One that still has work to do, perhaps from an answer that has just come, goes back in line."""
        with self.store.database.transaction():
            self.store.lock()
            found = Errands(self.store).get(errand)
            if found and found.status == "running":
                self.store.update(_RUNS, {"worker": None}, errand=errand, worker=worker)
            else:
                self.store.delete(_RUNS, errand=errand, worker=worker)

    def ask_to_cancel(self, errand: str) -> None:
        self.store.update(_RUNS, {"cancelled": True}, errand=errand)


def held(database: Database) -> list[Run]:
    with database.reading() as connection:
        return [Run(**row._mapping) for row in connection.execute(_HELD)]


def next_in_line(database: Database, running: Collection[Run], each: int, most: int) -> list[Run]:
    """Users take turns, so that one with a long backlog keeps nobody else waiting."""
    counts, turns = Counter(run.user for run in running), list[tuple[int, Run]]()
    with database.reading() as connection:
        users = [user for user in connection.scalars(_USERS_IN_LINE) if counts[user] < each]
        for user in users[:most]:
            rows = connection.execute(_IN_LINE, {"name": user, "most": min(most, each - counts[user])})
            turns += enumerate((Run(**row._mapping) for row in rows), counts[user])
    return [run for _, run in sorted(turns, key=lambda turn: turn[0])][:most]
