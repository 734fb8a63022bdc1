"""Paths into arguments, and text with holes."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

HOLE = re.compile(r"\{\{ ([^\s{}]+) \}\}")


def values_at(value: Any, path: str) -> list[Any]:
    found = [value]
    for step in filter(None, path.split(".")):
        if step == "*":
            found = [item for each in found if isinstance(each, list) for item in each]
        else:
            found = [each[step] for each in found if isinstance(each, Mapping) and each.get(step) is not None]
    return found


def texts_at(value: Any, path: str | None) -> list[str]:
    return [as_text(found) for found in values_at(value, path)] if path else []


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def with_value(value: Any, path: str, new: Any) -> Any:
    """A copy with `new` at the path. `*` is a list's first item."""
    if not path:
        return new
    step, _, rest = path.partition(".")
    if step == "*":
        items = value if isinstance(value, list) and value else [None]
        return [with_value(items[0], rest, new), *items[1:]]
    inner = value if isinstance(value, Mapping) else {}
    return {**inner, step: with_value(inner.get(step), rest, new)}


def one_by_one(arguments: Mapping[str, Any], path: str | None) -> list[Any]:
    """The arguments, once for each item of the list at the path, with that item alone in it."""
    if path is None:
        return [arguments]
    return [with_value(arguments, path, [item]) for item in values_at(arguments, f"{path}.*")]


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Every plain value inside, with its path."""
    if isinstance(value, Mapping | list):
        for step, inner in value.items() if isinstance(value, Mapping) else (("*", item) for item in value):
            yield from leaves(inner, f"{path}.{step}" if path else step)
    elif value is not None:
        yield path, value


def with_defaults(arguments: Mapping[str, Any], schema: Mapping[str, Any]) -> dict[str, Any]:
    properties = schema.get("properties")
    described = properties.items() if isinstance(properties, Mapping) else ()
    defaults = {name: inner.get("default") for name, inner in described if isinstance(inner, Mapping)}
    return {name: value for name, value in [*defaults.items(), *arguments.items()] if value is not None}


def fill(template: Any, scope: Mapping[str, Any]) -> Any:
    """A text that is one hole keeps its value's type."""
    if isinstance(template, dict):
        return {key: fill(inner, scope) for key, inner in template.items()}
    if isinstance(template, list):
        return [fill(inner, scope) for inner in template]
    if not isinstance(template, str):
        return template
    if hole := HOLE.fullmatch(template):
        return next(iter(values_at(scope, hole[1])), None)
    return fill_text(template, scope)


def fill_text(template: str, scope: Mapping[str, Any]) -> str:
    return HOLE.sub(lambda hole: as_text(values_at(scope, hole[1])), template)
