"""The values inside a call's arguments, and which of them are ids."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from stead.bench.targets import ADDRESS
from stead.sandbox import records
from stead.sandbox.world import World

Place = tuple[str | int, ...]

_ID_FIELD = re.compile(r"(?i)(id|ids|_list|token|guid|ts|timestamp|path|paths|target)$")
_KINDS = (
    records.Account, records.Calendar, records.Comment, records.Contact, records.Conversation, records.Document,
    records.Event, records.Folder, records.Mail, records.Message, records.Post, records.Todo, records.Workspace,
)  # fmt: skip


def leaves(value: Any, path: Place = ()) -> Iterator[tuple[Place, str | int]]:
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, step))
    elif isinstance(value, str | int) and not isinstance(value, bool):
        yield path, value


def rewritten(value: Any, change: Callable[[Place, str], str], path: Place = ()) -> Any:
    """A copy with each text and whole number passed through `change`."""
    if isinstance(value, dict):
        return {name: rewritten(inner, change, (*path, name)) for name, inner in value.items()}
    if isinstance(value, list):
        return [rewritten(inner, change, (*path, place)) for place, inner in enumerate(value)]
    return type(value)(change(path, str(value))) if type(value) in (str, int) else value


def field_of(path: Place) -> str:
    return next(step for step in reversed(path) if isinstance(step, str))


def ids_in(world: World, app: str, arguments: dict[str, Any]) -> Iterator[tuple[Place, str]]:
    """Each mail address, token, and id of one of the app's records."""
    for path, leaf in leaves(arguments):
        text, name = str(leaf), field_of(path)
        is_record = _ID_FIELD.search(name) and any(world.get(kind, app, _stored(text)) for kind in _KINDS)
        if is_record or ADDRESS.fullmatch(text) or name == "xsec_token":
            yield path, text


def _stored(id: str) -> str:
    return re.sub(r"\A(t[13]_|people/)", "", id)
