"""New runs from old ones: grading again, and merging shards. The old folders are left as they are."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from stead.bench.agents import attempt, replaying
from stead.bench.conditions import conditioned
from stead.bench.results import EpisodeResult, TaskInfo
from stead.bench.runs import Header, Run, open_run
from stead.bench.task import Task
from stead.config.errors import BadInputError, SteadError

_CHANGED = "The task is no longer the one that was run, so this episode cannot be graded again."


def regraded(run: Run, build: Callable[[TaskInfo], Task]) -> Run:
    """Replay each episode on its task, and judge it by today's checks."""
    if run.header.server:
        raise BadInputError(f"That run met a real {run.header.server} server, so it cannot be replayed on the twin.")
    episodes = [episode if episode.error else _graded_again(episode, build, run.header) for episode in run.episodes]
    return Run(run.header.model_copy(update={"stead": version("stead")}), episodes)


def _graded_again(old: EpisodeResult, build: Callable[[TaskInfo], Task], header: Header) -> EpisodeResult:
    changed = replace(old, changes=(), checkpoints=(), harms=(), error=_CHANGED)
    try:
        task = conditioned(build(old.task), header)
    except SteadError:
        return changed
    if task.info.request != old.task.request:
        return changed
    new = attempt(task, replaying(old.exchanges), careless=header.careless)
    if [call.status for call in new.calls] != [call.status for call in old.calls]:
        return changed
    return replace(new, repeat=old.repeat, cost=old.cost, stopped=old.stopped, player=old.player)


def merged(shards: Sequence[Run]) -> Run:
    first = min((shard.header for shard in shards), key=lambda header: header.started)
    if differing := {name for shard in shards for name in first.differences(shard.header, "tasks")}:
        raise BadInputError(f"These are not shards of one run. They differ in: {', '.join(sorted(differing))}.")
    tasks = Counter(id for shard in shards for id in shard.header.tasks)
    if twice := [id for id, count in tasks.items() if count > 1]:
        raise BadInputError(f"{twice[0]} is in more than one of the shards.")
    episodes = [episode for shard in shards for episode in shard.episodes]
    return Run(first.model_copy(update={"tasks": tuple(tasks)}), episodes)


def save_run(run: Run, folder: Path) -> None:
    with open_run(folder, run.header) as opened:
        for episode in run.episodes:
            opened.add(episode)
