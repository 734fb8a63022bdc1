"""From a command's start to its first request to the model."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.peers.commands import Time, open_commands

ROUNDS = 3


def start(folder: Path) -> Iterator[str]:
    with open_commands(folder) as commands:
        in_sandbox = partial(commands.stead, "--sandbox", "demo")
        cold = {"nanobot agent -m": commands.nanobot, "stead do": commands.stead, "stead do --sandbox demo": in_sandbox}
        first = {f"{name}, the first in a new home": run() for name, run in cold.items()}
        times = _in_turns(cold | {"stead --help": partial(commands.other, "--help")}) | first
        with commands.serving("--sandbox", "demo"):
            times["stead do --sandbox demo, a service's first"] = in_sandbox()
            served = {"stead do": commands.stead, "stead do --sandbox demo": in_sandbox}
            times |= {f"{name}, with the service": time for name, time in _in_turns(served).items()}
    peer = times["nanobot agent -m"]
    for name, time in times.items():
        shares = f"{time.wall / peer.wall:.2f} and {time.cpu / peer.cpu:.2f} of nanobot's"
        yield f"{name:<50}{time.wall:6.2f} s wall {time.cpu:6.2f} s CPU   {shares}"


def _in_turns(runs: dict[str, Callable[[], Time]]) -> dict[str, Time]:
    """The median of each. They take turns, so that all meet the same load."""
    rounds = [[run() for run in runs.values()] for _ in range(ROUNDS)]
    return dict(zip(runs, map(Time.median, zip(*rounds, strict=True)), strict=True))
