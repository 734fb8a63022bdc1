"""What a twin's file says of its tools: which write an entity's text, which show it, and how each is called."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from stead.sandbox.learned.format import Blueprint, Effect, View
from stead.sandbox.learned.state import State
from stead.sandbox.learned.values import HOLE, values_at, with_value

EFFECTS = {"create": ("create", "put"), "change": ("set", "put", "append"), "delete": ("delete",)}
_PLAIN: dict[str, Any] = {"string": "general", "integer": 1, "number": 1, "boolean": False, "array": [], "object": {}}


@dataclass(frozen=True, slots=True)
class Writer:
    tool: str
    effect: Effect
    texts: Mapping[str, str]
    """By the field that it fills, the path of an argument that takes any text."""

    @property
    def parent(self) -> str | None:
        return _argument(self.effect.parent)


def writers(twin: Blueprint, verb: str) -> Iterator[Writer]:
    """Those of entities that one field tells apart."""
    for name, tool in twin.tools.items():
        for effect in tool.effects:
            if effect.do in EFFECTS[verb] and len(twin.kinds[effect.kind].key) == 1:
                yield Writer(name, effect, dict(_texts(twin, name, effect)))


def readers(twin: Blueprint, kind: str) -> list[tuple[str, View]]:
    """Listings come first, since they show the keys that the others take."""
    found = [(name, view) for name, tool in twin.tools.items() if not tool.effects for view in tool.shows]
    return sorted((pair for pair in found if pair[1].kind == kind), key=lambda pair: pair[1].key is not None)


def arguments_for(twin: Blueprint, state: State, tool: str, given: Mapping[str | None, str]) -> dict[str, Any]:
    """The given values at their paths, and something acceptable for whatever else is required."""
    schema: dict[str, Any] = twin.definitions[tool].input
    arguments: dict[str, Any] = {}
    for path, value in given.items():
        arguments = with_value(arguments, path, value) if path else arguments
    for path, value in _accepted(twin, state, tool):
        if path in schema.get("required", ()) and not values_at(arguments, path):
            arguments[path] = value
    return dict(_completed(arguments, schema, schema))


def _accepted(twin: Blueprint, state: State, tool: str) -> Iterator[tuple[str, Any]]:
    """For an argument such as an account's name, a value that the tool does not refuse."""
    for condition in (one for refusal in twin.tools[tool].refusals for one in refusal.when if not one.negated):
        if condition.check == "other_than" and isinstance(condition.value, list):
            yield from ((condition.arg, value) for value in condition.value[:1])
        elif condition.kind and condition.check in ("unknown", "unlisted"):
            for item in state.all(condition.kind)[:1]:
                yield condition.arg, item.values.get(condition.field or "", item.name)


def _texts(twin: Blueprint, tool: str, effect: Effect) -> Iterator[tuple[str, str]]:
    schema = twin.definitions[tool].input
    bound = {one.arg for refusal in twin.tools[tool].refusals for one in refusal.when if one.kind or one.negated}
    for field, template in effect.fields.items():
        if path := _argument(template):
            path += ".*" * (_schema_at(schema, path).get("type") == "array")
            inner = _schema_at(schema, path)
            is_free = inner.get("type") == "string" and not inner.keys() & {"enum", "const", "format", "pattern"}
            if is_free and path not in {*bound, *effect.key}:
                yield field, path


def _argument(template: object) -> str | None:
    hole = HOLE.fullmatch(template) if isinstance(template, str) else None
    return hole[1].removeprefix("args.") if hole and hole[1].startswith("args.") else None


def _schema_at(root: dict[str, Any], path: str) -> dict[str, Any]:
    schema = root
    for step in path.split("."):
        schema = _opened(schema.get("items") if step == "*" else schema.get("properties", {}).get(step), root)
    return schema


def _opened(schema: Any, root: dict[str, Any]) -> dict[str, Any]:
    """Past a choice of types, and a reference."""
    if isinstance(schema, dict) and schema.get("anyOf"):
        schema = schema["anyOf"][0]
    if isinstance(schema, dict) and "$ref" in schema:
        schema = next(iter(values_at(root, schema["$ref"].removeprefix("#").replace("/", "."))), None)
    return schema if isinstance(schema, dict) else {}


def _completed(value: Any, schema: dict[str, Any], root: dict[str, Any]) -> Any:
    if value is None:
        return next(iter(schema.get("enum", ())), schema.get("default", _PLAIN.get(str(schema.get("type")))))
    if isinstance(value, list):
        return [_completed(item, _opened(schema.get("items"), root), root) for item in value]
    if isinstance(value, dict):
        names, inner = [*value, *schema.get("required", ())], schema.get("properties", {})
        return {name: _completed(value.get(name), _opened(inner.get(name), root), root) for name in names}
    return int(value) if schema.get("type") in ("integer", "number") and str(value).isdecimal() else value
