"""What a twin is made of: tools that are plain typed functions, and its server's ways of failing."""

import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticSerializationError, to_json

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Connection
from stead.sandbox.schemas import Dialect, Schema, rewrite
from stead.sandbox.session import Session
from stead.sandbox.world import World

WRITE_TAKES = timedelta(seconds=1)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    is_error: bool = False
    """MCP's `isError`. Many real servers leave it unset on a failure."""
    structured: Mapping[str, Any] | None = None
    more: tuple[str, ...] = ()
    """Further text blocks."""


def as_json(value: object, indent: int | None = None, *, escaped: bool = False) -> str:
    """`escaped` writes `\\u4e2d` for 中, as servers written in Python do."""
    try:
        return to_json(value, indent=indent, ensure_ascii=escaped).decode()  # Several times as quick as `json`.
    except PydanticSerializationError:  # Half of a surrogate pair, which UTF-8 cannot hold.
        return json.dumps(value, indent=indent, separators=None if indent else (",", ":"))


Function = TypeVar("Function", bound=Callable[..., Reply | str])


@dataclass(frozen=True)
class Tool:
    name: str
    function: Callable[..., Reply | str]
    dialect: Dialect
    hints: Mapping[str, bool]
    """The real server's annotations, right or wrong."""
    adjust: Callable[[Schema], Schema] | None = None

    @property
    def description(self) -> str:
        return inspect.cleandoc(self.function.__doc__ or "")

    @cached_property
    def arguments(self) -> type[BaseModel]:
        _, *parameters = inspect.signature(self.function, eval_str=True).parameters.values()
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        config = ConfigDict(
            extra="forbid" if self.dialect.closed else "ignore",
            strict=not self.dialect.coerce,
            alias_generator=to_camel if self.dialect.camel else None,
            allow_inf_nan=False,
        )
        return create_model(f"{self.name}Arguments", __config__=config, **fields)

    @cached_property
    def schema(self) -> Schema:
        schema = rewrite(self.arguments.model_json_schema(), self.dialect)
        return self.adjust(schema) if self.adjust else schema


@dataclass(frozen=True, kw_only=True)
class Twin:
    name: str
    app: str
    """The app whose records it serves. Two twins may share one."""
    dialect: Dialect
    refused: Callable[[str, RefusedError], Reply]
    """The server's reply when the app refuses a call to the named tool."""
    invalid: Callable[[str, ValidationError], Reply]
    """Its reply to arguments that break the named tool's schema."""
    unknown: Callable[[str], Reply]
    """Its reply to a tool that it does not have."""
    tools: dict[str, Tool] = field(default_factory=dict)

    def tool(
        self,
        name: str = "",
        *,
        hints: Mapping[str, bool] | None = None,
        dialect: Dialect | None = None,
        adjust: Callable[[Schema], Schema] | None = None,
    ) -> Callable[[Function], Function]:
        """Add a function of a `Session` and the tool's arguments. Its docstring is the tool's description.

        `adjust` is for a quirk of the real schema that no signature can say.
        """

        def add(function: Function) -> Function:
            tool = Tool(name or function.__name__, function, dialect or self.dialect, hints or {}, adjust)
            self.tools[tool.name] = tool
            return function

        return add

    def call(self, world: World, connection: Connection, name: str, arguments: Mapping[str, Any]) -> Reply:
        tool = self.tools.get(name)
        if tool is None:
            return self.unknown(name)
        try:
            values = tool.arguments.model_validate(arguments)
        except ValidationError as error:
            return self.invalid(name, error)
        logged = len(world.changes)
        try:
            reply = tool.function(Session.of(world, connection, name), **vars(values))
        except RefusedError as refusal:
            reply = self.refused(name, refusal)
        if len(world.changes) > logged:
            world.advance(WRITE_TAKES)
        return Reply(reply) if isinstance(reply, str) else reply
