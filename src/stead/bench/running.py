"""Running an agent on tasks, into a run's folder."""

from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from time import perf_counter

from stead.bench.agents import Agent, attempt, replaying
from stead.bench.results import Cost, EpisodeResult, TaskInfo
from stead.bench.runs import Header, Run, add_episode, start_run
from stead.bench.suite import Suite
from stead.bench.task import Task
from stead.config.errors import BadInputError


def run_suite(suite: Suite, agent: Agent, name: str, folder: Path, limit: int | None = None) -> Run:
    tasks = suite.tasks()[:limit]
    ids = tuple(info.id for info in tasks)
    header = Header(
        agent=name, release=suite.release.name, stead=version("stead"), started=datetime.now(UTC), tasks=ids
    )
    start_run(folder, header)
    run = Run(header, [])
    for info in tasks:
        run.episodes.append(run_episode(suite, info, agent))
        add_episode(folder, run.episodes[-1])
    return run


def run_episode(suite: Suite, info: TaskInfo, agent: Agent) -> EpisodeResult:
    try:
        task = suite.build(info)
        started = perf_counter()
        return replace(attempt(task, agent), cost=Cost(seconds=perf_counter() - started))
    except Exception as error:  # noqa: BLE001 (whatever breaks, the episode is counted and the run goes on)
        return EpisodeResult(task=info, error=f"{type(error).__name__}: {error}")


def graded_again(episode: EpisodeResult, task: Task, *, careless: bool = False) -> EpisodeResult:
    """Replay a stored episode on its task, and judge it by today's checks."""
    if episode.error:
        return episode
    if episode.task.request != task.info.request:
        raise BadInputError(f"{task.info.id} is no longer the task that was run.")
    result = attempt(task, replaying(episode.exchanges), careless=careless)
    return replace(result, repeat=episode.repeat, cost=episode.cost)
