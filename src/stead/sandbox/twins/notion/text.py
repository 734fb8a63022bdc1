"""Rich text and blocks. A page is stored as Markdown, and each line of it, or fenced code, is one block."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Document
from stead.sandbox.session import Session
from stead.sandbox.twins.notion.arguments import OrJson
from stead.sandbox.twins.notion.server import Shape, parsed

MAX_RUN, MAX_ITEMS = 2000, 100
PAGE_PART = 24
"""A block's id starts with this much of its page's, which is how the page is found."""

_BLOCK = re.compile(r"(?:```[^\n]*\n.*?^```$|[^\n]*\S[^\n]*)(?:\s*\n)?", re.DOTALL | re.MULTILINE)
_CODE = re.compile(r"```([^\n]*)\n(.*?)\n?```", re.DOTALL)
_EMPTY = "<empty-block/>"
_MARKS = {
    "heading_1": ("# ", re.compile(r"# ")),
    "heading_2": ("## ", re.compile(r"## ")),
    "heading_3": ("### ", re.compile(r"#{3,6} ")),
    "to_do": ("- [ ] ", re.compile(r"[-*] \[[ xX]\] ")),
    "bulleted_list_item": ("- ", re.compile(r"[-*+] ")),
    "numbered_list_item": ("1. ", re.compile(r"\d+\. ")),
    "quote": ("> ", re.compile(r"> ")),
    "divider": ("---", re.compile(r"---$")),
}
_PLAIN = {"bold": False, "italic": False, "strikethrough": False, "underline": False, "code": False, "color": "default"}


class _Text(BaseModel):
    content: Annotated[str, Field(max_length=MAX_RUN)]


class Run(BaseModel):
    text: _Text


RichText = Annotated[list[OrJson[Run]], Field(max_length=MAX_ITEMS)]


class _Body(BaseModel):
    rich_text: RichText
    checked: bool = False
    language: Annotated[str, Field(pattern=r"^[^\n`]*$")] = "plain text"
    children: Annotated[list[Any], Field(max_length=0)] = []


_BODY = TypeAdapter(_Body)


def plain(runs: list[Run]) -> str:
    return "".join(run.text.content for run in runs)


def rich(text: str) -> list[Shape]:
    parts = (text[start : start + MAX_RUN] for start in range(0, len(text), MAX_RUN))
    return [
        {
            "type": "text",
            "text": {"content": part, "link": None},
            "annotations": _PLAIN,
            "plain_text": part,
            "href": None,
        }
        for part in parts
    ]


@dataclass(frozen=True)
class Block:
    id: str
    source: str
    """Its Markdown, with the blank lines after it."""

    def content(self) -> tuple[str, Shape]:
        """Its type, and what Notion gives under that type's name."""
        line = self.source.strip()
        if code := _CODE.fullmatch(line):
            return "code", {"rich_text": rich(code[2]), "language": code[1] or "plain text"}
        type, mark = _marked(line)
        if type == "divider":
            return type, {}
        text = line[len(mark) :].removeprefix("\\").replace(_EMPTY, "").replace("<br>", "\n")
        checked = {"checked": "[ ]" not in mark} if type == "to_do" else {}
        return type, {"rich_text": rich(text), **checked, "color": "default"}


def _marked(line: str) -> tuple[str, str]:
    marks = ((type, found[0]) for type, (_, pattern) in _MARKS.items() if (found := pattern.match(line)))
    return next(marks, ("paragraph", ""))


def source_of(request: Shape) -> str:
    """The Markdown of a block as a request gives it."""
    type = next((type for type in ("paragraph", "code", *_MARKS) if type in request), None)
    if type is None:
        raise worded(f"body failed validation: a block should define one of paragraph, code, {', '.join(_MARKS)}.")
    if type == "divider":
        return "---\n"
    body = parsed(_BODY, request[type], f"children.{type}")
    text = plain(body.rich_text)
    if type == "code":
        return f"```{body.language}\n" + re.sub(r"(?m)^```", " ```", text) + "\n```\n"
    mark = "- [x] " if type == "to_do" and body.checked else _MARKS[type][0] if type in _MARKS else ""
    line = text.replace("\n", "<br>") if text.strip() else _EMPTY
    misread = _marked(mark + line)[0] != type or line.startswith(("\\", "```", " "))
    return mark + "\\" * misread + line + "\n"


def blocks_of(page: Document) -> list[Block]:
    sources = _BLOCK.findall(page.text)
    ends = page.blocks
    if len(ends) != len(sources):
        ends = tuple(blake2b(f"{page.id}/{n}".encode(), digest_size=6).hexdigest() for n in range(len(sources)))
    return [Block(page.id[:PAGE_PART] + end, source) for end, source in zip(ends, sources, strict=True)]


def new_block(session: Session, page: Document, source: str) -> Block:
    return Block(page.id[:PAGE_PART] + session.new_id("block")[PAGE_PART:], source)


def save(session: Session, page: Document, blocks: list[Block], text: str | None = None) -> Document:
    """Store these blocks; or other text, in which those that are unchanged keep their ids."""
    if text is None:
        text = "".join(block.source.removesuffix("\n") + "\n" for block in blocks)
    if text == page.text:
        return page
    known: dict[str, list[Block]] = defaultdict(list)
    for block in reversed(blocks):
        known[block.source.strip()].append(block)
    now = [
        replace(same.pop(), source=source) if (same := known[source.strip()]) else new_block(session, page, source)
        for source in _BLOCK.findall(text)
    ]
    return documents.edit(session, page, text=text, blocks=tuple(block.id[PAGE_PART:] for block in now))
