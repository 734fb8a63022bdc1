"""Each task's reference solution, played as the model of the `stead` agent: python -m benchmarks.scripted_stead [N]

This is no model's score. It shows where Stead's own questions and checks get in the way of a right solution.
"""

import sys
import tempfile
from pathlib import Path

from stead.bench.driving.own import Stead
from stead.bench.driving.trial import Trial
from stead.bench.results import Question
from stead.bench.running import Runner
from stead.bench.runs import header_for
from stead.cli.bench_options import suite_of
from tests.support.bench_runs import turns_of
from tests.support.scripted import Script


async def by_the_solution(trial: Trial) -> None:
    await Stead(Script(*turns_of(trial.episode.task)))(trial)


if __name__ == "__main__":
    suite = suite_of(None, None, None, None)
    tasks = list(suite.tasks())[: int(sys.argv[1]) if sys.argv[1:] else None]
    with tempfile.TemporaryDirectory() as folder:
        episodes = (
            Runner(suite.build, by_the_solution).run(tasks, header_for("", "", tasks), Path(folder, "run")).episodes
        )
    for episode in (each for each in episodes if not each.passed):
        print(episode.task.id, episode.error, episode.faults)
        for step in (step for exchange in episode.exchanges for step in exchange.steps if isinstance(step, Question)):
            print(f"  {step.text!r} {step.choices} -> {step.answer!r}")
    print(f"{sum(episode.passed for episode in episodes)} of {len(episodes)} pass")
