"""Running an errand in the command's own process."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any, Self, TypeVar

from stead.agent.errands import Errand, Event, Options
from stead.cli.dialogue import Reported, on_signals, show_step
from stead.cli.options import open_home
from stead.cli.output import note
from stead.runtime.attachments import keep_file
from stead.runtime.desk import Desk
from stead.runtime.reports import Report
from stead.runtime.service import Service
from stead.runtime.steps import steps_in
from stead.runtime.worker import Worker, open_worker
from stead.store import tables

T = TypeVar("T")


class LocalClerk:
    def __init__(self) -> None:
        self._service = Service(open_home(), note)
        self._runner, self._opened = asyncio.Runner(), AsyncExitStack()
        self._worker: Worker | None = None

    def __enter__(self) -> Self:
        self._opened.push_async_exit(self._service)
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            self._runner.run(self._opened.aclose())

    def do(
        self,
        text: str,
        sandbox: str | None,
        files: list[tuple[str, bytes]],
        continues: bool | None = None,
        **options: Any,
    ) -> Reported:
        def begin(desk: Desk) -> Errand:
            kept = tuple(keep_file(desk, name, data) for name, data in files)
            return desk.hear(text, Options(files=kept, **options), continues=continues)

        return self.carry(sandbox, begin)

    def answer(
        self, question: str, choice: str, *, always: bool, text: str | None = None, model: str | None = None
    ) -> Reported:
        sandbox = self._service.home.sandbox_of(tables.questions, question)
        return self.carry(sandbox, lambda desk: desk.answer(question, choice, always=always, text=text, model=model))

    def resume(self, errand: str, *, model: str | None) -> Reported:
        sandbox = self._service.home.sandbox_of(tables.errands, errand)
        return self.carry(sandbox, lambda desk: desk.resume(errand, model=model))

    def follow(self, errand: str) -> Reported:
        return self._run(self._follow(self._service.desk().holding(tables.errands, errand), errand)).as_json()

    def carry(self, sandbox: str | None, begin: Callable[[Desk], Errand]) -> Reported:
        return self._run(self._carry(self._service.desk(sandbox=sandbox), begin)).as_json()

    async def _carry(self, desk: Desk, begin: Callable[[Desk], Errand]) -> Report:
        desk.now()  # A sandbox is built on first use, which must not hold the database up.
        if self._worker is None:
            self._worker = await self._opened.enter_async_context(open_worker(self._service, lambda e, _: _show(e)))
        return await self._worker.carry(desk, lambda: begin(desk))

    async def _follow(self, desk: Desk, errand: str) -> Report:
        if desk.errand(errand).status == "running" and not desk.is_worked_on(errand):
            note(f"Nothing is running it. To carry it on: stead resume {errand}")
        async for _, event in desk.follow(errand):
            _show(event)
        return desk.report(errand)

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        async def until_terminated() -> T:
            task = asyncio.current_task()
            assert task is not None
            with on_signals(lambda *_: task.get_loop().call_soon_threadsafe(task.cancel), signal.SIGTERM):
                return await work

        return self._runner.run(until_terminated())


def _show(event: Event) -> None:
    for step in steps_in(event):
        show_step(step.kind, step.text)
