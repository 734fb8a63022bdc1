"""Running a twin's file: check the schema, try the refusals, have the effects, and word the reply."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from stead.sandbox.learned.conditions import holds
from stead.sandbox.learned.effects import apply
from stead.sandbox.learned.format import Answer, Behaviour, Blueprint, Definition
from stead.sandbox.learned.replies import shown, worded
from stead.sandbox.learned.state import State
from stead.sandbox.learned.validation import Breach, breaches
from stead.sandbox.learned.values import with_defaults
from stead.sandbox.records import Connection, Item
from stead.sandbox.schemas import Dialect
from stead.sandbox.twin import WRITE_TAKES, Reply, Tool, Twin
from stead.sandbox.world import World

_INVALID = Answer(text="Invalid arguments: {{ breach.arg }}: {{ breach.message }}", error=True)


@dataclass(frozen=True)
class Outcome:
    reply: Reply
    failed: bool
    """Whether it was refused, with or without `isError`."""


def run(twin: Blueprint, state: State, name: str, given: Mapping[str, Any], new_key: str | None = None) -> Outcome:
    tool, schema = twin.tools.get(name, Behaviour()), twin.definitions[name].input
    arguments = with_defaults(given, schema)
    if breach := minded(tool, breaches(schema, given)):
        answer = tool.invalid.get(breach.keyword) or next(iter(tool.invalid.values()), _INVALID)
        return Outcome(worded(answer, {"args": arguments, "breach": asdict(breach)}), failed=True)
    for refusal in tool.refusals:
        if all(holds(condition, arguments, state) for condition in refusal.when):
            return Outcome(worded(refusal.reply, {"args": arguments}), failed=True)
    touched = have_effects(tool, arguments, state, new_key)
    scope = {"args": arguments, "it": state.shown(touched[0]) if touched else {}}
    return Outcome(shown(tool.reply, tool.shows, scope, state), failed=False)


def minded(tool: Behaviour, found: list[Breach]) -> Breach | None:
    return next((breach for breach in found if not {breach.keyword, breach.code} & set(tool.lets_pass)), None)


def have_effects(tool: Behaviour, arguments: Mapping[str, Any], state: State, new_key: str | None) -> list[Item]:
    return [item for effect in tool.effects for item in apply(effect, arguments, state, new_key)]


@dataclass(frozen=True, kw_only=True)
class _Learned(Twin):
    blueprint: Blueprint

    def call(self, world: World, connection: Connection, name: str, arguments: Mapping[str, Any]) -> Reply:
        if name not in self.tools:
            return self.unknown(name)
        logged = len(world.changes)
        state = State(self.blueprint.kinds, world, connection.app, f"{connection.id}__{name}")
        reply = run(self.blueprint, state, name, arguments).reply
        if len(world.changes) > logged:
            world.advance(WRITE_TAKES)
        return reply


def twin_of(blueprint: Blueprint) -> Twin:
    return _Learned(
        name=blueprint.name,
        app=blueprint.name,
        dialect=Dialect(),
        refused=lambda _, refusal: Reply(f"Error: {refusal.cause.replace('_', ' ')}", is_error=True),
        invalid=lambda _, error: Reply(str(error), is_error=True),
        unknown=lambda name: Reply(f"Unknown tool: {name}", is_error=True),
        tools={name: listed_tool(name, definition) for name, definition in blueprint.definitions.items()},
        blueprint=blueprint,
    )


def listed_tool(name: str, definition: Definition) -> Tool:
    """Only for listing: its twin has a `call` of its own, which never runs this function."""

    def listed(_: object) -> str:
        return ""

    listed.__doc__ = definition.description
    return Tool(name, listed, Dialect(), definition.hints, adjust=lambda _: definition.input)
