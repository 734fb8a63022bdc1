"""What a query asks for: terms with their weights, the names that may be speakers, and a period."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from stead.guard.words.tokens import fold, is_han
from stead.memory.items import Item
from stead.memory.search.terms import RUN, pairs, spoken_by, stem, terms_of
from stead.memory.search.times import Period, period_in
from stead.memory.search.vocabulary import vocabulary

MAX_QUERY_CHARS = 2_000
MOST_TERMS = 64
WEAK = 0.3
"""The weight of what may not be a word at all, such as one Chinese character among several."""


@dataclass(frozen=True)
class Query:
    text: str
    weights: dict[str, float]
    speakers: dict[str, str]
    """Each name, by the term for having been said by them."""
    period: Period | None
    among: str | None = None
    """A term that an item must have."""

    @classmethod
    def read(cls, text: str, now: datetime | None, among: str | None = None) -> "Query":
        """With no `now`, time words are words like any other."""
        text = text[:MAX_QUERY_CHARS]
        period = period_in(text, now) if now else None
        rest = text.replace(period.words, " ") if period else text
        # The time words stay, for less: "the Friday market" may be a name, and an item may spell its date.
        weights = {term: WEAK * weight for term, weight in telling(period.words if period else "").items()}
        weights |= telling(rest) or ({} if period else dict.fromkeys(map(stem, RUN.findall(text)), 1.0))
        best = sorted(weights, key=lambda term: -weights[term])[:MOST_TERMS]
        speakers = {spoken_by(name): name for name in list(_names(rest))[: 2 * MOST_TERMS]}
        return cls(text, {term: weights[term] for term in best}, speakers, period, among)

    @property
    def asks_when(self) -> bool:
        return re.search(vocabulary().asks_when, self.text, re.IGNORECASE) is not None


def telling(text: str) -> dict[str, float]:
    """The terms of a text that say something, each with its weight."""
    weights: dict[str, float] = {}
    for found in RUN.finditer(text):
        if is_han(found[0]):
            weights |= _chinese(found[0])
        elif not _is_filler(found):
            weights[stem(found[0])] = 1.0
    return weights


def coverage(query: str, item: Item) -> float:
    """The share of a query's telling terms that an item has, or has related words for."""
    held = set(terms_of(f"{item.label} {item.speaker} {item.text}"))
    weights = telling(query)
    met = sum(weight for term, weight in weights.items() if held.intersection((term, *related(term))))
    return met / (sum(weights.values()) or 1)


def related(term: str) -> tuple[str, ...]:
    return _related().get(term, ())


def _is_filler(word: re.Match[str]) -> bool:
    """A capital inside a sentence makes a name of it: Will, May, US."""
    inside = word.string[max(word.start() - 2, 0) : word.start()].strip().isalnum()
    return fold(word[0]) in _filler() and not (inside and len(word[0]) > 1 and word[0][0].isupper())


def _chinese(run: str) -> dict[str, float]:
    filler = vocabulary().filler_zh
    weights: dict[str, float] = {}
    for part in re.split("|".join(vocabulary().filler_phrases.split()), run):
        for word in re.split(f"[{filler}]", part):
            weights |= dict.fromkeys(word, 1.0 if len(word) == 1 else WEAK)
        for pair in pairs(part):
            if (fillers := sum(character in filler for character in pair)) < 2:
                weights[pair] = WEAK if fillers else 1.0
    return weights


def _names(text: str) -> Iterator[str]:
    for found in RUN.finditer(text):
        if is_han(run := found[0]):
            yield from (run[at : at + size] for size in (2, 3, 4) for at in range(len(run) - size + 1))
        elif not _is_filler(found):
            yield run


@cache
def _filler() -> frozenset[str]:
    return frozenset(vocabulary().filler.split())


@cache
def _related() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for line in vocabulary().related:
        same, kinds = ([stem(word) for word in part.split()] for part in line.split("|"))
        for term in same:
            found[term] = tuple(
                other for other in dict.fromkeys((*found.get(term, ()), *same, *kinds)) if other != term
            )
    return found
