"""Records as Notion's objects."""

from datetime import UTC, datetime

from stead.sandbox.apps import documents
from stead.sandbox.records import Document
from stead.sandbox.session import Session
from stead.sandbox.twins.notion import properties
from stead.sandbox.twins.notion.server import Shape, other_id
from stead.sandbox.twins.notion.text import Block, rich


def minute(at: datetime) -> str:
    """Notion rounds its times down to the minute."""
    return at.astimezone(UTC).isoformat()[:16] + ":00.000Z"


def outer_id(document: Document) -> str:
    """The id that it has as a block and in a URL."""
    return other_id(document.id) if document.kind == "table" else document.id


def url(document: Document) -> str:
    return f"https://www.notion.so/{outer_id(document).replace('-', '')}"


def page(session: Session, document: Document, only: list[str] | None = None) -> Shape:
    """`only` has the names or ids of the properties to show."""
    table = documents.table_of(session, document)
    cells = properties.cells(document, table)
    if only:
        cells = {name: cell for name, cell in cells.items() if name in only or cell["id"] in only}
    return _head("page", document.id, document) | _place(document, table) | {"properties": cells}


def data_source(table: Document) -> Shape:
    place = _place(table, None)
    return (
        _head("data_source", table.id, table)
        | place
        | {"parent": {"type": "database_id", "database_id": outer_id(table)}, "database_parent": place["parent"]}
        | {"title": rich(table.title), "description": rich(table.text), "properties": properties.schema(table)}
    )


def database(table: Document) -> Shape:
    sources = [{"id": table.id, "name": table.title}]
    about = {"title": rich(table.title), "description": rich(table.text), "data_sources": sources}
    return _head("database", outer_id(table), table) | _place(table, None) | about


def block(document: Document, found: Block) -> Shape:
    type, content = found.content()
    place = {"parent": _under(document.id), "has_children": False}
    return _head("block", found.id, document) | place | {"type": type, type: content}


def child_block(document: Document) -> Shape:
    """A page or table, seen as a block of the page that holds it."""
    type = "child_database" if document.kind == "table" else "child_page"
    place = {"parent": _under(document.parent), "has_children": bool(document.text) and document.kind == "page"}
    return _head("block", outer_id(document), document) | place | {"type": type, type: {"title": document.title}}


def _head(object: str, id: str, document: Document) -> Shape:
    owner = {"object": "user", "id": document.owner}
    return {
        "object": object,
        "id": id,
        "created_time": minute(document.at),
        "last_edited_time": minute(documents.last_edited(document)),
        "created_by": owner,
        "last_edited_by": owner,
        "archived": document.trashed,
        "in_trash": document.trashed,
    }


def _under(page_id: str) -> Shape:
    return {"type": "page_id", "page_id": page_id} if page_id else {"type": "workspace", "workspace": True}


def _place(document: Document, table: Document | None) -> Shape:
    row = table and {"type": "data_source_id", "data_source_id": table.id, "database_id": outer_id(table)}
    icon = {"type": "emoji", "emoji": document.icon} if document.icon else None
    return {
        "cover": None,
        "icon": icon,
        "parent": row or _under(document.parent),
        "url": url(document),
        "public_url": None,
    }
