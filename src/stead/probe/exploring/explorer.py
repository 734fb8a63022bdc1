"""Calling a server's tools in the order of their data dependencies, and keeping track of what is there."""

from collections.abc import AsyncIterator, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from stead.connectors.connector import Tool
from stead.probe.exchange import Exchange
from stead.probe.exploring.catalogue import Catalogue, Identity
from stead.probe.exploring.inventing import Inventor, bound
from stead.probe.exploring.making import Draft, Maker, Seed, is_own
from stead.probe.exploring.sightings import Sighting, sightings
from stead.probe.exploring.tools import Probed, is_drastic, why_not
from stead.probe.exploring.twists import Twist
from stead.probe.link import Link
from stead.sandbox.learned.values import as_text, leaves

MAX_SCOPES = 25
"""How many parents a survey lists the children of, with each tool."""
MAX_DETAILS = 12
MAX_RECIPES = 8
_ORDER = ("read", "create", "send", "update", "unknown", "delete")


@dataclass(frozen=True)
class Plan:
    allow_writes: bool = False
    seed: Seed = field(default_factory=lambda: Seed(version=1))
    random_seed: int = 0


class Explorer:
    def __init__(self, link: Link, tools: Mapping[str, Tool], plan: Plan) -> None:
        self.link, self.random, self.catalogue = link, Random(plan.random_seed), Catalogue()
        self.maker = Maker(self.catalogue, Inventor(self.random), plan.seed)
        self.all = {name: Probed(tool) for name, tool in tools.items()}
        self.skipped = {name: why for name, tool in self.all.items() if (why := _why_skipped(tool, plan))}
        self.recipes: dict[str, frozenset[str]] = {}
        """For each tool that has succeeded, the optional arguments that it first did so with."""
        self.unsurveyed = 1
        """How many writes there have been since the last survey."""
        self._surveys, self._has_written = 0, False

    @property
    def tools(self) -> list[Probed]:
        allowed = [tool for name, tool in self.all.items() if name not in self.skipped and self.link.works(name)]
        return sorted(allowed, key=lambda tool: (not tool.lists, _ORDER.index(tool.operation), tool.uproots))

    def in_order(self, tools: Collection[Probed]) -> Iterator[Probed]:
        """Each tool once, and after whichever gives the ids that it needs."""
        waiting = list(tools)
        while waiting:
            tool = next((tool for tool in waiting if self.maker.is_ready(tool)), waiting[0])
            waiting.remove(tool)
            yield tool

    def draft(self, tool: Probed, also: Collection[str] = (), about: Sighting | None = None) -> Draft:
        return self.maker.draft(tool, {*also, *self.recipes.get(tool.name, ())}, about)

    async def send(self, draft: Draft, **labels: Any) -> Exchange:
        tool = draft.tool
        if not (tool.reads or self._has_written):
            self._has_written, self.catalogue.original = True, set(self.catalogue.present)
        guess = {"way": "unknown_id", "arg": draft.guessed} if draft.guessed else {}
        exchange = await self.link.call(
            Exchange.model_validate({"tool": tool.name, "args": draft.args} | guess | labels)
        )
        if tool.reads and exchange.way == "valid":
            self.catalogue.add(sightings(tool, exchange))
        if not (tool.reads or exchange.failed):
            self.unsurveyed += 1
            if tool.uproots and draft.target and exchange.way != "unknown_id":
                self.catalogue.forget([self.catalogue.identify(draft.target)])
        return exchange

    async def twisted(self, tool: Probed, twist: Twist) -> Exchange:
        await self.restock(tool)
        draft = self.draft(tool, twist.argument.path[:1])
        draft.args = twist.of(draft.args)
        return await self.send(draft, way=twist.way, arg=twist.path)

    async def attempts(self, tool: Probed) -> AsyncIterator[Draft]:
        """Valid calls, with one optional argument after another, until the caller has sent one that succeeds."""
        await self.restock(tool)
        optional = [frozenset({a.name}) for a in tool.top if not a.required and not tool.is_withheld(a)]
        for also in [self.recipes.get(tool.name, frozenset()), *optional[:MAX_RECIPES]]:
            draft = self.maker.draft(tool, also)
            yield draft
            last = next(exchange for exchange in reversed(self.link.exchanges) if exchange.tool == tool.name)
            if not (last.failed or draft.guessed):
                self.recipes.setdefault(tool.name, also)
            if not last.failed or draft.guessed or last.trouble:
                return

    async def watched(self, draft: Draft) -> Exchange:
        """Make a write between two surveys, so that what it changed can be seen."""
        if self.unsurveyed or draft.target:
            await self.survey(draft.args)
        exchange = await self.send(draft, watched=True)
        if not exchange.failed:
            await self.survey(draft.args)
        return exchange

    async def restock(self, tool: Probed) -> None:
        """Make more of the probe's own entities, when a tool that has worked before has used them up."""
        if tool.reads or tool.name not in self.recipes or self.maker.is_ready(tool):
            return
        for making in self.tools:
            if making.name in self.recipes and making.operation in ("create", "send", "update") and not making.uproots:
                await self.send(self.draft(making))
        await self.survey()

    async def survey(self, focus: Mapping[str, Any] | None = None) -> list[Exchange]:
        """List everything that can be listed, and read in full what is new or what `focus` names."""
        self._surveys += 1
        self.unsurveyed, before, start = 0, set(self.catalogue.present), len(self.link.exchanges)
        seen: set[Identity] = set()
        made: list[tuple[str, dict[str, Any]]] = []
        while draft := next((d for d in self._listings(made) if (d.tool.name, d.args) not in made), None):
            made.append((draft.tool.name, draft.args))
            exchange = await self.send(draft, survey=self._surveys)
            seen.update(map(self.catalogue.identify, sightings(draft.tool, exchange)))
        self.catalogue.forget(identity for identity in before - seen if identity[0] in self._listed(seen))
        named = {as_text(value) for _, value in leaves(focus or {})}
        wanted = [s for i, s in self.catalogue.present.items() if i not in before or s.key in named]
        for sighting in sorted(wanted, key=lambda s: (s.key not in named, not is_own(s)))[:MAX_DETAILS]:
            if reader := self._reader(sighting):
                await self.send(self.maker.draft(reader, about=sighting), survey=self._surveys)
        return self.link.exchanges[start:]

    def _listed(self, seen: set[Identity]) -> set[str]:
        """The kinds that a survey would have shown, had there been any."""
        return {kind for kind, _, _ in seen} | {kind for kind, s in self.catalogue.examples.items() if not s.one}

    def _listings(self, made: list[tuple[str, dict[str, Any]]]) -> Iterator[Draft]:
        for tool in (tool for tool in self.tools if tool.lists):
            scoped = [a for a in tool.top if a.required or "default" in a.schema]
            kinds = [kind for argument in scoped if (kind := self.catalogue.kind_for(tool, argument))]
            free = [a for a in tool.needed if not self.catalogue.kind_for(tool, a)]
            done = sum(name == tool.name for name, _ in made)
            if done >= MAX_SCOPES or any(a.name not in self.maker.seed.of(tool.name) and not a.choices for a in free):
                continue
            scopes = self.catalogue.of(max(kinds, key=self.catalogue.depth)) if kinds else [None]
            for scope in scopes[done : done + 1]:
                draft = self.maker.draft(tool, about=scope)
                if tool.limit:
                    draft.args[tool.limit.name] = int(min(bound(tool.limit, "maximum", 50), 100))
                yield draft

    def _reader(self, sighting: Sighting) -> Probed | None:
        """The tool that reads one such entity in full."""
        readers = (tool for tool in self.tools if tool.reads and not tool.lists)
        simple = (t for t in readers if all(a.type == "array" or self.catalogue.kind_for(t, a) for a in t.needed))
        return next((t for t in simple if [kind for _, kind in self.maker.references(t)][:1] == [sighting.kind]), None)


def _why_skipped(tool: Probed, plan: Plan) -> str:
    if tool.name in plan.seed.skip:
        return "the seed file says to skip it"
    if why := why_not(tool, plan.seed.of(tool.name), allow_writes=plan.allow_writes):
        return why
    return "it is called only if a seed file names it" if is_drastic(tool) and tool.name not in plan.seed.tools else ""
