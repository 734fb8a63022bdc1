"""What waiting costs, and how many errands workers get through."""

import os
import time
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.service.rig import Rig, Serving, open_rig, until
from stead.agent.errands import Errands, Held
from stead.guard.questions import Questions
from stead.runtime import queue


def waiting(folder: Path, count: int = 10_000, seconds: float = 30) -> dict[str, object]:
    """One errand is run to its question, and its rows are copied."""
    with open_rig(folder) as rig:
        serving = rig.start()
        rig.ask(serving, "ask")
        until(lambda: rig.statuses()["waiting"])
        _copy_the_errand(rig, count - 1)
        time.sleep(2)
        before = _cpu_seconds(serving)
        time.sleep(seconds)
        share = (_cpu_seconds(serving) - before) / seconds
        return {"waiting": rig.statuses()["waiting"], "percent_of_a_core": round(100 * share, 2)}


def at_once(folder: Path, database_url: str | None, workers: int, count: int = 200) -> dict[str, object]:
    """The model answers once all are running. Each errand has three model calls, a read and a write."""
    with open_rig(folder, database_url, slowest=0, max_running=count, worker_slots=count // workers) as rig:
        services = [rig.start() for _ in range(workers)]
        for serving in services:
            rig.ask(serving, "post")
        until(rig.is_settled)
        began, before = time.monotonic(), sum(map(_cpu_seconds, services))
        with rig.model_held():
            for number in range(count):
                rig.ask(services[number % workers], "post")
            until(lambda: len(queue.held(rig.home.database)) == count)
        until(rig.is_settled, pause=0.25)
        seconds, cpu = time.monotonic() - began, sum(map(_cpu_seconds, services)) - before
        speed = {"errands_a_second": round(count / seconds, 1), "cpu_ms_an_errand": round(1000 * cpu / count)}
        return {"workers": workers, "database": rig.home.database.engine.name, **speed, **rig.verdict()}


def _copy_the_errand(rig: Rig, times: int) -> None:
    store, now = rig.home.store(), datetime.now(UTC)
    errands, questions = Errands(store), Questions(store)
    [first] = errands.latest()
    [asked], events = questions.of(first.id), errands.events(first.id)
    with store.database.transaction():
        for _ in range(times):
            copy = errands.create(first.request, now)
            for event in (*events[:-1], Held(question=questions.ask(copy.id, asked.question, now))):
                errands.append(copy.id, event)
            errands.mark(copy.id, "waiting")


def _cpu_seconds(serving: Serving) -> float:
    fields = Path(f"/proc/{serving.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
