"""Putting entities into a joined twin, and finding them again through its own tools."""

import posixpath
from collections.abc import Mapping
from pathlib import Path

from stead.bench.errors import UnfitError
from stead.bench.generating.joined.checks import Entity
from stead.bench.generating.joined.tools import Writer, arguments_for, readers, writers
from stead.bench.kit import Scene, Solver
from stead.sandbox.learned.format import View, read_blueprint
from stead.sandbox.learned.state import FOLDER, State
from stead.sandbox.records import Connection, Item

_TITLES = ("title", "name", "subject", "summary", "label")
_BODIES = ("body", "content", "text", "description", "notes")


class Shelf:
    """One kind of the twin's entities, under one parent. Each has a title, and a body that takes any text."""

    def __init__(self, s: Scene, connection: Connection) -> None:
        self.app, self.twin = connection.app, read_blueprint(Path(connection.twin))
        self._state = State(self.twin.kinds, s.world, self.app)
        makers = [one for one in writers(self.twin, "create") if len(one.texts) + bool(one.effect.key) > 1]
        if not makers:
            raise UnfitError(f"no tool of {self.app} makes anything with a title and a text")
        self.maker = s.dice.pick(makers)
        self.kind = self.maker.effect.kind
        self._shape, texts = self.twin.kinds[self.kind], self.maker.texts
        self.title = self._shape.key[0] if self.maker.effect.key else min(texts, key=lambda name: name not in _TITLES)
        others = [name for name in texts if name != self.title]
        self.body = max(others, key=lambda name: (name in _BODIES, texts[name].endswith("*")))
        above = FOLDER if self._shape.paths else self._shape.parent
        if above and not self._state.all(above):
            raise UnfitError(f"{self.app} has no {above} to hold a {self.kind}")
        self._holder = s.dice.pick(self._state.all(above)) if above else None
        self._parent = self._holder.name if self._holder else ""

    def plant(self, title: str, text: str) -> Entity:
        is_list = self.maker.texts[self.body].endswith("*")
        key = {} if self.maker.effect.key else {self._shape.key[0]: self._state.new_key(self.kind, self._parent)}
        fields = key | {self.title: self._stored(title), self.body: [text] if is_list else text}
        return Entity(self._state.put(self.kind, self._parent, fields), title)

    def find(self, a: Solver, entity: Entity, *wanted: str) -> None:
        """Read down the tree until its key, its title and the wanted words have been shown."""
        key = posixpath.basename(entity.item.name) if self._shape.paths else entity.item.name
        self._reach(a, entity.item, entity.described, [key, *wanted])

    def create(self, a: Solver, title: str, text: str) -> None:
        maker = self.maker
        named = maker.effect.key[0] if maker.effect.key else maker.texts[self.title]
        self._call(
            a, maker.tool, {maker.parent: self._parent, named: self._stored(title), maker.texts[self.body]: text}
        )

    def write(self, a: Solver, writer: Writer, entity: Entity, text: str = "") -> None:
        kept = {writer.texts.get(self.title): entity.described, writer.parent: self._parent}
        self._call(a, writer.tool, kept | {writer.effect.key[0]: entity.item.name, writer.texts.get(self.body): text})

    def _stored(self, title: str) -> str:
        return posixpath.join(self._parent, title) if self._shape.paths else title

    def _reach(self, a: Solver, item: Item, title: str, wanted: list[str]) -> None:
        shape = self.twin.kinds[item.kind]
        above = FOLDER if shape.paths else shape.parent
        if above and (holder := self._state.find(above, item.parent)) and holder != item:
            name = posixpath.basename(holder.name)
            self._reach(a, holder, name, [name])
        shown = ""
        for tool, view in readers(self.twin, item.kind):
            if view.key is None or wanted[0] in shown:
                shown += self._look(a, tool, view, item, title)
            if all(words in shown for words in (title, *wanted)):
                return
        raise UnfitError(f"no tool of {self.app} shows all of a {item.kind}")

    def _look(self, a: Solver, tool: str, view: View, item: Item, title: str) -> str:
        if view.parent and self.twin.kinds[item.kind].paths and not self._state.find(FOLDER, item.parent):
            return ""  # The folder above the top one cannot be listed.
        return self._call(
            a, tool, {view.parent: item.parent, view.key: item.name, next(iter(view.search), None): title}
        )

    def _call(self, a: Solver, tool: str, given: Mapping[str | None, str]) -> str:
        return a.call(self.app, tool, **arguments_for(self.twin, self._state, tool, given))
