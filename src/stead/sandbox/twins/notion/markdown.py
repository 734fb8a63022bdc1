"""Reading and changing a page as Markdown."""

import re
from typing import Annotated, Literal

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Document
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins.notion import shapes, text
from stead.sandbox.twins.notion.arguments import Open, OrJson, Uuid, published
from stead.sandbox.twins.notion.server import READS, WRITES, find, twin

MAX_PAGE = 500_000
_CHILD = re.compile(r'\n?<(page|database) url="https://www\.notion\.so/\w+">.*</\1>')
Selection = doc("`first words...last words` of the existing text.")


class Replacement(Open):
    new_str: str
    allow_deleting_content: Annotated[bool | None, doc("Let it trash the pages that it leaves out.")] = None

    def applied(self, markdown: str) -> str:
        return self.new_str


class Update(Open):
    old_str: str
    new_str: str
    replace_all_matches: bool | None = None


class Updates(Open):
    content_updates: list[Update]
    allow_deleting_content: bool | None = None

    def applied(self, markdown: str) -> str:
        for update in self.content_updates:
            matches = markdown.count(update.old_str) if update.old_str else 0
            if not matches:
                raise worded(f"No matches found for {update.old_str}.")
            if matches > 1 and not update.replace_all_matches:
                raise worded(f"Multiple matches found for {update.old_str}. Set replace_all_matches to change all.")
            _check_size(len(markdown) + matches * (len(update.new_str) - len(update.old_str)))
            markdown = markdown.replace(update.old_str, update.new_str)
        return markdown


class Position(Open):
    type: Literal["start", "end"] | None = None


class Insertion(Open):
    content: str
    after: Annotated[str | None, Selection] = None
    position: Position | None = None

    def applied(self, markdown: str) -> str:
        if self.after and self.position:
            raise worded("after and position cannot be combined.")
        at_start = self.position is not None and self.position.type == "start"
        place = _selected(markdown, self.after)[1] if self.after else 0 if at_start else len(markdown)
        parts = markdown[:place].removesuffix("\n"), self.content, markdown[place:].removeprefix("\n")
        return "\n".join(filter(None, parts))


class Range(Open):
    content: str
    content_range: Annotated[str, Selection]
    allow_deleting_content: bool | None = None

    def applied(self, markdown: str) -> str:
        start, end = _selected(markdown, self.content_range)
        return markdown[:start] + self.content + markdown[end:]


@twin.tool("API-retrieve-page-markdown", hints=READS)
def retrieve_markdown(session: Session, page_id: Uuid, include_transcript: bool = False) -> str:
    """Read a page's whole content as Markdown."""
    return _reply(session, find(session, page_id, "page"))


@twin.tool("API-update-page-markdown", hints=WRITES, adjust=published())
def update_markdown(
    session: Session,
    page_id: Uuid,
    type: Literal["replace_content", "update_content", "insert_content", "replace_content_range"],
    replace_content: OrJson[Replacement] | None = None,
    update_content: OrJson[Updates] | None = None,
    insert_content: OrJson[Insertion] | None = None,
    replace_content_range: OrJson[Range] | None = None,
) -> str:
    """Edit a page as Markdown. Give the one argument that `type` names. `insert_content` adds at the end by default."""
    page = find(session, page_id, "page", write=True, trashed=False)
    edits: dict[str, Replacement | Updates | Insertion | Range | None] = {
        "replace_content": replace_content,
        "update_content": update_content,
        "insert_content": insert_content,
        "replace_content_range": replace_content_range,
    }
    if (edit := edits[type]) is None:
        raise worded(f"body failed validation: body.{type} should be defined, instead was `undefined`.")
    children = documents.children(session, page.id)
    markdown = edit.applied(_markdown(page, children))
    _check_size(len(markdown))
    dropped = [child for child in children if shapes.url(child) not in markdown]
    if dropped and not getattr(edit, "allow_deleting_content", False):
        titles = ", ".join(child.title for child in dropped)
        raise worded(f"This would delete child pages or databases: {titles}. Set allow_deleting_content to do so.")
    for child in [documents.writable(session, child.id) for child in dropped]:
        documents.edit(session, child, trashed=True)
    return _reply(session, text.save(session, page, text.blocks_of(page), _CHILD.sub("", markdown)))


def _check_size(characters: int) -> None:
    if characters > MAX_PAGE:
        raise worded("The page would be too large.")


def _selected(markdown: str, selection: str) -> tuple[int, int]:
    first, _, last = selection.partition("...")
    start = markdown.find(first) if first else -1
    end = markdown.find(last, start + len(first))
    if start < 0 or end < 0:
        raise worded(f"No matches found for {selection}.")
    return start, end + len(last)


def _markdown(page: Document, children: list[Document]) -> str:
    tags = (("page" if child.kind == "page" else "database", child) for child in children)
    links = (f'<{tag} url="{shapes.url(child)}">{" ".join(child.title.split())}</{tag}>' for tag, child in tags)
    return "\n".join(filter(None, (page.text, *links)))


def _reply(session: Session, page: Document) -> str:
    markdown = _markdown(page, documents.children(session, page.id))
    return as_json(
        {"object": "page_markdown", "id": page.id, "markdown": markdown, "truncated": False, "unknown_block_ids": []}
    )
