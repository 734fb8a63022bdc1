"""Phrases that the user tied to a target for good, by answering "always"."""

from collections.abc import Iterable
from datetime import datetime

from stead.config.files import Data
from stead.store import tables
from stead.store.database import Store


class Binding(Data):
    phrase: str
    """In plain lower-case words, without "the" or "my"."""
    target: str
    """The `key` of its aim."""
    name: str
    guest: bool
    rivals: tuple[str, ...] = ()
    """The other entries that the phrase fitted when the user chose."""

    def among(self, others: Iterable[str]) -> "Binding":
        return self.model_copy(update={"rivals": tuple(sorted({*self.rivals, *others} - {self.target}))})


class Bindings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Binding]:
        rows = self._store.select(tables.bindings, tables.bindings.c.at)
        return {row.phrase: Binding.model_validate(row.binding) for row in rows}

    def add(self, binding: Binding, at: datetime) -> None:
        with self._store.database.transaction():
            self.remove(binding.phrase)
            self._store.insert(tables.bindings, phrase=binding.phrase, at=at, binding=binding.model_dump(mode="json"))

    def remove(self, phrase: str) -> bool:
        return self._store.delete(tables.bindings, phrase=phrase) > 0
