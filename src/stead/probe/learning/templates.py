"""Replies with holes where the call's own values stood."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from stead.probe.exchange import Exchange
from stead.sandbox.learned.format import Answer
from stead.sandbox.learned.values import leaves

LONGEST = 4000


def hole(path: str) -> str:
    return f"{{{{ {path} }}}}"


def holes_for(scope: Mapping[str, Any]) -> dict[str, str]:
    """By each text in the scope, the first hole that gives it."""
    pairs = [(str(value), hole(path)) for path, value in leaves(scope) if type(value) in (str, int) and value != ""]
    return dict(reversed(pairs))


def abstracted(value: Any, holes: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: abstracted(inner, holes) for key, inner in value.items()}
    if isinstance(value, list):
        return [abstracted(inner, holes) for inner in value]
    if type(value) is int:
        return holes[str(value)] if holes.get(str(value), "").startswith("{{ it.") else value
    if not isinstance(value, str) or value in holes:
        return holes[value] if isinstance(value, str) else value
    telling = sorted(
        (text for text in holes if len(text) > 2 or holes[text].startswith("{{ it.")), key=len, reverse=True
    )
    pattern = "|".join(rf"(?<!\w){re.escape(text)}(?!\w)" for text in telling)
    return re.sub(pattern, lambda match: holes[match[0]], value[:LONGEST]) if telling else value[:LONGEST]


def answer_like(exchange: Exchange, scope: Mapping[str, Any]) -> Answer:
    wrapper = f".{exchange.wrapper}" if exchange.wrapper else "data" if exchange.structured else None
    body = abstracted(exchange.text if exchange.data is None else exchange.data, holes_for(scope))
    return Answer.model_validate(
        {"text" if exchange.data is None else "data": body, "error": exchange.is_error, "structured": wrapper}
    )


def commonest(answers: Sequence[Answer]) -> Answer:
    spelt = [json.dumps(answer.model_dump(), sort_keys=True) for answer in answers]
    counts = Counter(spelt)
    return answers[max(range(len(answers)), key=lambda index: (counts[spelt[index]], -len(spelt[index])))]
