"""A generated twin's entities, as records of a world."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from stead.sandbox.learned.format import Entry, Kind
from stead.sandbox.learned.values import as_text
from stead.sandbox.records import Item
from stead.sandbox.world import World

FOLDER = "folder"
"""The kind of path that holds others."""


def key_of(kind: Kind, fields: Mapping[str, Any]) -> str:
    return " ".join(as_text(fields.get(name, "")) for name in kind.key)


class State:
    def __init__(self, kinds: Mapping[str, Kind], world: World, app: str, by: str = "") -> None:
        self.kinds, self._world, self._app, self._by = kinds, world, app, by
        self._listed: tuple[int, Sequence[Item]] = (-1, ())

    def all(self, kind: str, parent: str | None = None) -> list[Item]:
        if self._listed[0] != len(self._world.changes):
            self._listed = len(self._world.changes), self._world.all(Item, self._app)
        return [item for item in self._listed[1] if item.kind == kind and parent in (None, item.parent)]

    def find(self, kind: str, key: str, parent: str | None = None) -> Item | None:
        if self.kinds[kind].paths:
            key = self.resolved(key)
            parent = posixpath.dirname(key)
        if parent is not None:
            return self._world.get(Item, self._app, _id(kind, parent, key))
        return next((item for item in self.all(kind) if item.name == key), None)

    def resolved(self, path: str) -> str:
        """A relative path starts from the first folder."""
        if not path.startswith("/") and (folders := self.all(FOLDER)):
            path = posixpath.join(folders[0].name, path)
        return posixpath.normpath(path)

    def tree(self, path: str) -> list[Item]:
        """What is at the path, and everything under it."""
        path = self.resolved(path)
        items = [item for name, kind in self.kinds.items() if kind.paths for item in self.all(name)]
        return [item for item in items if item.name == path or item.name.startswith(f"{path}/")]

    def put(self, kind: str, parent: str, fields: Mapping[str, Any]) -> Item:
        """Make the entity, or set these fields of the one that is there."""
        key = key_of(self.kinds[kind], fields)
        if self.kinds[kind].paths:
            key = self.resolved(key)
            parent = posixpath.dirname(key)
            fields = {**fields, self.kinds[kind].key[0]: key, "name": posixpath.basename(key)}
        old = self.find(kind, key, parent)
        values, at = ({**old.values, **fields}, old.at) if old else (dict(fields), self._world.now)
        item = Item(app=self._app, id=_id(kind, parent, key), parent=parent, at=at, kind=kind, name=key, values=values)
        return self._world.put(item, self._by)

    def load(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            self.put(entry.kind, entry.parent, entry.fields)

    def remove(self, item: Item) -> None:
        self._world.remove(item, self._by)

    def new_key(self, kind: str, parent: str) -> str:
        if self.kinds[kind].ids != "counted":
            return self._world.new_id(self._app, kind)
        numbers = [int(i.name) for i in self._ever() if (i.kind, i.parent) == (kind, parent) and i.name.isdecimal()]
        return str(max(numbers, default=0) + 1)

    def shown(self, item: Item) -> dict[str, Any]:
        return {**self.kinds[item.kind].usual, **item.values}

    def _ever(self) -> Iterator[Item]:
        """With those since removed, whose numbers are not used again."""
        yield from self._world.all(Item, self._app)
        yield from (c.before for c in self._world.changes if isinstance(c.before, Item) and c.before.app == self._app)


def _id(kind: str, parent: str, key: str) -> str:
    return f"{kind}:{key}" if not parent or key.startswith(f"{parent}/") else f"{kind}:{parent}:{key}"
