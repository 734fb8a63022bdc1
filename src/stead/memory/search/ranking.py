"""Scoring items by the query's terms in them, beside them and in their scene, and by who spoke and when."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

import numpy as np
from numpy.typing import NDArray

from stead.memory.items import Item
from stead.memory.scenes import SCENE_BITS
from stead.memory.search.index import Index, Numbers
from stead.memory.search.query import Query, related
from stead.memory.search.terms import again, terms_of
from stead.memory.search.vocabulary import vocabulary

Scores = NDArray[np.float64]

BESIDE = {-2: 0.3, -1: 0.5, 1: 0.3, 2: 0.2}
"""What a term counts for when it is so many turns away. An answer often has none of its question's words."""
IN_SCENE = 0.3
AGAIN = 0.3
RELATED = 0.5
SATURATION = 1.2
BY_SPEAKER = 1.5
IN_PERIOD = 3.0
TOLD_LATER = timedelta(days=7)
"""People tell of a thing some days after it happened. Such items get half the period's gain."""
BY_FRAME, BY_FRAME_ALONE = 0.1, 10.0
"""For fitting only the speaker or the time: little, unless the query asks for nothing else."""
TELLS_WHEN = 1.4
ONLY_ASKS = 0.5
LONG_BYTES = 1_000
SEEDS = 400

_STEPS, _SHARES = np.array([0, *BESIDE])[:, None], np.array([1, *BESIDE.values()])


@dataclass(frozen=True)
class Hit:
    item: Item
    score: float


@dataclass(frozen=True)
class _Term:
    weight: float
    holders: Numbers
    repeaters: Numbers
    kin: Numbers
    """The items that hold a related word."""

    def counts(self, numbers: Numbers) -> Scores:
        own = _among(numbers, self.holders) + AGAIN * _among(numbers, self.repeaters)
        return np.maximum(own, RELATED * _among(numbers, self.kin))

    def scores(self, numbers: Numbers) -> Scores:
        near = _SHARES @ self.counts(numbers + _STEPS)
        in_scene = _among(numbers >> SCENE_BITS, self.holders >> SCENE_BITS)
        scores: Scores = near * (SATURATION + 1) / (near + SATURATION) + IN_SCENE * in_scene
        return self.weight * scores


class Ranking:
    def __init__(self, query: Query, index: Index) -> None:
        kin = [other for term in query.weights for other in related(term)]
        wanted = {*query.weights, *map(again, query.weights), *kin, *query.speakers}
        held = index.holding(wanted | {query.among} if query.among else wanted)
        self._only = held[query.among] if query.among else None
        speakers = {name: held[said] for said, name in query.speakers.items() if len(held[said])}
        self._spoken = _merged(list(speakers.values()))
        turns = {term: len(numbers) for name, numbers in speakers.items() for term in terms_of(name)}
        has_subject = any(weight == 1 and term not in turns for term, weight in query.weights.items())
        self._by_frame = BY_FRAME_ALONE if query.period and not has_subject else BY_FRAME
        self._terms, size = [], index.size
        for term, weight in query.weights.items():
            others = _merged([held[other] for other in related(term)])
            # A speaker's name is as common as their turns are, however seldom it is spelt out.
            spread = len(held[term]) + turns.get(term, 0) + RELATED * len(others)
            rarity = math.log(1 + max(size - spread + 0.5, 0.5) / (spread + 0.5))
            self._terms.append(_Term(weight * rarity, held[term], held[again(term)], others))
        period = query.period
        self._during = index.between(period.start, period.end) if period else _merged([])
        self._after = index.between(period.end, period.end + TOLD_LATER) if period else _merged([])

    def candidates(self, wanted: int) -> Numbers:
        """The items that are best by their own terms, and those beside them; also the latest by speaker and time."""
        lists = [(term.holders, term.weight) for term in self._terms]
        lists += [(term.kin, RELATED * term.weight) for term in self._terms]
        numbers, places = np.unique(np.concatenate([_merged([]), *(held for held, _ in lists)]), return_inverse=True)
        own = np.bincount(places, np.repeat([weight for _, weight in lists], [len(held) for held, _ in lists]))
        seeds = numbers[best(own * self.gains(numbers), max(wanted, SEEDS))]
        both = self._during[_among(self._during, self._spoken) > 0]
        framed = [held[-max(wanted, SEEDS) :] for held in (self._during, self._spoken, both)]
        return np.unique(np.concatenate([seeds, *(seeds - step for step in BESIDE), *framed]))

    def scores(self, numbers: Numbers) -> Scores:
        """Before gains."""
        framed = self._by_frame * (_among(numbers, self._during) + _among(numbers, self._spoken))
        return sum((term.scores(numbers) for term in self._terms), framed)

    def gains(self, numbers: Numbers) -> Scores:
        timely = _among(numbers, self._during) + _among(numbers, self._after) / 2
        gains = (1 + (BY_SPEAKER - 1) * _among(numbers, self._spoken)) * (1 + (IN_PERIOD - 1) * timely)
        return gains if self._only is None else gains * _among(numbers, self._only)


def promise(item: Item, query: Query) -> float:
    """How likely the item is to hold an answer, whatever its words. A long text matches by chance."""
    tells_when = query.asks_when and re.search(vocabulary().tells_when, item.text[:LONG_BYTES])
    only_asks = item.kind == "errand" and item.author == "user" and item.text.endswith(("?", "？"))
    return (
        (TELLS_WHEN if tells_when else 1)
        * (ONLY_ASKS if only_asks else 1)
        / (1 + math.log1p(len(item.text.encode()) / LONG_BYTES) / 2)
    )


def best(scores: Scores, most: int) -> NDArray[np.intp]:
    """The places of the highest scores. Among equals the later wins."""
    return np.argsort(scores, kind="stable")[::-1][:most]


def _among(numbers: Numbers, held: Numbers) -> Scores:
    """1 for each number that is held, else 0."""
    if not len(held):
        return np.zeros(numbers.shape)
    found: Scores = (held.take(held.searchsorted(numbers), mode="clip") == numbers).astype(np.float64)
    return found


def _merged(lists: Sequence[Numbers]) -> Numbers:
    return np.sort(np.concatenate([np.empty(0, np.int64), *lists]), kind="stable")
