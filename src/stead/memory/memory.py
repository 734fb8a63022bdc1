"""One owner's memory: adding, importing, searching and forgetting."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from stead.config.errors import BadInputError
from stead.connectors.policy import Boundary
from stead.guard.words.tokens import key_of
from stead.memory.forgetting import Forgotten, scrub, take_out
from stead.memory.items import Item, storable, strictest
from stead.memory.jsonl import read_items
from stead.memory.search.finding import Sense, find
from stead.memory.search.query import Query
from stead.memory.search.ranking import Hit
from stead.memory.search.terms import TOLD
from stead.memory.shelf import Change, Shelf
from stead.memory.topics import topic_of
from stead.store.database import Store, new_id
from stead.store.tables import memories, memory_forgotten, memory_uses

MAX_FACT_CHARS = 2_000
EMBEDDED_BEFORE_A_SEARCH = 200


@dataclass(frozen=True)
class Added:
    item: Item
    replaced: tuple[Item, ...] = ()


class Memory:
    def __init__(
        self,
        store: Store,
        now: Callable[[], datetime],
        *,
        sense: Callable[[Shelf], Sense] | None = None,
        erase: Callable[[Forgotten], None] = lambda forgotten: None,
    ) -> None:
        """`now` is in the user's time zone. `erase` clears the copies that are kept outside memory."""
        self.store, self.now, self.shelf = store, now, Shelf(store)
        self._make_sense, self._erase = sense, erase
        self.shelf.refresh_index()

    def add(
        self,
        text: str,
        *,
        author: Literal["user", "agent"] = "user",
        mark: Boundary = "free",
        errand: str | None = None,
        replaces: str | None = None,
    ) -> Added:
        """Remember a fact. It replaces the one named and any on its topic. The agent's never replaces the user's."""
        text = _checked(text)
        with self.store.database.transaction():
            self.store.lock()
            topic, named = topic_of(text), [self._fact(replaces)] if replaces else []
            facts = [fact for fact in self.facts() if author == "user" or fact.author == "agent"]
            same = [fact for fact in facts if key_of(fact.text) == key_of(text) and fact.author == author]
            older = [fact for fact in facts if fact in (*named, *same) or (topic and fact.topic == topic)]
            if same and older == same and strictest(mark, same[0].mark) == same[0].mark:
                return Added(same[0])
            item = Item(id=new_id("m"), text=text, kind="fact", author=author, source="errand" if errand else "user")
            item = replace(item, at=self.now(), mark=mark, errand=errand, topic=topic)
            self.shelf.put([item, *(replace(fact, replaced_by=item.id) for fact in older)])
        return Added(item, tuple(older))

    def facts(self) -> list[Item]:
        """Those that still hold, the latest first."""
        return self.shelf.where(memories.c.source.in_(("user", "errand")), kind="fact", replaced_by=None)

    def keep(self, items: Iterable[Item]) -> None:
        """Store items, but for those that the user has had forgotten and that an app would only bring back."""
        unwanted = self.unwanted()
        self.shelf.put(item for item in items if item.id not in unwanted)

    def unwanted(self) -> set[str]:
        return {row.id for row in self.store.select(memory_forgotten)}

    def import_file(self, path: Path, mark: Boundary = "free") -> Counter[Change]:
        zone = self.now().tzinfo
        assert zone is not None
        changes = self.shelf.put(read_items(path, zone, mark))
        self.catch_up()
        return changes

    @property
    def by_meaning(self) -> bool:
        return self._make_sense is not None

    def catch_up(self) -> None:
        """Embed what is new, if embeddings are on."""
        if self._sense:
            self._sense.catch_up()

    def search(self, text: str, limit: int = 10) -> list[Hit]:
        if not text.strip() or not self.shelf.index.size:
            return []
        if self._sense:
            self._sense.catch_up(EMBEDDED_BEFORE_A_SEARCH)
        return find(self.shelf, Query.read(storable(text), self.now()), limit, self._sense)

    def search_own(self, text: str, limit: int, among: str, *, timed: bool = True) -> list[Hit]:
        """By words alone, among what the user `SAID` or `TOLD`."""
        return find(self.shelf, Query.read(storable(text), self.now() if timed else None, among), limit, None)

    def told(self, limit: int) -> list[Item]:
        """The latest of what the user wants kept in mind, the latest first."""
        numbers = self.shelf.index.holding([TOLD])[TOLD][-limit:]
        return self.shelf.where(memories.c.number.in_(numbers.tolist()), limit=limit)

    def everything(self) -> Iterator[Item]:
        return (item for page in self.shelf.pages() for item in page.values())

    def note_use(self, errand: str, ids: Iterable[str], *, drawn_on: bool) -> None:
        """That an errand was shown these items, or made its reply from them. Forgetting follows these notes."""
        with self.store.database.transaction():
            noted = {use.item for use in self.store.select(memory_uses, errand=errand)}
            for id in set(ids):
                if id not in noted:
                    self.store.insert(memory_uses, item=id, errand=errand, drawn_on=drawn_on)
                elif drawn_on:
                    self.store.update(memory_uses, {"drawn_on": True}, item=id, errand=errand)

    def drawn_on(self, errands: Iterable[str]) -> list[Item]:
        uses = (use for errand in errands for use in self.store.select(memory_uses, errand=errand, drawn_on=True))
        return list(self.shelf.among("id", {use.item for use in uses}).values())

    def forget(self, ids: Collection[str]) -> list[Item]:
        """On the user's word: all of them or none, down to the bytes. Gives what went, derived items included."""
        with self.store.database.transaction():
            items = self.shelf.among("id", map(storable, ids))
            if unknown := sorted(set(ids) - {item.id for item in items.values()}):
                raise BadInputError(f"Memory has no item {unknown[0]!r}. `stead memory search` shows the ids.")
            for id in {item.id for item in items.values() if item.connector} - self.unwanted():
                self.store.insert(memory_forgotten, id=id)
            gone = self.drop(items)
        scrub(self.store.database)
        return gone

    def forget_source(self, source: str) -> list[Item]:
        """An app's items come back with the next sync, if it is still granted."""
        gone = self.drop(self.shelf.among("source", [storable(source)]))
        if gone:
            scrub(self.store.database)
        return gone

    def drop(self, items: dict[int, Item], *, from_errands: bool = True) -> list[Item]:
        if not items:
            return []
        with self.store.database.transaction():
            self.store.lock()
            forgotten = take_out(self.shelf, items)
            self._erase(forgotten if from_errands else replace(forgotten, drawn_on_by=set()))
        return list(forgotten.items.values())

    @cached_property
    def _sense(self) -> Sense | None:
        return self._make_sense(self.shelf) if self._make_sense else None

    def _fact(self, id: str) -> Item:
        item = self.shelf.get(storable(id))
        if item is None or item.kind != "fact" or item.replaced_by:
            raise BadInputError(f"{id!r} is not a fact that still holds. `stead memory list --kind fact` lists them.")
        return item


def _checked(text: str) -> str:
    text = storable(text.strip())
    if not key_of(text):
        raise BadInputError("There is nothing to remember. Give a fact in words.")
    if len(text) > MAX_FACT_CHARS:
        raise BadInputError(f"A fact may have up to {MAX_FACT_CHARS:,} characters. Import longer texts from a file.")
    return text
