"""A search from query to hits."""

from contextlib import nullcontext
from typing import Protocol

from stead.memory.search.index import Numbers
from stead.memory.search.query import Query
from stead.memory.search.ranking import Hit, Ranking, Scores, best, promise
from stead.memory.shelf import Shelf

LOOKED_AT = 60


class Sense(Protocol):
    """What models add to a search by words."""

    def catch_up(self, most: int | None = None) -> None:
        """Take in the items that are new, or the latest so many of them."""

    def widen(self, query: Query, ranking: Ranking, numbers: Numbers) -> tuple[Numbers, Scores]: ...

    def reorder(self, query: Query, hits: list[Hit]) -> list[Hit]: ...


def find(shelf: Shelf, query: Query, limit: int, sense: Sense | None) -> list[Hit]:
    database = shelf.store.database
    # A connection costs PostgreSQL three round trips. SQLite's transactions take its one lock, and models are slow.
    with database.transaction() if database.engine.name == "postgresql" and not sense else nullcontext():
        return _find(shelf, query, limit, sense)


def _find(shelf: Shelf, query: Query, limit: int, sense: Sense | None) -> list[Hit]:
    ranking = Ranking(query, shelf.index)
    numbers = ranking.candidates(limit)
    numbers, scores = sense.widen(query, ranking, numbers) if sense else (numbers, ranking.scores(numbers))
    scores = scores * ranking.gains(numbers)
    # A number beside an item may belong to none, so more are looked up than are needed.
    top = best(scores, 5 * max(limit, LOOKED_AT))
    top = top[scores[top] > 0]
    scored = dict(zip(numbers[top].tolist(), scores[top].tolist(), strict=True))
    items = shelf.among("number", shelf.index.present(scored)[: max(limit, LOOKED_AT)])
    hits = [Hit(items[n], score * promise(items[n], query)) for n, score in scored.items() if n in items]
    hits.sort(key=lambda hit: (-hit.score, -hit.item.at.timestamp() if hit.item.at else 0))
    return (sense.reorder(query, hits) if sense else hits)[:limit]
