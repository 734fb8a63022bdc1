"""Tool chains: which can be formed from a persona's tools, and drawing one in the way that the persona behaves."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import NamedTuple

from stead.bench.errors import UnfitError
from stead.bench.generating.actions import ACTIONS, Action
from stead.bench.generating.sources import SOURCES, Source
from stead.bench.ground import Ground
from stead.bench.kit import MAIL, Scene
from stead.config.errors import BadInputError
from stead.connectors.profile import ToolProfile, load_profile
from stead.sandbox.records import Activity

PREFIX = "chain+"
MOST_READS, MOST_WRITES = 3, 2


class Link(NamedTuple):
    verb: str
    app: str


@dataclass(frozen=True, slots=True)
class Chain:
    """Reads, of which each leads to the next and the last gives a value; then writes that use what they found."""

    reads: tuple[Link, ...] = ()
    writes: tuple[Link, ...] = ()

    @property
    def links(self) -> tuple[Link, ...]:
        return *self.reads, *self.writes

    @property
    def name(self) -> str:
        """It stands in a task's id where a family's would, and is all that it takes to make the chain again."""
        return PREFIX + "+".join(map("_".join, self.links))

    @classmethod
    def named(cls, name: str) -> "Chain":
        chain = cls()
        for verb, _, app in (part.partition("_") for part in name.removeprefix(PREFIX).split("+")):
            if verb not in SOURCES | ACTIONS:
                raise BadInputError(f"{name} is no chain: {verb!r} is none of {', '.join(SOURCES | ACTIONS)}.")
            chain = chain.then(Link(verb, app))
        return chain

    def then(self, link: Link) -> "Chain":
        if link.verb in SOURCES:
            return Chain((*self.reads, link), self.writes)
        return Chain(self.reads, (*self.writes, link))


class Graph:
    """A persona's tools, joined where one's result names what another's target takes."""

    def __init__(self, ground: Ground) -> None:
        scene, mailbox = Scene(ground, ""), ""
        with suppress(UnfitError):
            mailbox = scene.mail.box().app
        twins = {one.app: one.twin for one in reversed(scene.connections.values())}
        twins = {app: twin for app, twin in sorted(twins.items()) if app == mailbox or app not in MAIL}
        self._reads, self._writes = _tools(SOURCES, twins), _tools(ACTIONS, twins)
        self.can_start = bool(self._reads)
        log = (one for one in ground.world if isinstance(one, Activity))
        self._log = Counter((one.app, one.verb in ("create", "share")) for one in log)

    def next_reads(self, chain: Chain) -> list[Link]:
        """No two are of one sort, so that "that mail" has one meaning."""
        if len(chain.reads) == MOST_READS or any(SOURCES[link.verb].public for link in chain.reads):
            return []
        return [link for link in self._reads if link.verb not in dict(chain.reads)]

    def next_writes(self, chain: Chain) -> list[Link]:
        if not chain.reads or len(chain.writes) == MOST_WRITES:
            return []
        apart = (link for link in self._writes if not any(_overlap(link, other) for other in chain.writes))
        return [link for link in apart if self._feeds(chain.reads[0], link)]

    def allows(self, chain: Chain) -> bool:
        so_far = Chain()
        for link in chain.links:
            if link not in (*self.next_reads(so_far), *self.next_writes(so_far)):
                return False
            so_far = so_far.then(link)
        return True

    def sample(self, dice: Random) -> Chain:
        chain = Chain()
        for options, most in ((self.next_reads, MOST_READS), (self.next_writes, MOST_WRITES)):
            for _ in range(dice.randint(1, most)):
                if links := options(chain):
                    chain = chain.then(dice.choices(links, list(map(self._weight, links)))[0])
        return chain

    def _weight(self, link: Link) -> float:
        """By how often the user reads or writes in that app. The root keeps one busy app from taking every task."""
        return sqrt(1 + self._log[link.app, link.verb in ACTIONS])

    def _feeds(self, read: Link, write: Link) -> bool:
        """An id holds only in its own app. A person can be looked up in another."""
        if not (kind := ACTIONS[write.verb].takes):
            return True
        travels = not SOURCES[read.verb].public if kind == "person" else read.app == write.app
        return travels and kind in _named(self._reads[read]) and kind in _taken(self._writes[write])


def _tools(verbs: Mapping[str, Source | Action], twins: Mapping[str, str]) -> dict[Link, ToolProfile]:
    return {
        Link(verb, app): load_profile(twin).tools[one.tools[twin]]
        for verb, one in verbs.items()
        for app, twin in twins.items()
        if twin in one.tools
    }


def _named(tool: ToolProfile) -> Iterator[str]:
    for names in tool.names:
        yield names.kind
        if names.kind == "message" and names.author:
            yield "person"


def _taken(tool: ToolProfile) -> set[str]:
    kinds = (kind for target in tool.targets if target.role != "mention" for kind in target.kinds)
    return {"person" if kind == "address" else kind for kind in kinds}


def _overlap(one: Link, other: Link) -> bool:
    """Whether they do the same thing, or act on the same entity."""
    first, second = ACTIONS[one.verb], ACTIONS[other.verb]
    return first.plan is second.plan or bool(first.takes and first.takes == second.takes)
