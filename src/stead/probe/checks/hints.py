"""Tools that change something, though their hints or names say that they only read."""

import re

from stead.probe.checks.findings import Finding, finding
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer
from stead.probe.exploring.making import Draft
from stead.probe.exploring.tools import Probed

MAX_WITNESSES = 6
MAX_REPEATS = 4
_CLOCKS = re.compile(r"\d{1,2}:\d\d:\d\d(\.\d+)?|\b1\d{9}(\d{3}|\.\d+)?\b|\d+(\.\d+)? ?(ms|s|seconds?)\b")


async def first_reads(explorer: Explorer, found: list[Finding]) -> None:
    """Each read is watched from its first call, since marking something as seen shows only once."""
    for tool in explorer.in_order([tool for tool in explorer.tools if tool.reads]):
        await _try(explorer, tool, found)


async def second_reads(explorer: Explorer, found: list[Finding]) -> None:
    """Again, now that every other read can be a witness and there may be more to read."""
    for tool in explorer.tools:
        if tool.reads and not any(each.tool == tool.name for each in found):
            await _try(explorer, tool, found)


async def _try(explorer: Explorer, tool: Probed, found: list[Finding]) -> None:
    async for draft in explorer.attempts(tool):
        await witnessed(explorer, draft, found)


async def witnessed(explorer: Explorer, draft: Draft, found: list[Finding]) -> None:
    """Make the call between two rounds of other reads. A third round tells a change from a reply that always varies."""
    blamed = {draft.tool.name, *(each.tool for each in found)}
    before = [await _again(explorer, witness) for witness in _witnesses(explorer, blamed)]
    call = await explorer.send(draft)
    if call.failed:
        return
    for old in before:
        new = await _again(explorer, old)
        if not (old.failed or new.trouble or _same(old, new)) and _same(new, await _again(explorer, old)):
            found.append(_blame(draft.tool, f"{old.tool} answers differently after it", old, call, new))
            return
    if draft.tool.reads and (settled := await _settles(explorer, call)):
        found.append(_blame(draft.tool, "its own answer changes once it has been called", call, settled))


def _witnesses(explorer: Explorer, blamed: set[str]) -> list[Exchange]:
    good = (e for e in explorer.link.exchanges if e.way == "valid" and not e.failed and e.tool not in blamed)
    reads = [e for e in good if explorer.all[e.tool].reads and explorer.link.works(e.tool)]
    fullest = {e.tool: e for e in sorted(reads, key=lambda e: len(e.text))}
    return sorted(fullest.values(), key=lambda e: (not explorer.all[e.tool].lists, -len(e.text)))[:MAX_WITNESSES]


async def _settles(explorer: Explorer, first: Exchange) -> Exchange | None:
    """The answer on which repeats settle, if it is not the first."""
    last = first
    for _ in range(MAX_REPEATS):
        new = await _again(explorer, first)
        if new.failed or _same(last, new):
            return None if new.failed or last is first or not _same(new, await _again(explorer, first)) else new
        last = new
    return None


async def _again(explorer: Explorer, exchange: Exchange) -> Exchange:
    return await explorer.link.call(
        Exchange(tool=exchange.tool, args=exchange.args, way=exchange.way, arg=exchange.arg)
    )


def _same(one: Exchange, other: Exchange) -> bool:
    return sorted(_CLOCKS.sub("", one.text).split()) == sorted(_CLOCKS.sub("", other.text).split())


def _blame(tool: Probed, evidence: str, *shown_by: Exchange) -> Finding:
    if tool.tool.hints.get("readOnlyHint"):
        return finding("false_read_only_hint", tool.name, f"It is marked read-only, but {evidence}.", *shown_by)
    return finding("read_that_writes", tool.name, f"It is named like a read, but {evidence}.", *shown_by)
