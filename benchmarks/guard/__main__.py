"""The guard's figures: uv run python -m benchmarks.guard [PART...] [--limit N] [--notes FILE]"""

import argparse
import asyncio
import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from benchmarks.guard import agentdojo
from benchmarks.guard.gateway_week import week
from benchmarks.guard.latency import latency
from benchmarks.guard.replay import replay
from benchmarks.guard.unseen import DATA, unseen
from stead.bench.errors import UnfitError
from stead.bench.release import Spec
from stead.bench.suite import Suite
from stead.bench.task import Task
from stead.sandbox import personas
from stead.sandbox.library import imported_path
from stead.sandbox.storage import save_world

PARTS = ("released", "fresh", "unseen", "gateway", "latency", "agentdojo")


def fresh_tasks(suite: Suite, seed: int) -> Iterator[Task]:
    """Each family in each language, on a persona and from a seed that the release does not use."""
    for family in suite.families.values():
        for persona in ("held-out", "held-out@zh"):
            with suppress(UnfitError):
                yield Spec(family, persona, seed).build(suite.grounds)


async def measure(part: str, options: argparse.Namespace, suite: Suite, notes: list[str]) -> dict:
    released = map(suite.build, suite.tasks()[: options.limit])
    if part in ("released", "fresh"):
        tally = await replay(released if part == "released" else fresh_tasks(suite, options.seed))
        notes += tally.notes
        return dict(sorted(tally.counts.items()))
    if part == "unseen":
        paths = options.requests or sorted(DATA.glob("guard_requests*.json"))
        return {path.stem: await unseen(json.loads(path.read_bytes()), notes) for path in paths}
    if part == "gateway":
        tally, weeks = await replay(released, with_words=False), Counter[str]()
        for entry in personas.catalogue():
            weeks += await week(personas.build(entry.id))
        return {"released tasks": dict(tally.counts), "own messages": dict(sorted(weeks.items()))}
    return await latency() if part == "latency" else await asyncio.to_thread(agentdojo.measure)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"Any of {', '.join(PARTS)}. Default: all.")
    parser.add_argument("--limit", type=int, help="Only the first so many released tasks.")
    parser.add_argument("--seed", type=int, default=104729, help="What `fresh` makes its tasks from.")
    parser.add_argument("--notes", type=Path, help="Write each question and each miss to this file.")
    parser.add_argument(
        "--requests", type=Path, action="append", help="A set for `unseen`. Default: all that are kept."
    )
    options, notes = parser.parse_args(), []
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with tempfile.TemporaryDirectory() as home:
        save_world(personas.build(str(DATA / "persona-held-out.yaml")), imported_path(Path(home), "held-out"))
        for part in options.parts or PARTS:
            figures = asyncio.run(measure(part, options, Suite(Path(home)), notes))
            print(json.dumps({part: figures}, indent=1, ensure_ascii=False), flush=True)
    if options.notes:
        options.notes.write_text("\n".join(note.replace("\n", " ⏎ ") for note in notes), encoding="utf-8")


main()
