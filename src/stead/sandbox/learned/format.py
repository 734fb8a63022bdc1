"""A generated twin's file. docs/probe.md is the guide to editing one.

An argument is named by its path, where `*` is each item of a list: `entities.*.name`. Any text may have holes, such as
`{{ args.path }}` and `{{ it.content }}`.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import Field, JsonValue, model_validator

from stead.config.files import Data, read_yaml

NAME = r"^[A-Za-z][A-Za-z0-9-]{0,31}$"
ValueCheck = Literal[
    "given", "empty", "equals", "other_than", "below", "above", "longer", "non_ascii", "address", "time"
]
StateCheck = Literal["known", "unknown", "unlisted", "orphan", "not_in"]


class Kind(Data):
    key: tuple[str, ...] = Field(min_length=1)
    """The field that tells one from another, or several that do so together."""
    parent: str | None = None
    paths: bool = False
    """Whether its keys are paths in one tree, which it shares with the other kinds that say so."""
    ids: Literal["given", "counted", "random"] = "given"
    usual: dict[str, JsonValue] = {}
    """What a field holds until something sets it."""


class Entry(Data):
    """One entity that is there at the start."""

    kind: str
    parent: str = ""
    fields: dict[str, JsonValue]


class Condition(Data):
    """Holds if any value of the argument passes the check."""

    arg: str
    check: ValueCheck | StateCheck
    negated: bool = False
    kind: str | None = None
    field: str | None = None
    within: str | None = None
    """The argument that names the parent; for `not_in`, the entity."""
    value: JsonValue = None


class Answer(Data):
    text: str = ""
    data: JsonValue = None
    """Sent as JSON, in place of the text."""
    error: bool = False
    """MCP's `isError`."""
    structured: Literal["data"] | Annotated[str, Field(pattern=r"^\.")] | None = None
    """Whether the reply is also sent as structured content: as it is, or under a key such as `.result`."""


class Refusal(Data):
    when: tuple[Condition, ...] = ()
    reply: Answer


class Effect(Data):
    do: Literal["create", "put", "set", "append", "remove", "replace", "move", "delete"]
    kind: str
    each: str | None = None
    """A list among the arguments. The effect is had once for each of its items."""
    key: tuple[str, ...] = ()
    """The arguments that give the key. With none, `create` makes an id."""
    parent: str | None = None
    to: str | None = None
    """For `move`: the new parent, or the new path."""
    fields: dict[str, JsonValue] = {}
    unless: tuple[Condition, ...] = ()


class View(Data):
    """Entities that a reply shows."""

    kind: str
    at: str = ""
    """Their place in the reply's data."""
    one: bool = False
    key: str | None = None
    parent: str | None = None
    search: tuple[str, ...] = ()
    limit: str | None = None
    page: str | None = None
    newest_first: bool = False
    shape: JsonValue = None
    """How each is shown. In a text, they stand where `{{ rows }}` does."""


class Behaviour(Data):
    refusals: tuple[Refusal, ...] = ()
    """The first whose conditions all hold is the reply."""
    effects: tuple[Effect, ...] = ()
    shows: tuple[View, ...] = ()
    reply: Answer = Answer()
    invalid: dict[str, Answer] = {}
    """Replies to arguments that break the schema, by the keyword broken."""
    lets_pass: tuple[str, ...] = ()
    """Breaches of the schema that the server does not mind, as `KEYWORD` or `KEYWORD:ARGUMENT`."""


class Definition(Data):
    description: str = ""
    input: dict[str, Any]
    hints: dict[str, Any] = {}


class Blueprint(Data):
    format: Literal["stead-twin"]
    version: Literal[1]
    name: Annotated[str, Field(pattern=NAME)]
    kinds: dict[str, Kind] = {}
    tools: dict[str, Behaviour] = {}
    start: tuple[Entry, ...] = ()
    definitions: dict[str, Definition]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        if missing := sorted(set(self._kinds_named()) - self.kinds.keys()):
            raise ValueError(f"`kinds` does not have {', '.join(missing)}")
        if missing := sorted(self.tools.keys() - self.definitions.keys()):
            raise ValueError(f"`definitions` does not have {', '.join(missing)}")
        return self

    def _kinds_named(self) -> Iterator[str]:
        yield from (entry.kind for entry in self.start)
        yield from (kind.parent for kind in self.kinds.values() if kind.parent)
        for tool in self.tools.values():
            conditions = [c for r in tool.refusals for c in r.when] + [c for e in tool.effects for c in e.unless]
            yield from (condition.kind for condition in conditions if condition.kind)
            yield from (effect.kind for effect in tool.effects)
            yield from (view.kind for view in tool.shows)

    def as_yaml(self) -> str:
        data = self.model_dump(mode="json", exclude_defaults=True)
        return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def read_blueprint(path: Path) -> Blueprint:
    return read_yaml(path, Blueprint)
