"""A tool's JSON schema, from its signature, written the way the real server's library writes it."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field

Schema = dict[str, Any]


def doc(description: str, **constraints: Any) -> Any:
    """Describe an argument: `limit: Annotated[int, doc("How many.", le=100)] = 10`."""
    return Field(description=description, **constraints)


@dataclass(frozen=True, kw_only=True)
class Dialect:
    nulls: bool = False
    """Whether an optional argument is "this or null, default null", and not just left out of `required`."""
    refs: bool = False
    """Whether nested objects stand under `$defs`."""
    closed: bool = False
    """Whether unknown arguments are refused."""
    coerce: bool = False
    """Whether "3" passes for 3."""
    camel: bool = False
    """Whether `calendar_id` in a signature is `calendarId` on the wire."""


PYDANTIC = Dialect(nulls=True, refs=True, coerce=True)


def rewrite(schema: Schema, dialect: Dialect, definitions: Schema | None = None) -> Schema:
    """Pydantic's schema, in the given dialect."""
    definitions = schema.get("$defs", {}) if definitions is None else definitions
    schema = {key: value for key, value in schema.items() if key != "title" and (dialect.refs or key != "$defs")}
    if not dialect.nulls:
        schema = _without_null(schema)
    if "$ref" in schema and not dialect.refs:
        return rewrite(definitions[schema.pop("$ref").rpartition("/")[2]] | schema, dialect, definitions)
    for key, value in schema.items():
        if key in ("properties", "$defs"):
            schema[key] = {name: rewrite(inner, dialect, definitions) for name, inner in value.items()}
        elif key in ("anyOf", "oneOf"):
            schema[key] = [rewrite(inner, dialect, definitions) for inner in value]
        elif key in ("items", "additionalProperties") and isinstance(value, dict):
            schema[key] = rewrite(value, dialect, definitions)
    return schema


def _without_null(schema: Schema) -> Schema:
    if schema.get("default", ...) is not None:
        return schema
    rest = {key: value for key, value in schema.items() if key not in ("default", "anyOf")}
    kinds = [kind for kind in schema.get("anyOf", []) if kind != {"type": "null"}]
    return ({"anyOf": kinds} if len(kinds) > 1 else kinds[0] if kinds else {}) | rest
