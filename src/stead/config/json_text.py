"""JSON that comes from outside: from an app, or from a model."""

import json
import re
from collections.abc import Callable
from typing import Any, NoReturn

MAX_DEPTH = 64
_START = re.compile(r'\s*[-\d"\[{tf]')


def parse_json(text: str) -> Any:
    """The value that the text spells, or None if it is not JSON that can be stored and sent on."""
    if not _START.match(text):  # Many results are prose, and failing to parse takes longer than parsing.
        return None
    try:
        value = _DECODER.decode(text)
        if "\\ud" in text or "\\uD" in text:
            json.dumps(value, ensure_ascii=False).encode()  # Half of a surrogate pair is not text.
    except (ValueError, RecursionError):
        return None
    may_be_deep = isinstance(value, dict | list) and text.count("{") + text.count("[") > MAX_DEPTH
    return None if may_be_deep and _too_deep(value) else value


def rewritten(value: Any, change: Callable[[str], str]) -> Any:
    """Text, or JSON data, with each text in it changed. Keys are texts too."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {rewritten(key, change): rewritten(inner, change) for key, inner in value.items()}
    return [rewritten(item, change) for item in value] if isinstance(value, list) else value


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


_DECODER = json.JSONDecoder(parse_constant=_refuse)


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        if not (level := [inner for items in inside for inner in items if isinstance(inner, dict | list)]):
            return False
    return True
