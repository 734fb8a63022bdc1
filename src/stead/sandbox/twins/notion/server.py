"""Notion's errors, ids and paging."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar
from uuid import UUID

from pydantic import TypeAdapter, ValidationError

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Document
from stead.sandbox.schemas import Dialect
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin, as_json

T = TypeVar("T")
Shape = dict[str, Any]

READS = {"readOnlyHint": True}
WRITES = {"destructiveHint": True}
"""The server marks every POST so, search included."""
MAX_PAGE_SIZE = 100


def _error(status: int, code: str, message: str) -> Reply:
    return Reply(as_json({"status": status, "object": "error", "code": code, "message": message}))


def _refused(tool: str, refusal: RefusedError) -> Reply:
    if refusal.cause == "rate_limited":
        return _error(429, "rate_limited", "You have been rate limited. Please try again in a few minutes.")
    if refusal.what == "words":
        return _error(400, "validation_error", refusal.value)
    if refusal.cause == "invalid":
        return _error(400, "validation_error", f"Invalid {refusal.what}: {refusal.value}.")
    if refusal.cause == "gone":
        return _error(400, "validation_error", "Can't edit block that is archived. Unarchive it before editing.")
    if refusal.what in ("edit", "users"):
        return _error(403, "restricted_resource", "Insufficient permissions for this endpoint.")
    what = "page" if refusal.what == "document" else refusal.what
    hint = "Make sure the relevant pages and databases are shared with your integration."
    return _error(404, "object_not_found", f"Could not find {what} with ID: {refusal.value}. {hint}")


def _fault(error: ValidationError, *above: str) -> str:
    fault = error.errors()[0]
    return f"body failed validation: {'.'.join(map(str, ('body', *above, *fault['loc'])))}: {fault['msg']}."


twin = Twin(
    name="notion",
    app="notion",
    dialect=Dialect(),
    refused=_refused,
    invalid=lambda tool, error: _error(400, "validation_error", _fault(error)),
    unknown=lambda tool: Reply(f"MCP error -32603: Method {tool} not found", is_error=True),
)


def parsed(adapter: TypeAdapter[T], value: Any, where: str) -> T:
    """For a part of the body whose type turns on another part."""
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        raise worded(_fault(error, where)) from None


def uuid(id: str, name: str) -> str:
    """Its dashes may be left out, as in a page's URL."""
    try:
        return str(UUID(id))
    except ValueError:
        raise worded(f'path failed validation: path.{name} should be a valid uuid, instead was `"{id}"`.') from None


@lru_cache(maxsize=1024)
def other_id(id: str) -> str:
    """A table's id is its data source's. This gives its database's id, and the other way about."""
    return str(UUID(int=UUID(id).int ^ 0xDA7ABA5E << 96 ^ 0x50C4CE))


def find(session: Session, id: str, what: str, *, write: bool = False, trashed: bool = True) -> Document:
    """A `page`, `database` or `data_source`. What is not shared is not found."""
    id = uuid(id, f"{what}_id")
    found = session.get(Document, other_id(id) if what == "database" else id)
    reached = found is not None and (session.wide or documents.may_read(session, found))
    if found is None or not reached or (found.kind == "page") != (what == "page"):
        raise RefusedError("not_found", what, id)
    return (documents.writable if write else documents.read)(session, found.id, trashed=trashed)


def listing(
    type: str, items: Sequence[tuple[str, T]], shape: Callable[[T], Shape], cursor: str | None, size: int | None
) -> str:
    """One page of items, each given with its id. A cursor is the id of the page's first item."""
    size = MAX_PAGE_SIZE if size is None else size
    if not 1 <= size <= MAX_PAGE_SIZE:
        raise worded(f"body failed validation: body.page_size should be 1 to {MAX_PAGE_SIZE}, instead was `{size}`.")
    ids = [id for id, _ in items]
    if cursor and cursor not in ids:
        raise worded(f"The start_cursor provided is invalid: {cursor}")
    start = ids.index(cursor) if cursor else 0
    following = ids[start + size] if start + size < len(ids) else None
    results = [shape(item) for _, item in items[start : start + size]]
    paging = {"next_cursor": following, "has_more": following is not None}
    return as_json({"object": "list", "results": results, **paging, "type": type, type: {}})
