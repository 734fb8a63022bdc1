"""The connectors' tools as a model is offered them: all while they fit the budget, else the likeliest and a search."""

import asyncio
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Any

from stead.agent.errands import Errand
from stead.agent.prompts import prompts
from stead.connectors.connector import Connector, UnreachableError
from stead.connectors.tool_names import offered_name
from stead.guard.guard import Guard
from stead.models.chat import ToolOffer
from stead.skills.searching import Ranker

ALL_FIT_CHARS = 32_000
LIKELIEST_CHARS = 3_600
MOST_FOUND = 5
MAX_DESCRIPTION = 1_024


class Toolbox:
    def __init__(self, guard: Guard) -> None:
        self._connectors, self._grants = guard.connectors, guard.grants
        self._offers: dict[str, ToolOffer] = {}
        self._origins: dict[str, tuple[str, str]] = {}
        self._ranker: Ranker | None = None
        self._subsets: dict[tuple[str, ...], Toolbox] = {}
        self.troubles: dict[str, str] = {}
        """Why a connector has no tools here."""

    async def load(self) -> None:
        if self._ranker is None:
            await asyncio.gather(*map(self._load, self._connectors.values()))
            self._offers = dict(sorted(self._offers.items()))
            self._ranker = Ranker([self._searchable(name) for name in self._offers])

    def of(self, errand: Errand) -> "Toolbox":
        """Once loaded: for a part, one with only the tools that it was given."""
        if (part := errand.options.part) is None:
            return self
        if part.tools not in self._subsets:
            subset = self._subsets[part.tools] = copy(self)
            subset._offers = {name: offer for name, offer in self._offers.items() if name in part.tools}
            subset._ranker = Ranker([self._searchable(name) for name in subset._offers])
        return self._subsets[part.tools]

    def named(self, name: str) -> list[str]:
        """A tool by its name, or all of an app's."""
        return [each for each in self._offers if name == each or name in self._origins[each]]

    def origin(self, name: str) -> tuple[str, str]:
        """The connector and tool behind a name, whether or not it was offered."""
        connector, _, tool = name.partition("__")
        return self._origins.get(name, (connector, tool))

    @property
    def all_fit(self) -> bool:
        return sum(map(_size, self._offers.values())) <= ALL_FIT_CHARS

    def offered(self, request: str, used: Iterable[str], recalled_chars: int = 0) -> list[ToolOffer]:
        """The order only grows at its end, so that a provider's cache of the prompt holds as long as it can."""
        if self.all_fit:
            return list(self._offers.values())
        likeliest, room = [], LIKELIEST_CHARS - min(recalled_chars, LIKELIEST_CHARS // 3)
        for name in self.search(request, 2 * MOST_FOUND):
            if _size(self._offers[name]) <= room:
                likeliest.append(name)
                room -= _size(self._offers[name])
        return [self._offers[name] for name in dict.fromkeys((*likeliest, *used)) if name in self._offers]

    def search(self, query: str, most: int = MOST_FOUND) -> list[str]:
        hints = [words for pattern, words in prompts().tool_words.items() if re.search(pattern, query, re.IGNORECASE)]
        names = list(self._offers)
        ranked = self._ranker.rank(" ; ".join([_spaced(query), *hints])) if self._ranker else []
        spelt = [name for name in names if name in query or self._origins[name][1] in query.split()]
        return list(dict.fromkeys([*spelt, *(names[index] for index, _ in ranked)]))[:most]

    async def _load(self, connector: Connector) -> None:
        try:
            tools = await self._grants.offered(connector)
        except UnreachableError as error:
            self.troubles[connector.name] = str(error)
            return
        for tool in tools:
            name = offered_name(connector.name, tool.name)
            self._offers[name] = ToolOffer(name, tool.description[:MAX_DESCRIPTION], _untitled(tool.schema))
            self._origins[name] = connector.name, tool.name

    def _searchable(self, name: str) -> str:
        connector, tool = self._origins[name]
        profile = self._connectors[connector].profile
        own = [_spaced(tool), profile.tool(tool).does]
        return " ; ".join([connector, *profile.called, *own, *own, self._offers[name].description[:300]])


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def _size(offer: ToolOffer) -> int:
    return len(offer.name) + len(offer.description) + len(json.dumps(offer.schema, separators=(",", ":")))


def _untitled(schema: Any) -> Any:
    """Generated titles only repeat the names. A property that is called `title` is an object, and stays."""
    if isinstance(schema, Mapping):
        noise = [key for key in ("title", "$schema") if isinstance(schema.get(key), str)]
        return {key: _untitled(value) for key, value in schema.items() if key not in noise}
    return (
        [_untitled(item) for item in schema] if isinstance(schema, Sequence) and not isinstance(schema, str) else schema
    )
