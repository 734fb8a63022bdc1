"""A row's cells, between their stored text and Notion's typed values."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from math import isfinite
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, FiniteFloat, StrictBool, TypeAdapter

from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Document, Property
from stead.sandbox.twins.notion.server import Shape, parsed
from stead.sandbox.twins.notion.text import RichText, plain, rich

TITLE = "Name"
"""The name of every table's title column."""


def _iso(text: str) -> str:
    datetime.fromisoformat(text)
    return text


class _Option(BaseModel):
    name: Annotated[str, Field(pattern=r"^[^,]+$")]


class _Date(BaseModel):
    start: Annotated[str, AfterValidator(_iso)]


_STORED: dict[str, tuple[TypeAdapter[Any], Callable[[Any], str]]] = {
    "title": (TypeAdapter(RichText), plain),
    "rich_text": (TypeAdapter(RichText), plain),
    "number": (TypeAdapter(FiniteFloat), lambda number: str(number).removesuffix(".0")),
    "select": (TypeAdapter(_Option), lambda option: option.name),
    "multi_select": (TypeAdapter(list[_Option]), lambda options: ",".join(option.name for option in options)),
    "date": (TypeAdapter(_Date), lambda date: date.start),
    "checkbox": (TypeAdapter(StrictBool), lambda checked: str(checked).lower()),
    "url": (TypeAdapter(str), str),
}


def columns(table: Document | None) -> list[Property]:
    return [column for column in table.properties if column.name != TITLE] if table else []


def type_of(column: Property) -> str:
    return "rich_text" if column.type == "text" else column.type


@lru_cache(maxsize=1024)
def short_id(name: str) -> str:
    return blake2b(name.encode(errors="replace"), digest_size=2).hexdigest()


def column_named(table: Document | None, name: str) -> Property | None:
    """By its name or id. None is the title."""
    if name == "title" or (table and name == TITLE):
        return None
    for column in columns(table):
        if name in (column.name, short_id(column.name)):
            return column
    raise worded(f"{name} is not a property that exists.")


def value(row: Document, column: Property | None) -> Any:
    """A cell as a plain value: text, a number, a truth or a list of names. An empty one is false or None."""
    if column is None:
        return row.title
    text = next((cell.value for cell in row.properties if cell.name == column.name), "")
    if column.type == "number":
        return _number(text)
    return text == "true" if column.type == "checkbox" else _names(text) if column.type == "multi_select" else text


def cells(page: Document, table: Document | None) -> Shape:
    title = {TITLE if table else "title": {"id": "title", "type": "title", "title": rich(page.title)}}
    return {column.name: _typed(column, _shown(column.type, value(page, column))) for column in columns(table)} | title


def schema(table: Document) -> Shape:
    def settings(column: Property) -> Shape:
        return {"options": [_option(name) for name in _names(column.value)]} if "select" in column.type else {}

    title = {TITLE: {"id": "title", "name": TITLE, "type": "title", "title": {}}}
    return {column.name: {"name": column.name} | _typed(column, settings(column)) for column in columns(table)} | title


def changed(given: Shape, table: Document | None, page: Document | None = None) -> tuple[str, tuple[Property, ...]]:
    """The title and cells that a page has once a request's `properties` are set."""
    title = page.title if page else ""
    kept = {cell.name: cell for cell in page.properties} if page else {}
    for name, new in given.items():
        if column := column_named(table, name):
            kept[column.name] = Property(column.name, column.type, _stored(name, type_of(column), new))
        else:
            title = _stored(name, "title", new)
    return title, tuple(kept.values())


def _stored(name: str, type: str, given: Any) -> str:
    if isinstance(given, list) and type in ("title", "rich_text"):
        given = {type: given}
    if not isinstance(given, dict) or type not in given:
        raise worded(f"{name} is expected to be {type}.")
    adapter, as_text = _STORED[type]
    return "" if given[type] is None else as_text(parsed(adapter, given[type], f"properties.{name}.{type}"))


def _typed(column: Property, content: Any) -> Shape:
    return {"id": short_id(column.name), "type": type_of(column), type_of(column): content}


def _shown(type: str, content: Any) -> Any:
    if type == "text":
        return rich(content)
    if type == "multi_select":
        return [_option(name) for name in content]
    if content == "":
        return None
    if type == "date":
        return {"start": content, "end": None, "time_zone": None}
    return _option(content) if type == "select" else content


def _option(name: str) -> Shape:
    return {"id": short_id(name), "name": name, "color": "default"}


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return int(number) if number.is_integer() else number if isfinite(number) else None
