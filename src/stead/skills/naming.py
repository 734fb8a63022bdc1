"""The names that a skill's steps read. One that nothing gives is null when the skill runs, and so goes unnoticed."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from stead.config.errors import BadInputError
from stead.connectors.expressions import compiled, render
from stead.skills import steps
from stead.skills.skill import Skill

ALWAYS_GIVEN = frozenset(("request", "now", "today", "timezone"))
_EXPRESSIONS = "when over approve time lasting find topic search among changes of choose each until value".split()  # noqa: SIM905
_CHAINS = ("subexpression", "index_expression", "pipe", "projection", "value_projection", "filter_projection")
"""Only their first part reads the steps' names. The rest reads what that gave."""


def check_names(skill: Skill, inner: Mapping[str, Skill]) -> None:
    """Refuse a step that reads a name which nothing gives, or hands another skill an argument that it does not have."""
    every = list(steps.walk(skill.program.steps)) if skill.program else []
    given = {*ALWAYS_GIVEN, *skill.arguments, *(name for step in every for name in _given_by(step))}
    for step in every:
        if unknown := set(_read_by(step)) - given:
            name = min(unknown)
            raise _fault(skill, name, f"{name} is neither in arguments.yaml nor given by a step.")
        if isinstance(step, steps.UseSkill) and (unknown := step.inputs.keys() - inner[step.skill].arguments.keys()):
            name = min(unknown)
            raise _fault(skill, name, f"{step.skill} has no argument {name}.")


def _fault(skill: Skill, name: str, why: str) -> BadInputError:
    place = skill.place_of("steps.yaml", rf"(?<![\w.]){re.escape(name)}(?!\w)")
    return BadInputError(f"{place}: {why}")


def _given_by(step: steps.Step) -> list[str]:
    loops = isinstance(step, steps.Each) or (isinstance(step, steps.Calling) and step.over)
    return [step.into, *(step.set if isinstance(step, steps.Set) else ()), *(("it", "index") if loops else ())]


def _read_by(step: steps.Step) -> Iterator[str]:
    expressions: list[str] = []
    for field, value in step:
        if field not in _EXPRESSIONS:
            render(value, {}, lambda expression, _: expressions.append(expression))
        elif isinstance(value, str):
            expressions.append(value)
    for expression in expressions:
        yield from _roots(compiled(expression).parsed)


def _roots(node: Any) -> Iterator[str]:
    if node["type"] == "field":
        yield node["value"]
    elif node["type"] not in ("expref", "slice"):
        for child in node["children"][: 1 if node["type"] in _CHAINS else None]:
            yield from _roots(child)
