"""Pages, notes and tables: Notion, Obsidian and Lark's documents."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from stead.sandbox.records.base import Record


@dataclass(frozen=True, slots=True)
class Property:
    """A cell of a table's row; on the table itself, a column, whose value lists a select's options."""

    name: str
    type: Literal["text", "number", "select", "multi_select", "date", "checkbox", "url"] = "text"
    value: str = ""
    """Several values are joined by commas, a date is ISO 8601, and a checkbox is `true` or `false`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Document(Record):
    """Its parent is the page or table that holds it, if any. In Obsidian its id is its path, and it has no parent."""

    kind: Literal["page", "table"] = "page"
    """A table's rows are the pages under it."""
    title: str
    text: str = ""
    """Markdown."""
    owner: str
    shared: bool = False
    """Whether every member of the workspace may read it. Guests may not."""
    readers: tuple[str, ...] = ()
    writers: tuple[str, ...] = ()
    properties: tuple[Property, ...] = ()
    edited: datetime | None = None
    trashed: bool = False
    icon: str = ""
    blocks: tuple[str, ...] = ()
    """In Notion, what tells the text's blocks apart once it has been edited, so that their ids last."""
