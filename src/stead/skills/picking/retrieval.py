"""Finding the examples that resemble a request, and the skills that they speak for."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from stead.skills.picking.words import words_in
from stead.skills.skill import Example

STEM_LETTERS = 5
RIDGE = 0.3
VALUE_WEIGHT = 0.3

Vector = dict[str, float]


class Index:
    """TF-IDF over words and pairs of words, for examples under their labels."""

    def __init__(self, examples: Mapping[str, Sequence[Example]]) -> None:
        self._labels = list(examples)
        self._entries = [(label, example) for label, group in examples.items() for example in group]
        terms = [_example_terms(example) for _, example in self._entries]
        counts = Counter(term for vector in terms for term in vector)
        self._rarity = {term: math.log(1 + len(terms) / count) for term, count in counts.items()}
        self._columns = {term: column for column, term in enumerate(counts)}
        self._vectors = np.array([self._vector(vector) for vector in terms])

    def nearest(self, request: str) -> list[tuple[str, Example]]:
        """Every example with its label, the most alike first."""
        likeness = self._vectors @ self._vector(_terms(request))
        return [self._entries[row] for row in np.argsort(-likeness, kind="stable")]

    def scores(self, request: str) -> dict[str, float]:
        """Each label's support, from about 0 to 1, best first.

        The request is rebuilt as a weighted sum of examples (ridge regression), and a label gets its examples' weights.
        Unlike a vote of neighbours, this discounts wording that several labels share.
        """
        among = self._vectors @ self._vectors.T + RIDGE * np.eye(len(self._entries))
        weights = np.linalg.solve(among, self._vectors @ self._vector(_terms(request)))
        scores = dict.fromkeys(self._labels, 0.0)
        for (label, _), weight in zip(self._entries, weights, strict=True):
            scores[label] += float(weight)
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def _vector(self, terms: Vector) -> np.ndarray:
        vector = np.zeros(len(self._columns))
        for term in terms.keys() & self._columns.keys():
            vector[self._columns[term]] = terms[term] * self._rarity[term]
        return vector / (np.linalg.norm(vector) or 1)


def _example_terms(example: Example) -> Vector:
    """An example's names and topics say less about its skill than the words around them."""
    frame = example.request
    for value in example.arguments.values():
        frame = frame.replace(value, " _ ", 1)
    framing = _terms(frame)
    return {term: weight * (1 if term in framing else VALUE_WEIGHT) for term, weight in _terms(example.request).items()}


def _terms(text: str) -> Vector:
    stems = [word[0].casefold().replace("’", "'")[:STEM_LETTERS] for word in words_in(text)]
    return dict.fromkeys(stems, 1.0) | {f"{a} {b}": 0.7 for a, b in pairwise(["^", *stems])}
