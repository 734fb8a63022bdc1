"""Ranking the connectors' tools for a request, or for a model's query: an app and an action, in any words."""

import re
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from stead.config.files import Data, read_yaml
from stead.connectors.connector import Tool
from stead.connectors.profile import Profile
from stead.guard.words.tokens import contains, key_of
from stead.skills.searching import Ranker

DESCRIBED_CHARS = 300
SYNONYM, ANY_OF_THE_APP = 0.6, 0.5
"""What a synonym counts for beside the query's own word, and the score that each tool of a named app starts with."""
LEADING_APP, NAMED_APP, OWN_NAME, SAME_KIND, MAIN_TOOL = 5.0, 1.5, 1.5, 1.5, 1.5
"""What multiplies a tool's score."""


class _Words(Data):
    synonyms: dict[str, str]
    reads: str
    writes: str


class Listed(NamedTuple):
    """What a search knows of a tool."""

    connector: str
    called: tuple[str, ...]
    """The other names of its app."""
    text: str
    is_read: bool
    is_main: bool
    """Whether its profile uses it for an action or the directory. Errands need these most."""

    @classmethod
    def of(cls, connector: str, profile: Profile, tool: Tool) -> "Listed":
        known = profile.tool(tool.name)
        actions = [name for name, ways in profile.actions.items() for way in ways if way.tool == tool.name]
        own = [_spaced(tool.name).replace(connector, ""), known.does, *dict.fromkeys(actions)]
        things = dict.fromkeys(rule.kind for rule in known.names) if known.effect == "read" else ()
        arguments = tool.schema.get("properties")
        taken = _spaced(" ".join(arguments)) if isinstance(arguments, dict) else ""
        text = " ; ".join([*own, *own, *things, tool.description[:DESCRIBED_CHARS], taken[:DESCRIBED_CHARS]])
        is_main = bool(actions) or any(each.tool == tool.name for each in (*profile.directory, *profile.lookups))
        return cls(connector, profile.called, text, known.effect == "read", is_main)


@lru_cache(maxsize=256)
def ranked(tools: tuple[Listed, ...], query: str) -> list[int]:
    """The places of the tools that fit at all, best first."""
    words, scores = _words(), Counter[int]()
    apps, action = _apps_in(query, tools)
    synonyms = [said for pattern, said in words.synonyms.items() if re.search(pattern, query, re.IGNORECASE)]
    for text, weight in ((action, 1), (" ; ".join(synonyms), SYNONYM)):
        scores.update({place: weight * score for place, score in _ranker(tools).rank(text)})
    scores.update({place: ANY_OF_THE_APP for place, tool in enumerate(tools) if tool.connector in apps})
    verb = re.search(rf"\b(?:(?P<read>{words.reads})|{words.writes})\b", action, re.IGNORECASE)

    def worth(place: int) -> float:
        tool = tools[place]
        is_same_kind = verb is not None and tool.is_read == bool(verb["read"])
        return scores[place] * apps.get(tool.connector, 1) * SAME_KIND**is_same_kind * MAIN_TOOL**tool.is_main

    return sorted(scores, key=worth, reverse=True)


def _apps_in(query: str, tools: tuple[Listed, ...]) -> tuple[dict[str, float], str]:
    """The apps that a query names, and its action. In "Lark calendar events" the first name is the app's."""
    key, apps, lead = key_of(query), dict[str, float](), 0
    for connector, called in {tool.connector: tool.called for tool in tools}.items():
        names = [name for name in map(key_of, (connector, *called)) if contains(key, name)]
        if leading := [len(name) for name in names if key[: len(name)] == name]:
            apps[connector], lead = LEADING_APP, max(lead, *leading)
        elif names:
            apps[connector] = NAMED_APP
        if key_of(connector) in names:
            apps[connector] *= OWN_NAME
    return apps, " ".join(key_of(_spaced(query))[lead:]) if lead else _spaced(query)


@lru_cache(maxsize=16)
def _ranker(tools: tuple[Listed, ...]) -> Ranker:
    return Ranker([tool.text for tool in tools])


@lru_cache(maxsize=1)
def _words() -> _Words:
    return read_yaml(Path(__file__).with_name("tool_words.yaml"), _Words)


@lru_cache(maxsize=4096)
def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
