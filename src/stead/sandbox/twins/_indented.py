"""Indented JSON for long listings, where the standard library's encoder would take most of a call's time."""

import json

from pydantic_core import PydanticSerializationError, to_json


def indented(value: object, *, escaped: bool = False) -> str:
    """`escaped` writes `\\u4e2d` for 中, as servers written in Python do."""
    try:
        return to_json(value, indent=2, ensure_ascii=escaped).decode()
    except PydanticSerializationError:  # Half of a surrogate pair, which UTF-8 cannot hold.
        return json.dumps(value, indent=2)
