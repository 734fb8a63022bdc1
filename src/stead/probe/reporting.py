"""A report as plain text, and as one HTML page that needs nothing else."""

import json
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from stead.probe.checks.findings import Call, Finding, Report

WIDTH = 220


def summary(report: Report) -> str:
    counts = ", ".join(f"{count} {severity}" for severity, count in report.counts().items())
    called = sum(bool(tool.calls) for tool in report.tools)
    return (
        f"Findings: {counts}. {report.calls:,} calls to {called} of {len(report.tools)} tools. "
        f"The tools' definitions cost about {report.tokens:,} tokens a request."
    )


def as_text(report: Report) -> str:
    lines = [line for each in report.findings for line in _lines(each)]
    lines += [f"Not called: {tool.name}: {tool.skipped}." for tool in report.tools if tool.skipped]
    if never := [tool.name for tool in report.tools if tool.calls and not tool.succeeded]:
        lines.append(f"Never succeeded, so a seed file may help: {', '.join(never)}.")
    return "\n".join([*lines, *filter(None, [report.stopped]), summary(report)])


def _lines(each: Finding) -> Iterator[str]:
    yield f"{each.severity.upper():<7}{each.kind}  {each.tool}" + (f"  ({each.times} times)" if each.times > 1 else "")
    yield f"       {each.detail}"
    yield from (f"       > {_cut(spelt(call))}" for call in each.calls)
    yield f"       < {_cut(each.reply)}\n" if each.reply else ""


def _cut(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= WIDTH else f"{line[:WIDTH]}…"


def spelt(call: Call) -> str:
    return f"{call.tool} {json.dumps(call.arguments, ensure_ascii=False)}"


def as_html(report: Report) -> str:
    pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True)
    return pages.get_template("report.html").render(report=report, spelt=spelt)
