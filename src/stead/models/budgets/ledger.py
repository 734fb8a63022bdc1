"""A user's running totals. A check reads a few rows by their keys, however much has been spent before."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache
from importlib import import_module
from typing import Any

import sqlalchemy as sa

from stead.models.budgets.amounts import DEFAULTS, Limits, Measure, Period, Spend
from stead.store import tables
from stead.store.database import Store, new_id

_COUNTS = tuple(vars(Spend()))


def errand_scope(id: str) -> str:
    """A whole errand's has its parts' spending too."""
    return f"errand:{id}"


def day_scope(day: date) -> str:
    return f"day:{day:%Y-%m-%d}"


def month_scope(day: date) -> str:
    return f"month:{day:%Y-%m}"


@dataclass(frozen=True)
class Tally:
    scope: str
    model: str
    """Empty for tool calls and time."""
    spend: Spend


@dataclass(frozen=True)
class Ledger:
    store: Store

    @contextmanager
    def locked(self) -> Iterator[sa.Connection]:
        """The lock is its own and is always taken last, since a sandbox's transaction holds another owner's."""
        with self.store.database.transaction() as connection:
            Store(self.store.database, f"ledger of {self.store.owner}").lock()
            yield connection

    def add(self, scopes: Sequence[str], model: str, spend: Spend) -> None:
        rows = [{"owner": self.store.owner, "scope": scope, "model": model, **vars(spend)} for scope in scopes]
        with self.locked() as connection:
            connection.execute(_adding(connection.dialect.name), rows)

    def tallies(self, scopes: Sequence[str]) -> list[Tally]:
        return [Tally(row.scope, row.model, Spend(*row[3:])) for row in self._rows(tables.tallies, scopes)]

    def totals(self, scopes: Sequence[str]) -> dict[str, Spend]:
        totals = dict.fromkeys(scopes, Spend())
        for tally in self.tallies(scopes):
            totals[tally.scope] += tally.spend
        return totals

    def limits(self, *scopes: str) -> dict[str, Limits]:
        """Each period's, and each given scope's: its period's, with what the user has allowed beyond them."""
        stored = {row.scope: row.limits for row in self._rows(tables.limits, [*DEFAULTS, *scopes])}
        found = {str(period): usual.model_copy(update=stored.get(period)) for period, usual in DEFAULTS.items()}
        for scope in scopes:
            usual = found[scope.partition(":")[0]]
            set_ones = (
                (name, most) for name, most in stored.get(scope, {}).items() if getattr(usual, name) is not None
            )
            found[scope] = usual.model_copy(update={name: max(most, getattr(usual, name)) for name, most in set_ones})
        return found

    def set_limits(self, period: Period, changes: Limits) -> None:
        """Only what `changes` was given is changed."""
        with self.locked():
            self._save(period, self._saved(period) | changes.model_dump(exclude_unset=True))

    def allow(self, scope: str, measure: Measure, most: float) -> None:
        """For this one errand or day."""
        with self.locked():
            saved = self._saved(scope)
            self._save(scope, saved | {measure: max(most, saved.get(measure, 0))})

    def drop_limits(self, scope: str) -> None:
        self.store.delete(tables.limits, scope=scope)

    def hold(self, errand: str, seconds: float) -> str:
        """Note a request under way, which others may wait for until it is overdue."""
        id, until = new_id("r"), datetime.now(UTC) + timedelta(seconds=seconds)
        self.store.insert(tables.reservations, id=id, errand=errand, until=until)
        return id

    def let_go(self, **where: str) -> None:
        """By `id` or by `errand`. What they reserved stays in the tallies."""
        self.store.delete(tables.reservations, **where)

    def under_way(self) -> list[str]:
        """The errand of each request."""
        now, rows = datetime.now(UTC), self.store.select(tables.reservations)
        for row in rows:
            if row.until <= now:
                self.let_go(id=row.id)
        return [row.errand for row in rows if row.until > now]

    def _saved(self, scope: str) -> dict[str, Any]:
        return next((row.limits for row in self._rows(tables.limits, [scope])), {})

    def _save(self, scope: str, limits: dict[str, Any]) -> None:
        if not self.store.update(tables.limits, {"limits": limits}, scope=scope):
            self.store.insert(tables.limits, scope=scope, limits=limits)

    def _rows(self, table: sa.Table, scopes: Sequence[str]) -> list[sa.Row[Any]]:
        with self.store.database.reading() as connection:
            return list(connection.execute(_among(table), {"owner": self.store.owner, "scopes": list(scopes)}))


@cache
def _among(table: sa.Table) -> Any:
    scopes = sa.bindparam("scopes", expanding=True, type_=sa.Text)
    return sa.select(table).where(table.c.owner == sa.bindparam("owner"), table.c.scope.in_(scopes))


@cache
def _adding(dialect: str) -> Any:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(tables.tallies)
    sums = {name: tables.tallies.c[name] + insert.excluded[name] for name in _COUNTS}
    return insert.on_conflict_do_update(index_elements=["owner", "scope", "model"], set_=sums)
