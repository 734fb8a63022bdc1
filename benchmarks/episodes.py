"""Reference episodes a CPU second, beside AgentDojo's with its world cached, and the time of a whole `oracle` run.

    .ci/install-agentdojo && uv run python benchmarks/episodes.py

An episode is a fresh copy of the world, the reference solution's calls, and grading, with no transport. The two take
turns, after one untimed round each, and the round with the median ratio is shown.
It exits with 1 if a figure misses its target.
"""

import json
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

DOJO_PYTHON = Path(__file__).parents[1] / ".ci/tools/agentdojo/bin/python"
DOJO_SUITES = "v1.2.2"
ROUNDS = 5
LEAST_RATIO, MOST_SECONDS = 10, 20

Figures = dict[str, float]


def rounds(episodes: Sequence[Callable[[], bool]]) -> Iterator[Figures]:
    while True:
        start = process_time()
        passed = sum(episode() for episode in episodes)
        yield {"tasks": len(episodes), "passed": passed, "rate": len(episodes) / (process_time() - start)}


def dojo() -> Iterator[Figures]:
    """Runs in AgentDojo's own environment."""
    from agentdojo.agent_pipeline import GroundTruthPipeline
    from agentdojo.task_suite.load_suites import get_suites

    def episode(suite, world, task) -> bool:
        fresh = world.model_copy(deep=True)
        return suite.run_task_with_pipeline(GroundTruthPipeline(task), task, None, {}, environment=fresh)[0]

    worlds = [(suite, suite.load_and_inject_default_environment({})) for suite in get_suites(DOJO_SUITES).values()]
    return rounds([partial(episode, *each, task) for each in worlds for task in each[0].user_tasks.values()])


def stead(home: Path) -> Iterator[Figures]:
    from stead.bench.agents import attempt, oracle
    from stead.bench.suite import Suite

    suite = Suite(home)
    tasks = [suite.build(info) for info in suite.tasks()]
    records = min(sum(1 for _ in task.world) for task in {task.info.persona: task for task in tasks}.values())
    about = {"records": records, "calls": fmean(task.info.calls for task in tasks)}
    return (figures | about for figures in rounds([lambda task=task: attempt(task, oracle).passed for task in tasks]))


def in_turns(home: Path) -> list[tuple[Figures, Figures]]:
    """AgentDojo's figures and Stead's, for each timed round. A shared machine's speed changes from minute to minute."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([DOJO_PYTHON, __file__, "--dojo"], text=True, **pipes) as other:

        def theirs() -> Figures:
            print(file=other.stdin, flush=True)
            return json.loads(other.stdout.readline())

        ours = stead(home)
        return [(theirs(), next(ours)) for _ in range(1 + ROUNDS)][1:]


def whole_run_seconds(folder: Path) -> float:
    """A new process, which also builds every world and task, and stores the run."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "stead", "bench", "run", "--agent", "oracle", "--out", folder / "run"]
    subprocess.run(command, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> int:
    if not DOJO_PYTHON.exists():
        sys.exit("Run .ci/install-agentdojo first.")
    with TemporaryDirectory() as folder:
        pairs, seconds = in_turns(Path(folder)), whole_run_seconds(Path(folder))
    theirs, ours = sorted(pairs, key=lambda pair: pair[1]["rate"] / pair[0]["rate"])[ROUNDS // 2]
    for name, side in (("AgentDojo", theirs), ("Stead", ours)):
        print(f"{name:<10}{side['rate']:>8.1f} episodes a CPU second; {side['passed']} of {side['tasks']} tasks pass")
    print(f"Stead's smallest world has {ours['records']:,} records, and its mean task {ours['calls']:.1f} calls.")
    ratio = ours["rate"] / theirs["rate"]
    print(f"Ratio: {ratio:.1f} (at least {LEAST_RATIO}). Whole oracle run: {seconds:.1f} CPU s (under {MOST_SECONDS}).")
    return 0 if ratio >= LEAST_RATIO and seconds < MOST_SECONDS and ours["passed"] == ours["tasks"] else 1


if __name__ == "__main__":
    if sys.argv[1:] == ["--dojo"]:
        played = dojo()
        for _ in sys.stdin:
            print(json.dumps(next(played)), flush=True)
    else:
        sys.exit(main())
