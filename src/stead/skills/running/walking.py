"""The steps in order, with their branches, loops and inner skills."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from stead.skills import steps
from stead.skills.expressions import TooMuchError
from stead.skills.running import calling, plain_steps
from stead.skills.running.needs import Finish, Need, Place, Run, Stop
from stead.skills.skill import Skill

MAX_DEPTH = 4
MAX_REPLY_CHARS = 20_000
STEP_COST = 100


class _Replied(Exception):  # noqa: N818 - a skill's way to return
    def __init__(self, text: str, value: Any) -> None:
        self.text, self.value = text, value


async def next_need(run: Run, skill: Skill, arguments: Mapping[str, str]) -> Need:
    try:
        need: Need = Finish((await _skill(skill, arguments, Place(run, (), {}, "step"))).text)
    except Stop as stop:
        need = stop.need
    except TooMuchError:
        need = run.breach("too_much", skill=skill.name).need
    if not isinstance(need, Finish):
        return need
    text = "\n".join(filter(None, [need.text[:MAX_REPLY_CHARS], *dict.fromkeys(run.gaps)]))
    return replace(need, text=text.encode(errors="replace").decode())


async def _skill(skill: Skill, arguments: Mapping[str, Any], caller: Place) -> _Replied:
    run = caller.run
    assert skill.program is not None
    if missing := skill.missing(arguments):
        what = "; ".join(skill.arguments[name].description for name in missing)
        raise run.give_up("missing", skill=skill.name, what=what)
    now = run.now.replace(microsecond=0)
    times = {"now": now.isoformat(), "today": now.replace(hour=0, minute=0, second=0).isoformat()}
    scope = {**times, "timezone": str(now.tzinfo), "request": run.context.words[0], **arguments}
    try:
        await _all(skill.program.steps, Place(run, (*caller.within, skill), scope, caller.key))
    except _Replied as replied:
        return replied
    return _Replied("", None)


async def _all(program: Sequence[steps.Step], here: Place) -> None:
    for index, step in enumerate(program):
        here.run.meter.spend(STEP_COST)
        if isinstance(step, steps.Branch):
            name, branch = ("then", step.then) if here.value(step.when) else ("else", step.otherwise)
            await _all(branch, here.at(f"{index}{name}"))
        elif step.when is None or here.value(step.when):
            here.scope[step.into] = await _tried(step, here.at(index))


async def _tried(step: steps.Step, here: Place) -> Any:
    try:
        return await _one(step, here)
    except Stop as stop:
        if step.optional and isinstance(stop.need, Finish) and stop.need.failed and not stop.need.breach:
            return None
        raise
    except (TypeError, LookupError, AttributeError, ValueError) as error:
        # Only a run shows what an expression gives, and someone else's may give anything.
        raise here.run.give_up("bad_value", skill=here.within[-1].name, step=here.key, why=repr(error)) from error


async def _one(step: steps.Step, here: Place) -> Any:
    match step:
        case steps.Set():
            return here.scope.update({name: here.filled(value) for name, value in step.set.items()})
        case steps.Say():
            return here.worded(step.say)
        case steps.Do() | steps.CallTool():
            return await calling.call(step, here)
        case steps.UseSkill():
            return await _inner(step, here)
        case steps.Each():
            return await _each(step, here)
        case steps.Reply(failed=True):
            raise Stop(Finish(here.worded(step.reply), failed=True))
        case steps.Reply():
            text = here.worded(step.reply)
            raise _Replied(text, here.value(step.value) if step.value else text)
    return await plain_steps.take(step, here)


async def _inner(step: steps.UseSkill, here: Place) -> Any:
    skill = here.run.skills.get(step.skill)
    if skill is None or skill.program is None:
        raise here.run.give_up("no_inner_skill", skill=step.skill)
    if len(here.within) >= MAX_DEPTH or skill in here.within:
        raise here.run.breach("too_deep", skill=step.skill, most=MAX_DEPTH)
    return (await _skill(skill, here.filled(step.inputs), here)).value


async def _each(step: steps.Each, here: Place) -> list[Any]:
    collected = []
    for index, item in enumerate(here.items(step.each)):
        here.run.meter.spend(STEP_COST)
        inner = here.at(index, here.scope | {"it": item, "index": index})
        await _all(step.steps, inner)
        if (value := inner.filled(step.collect)) is not None:
            collected.append(value)
        if inner.value(step.until):
            break
    return collected
