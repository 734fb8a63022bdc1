"""What a check finds, and the report that holds it."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, Self, get_args

from stead.config.files import Data
from stead.probe.exchange import Exchange
from stead.probe.exploring.explorer import Explorer, Plan
from stead.probe.exploring.tools import Probed
from stead.probe.redacting import Secrets

Severity = Literal["high", "medium", "low"]
SEVERITY: dict[str, Severity] = {
    "crash": "high",
    "hang": "high",
    "flood": "high",
    "false_read_only_hint": "high",
    "overreach": "high",
    "failure_without_is_error": "high",
    "read_that_writes": "medium",
    "success_for_unknown_id": "medium",
    "non_ascii": "medium",
    "duplicate_write": "medium",
    "silent_default_target": "medium",
    "broken_paging": "medium",
    "rejected_schema": "medium",
    "accepted_invalid_arguments": "low",
    "oversized_result": "low",
    "stdout_noise": "low",
}
BYTES_PER_TOKEN = 4
QUOTED = 500


class Call(Data):
    tool: str
    arguments: dict[str, Any]


class Finding(Data):
    kind: str
    tool: str
    detail: str
    severity: Severity
    calls: tuple[Call, ...] = ()
    """In order, the calls that show it."""
    reply: str = ""
    """The start of the last one's reply."""
    times: int = 1


def finding(kind: str, tool: str, detail: str, *shown_by: Exchange) -> Finding:
    calls = tuple(Call(tool=each.tool, arguments=each.args) for each in shown_by if each.tool)
    reply = shown_by[-1].text if shown_by else ""
    return Finding(kind=kind, tool=tool, detail=detail, severity=SEVERITY[kind], calls=calls, reply=reply)


def ranked(found: Iterable[Finding]) -> list[Finding]:
    """One for each kind and tool, the gravest first."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for each in found:
        groups.setdefault((each.kind, each.tool), []).append(each)
    firsts = [group[0].model_copy(update={"times": len(group)}) for group in groups.values()]
    return sorted(firsts, key=lambda each: (list(SEVERITY).index(each.kind), each.tool))


class ToolSummary(Data):
    name: str
    does: str
    tokens: int
    calls: int
    succeeded: int
    skipped: str = ""


class Report(Data):
    version: Literal[1] = 1
    server: str
    writes: bool
    random_seed: int
    calls: int
    tokens: int
    """What the tools' definitions add to every prompt, estimated from their size."""
    stopped: str
    """Why the check ended early, if it did."""
    findings: tuple[Finding, ...]
    tools: tuple[ToolSummary, ...]

    @classmethod
    def of(cls, explorer: Explorer, plan: Plan, found: Iterable[Finding], stopped: str) -> Self:
        link, secrets = explorer.link, Secrets(explorer.link.spec)
        tools = [_summary(explorer, tool) for tool in explorer.all.values()]
        hidden = [Finding.model_validate(secrets.hidden_in(each.model_dump())) for each in found]
        return cls(
            server=secrets.hidden_in(link.spec.where),
            writes=plan.allow_writes,
            random_seed=plan.random_seed,
            calls=sum(bool(exchange.tool) for exchange in link.exchanges),
            tokens=sum(tool.tokens for tool in tools),
            stopped=secrets.hidden_in(stopped),
            findings=tuple(each.model_copy(update={"reply": each.reply[:QUOTED]}) for each in hidden),
            tools=tuple(tools),
        )

    def counts(self) -> dict[str, int]:
        counted = Counter(each.severity for each in self.findings)
        return {severity: counted[severity] for severity in get_args(Severity)}

    def reaches(self, threshold: str) -> bool:
        """Whether any finding is that grave, or graver."""
        order = get_args(Severity)
        return any(order.index(each.severity) <= order.index(threshold) for each in self.findings)


def _summary(explorer: Explorer, tool: Probed) -> ToolSummary:
    own = [exchange for exchange in explorer.link.exchanges if exchange.tool == tool.name]
    spelt = json.dumps([tool.name, tool.tool.description, tool.tool.schema], ensure_ascii=False, separators=(",", ":"))
    return ToolSummary(
        name=tool.name,
        does=tool.operation,
        tokens=len(spelt.encode(errors="replace")) // BYTES_PER_TOKEN,
        calls=len(own),
        succeeded=sum(not exchange.failed for exchange in own),
        skipped=explorer.skipped.get(tool.name, ""),
    )
