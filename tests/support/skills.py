"""Skills at work in the small office, with posts and tasks added to it, and a small model that picks as it is told."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from stead.agent.control import Control
from stead.agent.errands import Picked
from stead.agent.minds import Caps
from stead.models.structured import Filled
from stead.runtime.assembly import assemble
from stead.runtime.surroundings import Surroundings, in_process
from stead.runtime.workshop import Workshop
from stead.sandbox.faults import Fault, Faults
from stead.sandbox.records import Account, Community, Connection, Mark, Post, mark_id
from stead.sandbox.server import twin_server
from stead.sandbox.world import World
from stead.skills.skill import parse_skill
from stead.store.database import Database, Store
from tests.support.mail_world import LONG_AGO, NOW
from tests.support.office import Office, office_world

POSTS = {
    "p1": ("xhs-me", "Sourdough at last", "A crisp loaf.", timedelta(hours=20)),
    "p2": ("xhs-me", "Heron Lake hike", "Eight miles.", timedelta(days=6)),
    "p3": ("xhs-me", "Mount Ansel hike", "Snow on top.", timedelta(days=9)),
    "p4": ("xhs-me", "露营清单", "帐篷和睡袋。", timedelta(days=12)),
    "p5": ("xhs-ann", "Best ramen in town", "Kinton, 5 Pine Street.", timedelta(days=30)),
    "p6": ("xhs-ann", "周末去哪", "老王火锅，在春熙路。", timedelta(days=31)),
    "p7": ("xhs-ann", "Tacos that nobody saved", "On Oak Street.", timedelta(days=32)),
}


def _feeds():
    for app, id, person in (
        ("xiaohongshu", "xhs-me", "me"),
        ("xiaohongshu", "xhs-ann", ""),
        ("reddit", "red-me", "me"),
    ):
        yield Account(app=app, id=id, parent=person, at=LONG_AGO, name=id, handle=id.replace("-", "_"))
        yield from [Connection(app=app, id=app, parent=id, at=LONG_AGO, twin=app)] * bool(person)
    for id, (author, title, text, age) in POSTS.items():
        yield Post(app="xiaohongshu", id=id, parent=author, at=NOW - age, title=title, text=text)
    for id in ("p5", "p6"):
        fields = {"parent": "xhs-me", "kind": "save", "target": id}
        yield Mark(app="xiaohongshu", id=mark_id("xhs-me", "save", id), at=NOW - timedelta(days=20), **fields)
    yield Community(app="reddit", id="c1", at=LONG_AGO, name="baking", subscribers=900)


def world_with(*records, feeds=False):
    world = office_world()
    return World(world.identity, NOW, [*world, *(_feeds() if feeds else ()), *records], world.serial)


class Small:
    """A small model that gives these answers in turn."""

    def __init__(self, *answers):
        self.answers, self.requests = list(answers), []

    async def fill(self, turns, schema):
        self.requests.append(turns)
        return Filled(self.answers.pop(0), 100, 10)


@dataclass
class Desk(Office):
    @property
    def library(self):
        return self.loop.skills.library

    @property
    def workshop(self):
        """It rehearses in forks of this same world."""
        return Workshop(self.library, self.guard, self.loop.errands, lambda: self.world)

    def install(self, skill):
        """With no admission."""
        self.library.add(skill, "a test")
        self.library.enable(skill)
        return skill

    async def use(self, name, request, /, by="small model", **arguments):
        """An errand from the moment that its skill was picked."""
        errand = self.loop.errands.create(request, self.world.now)
        versions = self.library.lock(self.library.current(name))
        self.loop.errands.append(errand.id, Picked(skill=name, arguments=arguments, versions=versions, by=by))
        return await self._run(errand.id)

    async def ask(self, request):
        return await self._run(self.loop.errands.create(request, self.world.now).id)

    async def choose(self, report, words="yes"):
        """The choice with this id, or else the first whose label holds the words."""
        choices = report.asked.question.choices
        fitting = [c for c in choices if c.id == words] or [c for c in choices if words.lower() in c.label.lower()]
        return await self.answer_with(report, fitting[0].id)

    async def answer_with(self, report, given):
        self.loop.answer(report.asked, given)
        return await self._run(report.errand.id)

    async def agree(self, report):
        """Take the first choice of every question."""
        while report.asked:
            report = await self.choose(report, report.asked.question.choices[0].id)
        return report

    async def again(self, report):
        Control(self.loop.store).reopen(report.errand)
        return await self._run(report.errand.id)

    def made(self, kind):
        return [change.after for change in self.world.changes if isinstance(change.after, kind) and not change.before]


@asynccontextmanager
async def open_desk(world=None, model=None, store=None, faults=(), more=()):
    """`more` are connectors beside the world's twins."""
    world, model, faults = world or world_with(), model or Small(), Faults(list(map(Fault.parse, faults)))
    connections = [found for app in world.apps(Connection) for found in world.all(Connection, app)]
    connectors = in_process((found.id, found.twin, twin_server(world, found, faults)) for found in connections)
    around = Surroundings(connectors | {each.name: each for each in more}, world.zone, lambda: world.now, "Maya")
    try:
        yield Desk(world, assemble(store or new_store(), around, lambda: model, Caps()), model)
    finally:
        await around.close()


def new_store():
    return Store(Database.in_memory(), "user")


def files_of(name="greet", steps=None, arguments=None, text="Be kind.", head="", description="Greet a colleague."):
    files = {"SKILL.md": f"---\nname: {name}\ndescription: {description}\n{head}---\n\n{text}\n"}
    given = {"steps.yaml": steps, "arguments.yaml": arguments}
    return files | {path: f"version: 1\n{body}\n" for path, body in given.items() if body}


def skill_of(name="greet", steps=None, arguments=None, more=None, **parts):
    return parse_skill(files_of(name, steps, arguments, **parts) | (more or {}), Path(name))


GREET = """writes: [send]
steps:
  - {find: who, as: people}
  - {do: send, for: people, with: {to: "{{ it }}", text: Good morning}}"""
WHO = """arguments:
  who: {description: who to greet, type: phrase, required: true}
examples: ["Greet [Zelda](who)"]"""
