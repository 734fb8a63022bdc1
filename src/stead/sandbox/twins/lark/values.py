"""What all of Lark's calls share: numbers, times as strings, derived ids, pages and idempotency keys."""

import json
import re
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from operator import attrgetter
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Conversation, Event, Message, Todo
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json

Json = dict[str, Any]
T = TypeVar("T")
Keyed = TypeVar("Keyed", Conversation, Event, Message, Todo)

Number = Annotated[float, AfterValidator(lambda number: int(number) if number.is_integer() else number)]
"""JavaScript's one kind of number, which writes 5.0 as 5."""
PageToken = Annotated[str, doc("From the page before. Leave it out for the first page.")]
Seconds = Annotated[str, doc("Unix time in seconds.")]

SITE = "https://feishu.example"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def seconds(time: datetime) -> str:
    return str((time - _EPOCH) // timedelta(seconds=1))


def milliseconds(time: datetime) -> str:
    return str((time - _EPOCH) // _MILLISECOND)


def from_seconds(text: str, what: str = "time") -> datetime:
    """Milliseconds given by mistake are some 50,000 years ahead, and are refused."""
    if not re.fullmatch(r"[0-9]{1,11}", text):
        raise RefusedError("invalid", what, text)
    return _EPOCH + timedelta(seconds=int(text))


def from_milliseconds(text: str, what: str) -> datetime:
    """Seconds given by mistake pass, as a time in January 1970."""
    if not re.fullmatch(r"[0-9]{1,14}", text):
        raise RefusedError("invalid", what, text)
    return _EPOCH + timedelta(milliseconds=int(text))


def digest(text: str, width: int) -> str:
    """For the ids that a world does not store, since they follow from one that it does."""
    return blake2b(text.encode(), digest_size=32).hexdigest()[:width]


def details(record: Conversation | Event | Message | Todo) -> Json:
    return json.loads(record.details) if record.details else {}


def packed(fields: Mapping[str, Any]) -> str:
    return as_json(fields) if fields else ""


def pick(fields: Mapping[str, Any], names: Iterable[str]) -> Json:
    return {name: fields[name] for name in names if name in fields}


def whole(number: float, least: int, most: int) -> int:
    if not (isinstance(number, int) and least <= number <= most):
        raise RefusedError("invalid", "field")
    return number


def page(
    items: Sequence[T],
    params: Mapping[str, Any],
    *,
    usual: int,
    most: int,
    least: int = 1,
    id_of: Callable[[T], str] = attrgetter("id"),
) -> tuple[Sequence[T], Json]:
    """One page, with its `has_more` and `page_token`. A token names the next item, so later writes do not shift it."""
    size = whole(params.get("page_size", usual), least, most)
    token = params.get("page_token")
    start = next((place for place, item in enumerate(items) if _token(id_of(item)) == token), None) if token else 0
    if start is None:
        raise RefusedError("invalid", "page_token")
    end = start + size
    more = end < len(items)
    return items[start:end], {"has_more": more, "page_token": _token(id_of(items[end])) if more else ""}


def made_with(session: Session, mine: Iterable[Keyed], key: str, lasts: timedelta = timedelta.max) -> Keyed | None:
    """What an earlier call with this idempotency key made, while the key lasts."""
    return (
        next((record for record in mine if record.key == key and session.now - record.at < lasts), None)
        if key
        else None
    )


def _token(id: str) -> str:
    return urlsafe_b64encode(id.encode()[::-1]).decode()
