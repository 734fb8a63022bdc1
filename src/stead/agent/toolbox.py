"""The connectors' tools as a model is offered them: all while they fit the budget, else the likeliest and a search."""

import asyncio
import json
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from stead.agent.errands import Errand
from stead.agent.tool_search import Listed, ranked
from stead.connectors.connector import Connector, Tool, UnreachableError
from stead.connectors.tool_names import offered_name
from stead.guard.guard import Guard
from stead.models.chat import ToolOffer

ALL_FIT_TOKENS = 8_000
LIKELIEST_TOKENS = 950
MOST_LIKELY, MOST_FOUND = 10, 6
MAX_DESCRIPTION = 1_024
MOST_OFFERED = 100
"""OpenAI takes 128 tools in a request, and Stead has some of its own."""


@dataclass(frozen=True)
class _Held:
    name: str
    tool: Tool
    listed: Listed

    @cached_property
    def offer(self) -> ToolOffer:
        """Most of several hundred are never offered."""
        return ToolOffer(self.name, self.tool.description[:MAX_DESCRIPTION], _untitled(self.tool.schema))

    @cached_property
    def tokens(self) -> int:
        return tokens_of(self.offer)


class Toolbox:
    def __init__(self, guard: Guard) -> None:
        self._connectors, self._grants = guard.connectors, guard.grants
        self._held: dict[str, _Held] = {}
        self._origins: dict[str, tuple[str, str]] = {}
        self._is_loaded = False
        self.troubles: dict[str, str] = {}
        """Why a connector has no tools here."""

    async def load(self) -> None:
        if not self._is_loaded:
            await asyncio.gather(*map(self._load, self._connectors.values()))
            self._held, self._is_loaded = dict(sorted(self._held.items())), True

    def of(self, errand: Errand) -> "Toolbox":
        """Once loaded: for a part, one with only the tools that it was given."""
        if (part := errand.options.part) is None:
            return self
        subset = copy(self)
        subset._held = {name: held for name, held in self._held.items() if name in part.tools}
        return subset

    def named(self, name: str) -> list[str]:
        """A tool by its name, or all of an app's."""
        return [each for each in self._held if name == each or name in self._origins[each]]

    def origin(self, name: str) -> tuple[str, str]:
        """The connector and tool behind a name, whether or not it was offered."""
        connector, _, tool = name.partition("__")
        return self._origins.get(name, (connector, tool))

    @property
    def all_fit(self) -> bool:
        totals = accumulate(held.tokens for held in self._held.values())
        return len(self._held) <= MOST_OFFERED and all(total <= ALL_FIT_TOKENS for total in totals)

    def offered(self, request: str, used: Iterable[str], room: int) -> list[ToolOffer]:
        """The likeliest for which there is `room`, in tokens, and then those that the model has asked for."""
        if self.all_fit:
            return [held.offer for held in self._held.values()]
        likeliest, room = [], min(room, LIKELIEST_TOKENS)
        for name in self.search(request, MOST_LIKELY):
            if self._held[name].tokens <= room:
                likeliest.append(name)
                room -= self._held[name].tokens
        names = [name for name in dict.fromkeys((*likeliest, *used)) if name in self._held]
        return [self._held[name].offer for name in names[-MOST_OFFERED:]]

    def search(self, query: str, most: int = MOST_FOUND) -> list[str]:
        names, words = list(self._held), set(query.split())
        spelt = [name for name in names if name in query or self._origins[name][1] in words]
        places = ranked(tuple(held.listed for held in self._held.values()), query)
        return list(dict.fromkeys([*spelt, *(names[place] for place in places[:most])]))[:most]

    async def _load(self, connector: Connector) -> None:
        try:
            tools = await self._grants.offered(connector)
        except UnreachableError as error:
            self.troubles[connector.name] = str(error)
            return
        for tool in tools:
            name = offered_name(connector.name, tool.name)
            self._held[name] = _Held(name, tool, Listed.of(connector.name, connector.profile, tool))
            self._origins[name] = connector.name, tool.name


def tokens_of(offer: ToolOffer) -> int:
    """An estimate, with the JSON that a provider wraps it in."""
    spelt = json.dumps([offer.name, offer.description, offer.schema], separators=(",", ":"), ensure_ascii=False)
    return len(spelt.encode(errors="replace")) // 4 + 16


def _untitled(schema: Any) -> Any:
    """Generated titles only repeat the names. A property that is called `title` is an object, and stays."""
    if isinstance(schema, Mapping):
        noise = [key for key in ("title", "$schema") if isinstance(schema.get(key), str)]
        return {key: _untitled(value) for key, value in schema.items() if key not in noise}
    return (
        [_untitled(item) for item in schema] if isinstance(schema, Sequence) and not isinstance(schema, str) else schema
    )
