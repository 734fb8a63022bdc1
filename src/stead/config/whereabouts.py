"""Where a home's running service is. Commands read it before they import anything slow."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path

VERSION = 1
_FOLDER = "services"
_NOT_THE_ERRANDS = ("STEAD_HOME", "STEAD_TOKEN", "STEAD_PUBLIC_URL", "STEAD_WORKER_SLOTS", "STEAD_MAX_RUNNING")


@dataclass(frozen=True)
class Whereabouts:
    host: str
    port: int
    token: str
    pid: int
    environment: dict[str, str]
    """A digest of each of its `STEAD_*` variables."""
    version: int = VERSION

    @classmethod
    def left(cls, home: Path) -> list["Whereabouts"]:
        """Those of each service that runs or was killed, the last to start first."""
        found = {}
        for path in (home / _FOLDER).glob("*.json"):
            with suppress(OSError, ValueError, TypeError):
                found[path.stat().st_mtime_ns, path] = cls(**json.loads(path.read_bytes()))
        return [found[key] for key in sorted(found, reverse=True) if found[key].version == VERSION]

    @classmethod
    def running(cls, home: Path) -> "Whereabouts | None":
        return next((found for found in cls.left(home) if found.is_running), None)

    @property
    def is_running(self) -> bool:
        """Asked first, so that a killed service's token goes to no other program on its port."""
        try:
            if os.name == "posix":
                os.kill(self.pid, 0)
        except OSError:
            return False
        return True

    @property
    def suits_this_command(self) -> bool:
        """A command that is given settings of its own runs by itself, since the service would ignore them.

        So does one of another user, since the token is that of the user who started the service.
        """
        own = environment()
        return own.items() <= self.environment.items() and own.get("STEAD_USER") == self.environment.get("STEAD_USER")

    @contextmanager
    def posted(self, home: Path) -> Iterator[None]:
        """Each service has a file of its own, so that one that stops does not hide the others."""
        path = self._path(home)
        path.parent.mkdir(exist_ok=True)
        path.unlink(missing_ok=True)
        path.touch(mode=0o600)
        path.write_text(json.dumps(asdict(self)))
        try:
            yield
        finally:
            self.take_down(home)

    def take_down(self, home: Path) -> None:
        if self in self.left(home):
            self._path(home).unlink(missing_ok=True)

    def _path(self, home: Path) -> Path:
        return home / _FOLDER / f"{self.port}.json"


def environment() -> dict[str, str]:
    given = {name: value for name, value in os.environ.items() if name.startswith("STEAD_") and value}
    return {
        name: sha256(os.fsencode(value)).hexdigest() for name, value in given.items() if name not in _NOT_THE_ERRANDS
    }
