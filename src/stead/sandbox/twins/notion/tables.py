"""Tables. Notion calls one a database, which holds one data source under another id."""

from typing import Annotated

from stead.sandbox.apps import documents
from stead.sandbox.records import Document
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins.notion import filters, shapes
from stead.sandbox.twins.notion.arguments import SORTS, Cursor, Object, array, published, ref
from stead.sandbox.twins.notion.server import READS, WRITES, Shape, find, listing, twin

SourceId = Annotated[str, doc("A data source's `id` from a search. A database's id does not work.")]


@twin.tool("API-query-data-source", hints=WRITES, adjust=published(SORTS, sorts=array(ref("sortObject"))))
def query(
    session: Session,
    data_source_id: SourceId,
    filter_properties: Annotated[list[str] | None, doc("The names or ids of the only columns to show.")] = None,
    filter: Annotated[
        Object | None, doc('Such as `{"property": "Status", "select": {"equals": "Done"}}`, or `and`/`or` lists.')
    ] = None,
    sorts: list[Object] | None = None,
    start_cursor: Cursor = None,
    page_size: int = 100,
    archived: bool | None = None,
    in_trash: bool | None = None,
) -> str:
    """List a table's rows, newest first unless sorted."""
    table = find(session, data_source_id, "data_source")
    test = filters.row_test(table, filter or {"and": []}, session.now)
    rows = (row for row in reversed(session.children(Document, table.id)) if row.trashed == bool(archived or in_trash))
    found = filters.in_order([row for row in rows if test(row) and documents.sees(session, row)], table, sorts or [])

    def shape(row: Document) -> Shape:
        return shapes.page(session, row, filter_properties)

    return listing("page_or_data_source", [(row.id, row) for row in found], shape, start_cursor, page_size)


@twin.tool("API-retrieve-a-data-source", hints=READS)
def retrieve_data_source(session: Session, data_source_id: SourceId) -> str:
    """Read a table's columns and their options. Its `parent` has the `database_id` that a new row needs."""
    return as_json(shapes.data_source(find(session, data_source_id, "data_source")))


@twin.tool("API-retrieve-a-database", hints=READS)
def retrieve_database(session: Session, database_id: str) -> str:
    """Read a database's title and the ids of its data sources."""
    return as_json(shapes.database(find(session, database_id, "database")))
