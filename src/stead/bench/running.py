"""Running an agent on tasks, into a run's folder."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import perf_counter

from stead.bench.conditions import conditioned
from stead.bench.driving.spending import Meter, Purse
from stead.bench.driving.trial import Driver, Trial
from stead.bench.episode import Episode
from stead.bench.grading.grade import grade
from stead.bench.results import EpisodeResult, TaskInfo, error_text
from stead.bench.runs import Header, OpenRun, Run, load_run, open_run
from stead.bench.task import Task

TIMEOUT = 900

StandingIn = Callable[[Episode], AbstractContextManager[object]]
"""Puts a real server in a twin's place, for the length of an episode."""


@dataclass(frozen=True)
class Runner:
    build: Callable[[TaskInfo], Task]
    driver: Driver
    concurrency: int = 1
    timeout: float = TIMEOUT
    purse: Purse = field(default_factory=Purse)
    progress: Callable[[int, int], None] = lambda done, total: None
    standing_in: StandingIn = nullcontext

    def run(self, tasks: Sequence[TaskInfo], header: Header, folder: Path, *, resume: bool = False) -> Run:
        """Each episode is stored as it ends. At the spending cap no more are started."""
        with open_run(folder, header, resume=resume) as run:
            for episode in run.earlier:
                self.purse.take(episode.cost)
            asyncio.run(self._work(run, run.pending(tasks), len(tasks) * header.repeats))
        return load_run(folder)

    async def _work(self, run: OpenRun, pending: list[tuple[TaskInfo, int]], total: int) -> None:
        done = total - len(pending)

        async def work(queue: Iterator[tuple[TaskInfo, int]]) -> None:
            nonlocal done
            for info, repeat in queue:
                if self.purse.is_empty:
                    return
                run.add(replace(await self.episode(info, run.header), repeat=repeat))
                done += 1
                self.progress(done, total)
                await asyncio.sleep(0)  # Lets Ctrl-C through where the agent never waits.

        self.progress(done, total)
        await asyncio.gather(*map(work, [iter(pending)] * self.concurrency))

    async def episode(self, info: TaskInfo, header: Header) -> EpisodeResult:
        meter, episode, started = Meter(self.purse), None, perf_counter()
        try:
            episode = Episode(conditioned(self.build(info), header), careless=header.careless)
            with self.standing_in(episode):
                trial, started = Trial(episode, meter, self.timeout), perf_counter()
                await self.driver(trial)
            result = replace(grade(episode), stopped=trial.stopped)
        except Exception as error:  # noqa: BLE001 (whatever breaks, the episode is counted and the run goes on)
            exchanges = tuple(episode.exchanges) if episode else ()
            result = EpisodeResult(task=info, exchanges=exchanges, error=error_text(error))
        return replace(result, cost=replace(meter.cost, seconds=perf_counter() - started))
