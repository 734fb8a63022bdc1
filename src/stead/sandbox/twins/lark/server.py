"""What the MCP server adds to Lark's web API: a request in three parts, a choice of token, and its own complaints.

Each tool is a function of the parts `data`, `params` and `path`, as typed dictionaries, and returns the API's `data`.
"""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.schemas import Dialect, Schema, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin, as_json
from stead.sandbox.twins.lark.errors import refused
from stead.sandbox.twins.lark.values import Json

Tokens = Literal["app", "user", "either"]
Endpoint = Callable[..., Json]

_UseUserToken = Annotated[bool, doc("Call with the user's token, and not the app's.")]
_JS_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", type(None): "null"}


def _invalid(tool: str, error: ValidationError) -> Reply:
    issues = "\n".join(_issue(twin.tools[tool].schema, fault) for fault in error.errors())
    return _protocol_error(f"Input validation error: Invalid arguments for tool {tool}: {issues}")


def _protocol_error(text: str) -> Reply:
    return Reply(f"MCP error -32602: {text}", is_error=True)


twin = Twin(
    name="lark",
    app="lark",
    dialect=Dialect(),
    refused=refused,
    invalid=_invalid,
    unknown=lambda tool: _protocol_error(f"Tool {tool} not found"),
)


def endpoint(name: str, tokens: Tokens = "either") -> Callable[[Endpoint], Endpoint]:
    """Add a tool. Both tokens act as the connection's account, but a user-only call still fails without `useUAT`."""

    def add(function: Endpoint) -> Endpoint:
        @wraps(function)
        def call(session: Session, **parts: Any) -> str:
            if not parts.pop("useUAT", False) and tokens == "user":
                raise RefusedError("forbidden", "token")
            return as_json(function(session, **parts))

        call.__signature__ = _signature(function, tokens)  # type: ignore[attr-defined]
        twin.tool(name)(call)
        return function

    return add


def _signature(function: Endpoint, tokens: Tokens) -> inspect.Signature:
    """A part with no required key may be left out."""
    session, *named = inspect.signature(function).parameters.values()
    parts = [p if p.annotation.__required_keys__ else p.replace(default=Field(default_factory=dict)) for p in named]
    if tokens != "app":
        parts.append(session.replace(name="useUAT", annotation=_UseUserToken, default=Field(default_factory=bool)))
    return inspect.Signature([session, *(part.replace(kind=part.KEYWORD_ONLY) for part in parts)])


def _issue(schema: Schema, fault: ErrorDetails) -> str:
    """In the words of zod 4."""
    place = ""
    for step in fault["loc"]:
        schema = schema["items"] if isinstance(step, int) else schema["properties"][step]
        place += f"[{step}]" if isinstance(step, int) else f".{step}"
    return f"{_complaint(schema, fault)} at {place.removeprefix('.')}"


def _complaint(schema: Schema, fault: ErrorDetails) -> str:
    if "enum" in schema:
        return f"Invalid option: expected one of {'|'.join(map(as_json, schema['enum']))}"
    if fault["type"] == "string_too_long":
        return f"Too big: expected string to have <={schema['maxLength']} characters"
    received = "undefined" if fault["type"] == "missing" else _JS_TYPES.get(type(fault["input"]), "object")
    return f"Invalid input: expected {schema['type']}, received {received}"
