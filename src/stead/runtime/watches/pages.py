"""A page's visible text, and how it differs from the last look's."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, ParserRejectedMarkup
from bs4.element import NavigableString, PageElement, Tag
from rapidfuzz.distance import Indel

from stead.runtime.watches.fetching import Fetched
from stead.runtime.watches.sources import Look, Page, Seen, SourceError
from stead.runtime.watches.steadying import steady

MAX_TEXT_CHARS = 500_000

_UNSEEN = {"script", "style", "template", "noscript", "title", "svg", "iframe"}
_INLINE = re.compile("a|abbr|b|bdi|cite|code|del|em|font|i|ins|kbd|label|mark|q|s|small|span|strong|sub|sup|time|u")
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


def look_at_page(page: Page, fetched: Fetched, seen: Seen | None) -> Look:
    lines = _lines_of(page, fetched)
    news = list(_differences(seen["lines"], lines, page)) if seen else []
    return Look({"lines": lines, "conditions": fetched.conditions}, ["\n".join(news)] if news else [])


def text_of(markup: str) -> str:
    return " ".join("".join(_visible(_parsed(f"<p>{markup}"))).split())


def _lines_of(page: Page, fetched: Fetched) -> list[str]:
    if fetched.type and not re.match("text/|application/.*(?:xml|json)", fetched.type):
        raise SourceError("not_text", fetched.type)
    soup = _parsed(fetched.body, fetched.charset)
    if fetched.type and "html" not in fetched.type and not page.selector:
        text = fetched.body.decode(soup.original_encoding or "utf-8", "replace").lstrip("\ufeff")
    else:
        text = "\n".join("".join(_visible(part)) for part in (soup.select(page.selector) if page.selector else [soup]))
    lines = [line for raw in text.splitlines() if (line := " ".join(raw.split()))]
    if not lines:
        raise SourceError("nothing_selected" if page.selector else "no_text", page.selector)
    if sum(map(len, lines)) > MAX_TEXT_CHARS:
        raise SourceError("too_much_text", f"{MAX_TEXT_CHARS:,}")
    return lines


def _parsed(markup: str | bytes, charset: str | None = None) -> BeautifulSoup:
    try:
        return BeautifulSoup(markup, "html.parser", from_encoding=charset)
    except ParserRejectedMarkup as error:
        raise SourceError("no_text") from error


def _visible(root: Tag) -> Iterator[str]:
    """A line for each block, and for each row of a table. Pages can be nested too deeply for recursion."""
    left: list[PageElement | str] = [root]
    while left:
        node = left.pop()
        if isinstance(node, Tag):
            if not (node.name in _UNSEEN or node.has_attr("hidden") or _HIDING.search(str(node.get("style", "")))):
                edge = "" if _INLINE.fullmatch(node.name) else " " if node.name in ("td", "th") else "\n"
                left += [edge, *reversed(node.contents), edge]
        elif type(node) is NavigableString:
            yield re.sub(r"\s+", " ", node)
        elif type(node) is str:
            yield node


def _differences(old: list[str], new: list[str], page: Page) -> Iterator[str]:
    """Each with the line above it, which often says what a figure is. Whoever selects a counter means to watch it."""
    before, after = ([steady(line, counters=bool(page.selector)) for line in lines] for lines in (old, new))
    for change in Indel.opcodes(before, after):
        if change.tag == "delete":
            yield from (f"- {line}" for line in old[change.src_start : change.src_end])
        elif change.tag == "insert":
            yield from (f"+ {line}" for line in new[change.dest_start : change.dest_end])
        elif change.src_end < len(old) or change.dest_end < len(new):
            yield f"  {new[change.dest_end - 1]}"
