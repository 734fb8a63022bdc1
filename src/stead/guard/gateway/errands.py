"""Which errand a host's call belongs to.

The guard keeps evidence, answers and repeats by errand, and a host never says where one ends. So a gateway's errand is
a run of calls under one request. It is stored, and any gateway process carries it on.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from stead.connectors.paths import leaves
from stead.guard.calls import Call
from stead.guard.journal import Journal
from stead.guard.questions import Asked, Choice, Questions
from stead.guard.rules.known import urls_in
from stead.store import tables
from stead.store.database import Store, new_id

PAUSE = timedelta(minutes=30)
"""A call after so long a silence begins a new errand."""
LONGEST = timedelta(hours=6)
MOST_CHARS = 2_000_000
CHARS_A_CALL = 4_000
"""What a call counts for besides its result, so that many small ones end an errand too."""
RETRY = timedelta(hours=1)
"""For so long the same write is a retry. Later it is a new one."""
KEPT = timedelta(days=1)
"""How long an errand's results, questions and answers outlast its last call."""


@dataclass(frozen=True)
class Placed:
    errand: str
    call: Call
    choice: Choice | None = None
    """The answer that put `call` in place of the host's own."""


@dataclass(frozen=True)
class Waiting:
    asked: Asked
    request: str
    at: datetime


class GatewayErrands:
    def __init__(self, store: Store, request: str = "") -> None:
        self._store, self._request = store, request
        self._questions, self._journal = Questions(store), Journal(store)

    def current(self, now: datetime) -> str:
        with self._store.database.transaction():
            self._store.lock()
            for row in self._store.select(tables.gateway_errands, request=self._request, ended=False):
                if now - row.last < PAUSE and now - row.at < LONGEST and row.size < MOST_CHARS:
                    self._store.update(tables.gateway_errands, {"last": now}, id=row.id)
                    return str(row.id)
            return self._begin(now)

    def place(self, write: Call, now: datetime) -> Placed:
        """A write goes back to the errand that asked about it or has just made it, and else to the current one."""
        self.drop_expired(now)
        current = self.current(now)
        rows = self._store.select(tables.gateway_errands, tables.gateway_errands.c.at.desc(), request=self._request)
        repeated = set()
        for row in rows:
            questions = self._questions.of(row.id)
            placed = _as_answered(Placed(row.id, write), questions)
            tries = [entry for entry in self._journal.same_as(placed.call) if entry.errand == row.id]
            if any(entry.status == "done" and now - entry.at >= RETRY for entry in tries):
                repeated.add(row.id)
            elif any(now - entry.at < RETRY for entry in tries) or self._is_held(placed, questions):
                return placed
        return Placed(self._begin(now) if current in repeated else current, write)

    def place_read(self, read: Call, now: datetime) -> Placed:
        """Only one with a link can have been asked about, so no other is looked for."""
        has_link = any(urls_in(value) for _, value in leaves(read.arguments) if isinstance(value, str))
        return self.place(read, now) if has_link else Placed(self.current(now), read)

    def grow(self, errand: str, chars: int) -> None:
        size = tables.gateway_errands.c.size + chars + CHARS_A_CALL
        self._store.update(tables.gateway_errands, {"size": size}, id=errand)

    def drop_expired(self, now: datetime) -> None:
        """The journal and the audit log stay: they are the record."""
        with self._store.database.transaction():
            for row in self._store.select(tables.gateway_errands):
                if now - row.last >= KEPT:
                    for table in (tables.results, tables.questions, tables.permits):
                        self._store.delete(table, errand=row.id)
                    self._store.delete(tables.gateway_errands, id=row.id)

    def waiting(self) -> list[Waiting]:
        """The open questions of every gateway, whatever its request, the latest first."""
        rows = self._store.select(tables.gateway_errands, tables.gateway_errands.c.at.desc())
        found = ((row, asked) for row in rows for asked in reversed(self._questions.of(row.id)))
        return [Waiting(asked, row.request, row.at) for row, asked in found if asked.open]

    def _begin(self, now: datetime) -> str:
        id = new_id("g")
        with self._store.database.transaction():
            self.drop_expired(now)
            self._store.update(tables.gateway_errands, {"ended": True}, request=self._request)
            row = {"request": self._request, "at": now, "last": now, "size": 0, "ended": False}
            self._store.insert(tables.gateway_errands, id=id, **row)
        return id

    def _is_held(self, placed: Placed, questions: list[Asked]) -> bool:
        """Whether it waits on the user there, was turned down, or has an answer yet to be used."""
        answers = [asked.answer for asked in questions if asked.question.call == placed.call]
        unused = self._questions.leave_for(placed.errand, placed.call)
        return unused is not None or any(answer is None or answer.declined for answer in answers)


def _as_answered(placed: Placed, questions: list[Asked]) -> Placed:
    """The call with the targets that the user chose. Each of its targets may have had a question of its own."""
    for asked in questions:
        choice = asked.answer.choice if asked.answer else None
        if asked.question.call == placed.call and choice and choice.permits and choice.permits[0].call != placed.call:
            others = [other for other in questions if other is not asked]
            return _as_answered(Placed(placed.errand, choice.permits[0].call, choice), others)
    return placed
