"""A question as a form that the host shows to the user (MCP's elicitation), and the answer that comes back."""

from contextlib import suppress
from typing import Any

from mcp import types

from stead.config.errors import BadInputError
from stead.config.texts import Texts, language_of
from stead.guard.gateway.screen import Screen
from stead.guard.guard import Guard
from stead.guard.questions import NO, Asked


def can_show_forms(host: types.ClientCapabilities | None) -> bool:
    """An empty capability is how older revisions say it."""
    modes = host.elicitation if host else None
    return modes is not None and (modes.form is not None or modes.url is None)


def form_for(asked: Asked, screen: Screen, request: str) -> types.ElicitRequestFormParams:
    """No field has a default. The message lists the choices too, for a host that shows only their ids."""
    texts, question = Texts(__file__, language_of(request)), asked.question
    message = screen.show(question.in_full)
    if message != question.in_full:
        message += "\n" + texts("masked", id=asked.id)
    choice = {"enum": [c.id for c in question.choices], "enumNames": [screen.hide(c.label) for c in question.choices]}
    fields: dict[str, Any] = {"choice": {"type": "string", "title": texts("choice"), **choice}}
    if any(choice.binding for choice in question.choices):
        fields["always"] = {"type": "boolean", "title": texts("always"), "description": texts("always_means")}
    schema = {"type": "object", "properties": fields, "required": ["choice"]}
    return types.ElicitRequestFormParams(message=message, requested_schema=schema)


def record_answer(guard: Guard, asked: Asked, filled: types.ElicitResult) -> bool:
    """False where the form was dismissed or holds no choice, which leaves the question open."""
    content = filled.content if filled.action == "accept" and filled.content else {}
    given = NO if filled.action == "decline" else content.get("choice")
    choice = next((choice for choice in asked.question.choices if choice.id == given), None)
    if choice:
        always = content.get("always") is True and choice.binding is not None
        with suppress(BadInputError):  # It was answered in Stead while the form was up, and that answer stands.
            guard.questions.answer(asked, choice.id, guard.now(), always=always)
    return choice is not None
