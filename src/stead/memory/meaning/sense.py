"""Embeddings and a reranker, as a search uses them."""

import math
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from stead.memory.items import Item
from stead.memory.search.index import Numbers
from stead.memory.search.query import Query
from stead.memory.search.ranking import Hit, Ranking, Scores, best
from stead.memory.shelf import Shelf, batches
from stead.store.tables import memory_terms, memory_vectors

NEAREST = 100
UNRELATED = 0.2
"""The likeness that any two texts may have."""
BY_MEANING = 1.0
"""What a full likeness counts for, where the best match by words counts for 1."""
RERANKED = 20
BY_RERANKER = 0.1
PASSAGE_CHARS = 1_000
EMBEDDED_AT_ONCE = 200


class Embedder(Protocol):
    def embed(self, text: str) -> NDArray[np.float32]: ...


class Reranker(Protocol):
    def relevance(self, query: str, text: str) -> float: ...


class ModelSense:
    def __init__(
        self, shelf: Shelf, name: str, embedder: Embedder, reranker: Reranker | None, say: Callable[[str], None]
    ) -> None:
        """`name` is the embedder's. Vectors that another made are made again."""
        self._shelf, self._store, self._name, self._say = shelf, shelf.store, name, say
        self._embedder, self._reranker = embedder, reranker
        self._loaded: tuple[int, Numbers, NDArray[np.float32]] | None = None

    def catch_up(self, most: int | None = None) -> None:
        missing = self._missing(most)
        for done, numbers in enumerate(batches(missing, EMBEDDED_AT_ONCE)):
            if len(missing) > EMBEDDED_AT_ONCE:
                self._say(f"Embedding memory: {done * EMBEDDED_AT_ONCE:,} of {len(missing):,}")
            items = self._shelf.among("number", numbers)
            self._keep(items, {number: self._embedder.embed(_passage(item)) for number, item in items.items()})

    def widen(self, query: Query, ranking: Ranking, numbers: Numbers) -> tuple[Numbers, Scores]:
        embedded, vectors = self._vectors()
        if not len(embedded):
            return numbers, ranking.scores(numbers)
        likeness = np.maximum(vectors @ self._embedder.embed(query.text) - UNRELATED, 0).astype(np.float64)
        numbers = np.union1d(numbers, embedded[best(likeness, NEAREST)])
        places = embedded.searchsorted(numbers).clip(max=len(embedded) - 1)
        by_meaning, by_words = likeness[places] * (embedded[places] == numbers), ranking.scores(numbers)
        return numbers, by_words / (by_words.max() or 1) + BY_MEANING * by_meaning

    def reorder(self, query: Query, hits: list[Hit]) -> list[Hit]:
        """The reranker sees no dates and no neighbours, so it shifts the scores and does not replace them."""
        if not (self._reranker and hits):
            return hits
        first = hits[:RERANKED]
        logits = [self._reranker.relevance(query.text, _passage(hit.item)) for hit in first]
        gains = (math.exp(BY_RERANKER * (logit - min(logits))) for logit in logits)
        shifted = [Hit(hit.item, hit.score * gain) for hit, gain in zip(first, gains, strict=True)]
        return sorted(shifted, key=lambda hit: -hit.score) + hits[RERANKED:]

    def _missing(self, most: int | None) -> list[int]:
        made = self._own().with_only_columns(memory_vectors.c.number).filter_by(number=memory_terms.c.number)
        query = sa.select(memory_terms.c.number).filter_by(owner=self._store.owner).where(~made.exists())
        with self._store.database.reading() as connection:
            return list(connection.scalars(query.order_by(memory_terms.c.number.desc()).limit(most)))

    def _keep(self, items: dict[int, Item], vectors: dict[int, NDArray[np.float32]]) -> None:
        """Embedding is slow and holds no lock, so an item may have been changed or forgotten since."""
        with self._store.database.transaction():
            self._store.lock()
            for number, item in self._shelf.among("number", items).items():
                if item == items[number]:
                    self._store.delete(memory_vectors, number=number)
                    packed = vectors[number].astype("<f2").tobytes()
                    self._store.insert(memory_vectors, number=number, model=self._name, vector=packed)
        self._loaded = None

    def _vectors(self) -> tuple[Numbers, NDArray[np.float32]]:
        """Kept between searches, while the index is of the same size."""
        size = self._shelf.index.size
        if self._loaded is None or self._loaded[0] != size:
            with self._store.database.reading() as connection:
                rows = connection.execute(self._own().order_by(memory_vectors.c.number)).all()
            vectors = np.array([np.frombuffer(row.vector, "<f2") for row in rows], np.float32)
            self._loaded = size, np.array([row.number for row in rows], np.int64), vectors
        return self._loaded[1:]

    def _own(self) -> sa.Select[Any]:
        return sa.select(memory_vectors).filter_by(owner=self._store.owner, model=self._name)


def _passage(item: Item) -> str:
    return ": ".join(filter(None, (item.speaker or item.label, item.text[:PASSAGE_CHARS])))
