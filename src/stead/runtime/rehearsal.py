"""A skill's steps, tried in a fork of a sandbox's world, with a user who agrees to everything."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from time import process_time
from typing import Any

from stead.agent import loop as agent
from stead.agent.errands import Errand, Picked
from stead.agent.loop import Loop
from stead.agent.minds import Caps
from stead.agent.skill_mind import SkillMind
from stead.agent.transcript import Transcript
from stead.config.errors import BadInputError
from stead.config.texts import Texts
from stead.guard.guard import Guard
from stead.guard.journal import Entry
from stead.guard.labels import one_line
from stead.models.structured import Filled, Turn
from stead.runtime.assembly import assemble
from stead.runtime.surroundings import Surroundings, in_process
from stead.sandbox.connections import connections_of
from stead.sandbox.server import twin_server
from stead.sandbox.world import World
from stead.skills import steps
from stead.skills.declared import tools_behind
from stead.skills.library import Library
from stead.skills.running import Finish
from stead.skills.skill import Example, Skill
from stead.store.database import USER, Database, Store

MOST_EXAMPLES = 2
CPU_SECONDS = 60


@dataclass(frozen=True)
class Rehearsal:
    request: str
    reads: tuple[str, ...]
    questions: int
    writes: tuple[str, ...]
    reply: str
    done: bool
    breach: str
    """How it went past what it declares, or past a limit."""


class _StandIn:
    async def fill(self, turns: Sequence[Turn], schema: Mapping[str, Any]) -> Filled:
        return Filled({"text": "(text that the model would write)"}, 0, 0)


async def rehearse(skill: Skill, inner: Sequence[Skill], world: World, names: Mapping[str, str]) -> list[Rehearsal]:
    """Once for each of its first examples. `names` has what the user calls their connector, by its profile."""
    blank = Example.model_construct(request=skill.description, arguments=dict.fromkeys(skill.missing({}), "example"))
    examples = skill.examples[:MOST_EXAMPLES] or (blank,)
    return [await _in_fork(skill, inner, example, world.fork(), names) for example in examples]


async def _in_fork(
    skill: Skill, inner: Sequence[Skill], example: Example, world: World, names: Mapping[str, str]
) -> Rehearsal:
    connections = [replace(found, id=names.get(found.twin, found.id)) for found in connections_of(world)]
    connectors = in_process((c.id, c.profile or c.twin, twin_server(world, c)) for c in connections)
    around, store = Surroundings(connectors, world.zone, lambda: world.now, ""), Store(Database.in_memory(), USER)
    library = Library(store)
    for each in (*inner, skill):
        library.add(each, "rehearsal")
        library.enable(each)
    try:
        loop = assemble(store, around, _StandIn, Caps(), hosted=False, library=library)
        played = await _play(loop, skill, await _recast(example, skill, loop.guard, world.user.name))
        return replace(played, breach=played.breach or _undeclared_change(skill, world, loop.guard))
    finally:
        await around.close()
        store.database.close()


async def _recast(example: Example, skill: Skill, guard: Guard, user: str) -> Example:
    """An example's people and groups are not in this world, so some who are take their parts. The user takes none."""
    sought = {
        step.find for step in steps.walk(skill.program.steps if skill.program else ()) if isinstance(step, steps.Find)
    }
    request, arguments = example.request, dict(example.arguments)
    for name in sorted(sought & arguments.keys()):
        found = await guard.directories.named_by(arguments[name])
        if not (found and all(a.fits and all(fit.name != user for fit in a.fits) for a in found)):
            is_group = "#" in arguments[name] or any(addressee.group for addressee in found)
            free = (n for n in _names(guard, is_group, skill) if n not in (user, *arguments.values()))
            part = next(free, arguments[name])
            request, arguments[name] = request.replace(arguments[name], part, 1), part
    return Example.model_construct(request=request, arguments=arguments)


def _names(guard: Guard, group: bool, skill: Skill) -> list[str]:
    """Those in the apps that the skill names come first, and then those with an address."""
    named = {tool.partition("__")[0] for tool in (skill.program.writes + skill.program.reads if skill.program else ())}
    entries = [e for each in guard.directories.of.values() for e in each.of_kind("group" if group else "person")]
    usable = [entry for entry in entries if entry.name and entry.vouched and not (entry.gone or entry.mine)]
    return [entry.name for entry in sorted(usable, key=lambda entry: (entry.connector not in named, not entry.address))]


async def _play(loop: Loop, skill: Skill, example: Example) -> Rehearsal:
    guard, library = loop.guard, loop.skills.library
    picked = Picked(skill=skill.name, arguments=example.arguments, versions=library.lock(skill), by="user")
    errand = loop.errands.create(example.request, guard.now())
    loop.errands.append(errand.id, picked)
    errand = await _agreeing(loop, errand.id)
    transcript = Transcript.of(errand, loop.errands.events(errand.id))
    last = await SkillMind(_StandIn, guard, library).need(picked, transcript, Texts(agent.__file__, "en"))
    ending = last if isinstance(last, Finish) else Finish(errand.reply, failed=True)
    reads = dict.fromkeys(seen.call.name for seen in guard.evidence(errand.id).sightings.values() if not seen.wrote)
    entries = guard.journal.of(errand.id)
    return Rehearsal(
        example.request,
        tuple(name for name in reads if name not in {entry.write.call.name for entry in entries}),
        len(guard.questions.of(errand.id)),
        tuple(map(_worded, entries)),
        ending.text,
        not ending.failed,
        ending.text if ending.breach else "",
    )


async def _agreeing(loop: Loop, id: str) -> Errand:
    deadline = process_time() + CPU_SECONDS
    while process_time() < deadline:
        if not await loop.step(id):
            asked = next((asked for asked in loop.guard.questions.of(id) if asked.open), None)
            if asked is None:
                return loop.errand(id)
            loop.answer(asked, asked.question.choices[0].id)
    raise BadInputError(f"The skill is refused: a rehearsal took more than {CPU_SECONDS} s of CPU.")


def _worded(entry: Entry) -> str:
    write = entry.write
    targets = ", ".join(target.label for target in write.targets)
    content = one_line(json.dumps(write.call.arguments, ensure_ascii=False), 1_000)
    return f"{write.does} in {write.app}{f' ({targets})' if targets else ''}: {content}"


def _undeclared_change(skill: Skill, world: World, guard: Guard) -> str:
    """By the world's own log, which does not depend on a profile being right."""
    declared = {
        "__".join(pair) for pair in tools_behind(skill.program.writes if skill.program else (), guard.connectors)
    }
    beyond = sorted({change.by for change in world.changes} - declared)
    return f"It changed the sandbox with {', '.join(beyond)}, which it does not list under `writes`." if beyond else ""
