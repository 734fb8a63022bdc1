"""What a skill declares: which of the user's tools its names stand for, and whether its steps keep to them."""

import re
from collections.abc import Iterable, Mapping

from stead.config.errors import BadInputError
from stead.connectors.connector import Connector
from stead.connectors.profile import load_profile, profile_names
from stead.skills import steps
from stead.skills.skill import Skill


def connector_for(name: str, connectors: Mapping[str, Connector]) -> Connector | None:
    """By its own name, or else by its profile's, since a skill's author cannot know what the user called it."""
    if name in connectors or name not in profile_names():
        return connectors.get(name)
    return next((connector for connector in connectors.values() if connector.profile == load_profile(name)), None)


def declared_by(skill: Skill) -> tuple[str, ...]:
    """Other agents' tools, such as `Bash`, mean nothing here."""
    if skill.program:
        return (*skill.program.reads, *skill.program.writes)
    return tuple(filter(steps.is_tool, skill.allowed_tools))


def tools_behind(names: Iterable[str], connectors: Mapping[str, Connector]) -> set[tuple[str, str]]:
    """Each connector and tool that the names can lead to."""
    found = set()
    for name in names:
        app, _, tool = name.partition("__")
        if tool and (connector := connector_for(app, connectors)):
            found.add((connector.name, tool))
        for each in connectors.values():
            found |= {
                (each.name, way.tool) for action, ways in each.profile.actions.items() if action == name for way in ways
            }
    return found


def check_steps(skill: Skill, inner: Mapping[str, Skill], connectors: Mapping[str, Connector]) -> None:
    """Refuse a step, on any branch, that calls what the skill does not declare or writes where it declares a read."""
    if (program := skill.program) is None:
        return
    for step in steps.walk(program.steps):
        if isinstance(step, steps.Do | steps.CallTool):
            name, uses = step.tool, {step.tool: _always_writes(step.tool, connectors)}
        elif isinstance(step, steps.UseSkill):
            name, uses = step.skill, _uses_of(step.skill, skill, inner)
        else:
            continue
        for tool, writing in uses.items():
            if not program.allows(tool, writing=writing):
                lists = "`writes`" if writing else "`reads` or `writes`"
                raise BadInputError(f"{_step_with(name, skill)}: this step uses {tool}, which is not under {lists}.")


def _uses_of(name: str, caller: Skill, inner: Mapping[str, Skill]) -> dict[str, bool]:
    program = inner[name].program if name in inner and name != caller.name else None
    if program is None:
        raise BadInputError(f"{_step_with(name, caller)}: {name} must be another skill that has steps and is enabled.")
    return dict.fromkeys(program.reads, False) | dict.fromkeys(program.writes, True)


def _step_with(name: str, skill: Skill) -> str:
    return skill.place_of("steps.yaml", rf"\b(do|call|skill)\W+{re.escape(name)}(?![\w-])")


def _always_writes(name: str, connectors: Mapping[str, Connector]) -> bool:
    """A tool that no profile tells of is judged when it is called."""
    app, _, tool = name.partition("__")
    if not tool:
        return name in steps.WRITING_ACTIONS
    profile = connectors[app].profile if app in connectors else load_profile(app) if app in profile_names() else None
    rule = profile.tools.get(tool) if profile else None
    return rule is not None and "read" not in (rule.effect, *(case.effect for case in rule.cases))
