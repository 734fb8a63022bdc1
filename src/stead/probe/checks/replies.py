"""Faults that show in a single reply."""

from collections.abc import Iterator

from stead.probe.checks.findings import Finding, finding
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer
from stead.probe.exploring.sightings import sightings
from stead.probe.exploring.tools import Probed
from stead.sandbox.learned.validation import breaches

OVERSIZED = 100_000
_TROUBLES = {"crash": "The server died", "hang": "The server gave no answer", "flood": "The server flooded its output"}


def findings(explorer: Explorer) -> Iterator[Finding]:
    for exchange in explorer.link.exchanges:
        if exchange.trouble:
            when = "on this call" if exchange.tool else "before it had listed its tools"
            yield finding(exchange.trouble, exchange.tool, f"{_TROUBLES[exchange.trouble]} {when}.", exchange)
        else:
            tool = explorer.all[exchange.tool]
            yield from (finding(kind, tool.name, detail, exchange) for kind, detail in _faults(tool, exchange))
    if noise := explorer.link.output.noise:
        yield finding("stdout_noise", "", f"Its standard output has lines that are not MCP, such as {noise!r}.")


def _faults(tool: Probed, exchange: Exchange) -> Iterator[tuple[str, str]]:
    if exchange.failed:
        if not exchange.is_error:
            yield "failure_without_is_error", "The reply tells of a failure, and isError is not set."
        return
    if len(exchange.text) > OVERSIZED:
        yield "oversized_result", f"One reply has more than {OVERSIZED:,} characters."
    if exchange.way in ("wrong_type", "schema_violation") and (broken := breaches(tool.tool.schema, exchange.args)):
        yield (
            "accepted_invalid_arguments",
            f"It took a call that breaks its schema: {exchange.arg}: {broken[0].message}.",
        )
    if exchange.way == "unknown_id" and (not tool.reads or any(s.one for s in sightings(tool, exchange))):
        yield "success_for_unknown_id", f"It reports success though {exchange.arg.removesuffix('.*')} names nothing."
