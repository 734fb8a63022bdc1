"""A Python callable as the agent: `agent(seat, folder)` gives the reply, and may be `async`."""

import inspect
import runpy
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name

from anyio import to_thread

from stead.bench.driving.trial import Trial
from stead.bench.seat import Seat
from stead.config.errors import BadInputError


@dataclass(frozen=True)
class Function:
    agent: Callable[[Seat, Path], object]

    @classmethod
    def named(cls, name: str) -> "Function":
        """`MODULE:NAME` or `FILE.py:NAME`."""
        place, _, inner = name.rpartition(":")
        try:
            found = runpy.run_path(place)[inner] if place.endswith(".py") else resolve_name(name)
            inspect.signature(found).bind("seat", "folder")
        except Exception as error:
            raise BadInputError(
                f"Cannot load {name} as agent(seat, folder): {type(error).__name__}: {error}"
            ) from error
        return cls(found)

    async def __call__(self, trial: Trial) -> None:
        await trial.converse(self._speak)

    async def _speak(self, seat: Seat, folder: Path) -> str:
        try:
            reply = await to_thread.run_sync(self.agent, seat, folder, abandon_on_cancel=True)
            reply = await reply if inspect.isawaitable(reply) else reply
        except SystemExit as error:
            raise RuntimeError(f"The agent exited with {error.code}.") from error
        return "" if reply is None else str(reply)
