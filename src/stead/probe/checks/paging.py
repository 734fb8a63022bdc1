"""Whether a listing's pages add up to the listing."""

from typing import Any

from stead.connectors.inferring.words import nouns
from stead.probe.checks.findings import Finding, finding
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer
from stead.probe.exploring.inventing import bound
from stead.probe.exploring.making import Draft
from stead.probe.exploring.sightings import sightings
from stead.probe.exploring.tools import Probed
from stead.probe.words import WORDS, has
from stead.sandbox.learned.values import leaves

PAGES = 4


async def each_listing(explorer: Explorer, found: list[Finding]) -> None:
    for tool in explorer.tools:
        good = [e for e in explorer.link.exchanges if e.tool == tool.name and e.way == "valid" and not e.failed]
        if tool.reads and good:
            fullest = max(reversed(good), key=lambda exchange: len(_keys(tool, exchange)))
            found += await _check(explorer, tool, fullest)


async def _check(explorer: Explorer, tool: Probed, known: Exchange) -> list[Finding]:
    if _next_cursor(known) and not _turned(tool, known, 0):
        return [_broken("It gives a cursor for the next page, and has no argument that takes one.", known)]
    if len(_keys(tool, known)) < 2 or not (tool.limit or _next_cursor(known)):
        return []
    whole = _keys(tool, await explorer.send(Draft(tool, known.args)))
    size = {tool.limit.name: 1} if tool.limit else {}
    pages = [await explorer.send(Draft(tool, known.args | size))]
    if tool.limit and len(_keys(tool, pages[0])) > 1:
        return [_broken(f"With {tool.limit.name} set to 1 it gave {len(_keys(tool, pages[0]))} entries.", *pages)]
    while len(pages) < min(PAGES, len(whole)) and (turn := _turned(tool, pages[-1], len(pages))):
        pages.append(await explorer.send(Draft(tool, known.args | size | turn)))
    paged = [key for page in pages for key in _keys(tool, page)]
    if len(set(paged)) < len(paged):
        return [_broken("A later page repeats an entry of an earlier one.", *pages)]
    can_page = len(pages) > 1 or tool.optional(WORDS.cursors, ("string",))
    if tool.limit and can_page and set(paged) != set(whole[:PAGES]):
        return [_broken("Its pages leave out entries that one large page has.", *pages)]
    return []


def _turned(tool: Probed, last: Exchange, read: int) -> dict[str, Any]:
    """The argument that asks for the page after `read` pages of one entry."""
    if (cursor := tool.optional(WORDS.cursors, ("string",))) and (value := _next_cursor(last)):
        return {cursor.name: value}
    if tool.page:
        return {tool.page.name: int(bound(tool.page, "default", bound(tool.page, "minimum", 1))) + read}
    offset = tool.optional(WORDS.offsets)
    return {offset.name: read} if offset else {}


def _next_cursor(page: Exchange) -> Any:
    outer = [(path.rpartition(".")[2], value) for path, value in leaves(page.data or {}) if "*" not in path]
    cursors = [(name, v) for name, v in outer if v and isinstance(v, str) and has(name, WORDS.cursors)]
    return next(
        (v for name, v in cursors if {"next", "page", "cursor"} & set(nouns(name)) and v not in page.args.values()),
        None,
    )


def _keys(tool: Probed, page: Exchange) -> list[str]:
    rows = [sighting for sighting in sightings(tool, page) if not sighting.one]
    return [sighting.key for sighting in rows if sighting.kind == rows[0].kind]


def _broken(detail: str, *pages: Exchange) -> Finding:
    return finding("broken_paging", pages[0].tool, detail, *pages)
