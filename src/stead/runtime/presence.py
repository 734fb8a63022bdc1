"""Which workers are alive.

A worker holds a file lock, which the system frees the moment that it dies. Where machines share a PostgreSQL it also
has a heartbeat, by the database's clock, and one that falls silent counts as dead even if it is only frozen.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from stead.runtime.home import Home
from stead.store import tables
from stead.store.database import FROZEN_SECONDS, Database, StoreError

BEAT_SECONDS = 2
_NOW = sa.func.timezone("UTC", sa.func.clock_timestamp(), type_=sa.DateTime)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Presence:
    database: Database
    folder: Path

    @classmethod
    def at(cls, home: Home) -> "Presence":
        return cls(home.database, home.machine.home / "locks")

    @contextmanager
    def of(self, worker: str) -> Iterator[None]:
        with FileLock(self._path(worker)), self._beating(worker) if self._is_shared else nullcontext():
            yield
        self._path(worker).unlink(missing_ok=True)

    def is_alive(self, worker: str) -> bool:
        if not self._is_shared:
            return self._is_locked(worker)
        recent = tables.workers.c.seen > _NOW - timedelta(seconds=FROZEN_SECONDS)
        with self.database.reading() as connection:
            is_beating = connection.scalar(sa.select(recent).where(tables.workers.c.id == worker))
        return bool(is_beating) and (not self._path(worker).exists() or self._is_locked(worker))

    def tidy(self) -> None:
        """Drop what workers that died long ago have left."""
        for path in self.folder.glob("worker-*.lock"):
            if not self.is_alive(path.stem) and not self._is_locked(path.stem):
                path.unlink(missing_ok=True)
        if self._is_shared:
            with self.database.transaction() as connection:
                connection.execute(sa.delete(tables.workers).where(tables.workers.c.seen < _NOW - timedelta(days=1)))

    @property
    def _is_shared(self) -> bool:
        return self.database.engine.name == "postgresql"

    def _path(self, worker: str) -> Path:
        return self.folder / f"{worker}.lock"

    def _is_locked(self, worker: str) -> bool:
        with suppress(Timeout):
            if self._path(worker).exists():
                FileLock(self._path(worker)).acquire(timeout=0).lock.release()
            return False
        return True

    @contextmanager
    def _beating(self, worker: str) -> Iterator[None]:
        """A thread keeps the beat, so that a slow step is not taken for a death."""
        self._beat(worker)
        stop = threading.Event()
        thread = threading.Thread(target=self._keep_beating, args=(worker, stop), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join(BEAT_SECONDS)
            with suppress(StoreError), self.database.transaction() as connection:
                connection.execute(sa.delete(tables.workers).filter_by(id=worker))

    def _keep_beating(self, worker: str, stop: threading.Event) -> None:
        while not stop.wait(BEAT_SECONDS):
            try:
                self._beat(worker)
            except StoreError as error:
                log.warning("heartbeat failed", extra={"error": str(error)})

    def _beat(self, worker: str) -> None:
        with self.database.transaction() as connection:
            if not connection.execute(sa.update(tables.workers).filter_by(id=worker).values(seen=_NOW)).rowcount:
                connection.execute(sa.insert(tables.workers).values(id=worker, seen=_NOW))
