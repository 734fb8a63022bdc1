"""A home with ten times the errands, audit rows, directory and history: what grows, and by how much."""

import asyncio
import os
import time
import tracemalloc
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import count, pairwise
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.guard.latency import crowded_world
from benchmarks.peers.commands import Stopwatch
from stead.agent.errands import Turned
from stead.guard.audit import Audit, Entry
from stead.memory.items import Item
from stead.models.chat import ModelTurn
from stead.runtime.memories import memory_over
from stead.runtime.reports import Report
from stead.sandbox.records import Account
from tests.support.service import Served, open_service

ERRANDS, AUDIT_ROWS, DIRECTORY, HISTORY, CALLS = 200, 500, 500, 500, 3
ROUNDS = 3

_minutes = count(1)


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int


def scale(folder: Path) -> Iterator[str]:
    (small, step), (large, later) = (asyncio.run(_costs(folder / str(times), times)) for times in (1, 10))
    for job, (one, ten) in zip(small, zip(small.values(), large.values(), strict=True), strict=True):
        cpu = f"{one.seconds * 1000:7.1f} to {ten.seconds * 1000:7.1f} ms CPU ({ten.seconds / one.seconds:4.1f} times)"
        yield f"{job:<50}{cpu}; memory {ten.peak_bytes / one.peak_bytes:4.1f} times"
    yield f"{'From one model request to the next':<50}{step * 1000:7.1f} to {later * 1000:7.1f} ms CPU"


async def _costs(folder: Path, times: int) -> tuple[dict[str, Cost], float]:
    world = crowded_world(Random(1), DIRECTORY * times)
    async with open_service(folder, world=world, model=Stopwatch()) as served:
        _fill(served, times)
        desk, person = served.desk, world.all(Account, "slack")[7]
        read = "slack__slack_get_user_profile", {"user_id": person.id}

        async def listed() -> None:
            assert len([Report.of(desk.store, errand) for errand in desk.errands.latest()]) == ERRANDS * times

        async def verified() -> None:
            assert Audit(desk.store).verify().number == AUDIT_ROWS * times

        async def written() -> None:
            late = f"{next(_minutes)} minutes late"
            post = "slack__slack_post_message", {"channel_id": person.id, "text": late}
            await _errand(served, f"Tell {person.name} that I am {late}.", [post])

        jobs = {
            "Listing every errand": listed,
            "Verifying the audit log": verified,
            "An errand of three reads": lambda: _errand(served, "Who is on the budget review?", [read] * CALLS),
            "An errand that lists the directory and writes": written,
            "An errand with ten times the reads too": lambda: _errand(served, "Who is it?", [read] * CALLS * times),
        }
        costs = {name: await _cost(job) for name, job in jobs.items()}
        served.model.watched, served.model.times = [os.getpid()], []
        await _errand(served, "Who is on the budget review?", [read] * 10)
        return costs, median((later - earlier).cpu for earlier, later in pairwise(served.model.times))


async def _errand(served: Served, request: str, calls: list[tuple]) -> None:
    served.model.requests, served.model.turns = [], []
    report = await served.do(request, *calls, "That is all.")
    assert report.errand.status == "done", report


def _fill(served: Served, times: int) -> None:
    desk, now, random = served.desk, served.world.now, Random(2)
    names = [account.name for account in served.world.all(Account, "slack")]
    topics = ("the budget review", "lunch", "the train", "next week's plan", "the invoice", "who is on call")
    said = [f"Ask {random.choice(names)} about {random.choice(topics)}." for _ in range(HISTORY * times)]
    with desk.store.database.transaction():
        for request in said[: ERRANDS * times]:
            id = desk.errands.create(request, now).id
            desk.errands.append(id, Turned(turn=ModelTurn(text="Done.")))
            desk.errands.mark(id, "done", "Done.")
        for number in range(AUDIT_ROWS * times):
            Audit(desk.store).record(Entry(at=now, errand=f"e{number}", decision="allowed", reason="a granted read"))
        memory_over(desk.store, lambda: now).keep(
            [
                Item(id=f"e{n}", text=text, kind="errand", author="user", source="errand", at=now - timedelta(hours=n))
                for n, text in enumerate(said)
            ]
        )


async def _cost(job: Callable[[], Awaitable[None]]) -> Cost:
    async def seconds() -> float:
        before = time.process_time()
        await job()
        return time.process_time() - before

    taken = median([await seconds() for _ in range(ROUNDS)])
    tracemalloc.start()
    await job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return Cost(taken, peak)
