"""Places in a tool's arguments: `attendees.*.email` is the `email` of each attendee. JSON strings are looked into."""

import json
from collections.abc import Iterator
from typing import Any

from stead.config.json_text import parse_json

Place = tuple[str | int, ...]


def find(value: Any, path: str) -> Iterator[tuple[Place, Any]]:
    """Each value at the path, with its place. A list that stands where one value was expected gives its items."""
    return _find(value, tuple(path.split(".")), ())


def _find(value: Any, steps: tuple[str, ...], place: Place) -> Iterator[tuple[Place, Any]]:
    if steps and isinstance(value, str) and isinstance(inner := parse_json(value), dict | list):
        value = inner
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _find(item, steps[1:] if steps[:1] == ("*",) else steps, (*place, index))
    elif steps[:1] == ("*",):
        yield from _find(value, steps[1:], place)
    elif not steps:
        if value is not None and value != "":
            yield place, value
    elif isinstance(value, dict) and steps[0] in value:
        yield from _find(value[steps[0]], steps[1:], (*place, steps[0]))


def put(value: Any, place: Place, new: Any) -> Any:
    """A copy with `new` at the place."""
    if not place:
        return new
    if isinstance(value, str):
        return json.dumps(put(parse_json(value), place, new), ensure_ascii=False)
    step, rest = place[0], place[1:]
    if isinstance(value, list):
        return [put(item, rest, new) if index == step else item for index, item in enumerate(value)]
    inner = value or {}
    return {**inner, step: put(inner.get(step), rest, new)}


def leaves(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Every plain value inside, with its place."""
    if isinstance(value, str) and value[:1] in "{[" and (inner := parse_json(value)):
        value = inner
    if isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*place, step))
    elif value is not None:
        yield place, value
