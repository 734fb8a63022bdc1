"""Whether a call's arguments, and what they refer to, meet a condition."""

import posixpath
import re
from collections.abc import Mapping
from typing import Any

from stead.sandbox.learned.format import Condition
from stead.sandbox.learned.state import FOLDER, State
from stead.sandbox.learned.values import as_text, texts_at, values_at

ADDRESS = re.compile(r"[\w.+%-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
TIME = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?")


def holds(condition: Condition, arguments: Mapping[str, Any], state: State) -> bool:
    return bool(_culprits(condition, arguments, state)) != condition.negated


def _culprits(condition: Condition, arguments: Mapping[str, Any], state: State) -> list[Any]:
    """The argument's values that pass the check."""
    within = next(iter(texts_at(arguments, condition.within)), None)
    values = values_at(arguments, condition.arg)
    if condition.kind:
        return [value for value in values if _refers(condition, as_text(value), within, state)]
    return [value for value in values if _passes(condition, value)]


def _passes(condition: Condition, value: Any) -> bool:
    given = condition.value
    match condition.check:
        case "empty":
            return value in ("", [], {})
        case "equals":
            return bool(value == given)
        case "other_than":
            return isinstance(given, list) and value not in given
        case "below" | "above" if isinstance(value, int | float) and isinstance(given, int | float):
            return value < given if condition.check == "below" else value > given
        case "longer":
            return isinstance(given, int) and len(as_text(value)) > given
        case "non_ascii":
            return not as_text(value).isascii()
        case "address" | "time":
            return bool((ADDRESS if condition.check == "address" else TIME).fullmatch(as_text(value)))
    return condition.check == "given"


def _refers(condition: Condition, value: str, within: str | None, state: State) -> bool:
    kind, field = condition.kind or "", condition.field or ""
    match condition.check:
        case "known" | "unknown":
            return (state.find(kind, value, within) is None) == (condition.check == "unknown")
        case "orphan":
            return FOLDER in state.kinds and not state.find(FOLDER, posixpath.dirname(state.resolved(value)))
        case "unlisted":
            return all(item.values.get(field) != value for item in state.all(kind))
        case "not_in":
            item = state.find(kind, within or "")
            held = item.values.get(field) if item else None
            return isinstance(held, str | list) and value not in held
    return False
