"""What the ledger adds to a step, when new and after much use: `python benchmarks/budgets.py [DATABASE_URL]`."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from datetime import date
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from stead.config.settings import Settings
from stead.models.budgets.amounts import Spend
from stead.models.budgets.budget import Budget, Spender
from stead.models.budgets.ledger import Ledger, errand_scope
from stead.models.budgets.prices import Tariff
from stead.store.database import Database, Store

ROUNDS, ERRANDS = 300, 200_000


async def milliseconds(work: Callable[[Spender], Awaitable[None]]) -> float:
    """The median of this process's CPU time, with ten steps to an errand."""
    times = []
    for round in range(ROUNDS):
        began = time.process_time()
        await work(Spender(f"timed{round // 10}"))
        times.append(time.process_time() - began)
    return 1000 * median(times)


async def main(home: Path, url: str | None) -> None:
    ledger = Ledger(Store(Database.open(Settings.model_validate({"home": home, "database_url": url})), "benchmark"))
    budget = Budget(ledger, Tariff("openai:gpt-4o"), lambda: date(2026, 3, 4))

    async def request(spender: Spender) -> None:
        budget.settle(await budget.reserve(spender, 8_000, 1_024, 8_192), budget.tariff.request(2_000, 50))

    async def call(spender: Spender) -> None:
        with budget.calling(spender):
            pass
        budget.save_time(spender)

    for earlier in (0, ERRANDS):
        for first in range(0, earlier, 10_000):
            ledger.add([errand_scope(f"e{number}") for number in range(first, first + 10_000)], "m", Spend(1))
        took = f"a model request {await milliseconds(request):.1f} ms, a tool call {await milliseconds(call):.1f} ms"
        print(f"after {earlier:,} errands: {took}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), next(iter(sys.argv[1:]), None)))
