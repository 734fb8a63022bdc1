"""A result as the model reads it. Each turn after it pays for it again, so nothing that says nothing is kept."""

import json
from typing import Any

from stead.config.json_text import parse_json


def compact(text: str) -> str:
    """JSON without spaces, escapes for plain letters, or fields that are null or blank. Other text stays as it is."""
    value = parse_json(text) if text.lstrip()[:1] in ("{", "[") else None
    if value is None:
        return text
    tight = json.dumps(_without_blanks(value), ensure_ascii=False, separators=(",", ":"))
    return min(text, tight, key=len)


def _without_blanks(value: Any, depth: int = 0) -> Any:
    """An empty list near the top is kept, since it says that nothing was found."""
    if isinstance(value, list):
        return [_without_blanks(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    blank: tuple[Any, ...] = (None, "") if depth < 2 else (None, "", [], {})
    kept = ((key, _without_blanks(inner, depth + 1)) for key, inner in value.items())
    return {key: inner for key, inner in kept if inner not in blank}
