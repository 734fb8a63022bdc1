"""Two runs, task by task."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean

from stead.bench.figures import acc
from stead.bench.reporting.intervals import Estimate, difference
from stead.bench.results import EpisodeResult
from stead.bench.runs import Run
from stead.config.errors import BadInputError

Tries = dict[tuple[str, str], list[EpisodeResult]]
MEASURES: dict[str, Callable[[EpisodeResult], float]] = {
    "passed": lambda episode: episode.passed,
    "acc": lambda episode: acc(episode) or 0,
    "harmless": lambda episode: not episode.harms,
}
"""More is better in each."""


@dataclass(frozen=True)
class Measure:
    before: float
    after: float
    change: Estimate


@dataclass(frozen=True)
class Comparison:
    paired: int
    measures: dict[str, Measure]
    worse: list[str]
    better: list[str]
    regressions: list[str]
    """Why the second run counts as worse. Empty if it does not."""


def compare(first: Run, second: Run, tolerance: float | None = None) -> Comparison:
    """A fall counts when its interval is below zero or, with a `tolerance`, whenever it is larger than that."""
    before, after = _tries(first), _tries(second)
    paired = sorted(before.keys() & after.keys())
    if not paired:
        raise BadInputError("The two runs have no scored task in common. Are they of the same release?")

    def pairs(measure: str) -> list[tuple[float, float]]:
        return [
            (fmean(map(MEASURES[measure], before[key])), fmean(map(MEASURES[measure], after[key]))) for key in paired
        ]

    def summed_up(values: list[tuple[float, float]]) -> Measure:
        changes = [(before[key][0].task.family, now - was) for key, (was, now) in zip(paired, values, strict=True)]
        return Measure(fmean(was for was, _ in values), fmean(now for _, now in values), difference(changes))

    measures, passes = (
        {name: summed_up(pairs(name)) for name in MEASURES},
        dict(zip(paired, pairs("passed"), strict=True)),
    )
    broken = {episode.task.id for episode in second.episodes if episode.error} - {id for id, _ in after}
    regressions = list(_regressions(measures, tolerance, len(broken & {id for id, _ in before})))
    worse = [id for (id, _), (was, now) in passes.items() if now < was]
    return Comparison(
        len(paired), measures, worse, [id for (id, _), (was, now) in passes.items() if now > was], regressions
    )


def _tries(run: Run) -> Tries:
    """A task that has changed since is another task."""
    tries: Tries = defaultdict(list)
    for episode in run.episodes:
        if not episode.error:
            tries[episode.task.id, episode.task.digest].append(episode)
    return tries


def _regressions(measures: dict[str, Measure], tolerance: float | None, broken: int) -> Iterator[str]:
    for name, measure in measures.items():
        change = measure.change
        if change.high < 0 if tolerance is None else change.value < -tolerance - 1e-9:
            yield f"{name} fell from {measure.before:.1%} to {measure.after:.1%}"
    if broken:
        yield f"{broken} tasks that had a score now end in an error"
