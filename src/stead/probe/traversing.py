"""The calls of a recording: every tool and every perturbation in turn, then a random walk."""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Literal

from stead.config.errors import SteadError
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer, Plan
from stead.probe.exploring.tools import Probed
from stead.probe.exploring.twists import twists
from stead.probe.link import Link, StoppedError
from stead.probe.recording import Recording
from stead.sandbox.learned.validation import breaches

Bucket = Literal["succeeded", "failed, valid", "failed, invalid"]
WATCHED = 4
WRITES_A_SURVEY = 8
EXTRA_ARGUMENT = 0.5
PATIENCE = 12
"""The walk gives up after this many tries for each call wanted."""


async def record(link: Link, plan: Plan, key: bytes, calls: int, *, thorough: bool) -> Recording:
    """`calls` is how many the walk is after. Held-back calls are not `thorough`: they are the walk alone."""
    explorer, stopped = Explorer(link, {}, plan), ""
    try:
        explorer = Explorer(link, await link.tools(), plan)
        await explorer.survey()
        await _each_tool(explorer, explorer.watched if thorough else explorer.send, WATCHED if thorough else 1)
        if thorough:
            await _each_twist(explorer)
        await _walk(explorer, quotas(calls))
    except StoppedError as error:
        if not explorer.all:
            raise SteadError(str(error)) from error
        stopped = str(error)
    finally:
        await link.close()
    return Recording.of(explorer, key, plan.random_seed, stopped)


def quotas(calls: int) -> Counter[Bucket]:
    return Counter({"succeeded": calls - calls // 4 * 2, "failed, valid": calls // 4, "failed, invalid": calls // 4})


def bucket_of(tool: Probed, exchange: Exchange) -> Bucket:
    if not exchange.failed:
        return "succeeded"
    return "failed, invalid" if breaches(tool.tool.schema, exchange.args) else "failed, valid"


async def _each_tool(explorer: Explorer, write: Callable[..., Awaitable[Exchange]], times: int) -> None:
    tools = sorted(explorer.tools, key=lambda tool: (tool.reads, tool.uproots))
    for tool in explorer.in_order(tools):
        send = explorer.send if tool.reads else write
        async for draft in explorer.attempts(tool):
            await send(draft)
        for _ in range(times - 1 if tool.name in explorer.recipes else 0):
            await explorer.restock(tool)
            await send(explorer.draft(tool, _extras(explorer, tool)))
        if explorer.unsurveyed:
            await explorer.survey()


async def _each_twist(explorer: Explorer) -> None:
    for tool in explorer.tools:
        for argument in (argument for argument in tool.top if not argument.required):
            await explorer.restock(tool)
            await explorer.send(explorer.draft(tool, {argument.name}))
        for twist in twists(tool, explorer.maker):
            if explorer.link.works(tool.name):
                await explorer.twisted(tool, twist)
                await _keep_up(explorer)


async def _walk(explorer: Explorer, wanted: Counter[Bucket]) -> None:
    """Aim at whichever outcome is furthest from its quota. Tools and ways that have given it are tried more."""
    tried: Counter[tuple[Bucket, str]] = Counter()
    hit: Counter[tuple[Bucket, str]] = Counter()
    for _ in range(wanted.total() * PATIENCE):
        if not (+wanted and (tools := explorer.tools)):
            return
        (aim,) = explorer.random.choices(list(+wanted), list((+wanted).values()))
        weights = [(hit[aim, tool.name] + 0.5) / (tried[aim, tool.name] + 1) for tool in tools]
        (tool,) = explorer.random.choices(tools, weights)
        tried[aim, tool.name] += 1
        if exchange := await _step(explorer, tool, aim):
            wanted[bucket := bucket_of(tool, exchange)] -= 1
            hit[aim, tool.name] += bucket == aim
            await _keep_up(explorer)


async def _step(explorer: Explorer, tool: Probed, aim: Bucket) -> Exchange | None:
    if aim == "succeeded":
        await explorer.restock(tool)
        return await explorer.send(explorer.draft(tool, _extras(explorer, tool)))
    breaks = aim == "failed, invalid"
    fitting = [t for t in twists(tool, explorer.maker) if (t.way in ("wrong_type", "schema_violation")) == breaks]
    return await explorer.twisted(tool, explorer.random.choice(fitting)) if fitting else None


def _extras(explorer: Explorer, tool: Probed) -> list[str]:
    optional = [argument.name for argument in tool.top if not argument.required]
    count = sum(explorer.random.random() < EXTRA_ARGUMENT for _ in optional[:2])
    return explorer.random.sample(optional, count)


async def _keep_up(explorer: Explorer) -> None:
    if explorer.unsurveyed >= WRITES_A_SURVEY:
        await explorer.survey()
