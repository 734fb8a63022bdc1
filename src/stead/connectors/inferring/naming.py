"""Expressions that fit most JSON results: how a failure looks, and where entities are named."""

from stead.connectors.connector import Tool
from stead.connectors.inferring.targets import THING
from stead.connectors.inferring.words import kind_of, nouns, vocabulary
from stead.connectors.profile import Names

FAILED = (
    "result.ok == `false` || result.success == `false` || result.error || result.object == 'error'"
    " || result.status == 'error' || (result.code && result.code != `0` && result.code != `200` && result.msg)"
    " || (result.errcode && result.errcode != `0`)"
    r" || matches(text, '(?i)\A\W{0,3}(error\b|failed\b|failure:|an error occurred|exception:|unable to |could not )')"
)

# The result or its `data`, and the lists directly inside either. An object deeper in is likely of another kind.
_EACH = "[result, result.data, (result.*)[?type(@) == 'array'], (result.data.*)[?type(@) == 'array']][][]"


def names_of(tool: Tool) -> tuple[Names, ...]:
    words = nouns(tool.name)
    kind = "message" if {"history", "reply"} & set(words) else kind_of(words) or THING
    own = [f"{word}{suffix}" for word in words if word in vocabulary().kinds.get(kind, ()) for suffix in ("_id", "Id")]
    fields = {"kind": kind, "id": " || ".join(["id", *own]), "name": "name || title || subject || summary"} | vouching(
        kind
    )
    return (Names.model_validate(fields | {"each": _EACH}),)


def vouching(kind: str) -> dict[str, str]:
    """A name proves nothing of who is an outsider, so nobody is vouched for, and a group may have guests."""
    return {"person": {"vouched": "`false`", "address": "email"}, "group": {"guest": "`true`"}}.get(kind, {})
