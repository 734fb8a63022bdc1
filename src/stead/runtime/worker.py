"""A worker takes errands from the queue, and carries each on until it ends or waits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from stead.agent.control import Control, texts_for
from stead.agent.errands import Delayed, Errand, Event
from stead.agent.loop import Loop
from stead.agent.transcript import Transcript
from stead.config.errors import SteadError
from stead.runtime import durable, queue
from stead.runtime.desk import Desk, Watcher
from stead.runtime.pulse import QUEUE
from stead.runtime.queue import LATE, Run, Runs, TakenOverError
from stead.runtime.reports import Report
from stead.runtime.service import Service
from stead.runtime.tracing import span
from stead.store.database import Store, StoreError, new_id

MOST_TAKEOVERS = 8
"""An errand that has killed so many workers at the same step is not given another."""
GRACE_SECONDS = 10

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_worker(service: Service, watch: Watcher | None = None) -> AsyncIterator["Worker"]:
    worker = Worker(service, watch)
    with service.presence.of(worker.id), durable.launched(service.home, worker.id):
        yield worker


class Worker:
    def __init__(self, service: Service, watch: Watcher | None = None) -> None:
        self.id, self._service, self._watch = new_id("worker-"), service, watch
        self._tasks: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._leaving = False

    async def carry(self, desk: Desk, begin: Callable[[], Errand]) -> Report:
        """For a command: begin something, and carry that errand alone. Interrupted, it is left to be resumed."""
        with desk.store.database.transaction():
            errand = begin()
            run = self._take_if_free(desk, errand.id)
        if errand.status != "running":
            return Report.of(desk.store, errand)
        try:
            while desk.errand(errand.id).status == "running":
                if run := run or self._take_if_free(desk, errand.id):
                    await self._see_through(run)
                    run = None
                else:
                    await self._service.pulse.wait(errand.id)
        except asyncio.CancelledError:
            self._finish(desk, errand, texts_for(errand)("interrupted"))
        except StoreError as error:
            try:
                self._finish(desk, errand, str(error))
            except StoreError:
                raise SteadError(f"{error} The errand is kept: stead resume {errand.id}") from error
        return desk.report(errand.id)

    async def work(self) -> None:
        """For a service: carry on whatever is in line or has lost its worker, until cancelled."""
        try:
            while True:
                try:
                    self.take_up()
                except (StoreError, OSError) as error:
                    log.warning("the queue cannot be read", extra={"error": str(error)})
                await self._service.pulse.wait(QUEUE)
        finally:
            await self._leave()

    async def drain(self) -> None:
        """Until nothing is left to do."""
        self.take_up()
        while self._tasks:
            await self._service.pulse.wait(QUEUE)
            self.take_up()

    def take_up(self) -> None:
        service, machine = self._service, self._service.home.machine
        held = queue.held(service.home.database)
        self._drop_unwanted(held)
        others = {run.worker for run in held if run.worker} - {self.id}
        alive = {worker for worker in others if service.presence.is_alive(worker)}
        orphans = [run for run in held if run.worker not in alive and (run.owner, run.errand) not in self._tasks]
        room = max(machine.worker_slots - len(self._tasks), 0)
        for run in [*orphans, *queue.next_in_line(service.home.database, held, machine.max_running, room)][:room]:
            runs = Runs(Store(service.home.database, run.owner))
            if (run.owner, run.errand) not in self._tasks and (taken := runs.take(run, self.id, machine.max_running)):
                self._begin(taken).add_done_callback(partial(self._log_end, taken))

    def _take_if_free(self, desk: Desk, errand: str) -> Run | None:
        run = Runs(desk.store).get(errand)
        return Runs(desk.store).take(run, self.id) if run and not desk.is_worked_on(errand) else None

    async def _see_through(self, run: Run) -> None:
        task = self._begin(run)
        try:
            while not (await asyncio.wait([task], timeout=0.5))[0]:
                self._drop_unwanted(queue.held(self._service.home.database))
        finally:
            task.cancel()
            await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    def _begin(self, run: Run) -> "asyncio.Task[None]":
        task = self._tasks[run.owner, run.errand] = asyncio.create_task(self._run(run))
        task.add_done_callback(lambda _: self._tasks.pop((run.owner, run.errand)))
        return task

    def _drop_unwanted(self, held: list[Run]) -> None:
        """Those that were cancelled, or taken over while this worker was frozen."""
        wanted = {(run.owner, run.errand) for run in held if run.worker == self.id and not run.cancelled}
        for key, task in self._tasks.items():
            if key not in wanted and not task.cancelling():
                task.cancel()

    async def _run(self, run: Run) -> None:
        desk = self._service.desk_of(run.owner)
        errand, runs = desk.errand(run.errand), Runs(desk.store)
        with suppress(TakenOverError), desk.store.database.fenced(partial(runs.check, errand.id, self.id)):
            try:
                with span("errand", errand=errand.id, user=run.user):
                    why = "" if run.cancelled else await self._trouble_in(desk, errand, run)
            except asyncio.CancelledError:
                if not ((now := runs.get(errand.id)) and now.cancelled):
                    raise
                why = ""
            self._finish(desk, errand, why)
        desk.beat(errand.id)

    async def _trouble_in(self, desk: Desk, errand: Errand, run: Run) -> str:
        """Carry it on, and say why if it has to be stopped. Trouble with the database is raised, for another try."""
        texts, seconds = texts_for(errand), desk.home.settings.errand_timeout
        if run.takeovers >= MOST_TAKEOVERS:
            return texts("gave_up", times=run.takeovers)
        last = run.asked

        async def step(loop: Loop) -> bool:
            nonlocal last
            if self._leaving:
                return False
            now = self._service.clock()
            if now - last > LATE:  # It waited in line, or this machine was asleep.
                _mark_late(desk, errand)
            last = now
            return await loop.step(errand.id)

        try:
            async with asyncio.timeout(seconds), desk.loop(errand, partial(self._stepped, desk, errand)) as loop:
                await durable.run(errand.id, partial(step, loop))
        except TimeoutError:
            return texts("timed_out", seconds=seconds)
        except StoreError:
            raise
        except SteadError as error:
            return str(error)
        except Exception as error:
            log.exception("an errand met a fault", extra={"errand": errand.id})
            return texts("broke", kind=type(error).__name__)
        return ""

    def _stepped(self, desk: Desk, errand: Errand, event: Event, transcript: Transcript) -> None:
        self._service.pulse.beat(errand.id, desk.store.owner)
        if self._watch:
            self._watch(event, transcript)

    def _finish(self, desk: Desk, errand: Errand, why: str) -> None:
        """Let go of an errand, having stopped it if it was cancelled or there is a reason."""
        with desk.store.database.transaction():
            desk.store.lock()
            if (run := Runs(desk.store).get(errand.id)) and run.worker == self.id:
                if run.cancelled or why:
                    Control(desk.store).stop(errand, why, "cancelled" if run.cancelled else "failed")
                Runs(desk.store).release(errand.id, self.id)

    def _log_end(self, run: Run, task: "asyncio.Task[None]") -> None:
        about = {"errand": run.errand, "user": run.user, "worker": self.id}
        if not task.cancelled() and (error := task.exception()):
            log.warning("a run was cut short", extra=about | {"error": str(error)})
        else:
            log.info("a run ended", extra=about)

    async def _leave(self) -> None:
        """Steps under way may end. What is left goes to the next worker."""
        self._leaving = True
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=GRACE_SECONDS)
        for task in (left := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*left, return_exceptions=True)


def _mark_late(desk: Desk, errand: Errand) -> None:
    """Not twice in a row: a new event counts as progress, and an errand that kills workers would never be given up."""
    if desk.errands.events(errand.id)[-1:] != [Delayed()]:
        desk.errands.append(errand.id, Delayed())
