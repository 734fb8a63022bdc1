"""The part of JsonLogic that searches of a vault use, with the plugin's own `glob` and `regexp`."""

import operator
from collections.abc import Callable
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Any

import regex

from stead.sandbox.apps.refusal import worded
from stead.sandbox.twins.obsidian.patterns import Patterns


def _ordered(compare: Callable[[Any, Any], bool]) -> Callable[..., bool]:
    """Three operands test for "between". Values of different kinds are in no order."""

    def comparable(left: Any, right: Any) -> bool:
        return any(isinstance(left, kind) and isinstance(right, kind) for kind in (str, (int, float)))

    return lambda *values: all(comparable(*pair) and compare(*pair) for pair in pairwise(values))


def _holds(part: Any, whole: Any) -> bool:
    return str(part) in whole if isinstance(whole, str) else isinstance(whole, list) and part in whole


_OPERATORS: dict[str, Callable[..., Any]] = {
    "and": lambda *values: next((value for value in values if not value), values[-1]),
    "or": lambda *values: next((value for value in values if value), values[-1]),
    "if": lambda test, then, otherwise=None: then if test else otherwise,
    "!": operator.not_,
    "!!": bool,
    **dict.fromkeys(("==", "==="), operator.eq),
    **dict.fromkeys(("!=", "!=="), operator.ne),
    "<": _ordered(operator.lt),
    "<=": _ordered(operator.le),
    ">": _ordered(operator.gt),
    ">=": _ordered(operator.ge),
    "in": _holds,
    "glob": lambda pattern, text: isinstance(text, str) and fnmatchcase(text, pattern),
}


def holds(rule: Any, note: dict[str, Any], patterns: Patterns) -> Any:
    """The rule's value for one note."""
    try:
        return _value(rule, note, patterns)
    except (TypeError, LookupError, OverflowError, RecursionError, TimeoutError, ValueError, regex.error) as error:
        raise worded(f"Error 40070: The query could not be processed: {error}") from None


def _value(rule: Any, note: dict[str, Any], patterns: Patterns) -> Any:
    if isinstance(rule, list):
        return [_value(item, note, patterns) for item in rule]
    if not isinstance(rule, dict) or len(rule) != 1:
        return rule
    [(name, given)] = rule.items()
    operands = _value(given if isinstance(given, list) else [given], note, patterns)
    if name == "regexp":
        return patterns.search(*operands)
    return _variable(note, *operands) if name == "var" else _OPERATORS[name](*operands)


def _variable(note: dict[str, Any], path: Any, default: Any = None) -> Any:
    value: Any = note
    for step in str(path).split("."):
        value = value.get(step) if isinstance(value, dict) else None
    return default if value is None else value
