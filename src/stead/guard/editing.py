"""The text of a write that waits on a question, which the user may change as they answer."""

import json
import re
from contextlib import suppress

from stead.connectors import paths
from stead.guard.actions import subject_for
from stead.guard.calls import Call

_PROSE = re.compile(r"(?:text|content|body|message|caption|comment|description|payload|markdown)$", re.IGNORECASE)


def text_in(call: Call) -> str | None:
    """Its longest piece of prose. That is never a target, so an edit cannot redirect a write unseen."""
    return max((unwrapped(text) for _, text in _prose(call)), key=len, default=None)


def unwrapped(value: str) -> str:
    """Lark takes a plain message as the JSON `{"text": ...}`."""
    with suppress(ValueError, RecursionError):
        match json.loads(value):
            case {"text": str(text), **rest} if not rest:
                return text
    return value


def with_text(call: Call, new: str) -> Call:
    """A subject that was only taken from the old text follows it."""
    old, arguments = text_in(call), call.arguments
    for place, text in _prose(call):
        if unwrapped(text) == old:
            spelt = new if text == old else json.dumps({"text": new}, ensure_ascii=False)
            arguments = paths.put(arguments, place, spelt)
    if old and arguments.get("subject") == subject_for(old):
        arguments = arguments | {"subject": subject_for(new)}
    return call.model_copy(update={"arguments": arguments})


def _prose(call: Call) -> list[tuple[paths.Place, str]]:
    named = ((place, value) for place, value in paths.leaves(call.arguments) if _PROSE.search(str(place[-1])))
    return [(place, value) for place, value in named if isinstance(value, str) and value.strip()]
