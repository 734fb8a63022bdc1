"""The released tasks' requests, each taken by Stead as far as its first request to the model, with every app."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from stead.agent.toolbox import Toolbox
from stead.bench.episode import Episode
from stead.bench.results import Call
from stead.bench.task import Task
from stead.config.errors import SteadError
from stead.config.settings import Settings
from stead.connectors.connector import Connector
from stead.models.chat import Message, ToolOffer
from stead.runtime.desk import Desk
from stead.runtime.home import Home
from stead.runtime.service import Service
from stead.runtime.surroundings import Surroundings, in_process
from stead.sandbox import personas
from stead.sandbox.connections import connect, connections_of
from stead.sandbox.server import twin_server
from stead.store.database import Database


@dataclass(frozen=True)
class First:
    language: str
    texts: list[str]
    """The system prompt, what was recalled if anything, and the request."""
    tools: list[ToolOffer]
    toolbox: Toolbox
    needed: list[str]
    """The tool of each step of the reference solution."""


class _Listener:
    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> None:
        self.heard = [system, *(message.text for message in messages)], list(tools)
        raise SteadError("That was all that was wanted.")


async def first_requests(folder: Path, tasks: Sequence[Task], *, crowded: bool = False) -> AsyncIterator[First]:
    """One for each conversation. Memory has the task's earlier ones, or if `crowded`, all so far in that language."""
    demo, model, started = personas.build("demo"), _Listener(), dict[str, Connector]()
    every_app = {one.id: one.twin for one in connections_of(demo)}

    def connector(name: str, twin: str) -> Connector:
        """Only its tools are listed, and they are the same in any world."""
        if twin not in started:
            started[twin] = in_process([(name, twin, twin_server(demo, connect(demo, twin)))])[name]
        return started[twin]

    home = Home.over(Settings(home=folder, model="test:stand-in"), Database.in_memory())
    for task in tasks:
        twins = every_app | {one.id: one.twin for one in task.connections.values()}
        connectors = {name: connector(name, twin) for name, twin in twins.items()}
        episode, world = Episode(task), task.world
        around = Surroundings(connectors, world.zone, lambda e=episode: e.world.now, world.identity.profile)
        service = Service(home, surroundings=lambda *_, around=around: around, model=model)
        desk = service.desk(sandbox=task.info.language if crowded else task.info.id)
        for prompt, solution in zip(episode.prompts(), task.solution, strict=True):
            toolbox = await _begun(desk, prompt.request)
            needed = [step.tool for step in solution.steps if isinstance(step, Call)]
            yield First(task.info.language, *model.heard, toolbox, needed)
    await Surroundings(started, demo.zone, lambda: demo.now, "").close()


async def _begun(desk: Desk, request: str) -> Toolbox:
    errand = desk.errands.create(request, desk.now())
    async with desk.loop(errand, lambda *_: None) as loop:
        await loop.run(errand.id)
        return loop.toolbox
