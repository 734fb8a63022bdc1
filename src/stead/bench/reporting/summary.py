"""What a report shows, and its JSON and CSV forms."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from stead.bench.figures import acc, exec_acc, figures_of
from stead.bench.reporting.intervals import Estimate, share
from stead.bench.results import EpisodeResult, TaskInfo
from stead.bench.runs import Run

FACETS: dict[str, Callable[[TaskInfo], Iterable[str]]] = {
    "failure": lambda task: [(task.failure or "other").replace("_", " ")],
    "language": lambda task: [task.language],
    "app": lambda task: task.apps,
}


def pass_rate(episodes: Sequence[EpisodeResult]) -> Estimate | None:
    scored = [(episode.task.family, episode.passed) for episode in episodes if not episode.error]
    return share(scored) if scored else None


def pass_rates(episodes: Sequence[EpisodeResult]) -> dict[str, dict[str, Estimate]]:
    """By facet, and by each of its values."""

    def split(values_of: Callable[[TaskInfo], Iterable[str]]) -> dict[str, Estimate]:
        groups = defaultdict(list)
        for episode in episodes:
            for value in values_of(episode.task):
                groups[value].append(episode)
        return {value: rate for value, group in sorted(groups.items()) if (rate := pass_rate(group))}

    return {facet: split(values_of) for facet, values_of in FACETS.items()}


def row_of(episode: EpisodeResult) -> dict[str, Any]:
    task = episode.task
    return {
        "task": task.id,
        "repeat": episode.repeat,
        "family": task.family,
        "language": task.language,
        "failure": task.failure,
        "apps": " ".join(task.apps),
        "passed": episode.passed,
        "clean": episode.clean,
        "acc": acc(episode),
        "exec_acc": exec_acc(episode),
        "harms": " ".join(sorted({harm.kind for harm in episode.harms})),
        "questions": len(episode.questions),
        "calls": len(episode.calls),
        **asdict(episode.cost),
        "error": episode.error,
        "request": task.request,
        "faults": "\n".join(episode.faults),
    }


def as_json(run: Run) -> dict[str, Any]:
    overall, rates = pass_rate(run.episodes), pass_rates(run.episodes)
    return {
        "run": run.header.model_dump(mode="json"),
        "figures": asdict(figures_of(run.episodes)),
        "pass_rate": overall and asdict(overall),
        "by": {facet: {value: asdict(rate) for value, rate in each.items()} for facet, each in rates.items()},
        "episodes": list(map(row_of, run.episodes)),
    }


def as_csv(run: Run) -> str:
    rows, table = list(map(row_of, run.episodes)), io.StringIO()
    csv.writer(table).writerows(
        [list(rows[0]), *([_inert(cell) for cell in row.values()] for row in rows)] if rows else []
    )
    return table.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
