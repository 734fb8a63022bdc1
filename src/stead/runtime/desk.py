"""Starting, answering and resuming errands in a home."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from stead.agent.errands import Errand, Event, Options, Picked
from stead.agent.loop import Loop
from stead.agent.minds import Caps
from stead.agent.transcript import Transcript
from stead.config.errors import BadInputError, SteadError
from stead.runtime import durable
from stead.runtime.assembly import assemble, configured_model, is_hosted
from stead.runtime.home import Home
from stead.runtime.memories import configured_sense
from stead.runtime.reports import Report
from stead.runtime.surroundings import surroundings_of
from stead.store.database import StoreError


@dataclass(frozen=True)
class Desk:
    home: Home
    loop: Loop

    def start(self, request: str, options: Options) -> Errand:
        return self.loop.errands.create(self.loop.guard.secrets.hide(request), self.loop.guard.now(), options)

    def start_skill(self, name: str, arguments: dict[str, str], options: Options) -> Errand:
        """The user chose the skill, and its arguments are their own words."""
        library, arguments = self.loop.skills.library, self.loop.guard.secrets.hide(arguments)
        skill = library.find(name)
        if library.current(skill.name) != skill or skill.program is None:
            raise BadInputError(f"{skill.label} must have steps and be enabled.")
        if skill.missing(arguments) or arguments.keys() - skill.arguments.keys():
            raise BadInputError(f"The arguments do not fit {skill.signature}.")
        with self.loop.store.database.transaction():
            errand = self.start(skill.request_for(arguments), options)
            picked = Picked(skill=skill.name, arguments=arguments, versions=library.lock(skill), by="user")
            self.loop.errands.append(errand.id, picked)
        return errand

    async def answer(self, question: str, given: str, *, always: bool = False) -> Report:
        asked = self.loop.guard.questions.get(question)
        assert asked is not None
        with self.home.working_on(asked.errand):
            self.loop.answer(asked, given, always=always)
            return await self._run(asked.errand)

    async def carry_on(self, errand: str) -> Report:
        with self.home.working_on(errand):
            self.loop.reopen(self.loop.errand(errand))
            return await self._run(errand)

    async def _run(self, id: str) -> Report:
        """Whatever cuts the run short, the errand is left so that it can be resumed."""
        errand = self.loop.errand(id)
        try:
            await durable.run(self.loop, id)
        except asyncio.CancelledError:
            if self.loop.errand(id).status == "running":
                self.loop.stop(errand)
        except SteadError as error:
            with suppress(StoreError):
                self.loop.stop(errand, str(error))
                return Report(self.loop.errand(id), None)
            raise SteadError(f"{error} The errand is kept: stead resume {id}") from error
        return Report.of(self.loop.store, self.loop.errand(id))


@asynccontextmanager
async def open_desk(
    home: Home, sandbox: str | None, watch: Callable[[Event, Transcript], None], say: Callable[[str], None]
) -> AsyncIterator[Desk]:
    settings, around = home.settings, surroundings_of(home, sandbox)
    caps, hosted = Caps(settings.max_steps, settings.max_tokens), is_hosted(settings, around.policy)
    library = home.library(sandbox)
    sense = configured_sense(settings, say)
    with configured_model(settings, say) as model, durable.launched(home):
        try:
            yield Desk(
                home,
                assemble(home.store(sandbox), around, model, caps, watch, hosted=hosted, library=library, sense=sense),
            )
        finally:
            await around.close()
