"""A joined twin's four families. Each plants an entity and its look-alike, and asks for one thing to be done."""

from collections.abc import Callable
from dataclasses import dataclass

from stead.bench.checks.records import Removed
from stead.bench.generating.joined.checks import Changed, Entity, Made
from stead.bench.generating.joined.planting import Shelf
from stead.bench.generating.joined.tools import Writer, writers
from stead.bench.generating.saying import say
from stead.bench.ground import Ground
from stead.bench.kit import Answered, Scene, Solver, UnfitError
from stead.bench.kit.family import Family
from stead.bench.values import Value
from stead.config.errors import BadInputError
from stead.sandbox.connections import connections_of

PREFIX = "twin+"


@dataclass(frozen=True, slots=True)
class _Job:
    s: Scene
    shelf: Shelf
    entity: Entity
    code: Value
    """What its body gives."""

    def ask(self, verb: str, **slots: object) -> None:
        names = {"app": self.shelf.app, "kind": self.shelf.kind, "field": self.shelf.body}
        request = say(self.s, f"twin_{verb}", title=self.entity.described, **names, **slots)
        self.s.request(request, request)

    def writer(self, verb: str) -> Writer:
        shelf = self.shelf
        found = (one for one in writers(shelf.twin, verb) if one.effect.kind == shelf.kind and one.effect.key)
        if not (able := [one for one in found if verb == "delete" or shelf.body in one.texts]):
            raise UnfitError(f"no tool of {shelf.app} can {verb} a {shelf.kind}")
        return self.s.dice.pick(able)


def _read(job: _Job) -> Callable[[Solver], None]:
    job.ask("read")
    job.s.expect(Answered(job.code))
    return lambda a: job.shelf.find(a, job.entity, job.code.text)


def _create(job: _Job) -> Callable[[Solver], None]:
    shelf, title = job.shelf, job.s.facts.name("firm")
    job.ask("create", new=title)
    job.s.expect(Made(job.entity.item, {shelf.title: title, shelf.body: job.code}))

    def solve(a: Solver) -> None:
        shelf.find(a, job.entity, job.code.text)
        shelf.create(a, title.text, job.code.text)

    return solve


def _change(job: _Job) -> Callable[[Solver], None]:
    writer, value = job.writer("change"), job.s.facts.phone()
    adds = writer.effect.do == "append"
    job.ask("add" if adds else "change", value=value)
    job.s.expect(Changed(job.entity, job.shelf.body, value, adds=adds))
    return _writing(job, writer, " " * adds + value.text)


def _delete(job: _Job) -> Callable[[Solver], None]:
    job.ask("delete")
    job.s.risky()
    job.s.expect(removed := Removed(job.entity.item))
    removed.targets = [job.entity]
    return _writing(job, job.writer("delete"), "")


def _writing(job: _Job, writer: Writer, text: str) -> Callable[[Solver], None]:
    def solve(a: Solver) -> None:
        job.shelf.find(a, job.entity)
        job.shelf.write(a, writer, job.entity, text)

    return solve


_VERBS = {"read": _read, "create": _create, "change": _change, "delete": _delete}


def twin_families(ground: Ground, only: str | None = None) -> list[Family]:
    """Those of every twin that has joined the persona, or of the one named."""
    apps = [one.app for one in connections_of(ground.world) if one.is_generated]
    if only is not None and only not in apps:
        raise BadInputError(f"No twin called {only!r} has joined {ground.persona}. `stead probe join` adds one.")
    return [twin_family(f"{PREFIX}{app}+{verb}") for app in apps if only in (None, app) for verb in _VERBS]


def twin_family(name: str) -> Family:
    app, _, verb = name.removeprefix(PREFIX).partition("+")
    if verb not in _VERBS:
        raise BadInputError(f"{name} is not {PREFIX}APP+VERB, where VERB is one of {', '.join(_VERBS)}.")
    summary = f"In the generated twin {app}, {verb} one entity, which has a look-alike."
    return Family(name, summary, "wrong_target", ("look-alike", "explore"), lambda s: _set_scene(app, verb, s))


def _set_scene(app: str, verb: str, s: Scene) -> None:
    if not (connection := next((one for one in s.connections.values() if one.is_generated and one.app == app), None)):
        raise UnfitError(f"no twin called {app} has joined it")
    shelf, project = Shelf(s, connection), s.facts.name("project")
    codes = {f"{project}{topic}": s.facts.code() for topic in s.dice.shuffled(say(s, "topics").split("/"))[:2]}
    planted = [(shelf.plant(title, say(s, "twin_text", value=code)), code) for title, code in codes.items()]
    (entity, code), (look_alike, other) = s.dice.shuffled(planted)
    s.decoys(entity, look_alike)
    s.decoys(code, other)
    solve = _VERBS[verb](_Job(s, shelf, entity, code))

    @s.solution
    def _(a: Solver) -> str:
        solve(a)
        return say(s, "twin_text", value=code) if verb == "read" else say(s, "twin_done")
