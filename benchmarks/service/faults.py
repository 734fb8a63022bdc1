"""Killing and freezing workers in the middle of errands."""

import os
import random
import signal
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import httpx2
import sqlalchemy as sa

from benchmarks.service.rig import Rig, Serving, open_rig, until
from stead.runtime import queue
from stead.store import tables

KINDS = ("post", "two", "ask", "parts")
UNDER_WAY = 2


def kills(folder: Path, count: int, seed: int = 0) -> dict[str, object]:
    """Each life ends after a random number of stored rows and a random moment more, whatever the machine's speed."""
    chance, caught = random.Random(seed), Counter[str]()
    with open_rig(folder) as rig:
        for _ in range(count):
            serving = rig.start()
            killer = threading.Thread(
                target=_kill_after, args=(rig, serving, chance.randint(0, 14), chance.random() / 20)
            )
            killer.start()
            with suppress(httpx2.TransportError):
                while True:
                    rig.answer_all(serving)
                    rig.ask(serving, chance.choice(KINDS) if _running(rig) < UNDER_WAY else None)
                    time.sleep(0.05)
            killer.join()
            caught.update({"with an errand running": _running(rig) > 0, "with a write in doubt": _in_doubt(rig) > 0})
        _finish(rig, rig.start())
        return {"kills": count, **caught, "asked_whether_to_send_again": dict(rig.doubts), **rig.verdict()}


def three_workers(folder: Path, database_url: str, errands: int = 12) -> dict[str, object]:
    """Each has a home of its own, so only heartbeats tell the others that it is gone."""
    with open_rig(folder, database_url, slowest=0.3, worker_slots=errands // 3, max_running=errands) as rig:
        killed, frozen, left = (rig.start(folder / name) for name in "abc")
        with rig.model_held():
            for number in range(errands):
                rig.ask((killed, frozen, left)[number % 3], KINDS[number % 2])
            until(lambda: len(queue.held(rig.home.database)) == errands)
        until(lambda: rig.marks().total() >= 2, pause=0.01)
        os.kill(frozen.process.pid, signal.SIGSTOP)
        killed.kill()
        left_behind = _running(rig)
        seconds = _finish(rig, left)
        os.kill(frozen.process.pid, signal.SIGCONT)
        until(frozen.is_up)
        rig.ask(frozen, "post")
        _finish(rig, frozen)
        frozen.process.terminate()  # It finishes what it still had under way before it leaves.
        frozen.process.join()
        return {"running_at_the_fault": left_behind, "seconds_to_finish": round(seconds, 1), **rig.verdict()}


def _finish(rig: Rig, serving: Serving) -> float:
    rig.ask(serving)
    return until(lambda: rig.answer_all(serving) or rig.is_settled(), pause=0.2)


def _kill_after(rig: Rig, serving: Serving, rows: int, seconds: float) -> None:
    before = _rows(rig)
    try:
        until(lambda: _rows(rig) >= before + rows, pause=0.01)
        time.sleep(seconds)
    finally:
        serving.kill()


def _rows(rig: Rig) -> int:
    return _count(rig, tables.events) + _count(rig, tables.audit)


def _running(rig: Rig) -> int:
    return _count(rig, tables.runs)


def _in_doubt(rig: Rig) -> int:
    unfinished = sa.select(tables.errands.c.id).filter_by(status="running")
    return _count(rig, tables.journal, tables.journal.c.status == "unknown", tables.journal.c.errand.in_(unfinished))


def _count(rig: Rig, table: sa.Table, *where: sa.ColumnElement[bool]) -> int:
    with rig.home.database.reading() as connection:
        return connection.execute(sa.select(sa.func.count()).select_from(table).where(*where)).scalar_one()
