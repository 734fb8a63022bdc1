"""How fast the sandbox is: a fork, a direct tool call, and a persona in a new process. All times are CPU time.

    uv run python benchmarks/sandbox.py [--persona ID] [--large RECORDS]

It exits with 1 if a figure misses its target.
"""

import argparse
import os
import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

from stead.sandbox import personas
from stead.sandbox.connections import connect
from stead.sandbox.records import Connection
from stead.sandbox.twin import Twin
from stead.sandbox.twins import load_twin, twin_names
from stead.sandbox.world import World

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.random_calls import Calls, call

CALLS_A_TOOL = 20
TRIES_A_TOOL = 1500
STARTS = 5
BUILD = "from stead.sandbox import personas; personas.build({!r})"
OPEN = "import pathlib, sys; from stead.sandbox.state import Sandbox; Sandbox.open(pathlib.Path(sys.argv[1]), {!r})"


def milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def size(world: World) -> int:
    return sum(1 for _ in world)


def fork_time(world: World) -> float:
    return median(milliseconds(lambda: [world.fork() for _ in range(100)]) / 100 for _ in range(50))


def grown(persona: str, records: int) -> World:
    """Part of a world does not grow with the scale, so two small ones give the slope."""
    one, three = size(personas.build(persona)), size(personas.build(persona, 3))
    return personas.build(persona, 2 + int(1.02 * (records - one) / ((three - one) / 2)))


def valid_call_times(world: World, twin: Twin, connection: Connection, tool: str) -> Iterator[float]:
    """Only calls that the twin carries out count, since a refusal is quicker. Each runs on a fresh fork."""
    calls, found = Calls(world, connection, Random(f"{twin.name}/{tool}")), 0
    for _ in range(TRIES_A_TOOL):
        arguments = calls.arguments(twin.tools[tool])
        if call(twin, world.fork(), connection, tool, arguments)[1]:
            found += 1
            yield milliseconds(partial(twin.call, world.fork(), connection, tool, arguments))
        if found == CALLS_A_TOOL:
            return


def tool_times(world: World) -> dict[str, list[float]]:
    twins = map(load_twin, twin_names())
    return {
        f"{twin.name}__{tool}": list(valid_call_times(world, twin, connect(world, twin.name), tool))
        for twin in twins
        for tool in twin.tools
    }


def process_seconds(code: str, argument: str, bytecode: str) -> float:
    """The whole process, from the interpreter's start to its exit."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-c", code, argument], check=True, env=environment)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def start_times(persona: str) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        seconds = partial(process_seconds, bytecode=f"{folder}/bytecode")
        seconds(OPEN.format(persona), f"{folder}/warm")  # compiles the imports, as an installer does
        ways = {"built in memory": BUILD, "first opened on disk": OPEN, "opened again": OPEN}
        return {
            way: median(seconds(code.format(persona), f"{folder}/{run}") for run in range(STARTS))
            for way, code in ways.items()
        }


def report(what: str, figure: float, target: float, unit: str) -> bool:
    print(f"{what:<58}{figure:>8.3f} {unit:<3} {'under' if figure < target else 'MISSES'} {target:g}", flush=True)
    return figure < target


def report_calls(world: World) -> bool:
    times = tool_times(world)
    medians = {tool: median(found) for tool, found in times.items() if found}
    met = report(f"Median call, {len(medians)} tools, {size(world):,} records", median(medians.values()), 0.3, "ms")
    print(f"  Nine tools in ten are under {quantiles(medians.values(), n=10)[-1]:.2f} ms.")
    slowest = sorted(medians, key=medians.__getitem__, reverse=True)[:3]
    print("  Slowest:", ", ".join(f"{tool} {medians[tool]:.1f} ms" for tool in slowest))
    print("  No valid call was found for:", ", ".join(sorted(times.keys() - medians.keys())) or "none")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--persona", default="demo")
    parser.add_argument("--large", type=int, default=500_000, help="records in the large world; 0 leaves it out")
    options = parser.parse_args()
    met = [report(f"New process, persona {way}", time, 1, "s") for way, time in start_times(options.persona).items()]
    world = personas.build(options.persona)
    met += [report_calls(world), report(f"Fork, {size(world):,} records", fork_time(world), 1, "ms")]
    if options.large:
        world = grown(options.persona, options.large)
        met.append(report(f"Fork, {size(world):,} records", fork_time(world), 1, "ms"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
