"""Reading and changing a page block by block."""

from dataclasses import replace
from typing import Annotated

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Document
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins.notion import shapes, text
from stead.sandbox.twins.notion.arguments import BLOCKS, Cursor, Object, Size, array, published, ref
from stead.sandbox.twins.notion.server import READS, WRITES, Shape, listing, other_id, twin, uuid
from stead.sandbox.twins.notion.text import Block

PageOrBlock = Annotated[str, doc("A page's id, or a block's.")]
GONE = {"archived": True, "in_trash": True}


@twin.tool("API-get-block-children", hints=READS)
def list_blocks(session: Session, block_id: PageOrBlock, start_cursor: Cursor = None, page_size: Size = 100) -> str:
    """List a page's blocks, then the pages and tables in it."""
    page, block = locate(session, block_id)
    inside: list[tuple[str, Block | Document]] = []
    if block is None and page.kind == "page":
        inside += [(each.id, each) for each in text.blocks_of(page)]
        inside += [(shapes.outer_id(child), child) for child in documents.children(session, page.id)]

    def shape(each: Block | Document) -> Shape:
        return shapes.block(page, each) if isinstance(each, Block) else shapes.child_block(each)

    return listing("block", inside, shape, start_cursor, page_size)


@twin.tool("API-retrieve-a-block", hints=READS)
def retrieve_block(session: Session, block_id: PageOrBlock) -> str:
    """Read one block."""
    page, block = locate(session, block_id)
    return as_json(shapes.block(page, block) if block else shapes.child_block(page))


@twin.tool(
    "API-patch-block-children", hints=WRITES, adjust=published(BLOCKS, children=array(ref("blockObjectRequest")))
)
def append_blocks(
    session: Session,
    block_id: Annotated[str, doc("A page's id.")],
    children: Annotated[list[Object], doc("At most 100. Headings, to_do, quote, code and divider also work.")],
    after: Annotated[str | None, doc("The block to put them after. Default: the last.")] = None,
) -> str:
    """Add blocks to a page. One run of text holds at most 2,000 characters."""
    page, block = locate(session, block_id, write=True)
    if block or page.kind == "table":
        raise worded("Block does not support children.")
    if len(children) > text.MAX_ITEMS:
        raise worded(f"body failed validation: body.children.length should be ≤ `100`, instead was `{len(children)}`.")
    blocks = text.blocks_of(page)
    ids = [each.id for each in blocks]
    if after and uuid(after, "after") not in ids:
        raise RefusedError("not_found", "block", after)
    place = ids.index(uuid(after, "after")) + 1 if after else len(ids)
    new = [text.new_block(session, page, source) for source in list(map(text.source_of, children))]
    page = text.save(session, page, [*blocks[:place], *new, *blocks[place:]])
    return listing("block", [(each.id, each) for each in new], lambda each: shapes.block(page, each), None, None)


# The schema gives `archived` a default, which the server does not send.
@twin.tool("API-update-a-block", hints=WRITES, adjust=published(archived={"type": "boolean", "default": True}))
def update_block(
    session: Session,
    block_id: str,
    type: Annotated[Object | None, doc('What to change, under its type: `{"to_do": {"checked": true}}`.')] = None,
    archived: Annotated[bool | None, doc("True deletes the block.")] = None,
) -> str:
    """Change a block's text, or tick a to-do. Its type stays."""
    if archived:
        return delete_block(session, block_id)
    page, block = locate(session, block_id, write=True)
    if block is None:
        raise worded("Use the page endpoint to update a page.")
    if type:
        kind, content = block.content()
        if not isinstance(type.get(kind), dict):
            raise worded(f"body failed validation: body.{kind} should be defined, instead was `undefined`.")
        indent = block.source[: len(block.source) - len(block.source.lstrip())]
        line = text.source_of({kind: content | type[kind]}).removesuffix("\n")
        block = replace(block, source=indent + line + block.source[len(block.source.rstrip()) :])
        page = text.save(session, page, [block if each.id == block.id else each for each in text.blocks_of(page)])
    return as_json(shapes.block(page, block))


@twin.tool("API-delete-a-block", hints=WRITES)
def delete_block(session: Session, block_id: PageOrBlock) -> str:
    """Delete a block, or put a whole page in the trash."""
    page, block = locate(session, block_id, write=True)
    if block is None:
        return as_json(shapes.child_block(documents.edit(session, page, trashed=True)))
    page = text.save(session, page, [each for each in text.blocks_of(page) if each.id != block.id])
    return as_json(shapes.block(page, block) | GONE)


def locate(session: Session, block_id: str, *, write: bool = False) -> tuple[Document, Block | None]:
    """The page or table that has this id, or the block that has it with its page."""
    id = uuid(block_id, "block_id")
    page, block = session.get(Document, id) or session.get(Document, other_id(id)), None
    if page is None:
        holders = (each for each in session.all(Document) if each.id.startswith(id[: text.PAGE_PART]))
        page, block = next(((p, b) for p in holders for b in text.blocks_of(p) if b.id == id), (None, None))
    if page is None or not (session.wide or documents.may_read(session, page)):
        raise RefusedError("not_found", "block", id)
    return (documents.writable if write else documents.read)(session, page.id, trashed=not write), block
