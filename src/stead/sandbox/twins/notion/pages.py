"""Finding, making, changing and moving pages."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, WithJsonSchema

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Document
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins.notion import properties as cells
from stead.sandbox.twins.notion import shapes, text
from stead.sandbox.twins.notion.arguments import (
    NEW_PARENTS,
    PARENTS,
    STRING,
    Closed,
    Cursor,
    Object,
    Open,
    OrJson,
    Size,
    Uuid,
    array,
    published,
    ref,
)
from stead.sandbox.twins.notion.server import READS, WRITES, Shape, find, listing, twin

JSON_TEXT = STRING | {"format": "json"}
Properties = doc('Such as `{"title": [{"text": {"content": "…"}}], "Status": {"select": {"name": "…"}}}`.')


class Order(Open):
    direction: Annotated[str | None, doc("`ascending` or `descending`.")] = None
    timestamp: Annotated[str | None, doc("`last_edited_time`.")] = None


class Only(Open):
    value: Literal["page", "data_source"] | None = None
    property: Annotated[str | None, doc("`object`.")] = None


class Parent(BaseModel):
    type: str = ""
    page_id: str = ""
    database_id: str = ""
    data_source_id: str = ""


class Icon(Closed):
    emoji: str


class External(Closed):
    url: str


class Cover(Closed):
    external: External
    type: Annotated[Literal["external"], WithJsonSchema(STRING | {"enum": ["external"]})] | None = None


@twin.tool("API-post-search", hints=WRITES, adjust=published())
def search(
    session: Session,
    query: str | None = None,
    sort: OrJson[Order] | None = None,
    filter: OrJson[Only] | None = None,
    start_cursor: Cursor = None,
    page_size: Size = 100,
) -> str:
    """Search pages and data sources (tables) by title, last edited first. With no query it lists them all."""
    found = documents.search(session, query or "", titles_only=True)
    if filter and filter.value:
        found = [each for each in found if (each.kind == "page") == (filter.value == "page")]
    if sort and sort.direction == "ascending":
        found.reverse()

    def shape(each: Document) -> Shape:
        return shapes.page(session, each) if each.kind == "page" else shapes.data_source(each)

    return listing("page_or_data_source", [(each.id, each) for each in found], shape, start_cursor, page_size)


@twin.tool("API-retrieve-a-page", hints=READS)
def retrieve_page(
    session: Session, page_id: str, filter_properties: Annotated[str | None, doc("One property's id.")] = None
) -> str:
    """Read a page's title and properties. `API-retrieve-page-markdown` gives its content."""
    return as_json(
        shapes.page(session, find(session, page_id, "page"), [filter_properties] if filter_properties else None)
    )


@twin.tool(
    "API-post-page",
    hints=WRITES,
    adjust=published(PARENTS, parent=ref("parentRequest"), children=array(STRING), icon=JSON_TEXT, cover=JSON_TEXT),
)
def create_page(
    session: Session,
    parent: Annotated[OrJson[Parent], doc("A `page_id`, or for a table's row its `database_id`.")],
    properties: Annotated[Object, Properties],
    children: Annotated[list[Object] | None, Field(description="Its first blocks.", max_length=text.MAX_ITEMS)] = None,
    icon: Object | None = None,
    cover: Object | None = None,
) -> str:
    """Make a page under another page, or a row in a table. It is shared as its parent is."""
    above = _parent(session, parent)
    title, values = cells.changed(properties, above if above and above.kind == "table" else None)
    content = "".join(map(text.source_of, children or []))
    page = documents.create(session, title, content, parent=above.id if above else "", properties=values)
    return as_json(shapes.page(session, documents.edit(session, page, icon=str((icon or {}).get("emoji", "")))))


@twin.tool("API-patch-page", hints=WRITES, adjust=published(in_trash={"type": "boolean", "default": False}))
def update_page(
    session: Session,
    page_id: str,
    properties: Annotated[Object | None, Properties] = None,
    in_trash: bool | None = None,
    archived: Annotated[bool | None, doc("The same as `in_trash`.")] = None,
    icon: OrJson[Icon] | None = None,
    cover: OrJson[Cover] | None = None,
) -> str:
    """Set a page's title, properties or icon; or put it in the trash, or take it out."""
    page = find(session, page_id, "page", write=True)
    trashed = page.trashed if in_trash is None and archived is None else bool(in_trash or archived)
    if page.trashed and trashed and (properties or icon):
        raise RefusedError("gone", "document", page.id)
    title, values = cells.changed(properties or {}, documents.table_of(session, page), page)
    emoji = icon.emoji if icon else page.icon
    return as_json(
        shapes.page(session, documents.edit(session, page, title=title, properties=values, icon=emoji, trashed=trashed))
    )


@twin.tool("API-move-page", hints=WRITES, adjust=published(NEW_PARENTS, parent=ref("movePageParentRequest")))
def move_page(session: Session, page_id: Uuid, parent: OrJson[Parent]) -> str:
    """Move a page under another page, into a table, or to the top of the workspace."""
    page, above = find(session, page_id, "page", write=True, trashed=False), _parent(session, parent)
    return as_json(shapes.page(session, documents.move(session, page, above.id if above else "")))


def _parent(session: Session, parent: Parent) -> Document | None:
    for what, id in (
        ("page", parent.page_id),
        ("data_source", parent.data_source_id),
        ("database", parent.database_id),
    ):
        if id:
            return find(session, id, what, trashed=False)
    if parent.type != "workspace":
        raise worded("body failed validation: body.parent.page_id or body.parent.database_id should be defined.")
    if session.account.role == "guest":
        raise RefusedError("forbidden", "edit")
    return None
