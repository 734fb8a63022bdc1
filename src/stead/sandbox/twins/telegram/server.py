"""The server's arguments, errors and envelopes."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Annotated, Any, TypeVar
from zlib import crc32

from pydantic import AfterValidator, ValidationError, WithJsonSchema

from stead.sandbox.schemas import PYDANTIC, doc
from stead.sandbox.twin import Reply, Twin

T = TypeVar("T")
Json = dict[str, Any]
Handler = Callable[..., str]

_CATEGORIES = ("CHAT", "CONTACT", "GROUP")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u2028-\u202e\u2060-\u2064\ufeff\ufff9-\ufffb]")
_BLANK_LINES = re.compile(r"\n{3,}")


def _configured(label: str | None) -> str | None:
    if label is not None and label.lower() != "default":
        raise ValueError("unknown account")
    return label


_LABEL = doc("Leave it out: only one account is logged in.")
# Most of the real signatures say `str = None`, so their schemas do not admit the null that is their default.
Unset = Annotated[str | None, WithJsonSchema({"type": "string"})]
Label = Annotated[Unset, AfterValidator(_configured), _LABEL]
NullableLabel = Annotated[str | None, AfterValidator(_configured), _LABEL]
ChatId = Annotated[int | str, doc("A chat's id, or a person's id or username.")]
UserId = Annotated[int | str, doc("A person's id or username.")]
Page = Annotated[int, doc("From 1.")]


def _reply(text: str) -> Reply:
    return Reply(text, structured={"result": text})


def _failure(tool: str) -> Reply:
    """The code follows from the tool's name alone."""
    category = next((name for name in _CATEGORIES if name.lower() in tool), "GEN")
    code = f"{category}-ERR-{crc32(tool.encode()) % 1000:03}"
    return _reply(f"An error occurred (code: {code}). Check mcp_errors.log for details.")


def _invalid(tool: str, error: ValidationError) -> Reply:
    if all(found["type"] == "value_error" for found in error.errors()):
        return _failure(tool)
    return Reply(f"Error executing tool {tool}: {error}", is_error=True)


twin = Twin(
    name="telegram",
    app="telegram",
    dialect=PYDANTIC,
    refused=lambda tool, refusal: _reply(refusal.value) if refusal.what == "words" else _failure(tool),
    invalid=_invalid,
    unknown=lambda tool: Reply(f"Unknown tool: {tool}", is_error=True),
)


def _tool(**hints: bool) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        @twin.tool(hints={**hints, "openWorldHint": True})
        @wraps(handler)
        def wrapped(*args: Any, **kwargs: Any) -> Reply:
            return _reply(handler(*args, **kwargs))

        return handler

    return add


reads = _tool(readOnlyHint=True)
sends = _tool(destructiveHint=True)
changes = _tool(destructiveHint=True, idempotentHint=True)
reacts = _tool(destructiveHint=False, idempotentHint=True)


def results(records: Iterable[Json], **more: Any) -> str:
    return json.dumps({"results": list(records), **more}, ensure_ascii=False)


def results_or(records: Sequence[Json], nothing: str, **more: Any) -> str:
    return results(records, **more) if records else nothing


def filled(**fields: Any) -> Json:
    return {key: value for key, value in fields.items() if value}


def number(id: str) -> int | str:
    """An imported world's ids need not be Telegram's numbers."""
    return int(id) if id.removeprefix("-").isdecimal() else id


def clean(text: str) -> str:
    return (text if text.isprintable() else _BLANK_LINES.sub("\n\n", _INVISIBLE.sub("", text))).strip() or "[empty]"


def one_line(name: str) -> str:
    return " ".join(clean(name).split())


def page_of(items: Sequence[T], page: int, size: int) -> Sequence[T]:
    return items[(page - 1) * size : page * size] if page > 0 and size > 0 else ()
