"""Memory as JSON Lines: `{id, text, time?, speaker?, thread?}`. An export adds all else under the key `stead`."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal

from dateutil import parser
from pydantic import Field, ValidationError

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.connectors.entities import Entity
from stead.connectors.policy import Boundary
from stead.memory.items import MAX_TEXT_CHARS, YEARS, Author, Item, Kind, storable, strictest

MAX_LINE_BYTES = 2_000_000
MAX_NAME_CHARS = 500
_NAME = Field(None, max_length=MAX_NAME_CHARS, pattern=r"^[^\x00]*$")


class _Details(Data):
    label: str = ""
    url: str = ""
    feed: str = ""
    apps: tuple[str, ...] = ()
    revision: str = ""
    told: bool = False
    entity: Entity | None = None


class _Exported(Data):
    version: Literal[1]
    kind: Kind
    author: Author
    mark: Boundary
    source: str = Field(max_length=MAX_NAME_CHARS, pattern=r"^[^\x00]*$")
    errand: str | None = _NAME
    topic: str | None = _NAME
    replaced_by: str | None = _NAME
    details: _Details = _Details()


def as_record(item: Item) -> dict[str, Any]:
    details = {name: value for name, value in item.details.items() if name != "numbered"}
    rest = {name: getattr(item, name) for name in _Exported.model_fields if name not in ("version", "details")}
    return {
        "id": int(item.id) if item.details.get("numbered") else item.id,
        "text": item.text,
        "time": item.at and item.at.isoformat(),
        "speaker": item.speaker or None,
        "thread": item.thread,
        "stead": {"version": 1, **rest, "details": details},
    }


def read_items(path: Path, zone: tzinfo, mark: Boundary) -> Iterator[Item]:
    """A time with no offset is in `zone`. Whoever a line names as its speaker, it counts as someone else's words."""
    seen: dict[str, tuple[int, int]] = {}
    source = storable(f"file:{path.name}")
    for number, line in _lines(path):
        try:
            item = _item(_record(line), source, zone, mark)
            content = hash((item.text, item.at, item.speaker, item.thread))
            first, earlier = seen.setdefault(item.id, (number, content))
            if earlier != content:
                raise ValueError(f"the id {item.id!r} is on line {first} too, for something else")
        except ValueError as error:
            raise BadInputError(f"{path}, line {number}: {error}. Nothing was imported.") from error
        if first == number:
            yield item


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    try:
        with path.open("rb") as file:
            lines = enumerate(iter(partial(file.readline, MAX_LINE_BYTES + 1), b""), 1)
            yield from ((number, line) for number, line in lines if line.removeprefix(BOM_UTF8).strip())
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error


def _record(line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE_BYTES:
        raise ValueError(f"it is longer than {MAX_LINE_BYTES:,} bytes")
    try:
        record = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise ValueError("it is not UTF-8 text; save the file as UTF-8") from error
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not one whole JSON object ({error.msg}: column {error.pos + 1})") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    if not isinstance(record, dict):
        raise ValueError('each line must be one object, such as {"id": "1", "text": "…"}')
    return record


def _item(record: dict[str, Any], source: str, zone: tzinfo, mark: Boundary) -> Item:
    id, text = _name(record, "id"), record.get("text")
    if not id.strip():
        raise ValueError("id is missing")
    if not isinstance(text, str):
        raise ValueError("text is missing" if text is None else "text must be a string")
    if len(text) > MAX_TEXT_CHARS:
        raise ValueError(f"text has more than {MAX_TEXT_CHARS:,} characters")
    rest: dict[str, Any] = {"kind": "conversation", "author": "other", "source": source, "mark": mark, "details": {}}
    if "stead" in record:
        rest |= _exported(record["stead"], mark)
    if isinstance(record["id"], int):
        rest["details"]["numbered"] = True
    at, thread = _time(record.get("time"), zone), _name(record, "thread") or None
    return Item(id=id, text=text, at=at, speaker=_name(record, "speaker"), thread=thread, **rest)


def _exported(value: object, mark: Boundary) -> dict[str, Any]:
    try:
        exported = _Exported.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, ('stead', *fault['loc'])))}: {fault['msg']}") from error
    if exported.kind == "fact" and exported.author == "other":
        raise ValueError("what someone else wrote cannot be a fact about the user")
    details = exported.details.model_dump(mode="json", exclude_unset=True)
    return exported.model_dump(exclude={"version"}) | {"details": details, "mark": strictest(mark, exported.mark)}


def _name(record: dict[str, Any], key: str) -> str:
    value = record.get(key)
    if value is not None and type(value) not in (str, int):
        raise ValueError(f"{key} must be a string or a whole number")
    name = "" if value is None else str(value)
    if len(name) > MAX_NAME_CHARS or storable(name) != name:
        raise ValueError(f"{key} must be text of up to {MAX_NAME_CHARS} characters")
    return name


def _time(value: object, zone: tzinfo) -> datetime | None:
    if value is None or value == "":
        return None
    try:
        at = _parsed(str(value).strip()[:100])
    except (ValueError, OverflowError, OSError):
        at = None
    if at is None or at.year not in YEARS:
        raise ValueError(f"the time {str(value)[:100]!r} is unclear; write it as 2024-03-05T14:30:00")
    return at if at.tzinfo else at.replace(tzinfo=zone)


@lru_cache(maxsize=1024)
def _parsed(text: str) -> datetime | None:
    """ISO 8601, Unix time, or any spelling that has only one reading."""
    if re.fullmatch(r"\d{9,13}(\.\d+)?", text):
        return datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    text = re.sub(r"(\d{4})年(\d+)月(\d+)日", r"\1-\2-\3 ", text)
    year_first = re.match(r"\d{4}", text) is not None
    one, other = (
        parser.parse(text, default=default, dayfirst=day_first and not year_first, tzinfos=_offset)
        for default, day_first in ((datetime.min, False), (datetime.min.replace(5, 3, 3), True))  # noqa: DTZ901
    )
    return one if one == other else None


def _offset(name: str | None, seconds: int | None) -> int | None:
    if name and seconds is None:
        raise ValueError(f"{name} names more than one time zone")
    return seconds
