"""A tool's arguments, read out of a schema that may be nested, circular or broken."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Any

from stead.connectors.inferring.words import split

Schema = Mapping[str, Any]
MAX_DEPTH = 4
MAX_ARGUMENTS = 500


@dataclass(frozen=True)
class Argument:
    path: tuple[str, ...]
    """`*` stands for each item of a list."""
    schema: Schema
    required: bool

    @property
    def name(self) -> str:
        return next(step for step in reversed(self.path) if step != "*")

    @property
    def words(self) -> list[str]:
        return split(self.name)

    @property
    def dotted(self) -> str:
        return ".".join(self.path).removesuffix(".*")

    @property
    def type(self) -> str:
        return type_of(self.schema)

    @property
    def choices(self) -> list[Any]:
        choices = [self.schema["const"]] if "const" in self.schema else self.schema.get("enum")
        return choices if isinstance(choices, list) else []


def arguments_of(schema: Schema) -> list[Argument]:
    """Every argument, each before those inside it."""
    return list(islice(_inside(plain(schema, schema), schema, ()), MAX_ARGUMENTS))


def _inside(schema: Schema, root: Schema, path: tuple[str, ...]) -> Iterator[Argument]:
    if len(path) >= MAX_DEPTH:
        return
    inner = {"*": schema.get("items")} if path and type_of(schema) == "array" else properties_of(schema)
    for name, given in inner.items():
        argument = Argument((*path, name), plain(given, root), name == "*" or name in required_of(schema))
        if name != "*" or path:
            yield argument
            yield from _inside(argument.schema, root, argument.path)


def plain(schema: Any, root: Schema, hops: int = 8) -> Schema:
    """The schema with its reference followed, and its first alternative that is not null."""
    if not isinstance(schema, Mapping) or not hops:
        return {}
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "allOf")}
    if isinstance(reference := schema.get("$ref"), str):
        found = reduce(
            lambda at, step: at.get(step, {}) if isinstance(at, Mapping) else {}, reference.split("/")[1:], root
        )
        return {**plain(found, root, hops - 1), **rest}
    options = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
    usable = (
        [o for o in options if isinstance(o, Mapping) and o.get("type") != "null"] if isinstance(options, list) else []
    )
    return {**plain(usable[0], root, hops - 1), **rest} if usable else rest


def type_of(schema: Schema) -> str:
    given = schema.get("type")
    types = [
        each for each in (given if isinstance(given, list) else [given]) if isinstance(each, str) and each != "null"
    ]
    return types[0] if types else "object" if "properties" in schema else ""


def properties_of(schema: Schema) -> Schema:
    properties = schema.get("properties")
    return properties if isinstance(properties, Mapping) else {}


def required_of(schema: Schema) -> list[str]:
    required = schema.get("required")
    return [name for name in required if isinstance(name, str)] if isinstance(required, list) else []
