"""One owner's errands, as a command, a page or a chat handles them. What is begun here, a worker carries on."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING

import sqlalchemy as sa

from stead.agent.control import Control
from stead.agent.errands import Errand, Errands, Event, Options, Picked
from stead.agent.loop import Loop
from stead.agent.minds import Caps
from stead.agent.remembering.following import conversation_for
from stead.agent.transcript import Transcript
from stead.config.errors import BadInputError, NotFoundError
from stead.guard.guard import Guard
from stead.guard.questions import Questions
from stead.runtime.assembly import assemble, guard_over, is_hosted
from stead.runtime.attachments import MOST_FILES, lay_out
from stead.runtime.held_calls import answer_for_host, is_from_gateway
from stead.runtime.home import Home
from stead.runtime.pulse import QUEUE
from stead.runtime.queue import Runs
from stead.runtime.reports import Report
from stead.runtime.spending import Spending
from stead.runtime.surroundings import Surroundings
from stead.store.changes import Change, Changes
from stead.store.database import Store, id_for

if TYPE_CHECKING:
    from stead.runtime.service import Service

Watcher = Callable[[Event, Transcript], None]


@dataclass(frozen=True)
class Desk:
    service: "Service"
    home: Home
    sandbox: str | None

    @property
    def store(self) -> Store:
        return self.home.store(self.sandbox)

    @property
    def errands(self) -> Errands:
        return Errands(self.store)

    @property
    def around(self) -> Surroundings:
        return self.service.upkeep.current(self.home, self.sandbox)

    def now(self) -> datetime:
        """In the user's time zone; in a sandbox, by its own clock."""
        around = self.around
        return around.clock().astimezone(around.zone)

    def holding(self, table: sa.Table, id: str) -> "Desk":
        """This user's desk that has an errand or a question, in whichever sandbox."""
        return Desk(self.service, self.home, self.home.sandbox_of(table, id))

    def start(self, request: str, options: Options | None = None, *, origin: str = "", once: str = "") -> Errand:
        """Given the same `once` again, it gives the first errand and starts no other."""
        id, around = once and id_for("e", f"{self.store.owner} {once}"), self.around
        request, now = around.secrets.hide(request), around.clock().astimezone(around.zone)
        with self.store.database.transaction():
            self.store.lock()
            if id and (begun := self.errands.get(id)):
                return begun
            errand = self.errands.create(request, now, options, id=id, origin=origin)
            self._queue(errand)
        return errand

    def hear(
        self, request: str, options: Options, *, continues: bool | None = None, origin: str = "", once: str = ""
    ) -> Errand:
        """Start what the user has just said, which may follow up on their last errand from the same place."""
        follows = conversation_for(request, self.errands, asked=continues, origin=origin)
        if len(options.files) > MOST_FILES:
            raise BadInputError(f"An errand may have up to {MOST_FILES} files.")
        files = options.files or (self.errands.latest(1, origin=origin)[0].options.files if follows else ())
        return self.start(
            request, options.model_copy(update={"follows": follows, "files": files}), origin=origin, once=once
        )

    def start_skill(
        self, name: str, arguments: dict[str, str], options: Options | None = None, *, origin: str = ""
    ) -> Errand:
        """The user chose the skill, and its arguments are their own words."""
        library, arguments = self.home.library(self.sandbox), self.around.secrets.hide(arguments)
        skill = library.find(name)
        if library.current(skill.name) != skill or skill.program is None:
            raise BadInputError(f"{skill.label} must have steps and be enabled.")
        if skill.missing(arguments) or arguments.keys() - skill.arguments.keys():
            raise BadInputError(f"The arguments do not fit {skill.signature}.")
        with self.store.database.transaction():
            errand = self.start(skill.request_for(arguments), options, origin=origin)
            picked = Picked(skill=skill.name, arguments=arguments, versions=library.lock(skill), by="user")
            self.errands.append(errand.id, picked)
        return errand

    def answer(
        self, question: str, given: str, *, always: bool = False, text: str | None = None, model: str | None = None
    ) -> Errand:
        """`text` takes the place of the question's `editable`."""
        asked, now = Questions(self.store).get(question), self.now()
        if asked is None:
            raise NotFoundError(f"There is no question {question!r}.")
        if is_from_gateway(self.store, asked):
            return answer_for_host(self.store, asked, given, now, always=always, text=text)
        with self.store.database.transaction():
            Control(self.store).answer(asked, given, now, always=always, text=text)
            return self._queue(self.errands.root_of(self.errand(asked.errand)), model)

    def resume(self, id: str, *, model: str | None = None) -> Errand:
        with self.store.database.transaction():
            self.store.lock()
            errand = self.errands.root_of(self.errand(id))
            Control(self.store).reopen(errand)
            errand = self.errand(errand.id)
            return self._queue(errand, model) if errand.status == "running" else errand

    def cancel(self, id: str) -> Errand:
        """A worker that has it stops it within a second, wherever that worker runs."""
        with self.store.database.transaction():
            self.store.lock()
            errand, runs = self.errands.root_of(self.errand(id)), Runs(self.store)
            run = runs.get(errand.id)
            if errand.status == "running" and self.is_worked_on(errand.id):
                runs.ask_to_cancel(errand.id)
            else:
                Control(self.store).stop(errand, status="cancelled")
                runs.release(errand.id, run.worker if run else None)
        self.beat(errand.id)
        return self.errand(errand.id)

    def errand(self, id: str) -> Errand:
        if errand := id.isalnum() and self.errands.get(id):
            return errand
        raise NotFoundError(f"There is no errand {id!r}.")

    def report(self, id: str) -> Report:
        return Report.of(self.store, self.errand(id))

    def draft(self, id: str) -> str:
        """What its model has written so far, unchecked. Only the process that runs the errand has it."""
        return self.service.drafts.get((self.store.owner, id), "")

    def is_worked_on(self, id: str) -> bool:
        run = Runs(self.store).get(id)
        return bool(run and run.worker and self.service.presence.is_alive(run.worker))

    async def settled(self, id: str) -> Report:
        """Once it has ended or waits on a question."""
        while self.errand(id).status == "running":
            await self.service.pulse.wait(id)
        return self.report(id)

    async def follow(self, id: str, after: int = 0) -> AsyncIterator[tuple[int, Event]]:
        """Its events with their numbers, as they come, until it ends or waits, or the service stops."""
        while not self.service.is_stopping:
            is_running, events = self.errand(id).status == "running", self.errands.events(id, after)
            for number, event in enumerate(events, after + 1):
                yield number, event
            after += len(events)
            if not is_running:
                return
            if not events:
                await self.service.pulse.wait(id)

    async def changes(self, after: int | None = None) -> AsyncIterator[Change]:
        """Until the service stops, from after a change's number or from now."""
        feed = Changes(self.store)
        after = feed.last() if after is None else after
        while not self.service.is_stopping:
            for change in (found := feed.since(after)):
                after = change.number
                yield change
            if not found and feed.last() < after:  # A sandbox was reset, or the home restored, so it begins anew.
                after = 0
            elif not found:
                await self.service.pulse.wait(self.store.owner)

    def beat(self, *topics: str) -> None:
        """Wake those in this process who follow this owner's changes."""
        self.service.pulse.beat(self.store.owner, QUEUE, *topics)

    @asynccontextmanager
    async def guard(self, *, hosted: bool | None = None) -> AsyncIterator[Guard]:
        """For calls outside an errand. Unless told otherwise, what it reads is fit for the user's model."""
        async with self.service.upkeep.borrowed(self.home, self.sandbox) as around:
            hosted = is_hosted(self.home.settings, around.policy) if hosted is None else hosted
            yield guard_over(self.store, around, hosted=hosted)

    @asynccontextmanager
    async def loop(self, errand: Errand, watch: Watcher) -> AsyncIterator[Loop]:
        """Only connectors and the model outlast it, so each run lists the directories afresh."""
        from stead.runtime.schedules.tools import tools_for_later  # It imports this module.

        settings = self.home.settings_for(errand.options.model)
        lay_out(self, errand)
        async with self.service.upkeep.borrowed(self.home, self.sandbox) as around:
            loop = assemble(
                self.store,
                around,
                self.service.model_for(settings),
                Caps(settings.max_steps, settings.max_tokens),
                watch,
                hosted=is_hosted(settings, around.policy),
                library=self.home.library(self.sandbox),
                sense=self.service.sense,
                budget=Spending(self).budget(settings),
                extras=[*tools_for_later(self)],
            )
            try:
                yield replace(loop, draft=self._drafted)
            finally:
                self.service.drafts.pop((self.store.owner, errand.id), None)

    def _drafted(self, errand: str, text: str) -> None:
        self.service.drafts[self.store.owner, errand] = text
        self.service.pulse.beat(errand)

    def _queue(self, errand: Errand, model: str | None = None) -> Errand:
        if model:
            self.errands.set_options(errand.id, errand.options.model_copy(update={"model": model}))
        Runs(self.store).add(errand.id, self.service.clock())
        self.beat(errand.id)
        return errand
