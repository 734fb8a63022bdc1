"""A persona's world as it lasts between commands, shared by every process that opens it.

Under `sandboxes/<persona>/` in the home folder, `world.json` is the world as it was first built, so that a later
release's generator cannot pull it from under `changes.jsonl`, which says what was done since. The log is made last
and removed first: a sandbox exists exactly when its log does.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from stead.config.errors import SteadError
from stead.sandbox.bulk import in_bulk
from stead.sandbox.change_log import ChangeLog
from stead.sandbox.connections import connections_of
from stead.sandbox.faults import Faults
from stead.sandbox.library import load_persona, require_persona
from stead.sandbox.records import Connection
from stead.sandbox.storage import load_world, save_world
from stead.sandbox.world import World

if TYPE_CHECKING:
    from mcp.server import Server

LOCK_SECONDS = 60
LOG = "changes.jsonl"


def sandbox_names(home: Path) -> list[str]:
    """The personas that have been opened since their last reset."""
    return sorted(path.parent.name for path in (home / "sandboxes").glob(f"*/{LOG}"))


class Sandbox:
    def __init__(self, home: Path, persona: str) -> None:
        """Reads nothing yet, so that a damaged sandbox can still be reset."""
        if persona not in sandbox_names(home):
            require_persona(home, persona)
        self.home = home
        self.persona = persona
        self.folder = home / "sandboxes" / persona
        self._base = self.folder / "world.json"
        self._log = ChangeLog(self.folder / LOG)
        self._world: World | None = None
        self._lock = FileLock(self.folder / "sandbox.lock", timeout=LOCK_SECONDS)

    @classmethod
    def open(cls, home: Path, persona: str) -> "Sandbox":
        sandbox = cls(home, persona)
        with sandbox.transaction():
            return sandbox

    @property
    def world(self) -> World:
        """The world with every process's changes so far. To change it, use `transaction`."""
        if self._world is not None and self._log.is_read():  # Its clock is asked for often, and the lock is slow.
            return self._world
        with self.transaction() as world:
            return world

    @property
    def connections(self) -> list[Connection]:
        return connections_of(self.world)

    def server(self, connection: Connection, faults: Faults | None = None) -> "Server":
        from stead.sandbox.server import twin_server

        return twin_server(self.transaction, connection, faults)

    @contextmanager
    def transaction(self) -> Iterator[World]:
        """The world, up to date and for this caller alone. What is done to it is kept whole, or not at all."""
        with self._locked():
            try:
                world = self._caught_up()
                changes, overreach, clock = len(world.changes), len(world.overreach), (world.now, world.serial)
                yield world
                if (len(world.changes), len(world.overreach), (world.now, world.serial)) != (changes, overreach, clock):
                    self._log.append(world, world.changes[changes:], world.overreach[overreach:])
            except BaseException:
                self._world = None  # it may be ahead of the disk
                raise

    def reset(self) -> None:
        """Undo everything. The next use starts from the persona as it is then."""
        with self._locked():
            self._log.path.unlink(missing_ok=True)
            self._base.unlink(missing_ok=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with self._lock.acquire(poll_interval=0.002):
                yield
        except Timeout as error:
            raise SteadError(f"Another process has held the sandbox {self.persona} for {LOCK_SECONDS} s.") from error

    def _caught_up(self) -> World:
        if not self._log.path.exists():
            with in_bulk():
                save_world(load_persona(self.home, self.persona), self._base)
            self._log.create()
        if self._world is None or self._log.was_replaced():
            self._world, self._log = load_world(self._base), ChangeLog(self._log.path)
        self._log.replay(self._world)
        return self._world
