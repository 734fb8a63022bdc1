"""Whether the tool that a task needs next is offered already, or is found by one search."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import yaml

from benchmarks.peers.first_requests import First

QUERIES = Path(__file__).parents[1] / "data/tool_queries.yaml"
SETS = {"tuning": (0, 2), "held-out": (1, 3)}


def finding(firsts: Sequence[First]) -> Iterator[str]:
    steps = [(first, tool) for first in firsts for tool in first.needed]
    at_once = fmean(any(offer.name == tool for offer in first.tools) for first, tool in steps)
    yield f"{len(steps):,} steps. The first request has the tool for {at_once:.1%}."
    some_toolbox = {tool: first.toolbox for first, tool in steps}
    for name, places in SETS.items():
        served = fmean(hit for first in firsts for place in places for hit in _steps_served(first, place))
        alone = [tool in box.search(query_for(tool, place)) for tool, box in some_toolbox.items() for place in places]
        yield f"{name}: offered or found for {served:.1%} of steps; {sum(alone)} of {len(alone)} queries find theirs"


def _steps_served(first: First, place: int) -> Iterator[bool]:
    """A tool that was missed is missed again at each later step that needs it."""
    loaded = {offer.name for offer in first.tools}
    for tool in first.needed:
        if tool not in loaded:
            loaded.update(first.toolbox.search(query_for(tool, place)))
        yield tool in loaded


def query_for(tool: str, place: int) -> str:
    return _queries()[tool][place]


@cache
def _queries() -> dict[str, list[str]]:
    written = yaml.safe_load(QUERIES.read_text(encoding="utf-8"))
    return {tool: four[line % 2 :] + four[: line % 2] for line, (tool, four) in enumerate(written.items())}
