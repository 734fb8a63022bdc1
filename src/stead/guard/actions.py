"""Calls made from a profile's actions: how one app does what skills and questions ask of any app."""

from collections.abc import Mapping
from typing import Any

from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.connectors.expressions import render
from stead.connectors.paths import leaves
from stead.connectors.profile import ActionName
from stead.guard.calls import Call

MAX_SUBJECT_CHARS = 60


def call_for(connector: Connector, action: ActionName, inputs: Mapping[str, Any]) -> Call | None:
    """None if the app has no such action, or none for that kind of addressee."""
    to = inputs.get("to") or {}
    if action == "send" and not inputs.get("subject"):
        inputs = {**inputs, "subject": subject_for(inputs["text"])}
    for way in connector.profile.actions.get(action, ()):
        if not way.kinds or to.get("kind") in way.kinds:
            arguments = render(way.args, {"account": to.get("parent"), **inputs})
            return Call(connector=connector.name, tool=way.tool, arguments=arguments)
    return None


def subject_for(text: str) -> str:
    return text.strip().partition("\n")[0][:MAX_SUBJECT_CHARS]


def message_to(connector: Connector, to: Entity, text: str) -> Call | None:
    return call_for(connector, "send", {"to": to.as_data(), "text": text})


def message_in(connector: Connector, call: Call, to: Entity) -> str | None:
    """The text, if the call does nothing but send it, so that another app could do the same."""
    given = dict(leaves(call.arguments))
    for text in sorted((value for value in given.values() if isinstance(value, str)), key=len, reverse=True):
        plain = message_to(connector, to, text)
        if plain and plain.tool == call.tool and dict(leaves(plain.arguments)).keys() >= given.keys():
            texts = {str(value) for _, value in leaves(plain.arguments)}
            if text in texts and all(str(value) in texts for value in given.values()):
                return text
    return None
