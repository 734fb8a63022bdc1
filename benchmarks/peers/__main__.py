"""Stead's speed and cost beside nanobot's, on a stand-in model: python -m benchmarks.peers [SECTION...]

It needs Linux, Node, .ci/install-nanobot and .ci/install-tokenizer. docs/speed.md has the methods.
"""

import argparse
import gc
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.peers.commands import NANOBOT, TOOLS, cpu_of_children
from benchmarks.peers.prompt import prompt
from benchmarks.peers.scale import scale
from benchmarks.peers.start import start
from benchmarks.peers.steps import steps

SECTIONS = {"start": start, "steps": steps, "scale": scale, "prompt": prompt}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"Any of {', '.join(SECTIONS)}. Default: all.")
    chosen = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(chosen) - SECTIONS.keys():
        parser.error(f"there is no section {min(unknown)}")
    if not (NANOBOT.exists() and (TOOLS / "tokenizer").exists()):
        parser.error("run .ci/install-nanobot and .ci/install-tokenizer first")
    gc.set_threshold(100_000)  # As the `stead` command does.
    for name in chosen:
        print(f"{name}:", flush=True)
        wall, cpu = time.perf_counter(), time.process_time() + cpu_of_children()
        with TemporaryDirectory() as folder:
            for line in SECTIONS[name](Path(folder)):
                print(f"  {line}", flush=True)
        wall, cpu = time.perf_counter() - wall, time.process_time() + cpu_of_children() - cpu
        print(f"  The section took {wall:.0f} s, and {cpu:.0f} s of CPU.", flush=True)


main()
