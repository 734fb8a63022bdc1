"""The size of the first request to the model."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.peers.commands import open_commands
from benchmarks.peers.finding import finding
from benchmarks.peers.first_requests import First, first_requests
from benchmarks.peers.tokens import pieces_of, tokens_in
from stead.bench.suite import Suite
from stead.bench.task import Task
from stead.models.hosted import definition_of

MOST_TOKENS = 2_000
CROWDED_TASKS = 150


def prompt(folder: Path) -> Iterator[str]:
    yield from _on_the_wire(folder)
    suite = Suite(folder)
    tasks = list(map(suite.build, suite.tasks()))
    firsts = asyncio.run(_all(folder, tasks))
    yield from _sizes("the task's own memory", firsts)
    yield from _sizes("a crowded memory", asyncio.run(_all(folder, tasks[:CROWDED_TASKS], crowded=True)))
    yield from finding(firsts)


def _on_the_wire(folder: Path) -> Iterator[str]:
    with open_commands(folder) as commands:
        commands.nanobot()
        theirs = commands.model.requests[0]
        commands.stead("--sandbox", "demo")
        sent = theirs, commands.model.requests[0]
    counts = tokens_in([pieces_of([m["content"] for m in each["messages"]], each["tools"]) for each in sent])
    yield "One line: nanobot with no app {:,} tokens, Stead with fourteen {:,}".format(*counts)


async def _all(folder: Path, tasks: Sequence[Task], *, crowded: bool = False) -> list[First]:
    return [first async for first in first_requests(folder, tasks, crowded=crowded)]


def _sizes(name: str, firsts: Sequence[First]) -> Iterator[str]:
    counts = tokens_in([pieces_of(first.texts, _as_sent(first)) for first in firsts])
    for language in ("en", "zh"):
        own = [count for count, first in zip(counts, firsts, strict=True) if first.language == language]
        over = f"{sum(count > MOST_TOKENS for count in own)} of {len(own)} over {MOST_TOKENS:,}"
        yield f"With {name}, {language}: median {median(own):,.0f} tokens, most {max(own):,}; {over}"


def _as_sent(first: First) -> list[dict]:
    functions = (
        {"name": tool.name, "description": tool.description, "parameters": tool.parameters_json_schema}
        for tool in map(definition_of, first.tools)
    )
    return [{"type": "function", "function": function} for function in functions]
