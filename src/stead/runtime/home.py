"""A home: the database, and whose rows are whose. Each sandbox is an owner of its own, apart from the real user."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa
from filelock import FileLock, Timeout

from stead.config.errors import BadInputError, SteadError
from stead.config.settings import Settings
from stead.store import tables
from stead.store.database import USER, Database, Store

if TYPE_CHECKING:
    from stead.skills.library import Library

_SANDBOX = f"{USER}/sandbox/"


@dataclass(frozen=True)
class Home:
    settings: Settings
    database: Database

    @classmethod
    def open(cls, settings: Settings) -> "Home":
        return cls(settings, Database.open(settings))

    def store(self, sandbox: str | None = None) -> Store:
        return Store(self.database, _SANDBOX + sandbox if sandbox else USER)

    def policy_path(self, sandbox: str | None = None) -> Path:
        return self.settings.home / (f"policy-{sandbox}.toml" if sandbox else "policy.toml")

    def library(self, sandbox: str | None = None) -> "Library":
        from stead.skills.library import Library

        return Library(self.store(), self.store(sandbox))

    def sandbox_of(self, table: sa.Table, id: str) -> str | None:
        """The sandbox that an errand or question belongs to; None for the real user's."""
        own = (table.c.owner == USER) | table.c.owner.startswith(_SANDBOX)
        with self.database.transaction() as connection:
            owner = connection.scalar(sa.select(table.c.owner).where(own, table.c.id == id)) if id.isalnum() else None
        if owner is None:
            raise BadInputError(f"There is no {table.name.removesuffix('s')} {id!r}. `stead errands` lists them.")
        return None if owner == USER else str(owner).removeprefix(_SANDBOX)

    def at_errand(self, id: str, *, keep_model: bool) -> tuple["Home", str | None]:
        """The home as an errand was begun in it, with the model that was chosen for it, and the errand's sandbox."""
        sandbox = self.sandbox_of(tables.errands, id)
        model = self.store(sandbox).select(tables.errands, id=id)[0].options.get("model")
        settings = self.settings.model_copy(update={"model": model}) if model and keep_model else self.settings
        return Home(settings, self.database), sandbox

    def is_from_gateway(self, question: str) -> bool:
        store = self.store(self.sandbox_of(tables.questions, question))
        return bool(store.select(tables.gateway_errands, id=store.select(tables.questions, id=question)[0].errand))

    def at_question(self, id: str, *, keep_model: bool) -> tuple["Home", str | None]:
        store = self.store(self.sandbox_of(tables.questions, id))
        return self.at_errand(store.select(tables.questions, id=id)[0].errand, keep_model=keep_model)

    def sandboxes(self, table: sa.Table = tables.errands) -> list[str]:
        """Those that have rows in the table."""
        query = sa.select(table.c.owner).where(table.c.owner.startswith(_SANDBOX)).distinct()
        with self.database.transaction() as connection:
            return sorted(owner.removeprefix(_SANDBOX) for owner in connection.scalars(query))

    def forget(self, sandbox: str) -> None:
        """Drop a sandbox's errands, questions, bindings, memory and logs, which describe a world that is gone."""
        with self.database.transaction():
            for table in tables.metadata.sorted_tables:
                self.store(sandbox).delete(table)

    @contextmanager
    def working_on(self, errand: str) -> Iterator[None]:
        """One process at a time carries an errand on. The system lets go of the lock when that process dies."""
        try:
            lock = self._lock(errand).acquire(timeout=0.5)
        except Timeout as error:
            raise SteadError(f"The errand {errand} is running in another process.") from error
        with lock:
            yield

    def is_worked_on(self, errand: str) -> bool:
        try:
            with self._lock(errand).acquire(timeout=0):
                return False
        except Timeout:
            return True

    def _lock(self, errand: str) -> FileLock:
        return FileLock(self.settings.home / "locks" / f"{errand}.lock")
