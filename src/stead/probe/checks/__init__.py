"""`stead probe check`: explore a server, then say what was wrong with it."""

from collections.abc import Sequence

from stead.probe.checks import accounts, hints, paging, replies, schemas, writes
from stead.probe.checks.findings import Finding, Report, ranked
from stead.probe.exploring.explorer import Explorer, Plan
from stead.probe.exploring.twists import twists
from stead.probe.link import Link, StoppedError

_TELLING_FIRST = ("unknown_id", "conflict", "non_ascii", "wrong_type", "schema_violation", "boundary")


async def check(link: Link, plan: Plan, lesser: Link | None = None) -> tuple[Report, Explorer]:
    """Whatever the server does, there is a report, and the server is stopped."""
    found: list[Finding] = []
    explorer, stopped = Explorer(link, {}, plan), ""
    try:
        explorer = Explorer(link, await link.tools(), plan)
        await _explore(explorer, plan, lesser, found)
    except StoppedError as error:
        stopped = str(error)
    finally:
        await link.close()
        if lesser:
            await lesser.close()
    found += [*replies.findings(explorer), *schemas.findings(explorer.all.values())]
    return Report.of(explorer, plan, ranked(found), stopped), explorer


async def _explore(explorer: Explorer, plan: Plan, lesser: Link | None, found: list[Finding]) -> None:
    await hints.first_reads(explorer, found)
    await explorer.survey()
    await writes.each_write(explorer, found, [t for t in explorer.tools if not (t.reads or t.uproots)])
    if lesser:
        await accounts.compare(explorer, lesser, plan, found)
    await hints.second_reads(explorer, found)
    await paging.each_listing(explorer, found)
    await writes.each_write(explorer, found, [tool for tool in explorer.tools if tool.uproots])
    await _perturb(explorer, found, _TELLING_FIRST)


async def _perturb(explorer: Explorer, found: list[Finding], ways: Sequence[str]) -> None:
    """Way by way, so that every tool has had the most telling ones if the calls run out."""
    for way in ways:
        for tool in explorer.tools:
            for twist in twists(tool, explorer.maker):
                if twist.way == way and explorer.link.works(tool.name):
                    exchange = await explorer.twisted(tool, twist)
                    if way == "non_ascii":
                        await writes.non_ascii(explorer, exchange, found)
