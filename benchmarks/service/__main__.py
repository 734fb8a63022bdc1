"""The service under faults and load: python -m benchmarks.service kills|workers|waiting|load [COUNT]. For Linux."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.service import faults, load
from tests.support.postgres import postgres_server


def figures(what: str, count: int | None, folder: Path) -> Iterator[dict[str, object]]:
    if what == "kills":
        yield faults.kills(folder, count or 500)
    elif what == "waiting":
        yield load.waiting(folder, count or 10_000)
    else:
        with postgres_server() as new_database:
            if what == "workers":
                yield faults.three_workers(folder, new_database(), count or 12)
                return
            for number, (url, workers) in enumerate([(None, 1), (new_database(), 1), (new_database(), 2)]):
                yield load.at_once(folder / str(number), url, workers, count or 200)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["kills", "workers", "waiting", "load"])
    parser.add_argument("count", type=int, nargs="?")
    parser.add_argument("--keep", type=Path, help="Use this folder, and leave it to be looked at.")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for line in figures(given.what, given.count, given.keep or Path(scratch)):
            print(json.dumps(line), flush=True)
