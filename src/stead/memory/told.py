"""The user's own earlier words that bear on a request, with what they went on to say about those.

A correction seldom shares a word with the request that needs it. "Make it $8,000 for Farah" is found through the
rule that it changes, so the best matches are searched for in their turn.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from stead.memory.items import Item
from stead.memory.memory import Memory
from stead.memory.search.ranking import Hit
from stead.memory.search.terms import SAID, TOLD

LOOKED_AT = 20
MOST_REQUESTS = 2
"""Of earlier requests that told nothing to keep, as for "the same as last time"."""
FOLLOWED = 3
NEAR_THE_BEST = 0.25
LINKED = 0.8
"""What the statement closest to a match gets of that match's score."""


@dataclass(frozen=True)
class _Fading:
    halved_by: timedelta
    least: float

    def __call__(self, hit: Hit, beside: datetime | None) -> Hit:
        gap = abs(hit.item.at - beside) if hit.item.at and beside else timedelta()
        return Hit(hit.item, hit.score * max(self.least, 1 / (1 + gap / self.halved_by)))


_by_age = _Fading(timedelta(days=30), 1 / 3)
_by_distance = _Fading(timedelta(days=3), 1 / 8)
"""People say "that quote" only of what they spoke of days before."""


def bearing_on(memory: Memory, query: str, but: Callable[[Item], bool]) -> list[Item]:
    """The best first."""
    now = memory.now()

    def matching(among: str) -> list[Hit]:
        hits = memory.search_own(query, LOOKED_AT, among)
        return _scaled(_by_age(hit, now) for hit in hits if not but(hit.item))

    requests = [hit for hit in matching(SAID) if not hit.item.is_told][:MOST_REQUESTS]
    matches = _best_first([*matching(TOLD), *requests])
    linked = [hit for match in matches[:FOLLOWED] for hit in _linked(memory, match)]
    return list({hit.item.id: hit.item for hit in _best_first([*matches, *linked])}.values())


def _linked(memory: Memory, match: Hit) -> list[Hit]:
    hits = memory.search_own(match.item.text, LOOKED_AT, TOLD, timed=False)
    others = (_by_distance(hit, match.item.at) for hit in hits if hit.item.id != match.item.id)
    return _scaled(others, LINKED * match.score)


def _scaled(hits: Iterable[Hit], whole: float = 1) -> list[Hit]:
    """Those near the best, which is given the score `whole`."""
    ranked = _best_first(hits)
    near = (hit for hit in ranked if hit.score >= NEAR_THE_BEST * ranked[0].score)
    return [Hit(hit.item, whole * hit.score / ranked[0].score) for hit in near]


def _best_first(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: -hit.score)
