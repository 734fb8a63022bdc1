"""Real `stead serve` processes on one database, and a user who reaches them over HTTP.

Processes are forked from one that is warm, since imports would take most of a run's time.
"""

import asyncio
import multiprocessing
import os
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx2
from pydantic import SecretStr

from benchmarks.service import outside
from stead.agent.errands import Errands
from stead.config.settings import Settings
from stead.connectors.policy_file import set_allow
from stead.connectors.registry import ConnectorSpec, Registry
from stead.guard.audit import Audit
from stead.runtime.home import Home
from stead.web.serving import serve
from tests.support.postgres import free_port

TOKEN = "the-rigs-own-token"
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__, "benchmarks.service.warming"])


def _serve(settings: Settings, port: int, log: Path) -> None:
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    asyncio.run(serve(Home.open(settings), "127.0.0.1", port, None, lambda text: None))


@dataclass
class Serving:
    process: Any
    client: httpx2.Client

    def is_up(self) -> bool:
        with suppress(httpx2.TransportError):
            return self.client.get("/healthz").is_success
        return False

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


@dataclass
class Rig:
    home: Home
    outside: httpx2.Client
    services: list[Serving] = field(default_factory=list)
    kinds: dict[int, str] = field(default_factory=dict)
    """Of each errand that was asked for, by its number."""
    accepted: set[int] = field(default_factory=set)
    doubts: Counter[str] = field(default_factory=Counter)
    """Writes that Stead could not find, and so asked about: by whether they had gone through."""

    def start(self, folder: Path | None = None) -> Serving:
        """With a folder of its own, it shares nothing with the others but the database."""
        port, settings = free_port(), self.home.machine.model_copy(update={"home": folder} if folder else {})
        process = FORKS.Process(target=_serve, args=(settings, port, self.home.machine.home / "service.log"))
        process.start()
        headers = {"Authorization": f"Bearer {TOKEN}"}
        client = httpx2.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=120)
        self.services.append(serving := Serving(process, client))
        until(lambda: serving.is_up() or not process.is_alive())
        assert process.is_alive(), (self.home.machine.home / "service.log").read_text()[-2000:]
        return serving

    def ask(self, serving: Serving, kind: str | None = None) -> None:
        """Ask for one more errand, and again for any whose reply never came."""
        if kind:
            self.kinds[len(self.kinds)] = kind
        for number in self.kinds.keys() - self.accepted:
            body = {"request": outside.request_for(self.kinds[number], number), "continues": False}
            serving.client.post(
                "/api/v1/errands", json=body, headers={"Idempotency-Key": str(number)}
            ).raise_for_status()
            self.accepted.add(number)

    def answer_all(self, serving: Serving) -> None:
        """Asked whether to send something again, the user looks in the app first."""
        for errand in serving.client.get("/api/v1/questions").json():
            question = errand["question"]
            choice = question["choices"][0]["id"]
            if choice == "again":
                is_there = re.findall(r"mark\w+", question["text"])[0] in self.marks()
                choice = "no" if is_there else choice
                self.doubts["sent" if is_there else "not sent"] += 1
            serving.client.post(f"/api/v1/questions/{question['id']}/answer", json={"choice": choice})

    def statuses(self) -> Counter[str]:
        return Counter(errand.status for errand in Errands(self.home.store()).latest())

    def is_settled(self) -> bool:
        return self.statuses().keys() <= {"done", "failed"}

    def marks(self) -> Counter[str]:
        return Counter(self.outside.get("/marks").json())

    @contextmanager
    def model_held(self) -> Iterator[None]:
        self.outside.get("/hold")
        yield
        self.outside.get("/release")

    def verdict(self) -> dict[str, int]:
        """All but `errands`, `writes` and `audit_entries` should be 0. A broken audit chain raises."""
        wanted = {f"mark{number}{letter}" for number, kind in self.kinds.items() for letter in outside.WRITES[kind]}
        marks, statuses = self.marks(), self.statuses()
        return {
            "errands": len(self.kinds),
            "writes": len(wanted),
            "audit_entries": Audit(self.home.store()).verify().number,
            "errands_lost": len(self.kinds) - statuses["done"],
            "errands_repeated": statuses.total() - len(self.kinds),
            "writes_repeated": marks.total() - len(marks),
            "writes_missing": len(wanted - marks.keys()),
        }


@contextmanager
def open_rig(folder: Path, database_url: str | None = None, slowest: float = 0.05, **more: Any) -> Iterator[Rig]:
    ours, theirs = FORKS.Pipe()
    world = FORKS.Process(target=outside.run, args=(theirs, slowest))
    world.start()
    address = ours.recv()
    model = {
        "model": "stand-in",
        "base_url": f"{address}/v1",
        "token": SecretStr(TOKEN),
        "secret_key": SecretStr(TOKEN * 2),
    }
    rig = Rig(
        Home.open(Settings(home=folder, database_url=database_url, **model | more)),
        httpx2.Client(base_url=address, timeout=120),
    )
    try:
        for app in outside.APPS:
            spec = ConnectorSpec(name=app, profile=app, url=f"{address}/{app}/mcp")
            Registry(rig.home.store()).save(spec, rig.home.vault)
            with rig.home.editing_policy() as path:
                set_allow(path, app, "write")
        yield rig
    finally:
        for process in (*(serving.process for serving in rig.services), world):
            process.kill()
            process.join()
        rig.home.database.close()


def until(condition: Callable[[], object], seconds: float = 300, pause: float = 0.05) -> float:
    """How long it took."""
    began = time.monotonic()
    while not condition():
        assert time.monotonic() - began < seconds, "it never came to pass"
        time.sleep(pause)
    return time.monotonic() - began
