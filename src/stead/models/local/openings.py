"""What the model made of a conversation's stable opening, kept on disk so that it is read only once."""

import hashlib
import os
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.metadata import version
from itertools import takewhile
from pathlib import Path

from stead.config.errors import SteadError
from stead.models.local.engine import Engine, RefusedError
from stead.models.structured import Turn

MAX_BYTES = 3_000_000_000

_PLACEHOLDER = "REQUEST"


class DamagedOpeningError(SteadError):
    """The engine died of a saved file, which is now deleted."""


class Openings:
    """Only ever a saving: the engine compares tokens itself, and reads again whatever is missing or damaged."""

    def __init__(self, engine: Engine, weights: Path, folder: Path, say: Callable[[str], None]) -> None:
        stat = weights.stat()
        self._identity = f"{weights.resolve()} {stat.st_size} {stat.st_mtime_ns} {version('xllamacpp')}"
        self._engine = engine
        self._folder = folder
        self._say = say
        self._loaded: Path | None = None

    def recall(self, turns: Sequence[Turn]) -> None:
        """Leave the engine as if it had just read the stable turns at the start of `turns`."""
        stable = list(takewhile(lambda turn: turn.stable, turns))
        if not stable:
            self._loaded = None
            return
        opening = self._engine.render([*stable, Turn("user", _PLACEHOLDER)]).rpartition(_PLACEHOLDER)[0]
        path = self._folder / f"{hashlib.sha256((self._identity + opening).encode()).hexdigest()[:32]}.kv"
        if path != self._loaded and not self._restore(path):
            self._say("The local model is reading instructions that are new to it. This is done once.")
            self._engine.complete(opening, limit=1)
            self._save(path)
        self._loaded = path

    def _restore(self, path: Path) -> bool:
        try:
            os.utime(path)
            self._engine.restore(path.name)
        except (OSError, RefusedError):
            return False
        except SteadError as error:
            with suppress(OSError):
                path.unlink()
            raise DamagedOpeningError(str(error)) from error
        return True

    def _save(self, path: Path) -> None:
        partial = path.with_suffix(f".{secrets.token_hex(4)}.partial")
        try:
            self._engine.save(partial.name)
            partial.replace(path)
        except (OSError, RefusedError):
            self._say(f"Cannot write to {self._folder}, so the next start will be slow too. Is the disk full?")
        with suppress(OSError):
            partial.unlink(missing_ok=True)
            prune(self._folder, MAX_BYTES)


def prune(folder: Path, limit: int) -> None:
    """Keep the most recently used files that fit in `limit` bytes."""
    total = 0
    for path in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime, reverse=True):
        total += path.stat().st_size
        if total > limit:
            path.unlink(missing_ok=True)
