"""Reading a fact with no model: what it settles, and whether a request only asks for it to be remembered."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.files import Data, read_yaml
from stead.memory.search.terms import terms_of

LONGEST_SIMPLE_FACT = 200
_MORE_SENTENCES = re.compile(r"(?<=\w{3})[.!;]\s+\S|[。！；]\S|\n")


class Topics(Data):
    version: Literal[1]
    adds: str
    lists: dict[str, str]
    topics: dict[str, tuple[str, ...]]
    remember: tuple[str, ...]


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


def fact_in(request: str) -> str | None:
    found = (_compiled(pattern).fullmatch(request.strip()) for pattern in _topics().remember)
    return next((match["fact"].strip() for match in found if match and not _MORE_SENTENCES.search(request)), None)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    filled = re.sub(r"(?<!P)<(\w+)>", lambda name: f"(?:{_topics().lists[name[1]]})", pattern)
    return re.compile(filled, re.IGNORECASE)
