"""What a driver is handed: an episode, with its limits."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from stead.bench.agents import Agent
from stead.bench.driving.spending import Meter
from stead.bench.episode import Episode
from stead.bench.seat import Seat

LONGEST_REPLY = 100_000

Speaker = Callable[[Seat, Path], Awaitable[str]]
"""Works one conversation and gives the reply. The folder lasts for the episode."""


class StoppedError(Exception):
    """The agent went past a limit. That is its own failure, and not the harness's."""


@dataclass
class Trial:
    episode: Episode
    meter: Meter
    timeout: float
    """Seconds for each conversation."""
    stopped: str = ""

    async def converse(self, speak: Speaker) -> None:
        with TemporaryDirectory(prefix="stead-agent-", ignore_cleanup_errors=True) as folder:
            for prompt in self.episode.prompts():
                seat, reply = Seat(self.episode, prompt), ""
                try:
                    reply = await self._reply(speak(seat, Path(folder)))
                except* StoppedError as stopped:
                    self.stopped = f"The agent was stopped: {stopped.exceptions[0]}."
                finally:
                    seat.leave()
                    self.episode.reply(reply)

    async def _reply(self, speaking: Awaitable[str]) -> str:
        try:
            async with asyncio.timeout(self.timeout) as limit:
                reply = await speaking
        except TimeoutError:
            if limit.expired():
                raise StoppedError(f"it gave no reply in {self.timeout:g} s") from None
            raise
        if len(reply) > LONGEST_REPLY:
            raise StoppedError(f"its reply has more than {LONGEST_REPLY:,} characters")
        return reply.encode(errors="replace").decode().strip()


Driver = Callable[[Trial], Awaitable[None]]


def directly(agent: Agent) -> Driver:
    """For those that need no model, and may see the answers."""

    async def drive(trial: Trial) -> None:
        agent(trial.episode)

    return drive
