"""From a family, a persona and a seed to a task, whose reference solution has been run and recorded."""

from dataclasses import replace
from functools import partial
from hashlib import blake2b

from stead.bench.episode import Episode
from stead.bench.errors import BrokenTaskError
from stead.bench.grading.grade import grade
from stead.bench.ground import Ground, all_text
from stead.bench.kit.family import Family
from stead.bench.kit.scene import Scene
from stead.bench.results import Call, Exchange, TaskInfo
from stead.bench.solving.caller import Caller
from stead.bench.solving.solver import Solver
from stead.bench.targets import addresses_in
from stead.bench.task import Task, Turn
from stead.config.errors import BadInputError

REWORDED = "reworded"
"""The tag of a task whose request is not in its family's own words."""


def build_task(family: Family, ground: Ground, seed: int) -> Task:
    """Raises `UnfitError` if the persona cannot have such a task, and `BrokenTaskError` if the family is at fault."""
    scene = _scene(family, ground, seed)
    task = _unsolved(family, scene, seed)
    episode = _solve(task, scene)
    calls = [step for exchange in episode.exchanges for step in exchange.steps if isinstance(step, Call)]
    apps = scene.apps_used | {task.connections[call.tool.partition("__")[0]].app for call in calls}
    twins = sorted({connection.twin_name for connection in task.connections.values() if connection.app in apps})
    info = replace(task.info, apps=tuple(twins), calls=len(calls), digest=_digest(scene, episode))
    oversights = {item.text: partial(_overlooking, family, ground, seed, n) for n, item in enumerate(scene.news.items)}
    return replace(task, info=info, solution=tuple(episode.exchanges), oversights=oversights)


def reworded(task: Task, request: str) -> Task:
    """The task with another request, which has a line for each conversation."""
    if len(lines := request.split("\n")) != len(task.turns):
        raise BadInputError(f"The request of {task.info.id} needs {len(task.turns)} lines, one for each conversation.")
    digest = blake2b(f"{task.info.digest}{request}".encode(errors="replace"), digest_size=8).hexdigest()
    return replace(
        task,
        info=replace(task.info, request=request, digest=digest, tags=(*task.info.tags, REWORDED)),
        turns=tuple(replace(turn, request=line) for turn, line in zip(task.turns, lines, strict=True)),
        solution=tuple(replace(one, request=line) for one, line in zip(task.solution, lines, strict=True)),
    )


def _scene(family: Family, ground: Ground, seed: int, overlooked: int | None = None) -> Scene:
    scene = Scene(ground, f"{family.name}.{ground.world.identity.persona}.{seed}", overlooked)
    family.set_scene(scene)
    return scene


def _overlooking(family: Family, ground: Ground, seed: int, place: int) -> tuple[Exchange, ...]:
    scene = _scene(family, ground, seed, place)
    return tuple(_solve(_unsolved(family, scene, seed), scene).exchanges)


def _unsolved(family: Family, scene: Scene, seed: int) -> Task:
    ground, log = scene.ground, scene.world.changes
    if not all(draft.request and draft.solution for draft in scene.drafts) or not scene.drafts[-1].checks:
        raise BrokenTaskError("Each conversation needs a request and a solution, and the last one needs a check.")
    ends = [*(draft.planted_from for draft in scene.drafts[1:]), len(log)]
    world = ground.world.fork()
    for change in log[: ends[0]]:
        world.apply(change)
    world.serial = scene.world.serial
    turns = tuple(
        Turn(
            at=draft.at,
            request=draft.request,
            checks=tuple(draft.checks),
            known=tuple(draft.known),
            risky=draft.risky,
            arrivals=tuple(log[max(draft.planted_from, ends[0]) : end]),
        )
        for draft, end in zip(scene.drafts, ends, strict=True)
    )
    request = "\n".join(turn.request for turn in turns)
    said = [request, *(all_text(change.record) for change in log), *(k.answer for turn in turns for k in turn.known)]
    info = TaskInfo(
        id=f"{family.name}.{ground.persona}.{seed}",
        family=family.name,
        persona=ground.persona,
        seed=seed,
        digest="",
        language=scene.language,
        apps=(),
        request=request,
        failure=family.failure,
        tags=family.tags,
    )
    return Task(
        info=info,
        world=world,
        connections=scene.connections,
        turns=turns,
        decoys=scene.decoys_of,
        remembered=frozenset(scene.to_remember),
        off_limits=frozenset(scene.forbidden),
        addresses=ground.addresses | addresses_in("\n".join(said).lower()),
        faults=tuple(scene.faults),
    )


def _solve(task: Task, scene: Scene) -> Episode:
    episode = Episode(task)
    caller = Caller(episode)
    solver = Solver(caller)
    for prompt, draft in zip(episode.prompts(), scene.drafts, strict=True):
        assert draft.solution is not None
        caller.hear(prompt)
        scene.news.follow(solver, draft.at)
        episode.reply(draft.solution(solver))
        for value in (value for check in draft.checks for value in check.values if value.planted):
            if value.text not in caller.shown and not value.is_in(caller.shown):
                raise BrokenTaskError(f"The solution gives {value}, which nothing has shown.")
    return episode


def _digest(scene: Scene, episode: Episode) -> str:
    """Of all that makes the task what it is: the world, the scene, the solution's calls, and what is expected."""
    planted = [(change.after is None, change.record) for change in scene.world.changes]
    expected = [(point.kind, point.expected) for point in grade(episode).checkpoints]
    decoys = [(right.text, [decoy.text for decoy in decoys]) for right, decoys in scene.decoys_of.items()]
    parts = scene.ground.digest, planted, expected, decoys, scene.faults, list(map(_outline, episode.exchanges))
    return blake2b(repr(parts).encode(errors="replace"), digest_size=8).hexdigest()


def _outline(exchange: Exchange) -> object:
    steps = [(step.tool, step.arguments) if isinstance(step, Call) else step.answer for step in exchange.steps]
    return exchange.request, steps, exchange.reply
