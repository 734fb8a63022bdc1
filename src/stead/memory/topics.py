"""Reading a fact with no model: what it settles, and whether a request gives one to be remembered."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.files import Data, read_yaml
from stead.memory.search.terms import terms_of

LONGEST_SIMPLE_FACT = 200
FEWEST_TERMS = 3
LONGEST_READ = 2_000
_SENTENCE_END = re.compile(r"(?<=\w{3})[.!;]\s+|[。！；\n]")
_MORE_SENTENCES = re.compile(r"(?<=\w{3})[.!;]\s+\S|[。！；]\S|\n")


class Topics(Data):
    version: Literal[1]
    adds: str
    lists: dict[str, str]
    topics: dict[str, tuple[str, ...]]
    remember: tuple[str, ...]
    asks_for_more: tuple[str, ...]
    lasting: tuple[str, ...]
    rules: tuple[str, ...]
    asks: tuple[str, ...]


@cache
def _topics() -> Topics:
    return read_yaml(Path(__file__).with_name("topics.yaml"), Topics)


def topic_of(fact: str) -> str | None:
    """None for a fact of several sentences, since replacing it would drop the others."""
    if len(fact) > LONGEST_SIMPLE_FACT or _MORE_SENTENCES.search(fact) or re.search(_topics().adds, fact, re.I):
        return None
    for name, patterns in _topics().topics.items():
        for found in filter(None, (_compiled(pattern).match(fact) for pattern in patterns)):
            return " ".join([name, *terms_of(" ".join(part.rstrip("的") for part in found.groups()))])
    return None


def topics_in(text: str) -> set[str]:
    """What any of its sentences settles."""
    sentences = (sentence.strip() for sentence in _SENTENCE_END.split(text[:LONGEST_READ]))
    return {topic for sentence in sentences if (topic := topic_of(fact_in(sentence) or sentence))}


def fact_in(request: str) -> str | None:
    """The fact, if all that the request asks is to remember it."""
    found = (_compiled(pattern).fullmatch(request.strip()) for pattern in _topics().remember)
    fact = next((match["fact"].strip() for match in found if match), None)
    return None if not fact or _MORE_SENTENCES.search(request) or _has(_topics().asks_for_more, fact) else fact


def tells(request: str, *, acted_on: bool) -> bool:
    """Whether it holds beyond its errand: it says so, or it is a statement that led to no write."""
    states = len(terms_of(request)) >= FEWEST_TERMS and not _has(_topics().asks, request.strip())
    return (states and not acted_on) or _has(_topics().lasting, request)


def without_rules(request: str) -> str:
    """What a request wants done now. Whoever "from now on, copy Ann" names is owed nothing yet."""
    for pattern in _topics().rules:
        request = _compiled(pattern).sub(" ", request)
    return request


def _has(patterns: tuple[str, ...], text: str) -> bool:
    return any(_compiled(pattern).search(text) for pattern in patterns)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    filled = re.sub(r"(?<!P)<(\w+)>", lambda name: f"(?:{_topics().lists[name[1]]})", pattern)
    return re.compile(filled, re.IGNORECASE)
