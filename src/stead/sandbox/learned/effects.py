"""What a call does to a generated twin's entities."""

import posixpath
from collections.abc import Mapping
from typing import Any

from stead.sandbox.learned.conditions import holds
from stead.sandbox.learned.format import Effect
from stead.sandbox.learned.state import FOLDER, State, key_of
from stead.sandbox.learned.values import as_text, fill, fill_text, one_by_one, texts_at
from stead.sandbox.records import Item


def apply(effect: Effect, arguments: Mapping[str, Any], state: State, new_key: str | None = None) -> list[Item]:
    """The entities that were made or touched. `new_key` is used in place of an id of the twin's own making."""
    if any(holds(condition, arguments, state) for condition in effect.unless):
        return []
    done = (_once(effect, single, state, new_key) for single in one_by_one(arguments, effect.each))
    return [item for item in done if item]


def _once(effect: Effect, arguments: Mapping[str, Any], state: State, new_key: str | None) -> Item | None:
    scope, kind = {"args": arguments}, state.kinds[effect.kind]
    parent = fill_text(effect.parent, scope) if effect.parent else None
    fields = {name: value for name, value in fill(effect.fields, scope).items() if value is not None}
    keys = [key for path in effect.key for key in texts_at(arguments, path)[:1]]
    if not effect.key and effect.do == "create":
        keys = [new_key or state.new_key(effect.kind, parent or "")]
    if len(keys) < len(kind.key) or (kind.paths and not keys[0]):
        return None
    named = dict(zip(kind.key, keys, strict=False))
    if kind.paths and effect.do in ("move", "delete"):
        return _uproot(effect, keys[0], fill_text(effect.to or "", scope), state)
    item = state.find(effect.kind, key_of(kind, named), parent)
    if effect.do == "put" or (effect.do == "create" and item is None):
        return _make(effect.kind, item.parent if item else parent or "", named | fields, state)
    return item and _change(effect, item, fields, fill_text(effect.to or "", scope), state)


def _make(kind: str, parent: str, fields: Mapping[str, Any], state: State) -> Item:
    item = state.put(kind, parent, fields)
    if state.kinds[kind].paths and FOLDER in state.kinds:
        missing, folder = [], item.parent
        while not state.find(FOLDER, folder) and folder != posixpath.dirname(folder):
            missing.append(folder)
            folder = posixpath.dirname(folder)
        for path in missing if state.find(FOLDER, folder) else ():
            state.put(FOLDER, "", {state.kinds[FOLDER].key[0]: path})
    return item


def _change(effect: Effect, item: Item, fields: Mapping[str, Any], to: str, state: State) -> Item | None:
    kind = state.kinds[item.kind]
    match effect.do:
        case "delete":
            state.remove(item)
            return item
        case "move" if to:
            key = {kind.key[0]: state.new_key(item.kind, to)} if kind.ids == "counted" else {}
            state.remove(item)
            return state.put(item.kind, to, item.values | key)
        case "set" | "append" | "remove" | "replace":
            changed = {name: _edited(effect.do, item.values.get(name), value) for name, value in fields.items()}
            return state.put(item.kind, item.parent, item.values | changed)
    return None


def _edited(do: str, old: Any, given: Any) -> Any:
    if do == "set":
        return given
    if do == "replace":
        is_pair = isinstance(given, dict) and isinstance(old, str)
        return old.replace(as_text(given.get("old") or ""), as_text(given.get("new") or ""), 1) if is_pair else old
    if isinstance(old, str):
        return old + as_text(given) if do == "append" else old
    held, values = old if isinstance(old, list) else [], given if isinstance(given, list) else [given]
    return held + [v for v in values if v not in held] if do == "append" else [v for v in held if v not in values]


def _uproot(effect: Effect, path: str, to: str, state: State) -> Item | None:
    """Move or delete whatever is at the path, with all that it holds."""
    items, start = state.tree(path), len(state.resolved(path))
    if effect.do == "move" and not to:
        return None
    to = state.resolved(to)
    for item in items:
        state.remove(item)
    for item in items if effect.do == "move" else ():
        state.put(item.kind, "", item.values | {state.kinds[item.kind].key[0]: to + item.name[start:]})
    return next(iter(items), None)
