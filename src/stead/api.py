"""Stead from Python: running errands, and guarding another agent's calls. docs/python.md is its manual."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from stead.agent import errands
from stead.agent.errands import Options, checked_request
from stead.config.errors import BadInputError, SteadError
from stead.config.settings import load_settings
from stead.guard.questions import Asked
from stead.runtime.attachments import keep_file
from stead.runtime.desk import Desk
from stead.runtime.gateway import Keeper
from stead.runtime.home import Home
from stead.runtime.reports import Report
from stead.runtime.service import Service
from stead.runtime.worker import Worker, open_worker

__all__ = [
    "BadInputError",
    "Choice",
    "Errand",
    "Guarded",
    "Question",
    "Result",
    "Stead",
    "SteadError",
    "Tool",
    "open_guard",
    "open_stead",
]


@dataclass(frozen=True)
class Choice:
    id: str
    label: str


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Errand:
    id: str
    status: Literal["done", "waiting", "failed"]
    reply: str
    question: Question | None


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Mapping[str, Any]


@dataclass(frozen=True)
class Result:
    text: str
    """For the model."""
    is_error: bool
    question: Question | None
    """For the user, and never for the model to answer."""


class Stead:
    """From `open_stead`. Each method returns when the errand ends or waits on a question."""

    def __init__(self, desk: Desk, worker: Worker) -> None:
        self._desk, self._worker = desk, worker

    async def do(self, request: str, *, files: Sequence[Path] = (), dry_run: bool = False) -> Errand:
        desk = self._desk
        options = Options(dry_run=dry_run, files=tuple(keep_file(desk, f.name, f.read_bytes()) for f in files))
        return await self._carry(lambda: desk.hear(request, options))

    async def answer(self, question: str, choice: str, *, always: bool = False) -> Errand:
        return await self._carry(lambda: self._desk.answer(question, choice, always=always))

    async def resume(self, errand: str) -> Errand:
        return await self._carry(lambda: self._desk.resume(errand))

    async def _carry(self, begin: Callable[[], errands.Errand]) -> Errand:
        """The worker takes a cancel as a command's Ctrl-C, and returns. A caller's time-out or task group needs it."""
        task = asyncio.current_task()
        assert task is not None
        before = task.cancelling()
        report = await self._worker.carry(self._desk, begin)
        if task.cancelling() > before:
            raise asyncio.CancelledError
        return _errand(report)


class Guarded:
    """From `open_guard`: the user's connectors, behind the guard."""

    def __init__(self, desk: Desk, keeper: Keeper) -> None:
        self._desk, self._keeper = desk, keeper

    async def tools(self) -> list[Tool]:
        async with self._keeper.opened() as gateway:
            return [Tool(tool.name, tool.description, tool.schema) for tool in await gateway.tools()]

    async def call(self, name: str, arguments: Mapping[str, Any]) -> Result:
        async with self._keeper.opened() as gateway:
            reply = await gateway.call(name, dict(arguments))
        return Result(reply.text, reply.is_error, _question(reply.asked))

    def answer(self, question: str, choice: str, *, always: bool = False) -> None:
        """Then make the same call again."""
        self._desk.answer(question, choice, always=always)


@asynccontextmanager
async def open_stead(
    *, sandbox: str | None = None, model: str | None = None, home: Path | None = None
) -> AsyncIterator[Stead]:
    """A process can have one open at a time. All else comes from the settings, as for a command."""
    async with _desk(sandbox, model=model, home=home) as desk, open_worker(desk.service) as worker:
        yield Stead(desk, worker)


@asynccontextmanager
async def open_guard(request: str, *, sandbox: str | None = None, home: Path | None = None) -> AsyncIterator[Guarded]:
    """`request` must be the user's own words, since each write is held to them."""
    async with _desk(sandbox, home=home) as desk:
        keeper = Keeper(desk.home, sandbox, checked_request(request))
        try:
            yield Guarded(desk, keeper)
        finally:
            await keeper.close()


@asynccontextmanager
async def _desk(sandbox: str | None, **settings: Any) -> AsyncIterator[Desk]:
    home = Home.open(load_settings(**settings))
    try:
        async with Service(home) as service:
            desk = service.desk(sandbox=sandbox)
            desk.now()  # A wrong persona or policy is reported now.
            yield desk
    finally:
        home.database.close()


def _errand(report: Report) -> Errand:
    return Errand(report.errand.id, report.as_json()["status"], report.errand.reply, _question(report.asked))


def _question(asked: Asked | None) -> Question | None:
    if asked is None:
        return None
    return Question(asked.id, asked.question.text, tuple(Choice(c.id, c.label) for c in asked.question.choices))
