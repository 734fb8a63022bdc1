"""How long importing and searching take as memory grows.

    python benchmarks/memory_scale.py 10000 100000 1000000

Items are 20 words drawn by Zipf's law from 50,000, a fifth of them Chinese, in threads of 25 over three years. A query
has three words of one item, however common; a third of the queries name a speaker, and a third a time.
STEAD_DATABASE_URL measures PostgreSQL, under an owner of its own that is removed afterwards.
"""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import accumulate, islice
from pathlib import Path
from statistics import quantiles

from stead.config.settings import Settings
from stead.runtime.home import Home
from stead.runtime.memories import memory_over
from stead.store.database import new_id

NOW, SPAN = datetime(2026, 3, 4, tzinfo=UTC), timedelta(days=1095)
WORDS, QUERIES = 50_000, 300
COMMONEST = 50
"""The ranks that words such as "the" take. They are in the items, and a query leaves them out as filler."""
SPEAKERS = ["Maya", "Priya", "Bob", "Alex", "Dana", "Wei", "Omar", "Ines"]
TIMES = ["last week", "yesterday", "last month", "in March", "上周三", "last year"]


def records(count: int) -> Iterator[dict[str, str]]:
    dice = random.Random(0)
    latin = ["".join(dice.choices("bdfgklmnprstvaeiou", k=dice.randint(4, 9))) for _ in range(WORDS)]
    han = ["".join(chr(0x4E00 + int(3000 * dice.random() ** 2)) for _ in range(2)) for _ in range(WORDS)]
    latin[:COMMONEST], han[:COMMONEST] = ["the", "a", "to", "and", "I"] * 10, list("的了是在我") * 10
    zipf = list(accumulate(1 / rank for rank in range(1, WORDS + 1)))
    for n in range(count):
        thread = n // 25
        words = dice.choices(latin if thread % 5 else han, cum_weights=zipf, k=20)
        at = NOW - SPAN * (1 - thread * 25 / count)
        said = {"speaker": dice.choice(SPEAKERS), "thread": str(thread), "time": at.isoformat()}
        yield {"id": str(n), "text": (" " if thread % 5 else "").join(words)} | said


def queries() -> Iterator[str]:
    dice = random.Random(1)
    for n, record in enumerate(islice(records(QUERIES * 10), 0, None, 10)):
        words = [word for word in record["text"].split() if len(word) > 3]
        about = " ".join(dice.sample(words, 3)) if len(words) > 2 else words[0][:8]
        yield [
            f"Where is the {about}?",
            f"What did {record['speaker']} say about {about}?",
            f"{about} {dice.choice(TIMES)}",
        ][n % 3]


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds by the clock, and of this process's own processor time."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def measure(count: int, folder: Path) -> str:
    path = folder / "items.jsonl"
    with path.open("w") as file:
        file.writelines(json.dumps(record) + "\n" for record in records(count))
    home, owner = Home.open(Settings(home=folder)), new_id("benchmark-")
    memory = memory_over(home.store(owner), lambda: NOW)
    wall, cpu = timed(partial(memory.import_file, path))
    searches = [timed(partial(memory.search, query)) for query in queries()]
    by_clock, by_cpu = (quantiles([1000 * took for took in column], n=20) for column in zip(*searches, strict=True))
    if home.settings.database_url:
        home.forget(owner)
    importing = f"import {wall:.1f} s ({cpu:.1f} s CPU, {1e6 * cpu / count:.0f} µs an item)"
    searching = f"search p50 {by_clock[9]:.1f} ms, p95 {by_clock[18]:.1f} ms ({by_cpu[18]:.1f} ms CPU)"
    return f"{count:>9,}: {importing}; {searching}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sizes", type=int, nargs="+")
    for size in parser.parse_args().sizes:
        with tempfile.TemporaryDirectory() as name:
            print(measure(size, Path(name)), flush=True)
