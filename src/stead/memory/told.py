"""The user's own earlier words that bear on a request, with what they later said about those.

A correction seldom shares a word with the request that needs it. "Make it $8,000 for Farah" is found through the
rule that it changes, so the best matches are searched for in their turn.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

from stead.memory.items import Item
from stead.memory.memory import Memory
from stead.memory.search.ranking import Hit
from stead.memory.search.terms import SAID, TOLD

LOOKED_AT = 20
MOST_REQUESTS = 2
"""Of earlier requests that told nothing to keep, as for "the same as last time"."""
FOLLOWED = 3
NEAR_THE_BEST = 0.4
LINKED = 0.8
"""What the closest statement to a match gets of that match's score."""


def bearing_on(memory: Memory, query: str, but: Callable[[Item], bool]) -> list[Item]:
    """The best first."""
    said = _shares([hit for hit in memory.search_own(query, LOOKED_AT, SAID) if not but(hit.item)])
    told = _shares([hit for hit in memory.search_own(query, LOOKED_AT, TOLD) if not but(hit.item)])
    matches = [*told, *[hit for hit in said if not hit.item.is_told][:MOST_REQUESTS]]
    scores: dict[str, float] = defaultdict(float)
    items: dict[str, Item] = {}
    followed = sorted(matches, key=lambda hit: -hit.score)[:FOLLOWED]
    for hit in (*matches, *(linked for match in followed for linked in _linked(memory, match))):
        scores[hit.item.id] += hit.score
        items[hit.item.id] = hit.item
    return sorted(items.values(), key=lambda item: -scores[item.id])


def _linked(memory: Memory, match: Hit) -> list[Hit]:
    hits = memory.search_own(match.item.text, LOOKED_AT, TOLD, timed=False)
    return _shares([hit for hit in hits if hit.item.id != match.item.id], LINKED * match.score)


def _shares(hits: Sequence[Hit], whole: float = 1) -> list[Hit]:
    """Those near the best, which is given the score `whole`."""
    near = (hit for hit in hits if hit.score >= NEAR_THE_BEST * hits[0].score)
    return [Hit(hit.item, whole * hit.score / hits[0].score) for hit in near]
