"""Installing, learning and enabling skills in a home."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from stead.agent.errands import Errands, Picked
from stead.config.errors import BadInputError
from stead.guard.guard import Guard
from stead.runtime.admission import Admission, admit
from stead.runtime.assembly import open_guard
from stead.runtime.home import Home
from stead.sandbox.library import load_persona
from stead.sandbox.state import Sandbox
from stead.sandbox.world import World
from stead.skills.bundle import Bundle, read_folder
from stead.skills.learning import learn
from stead.skills.library import Library
from stead.skills.repositories import from_repository, is_repository
from stead.skills.skill import Skill, is_shipped, parse_skill


@dataclass(frozen=True)
class Workshop:
    library: Library
    guard: Guard
    errands: Errands
    world: Callable[[], World]
    """To rehearse in forks of."""

    async def admit(self, skill: Skill) -> Admission:
        return await admit(skill, self.library, self.guard.connectors, self.world)

    async def install(self, source: str, *, path: str = "", ref: str = "") -> Admission:
        """The version is stored, and waits to be enabled."""
        skill, bundle, origin = (from_repository if is_repository(source) else _from_folder)(source, path=path, ref=ref)
        return replace(await self._add(skill, origin), left_out=bundle.left_out)

    async def learn(self, id: str, *, name: str = "", description: str = "") -> Admission:
        errand = self.errands.get(id)
        if errand is None or errand.status != "done" or errand.options.dry_run:
            raise BadInputError(f"Only an errand that was done can be learned from, and {id} was not.")
        if used := [event.skill for event in self.errands.events(errand.id) if isinstance(event, Picked)]:
            raise BadInputError(f"{errand.id} was done by the skill {used[0]}. To change that, export and edit it.")
        skill = await learn(self.guard, errand.id, errand.request, errand.at, name=name, description=description)
        if not name and skill.name in self.library.names():
            raise BadInputError(f"There is a skill {skill.name} already. Give this one a name with --name.")
        return await self._add(skill, f"learned from {errand.id}")

    async def enable(self, label: str) -> tuple[Skill, Admission | None]:
        """The bare name of a skill that is in use means its last version. A suspended one is admitted again."""
        skill = self.library.find(label)
        if label == skill.name and self.library.status(label).startswith("enabled"):
            skill = self.library.latest(label)
        admission = await self.admit(skill) if self.library.schemas.changed(skill) else None
        self.library.enable(skill)
        if not is_shipped(skill):
            await self.library.schemas.accept(skill, self.guard.connectors)
        return skill, admission

    async def _add(self, skill: Skill, source: str) -> Admission:
        admission = await self.admit(skill)
        self.library.add(skill, source)
        return admission


def _from_folder(source: str, *, path: str, ref: str) -> tuple[Skill, Bundle, str]:
    if ref:
        raise BadInputError("--ref is for a git URL. For a repository on this machine, write file://FOLDER.")
    bundle = read_folder(folder := Path(source, path))
    return parse_skill(bundle.files, folder, named=folder.resolve().name), bundle, str(folder.resolve())


def workshop_over(home: Home, sandbox: str | None, guard: Guard) -> Workshop:
    def world() -> World:
        folder = home.settings.home
        return Sandbox.open(folder, sandbox).world if sandbox else load_persona(folder, "demo")

    return Workshop(home.library(sandbox), guard, Errands(home.store(sandbox)), world)


@asynccontextmanager
async def open_workshop(home: Home, sandbox: str | None) -> AsyncIterator[Workshop]:
    async with open_guard(home, sandbox) as guard:
        yield workshop_over(home, sandbox, guard)
