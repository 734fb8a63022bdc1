"""Ranking short texts by the words that they share with a query, in English and Chinese."""

import math
from collections import Counter
from collections.abc import Sequence

from stead.guard.words.tokens import is_han, terms

SATURATION, LENGTH_WEIGHT = 1.2, 0.5


class Ranker:
    """BM25."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._counts = [Counter(_stems(text)) for text in texts]
        self._spread = Counter(stem for counts in self._counts for stem in counts)
        self._mean_length = sum(counts.total() for counts in self._counts) / max(len(texts), 1) or 1

    def rank(self, query: str) -> list[tuple[int, float]]:
        """The index and score of each text that shares a word with the query, best first."""
        stems = set(_stems(query))
        scores = [(index, self._score(counts, stems)) for index, counts in enumerate(self._counts)]
        return sorted((pair for pair in scores if pair[1] > 0), key=lambda pair: -pair[1])

    def _score(self, counts: Counter[str], stems: set[str]) -> float:
        damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * counts.total() / self._mean_length)
        return sum(
            self._rarity(stem) * counts[stem] / (counts[stem] + damping) for stem in sorted(stems & counts.keys())
        )

    def _rarity(self, stem: str) -> float:
        return math.log(1 + (len(self._counts) - self._spread[stem] + 0.5) / (self._spread[stem] + 0.5))


_FILLER = frozenset(terms("a an the my our that this those of to for from in on at with about and or i me it is was"))


def _stems(text: str) -> list[str]:
    return [term if is_han(term) else _stem(term) for term in terms(text) if term not in _FILLER]


def _stem(word: str) -> str:
    ending = next((end for end in ("ing", "ed", "es", "s", "e") if word.endswith(end) and len(word) > len(end) + 2), "")
    return word.removesuffix(ending)
