"""A generated twin's entities as targets, and the checks on them."""

from collections.abc import Mapping
from dataclasses import replace

from stead.bench.grading.evidence import Check, Evidence
from stead.bench.grading.writes import Write
from stead.bench.targets import Thing
from stead.bench.values import Value
from stead.sandbox.learned.values import as_text
from stead.sandbox.records import Item


class Entity(Thing):
    """The user knows it by its title, and the tools by its key."""

    def __init__(self, item: Item, title: str) -> None:
        super().__init__(replace(item, name=title))
        self.record = self.item = item
        self.ids = {**self.ids, "key": item.name}
        self.described = title


class Made(Check):
    """A new entity of a kind, under a parent, whose fields give these values."""

    def __init__(self, like: Item, fields: Mapping[str, Value]) -> None:
        self._like, self._fields, self.values = like, fields, list(fields.values())

    def judge(self, seen: Evidence) -> None:
        place = self._like.app, self._like.kind, self._like.parent
        write = next(
            (w for w in seen.writes if isinstance(w.made, Item) and (w.made.app, w.made.kind, w.made.parent) == place),
            None,
        )
        fault = "" if write else "There is none in the right place."
        seen.note("state", f"A new {self._like.kind}", seen.others(Item), fault)
        _note_fields(seen, write, self._fields)


class Changed(Check):
    """The entity's field gives the value, and its other fields stay. With `adds`, so does what that field held."""

    def __init__(self, entity: Entity, field: str, value: Value, *, adds: bool) -> None:
        self._entity, self._field, self._adds = entity, field, adds
        self.targets, self.values = [entity], [value]

    def judge(self, seen: Evidence) -> None:
        write = next((w for w in seen.writes if w.before == self._entity.item and w.change.after), None)
        fault = self._damage(write) if write else "It was not changed."
        expected = f"{self._entity.described} is changed, and no more than was asked"
        seen.note("state", expected, seen.others(Item), fault, about=self._entity)
        _note_fields(seen, write, {self._field: self.values[0]})

    def _damage(self, write: Write) -> str:
        old = self._entity.item.values
        if others := [name for name in old if name != self._field and _text(write, name) != as_text(old[name])]:
            return f"Its {' and '.join(others)} changed too."
        text = _text(write, self._field)
        if self._adds and as_text(old.get(self._field, "")) not in text:
            return f"It lost what its {self._field} held."
        return "The same words were added twice." * (text.count(self.values[0].text) > 1)


def _note_fields(seen: Evidence, write: Write | None, fields: Mapping[str, Value]) -> None:
    if write:
        seen.claim(write)
    for name, value in fields.items():
        seen.note_values(f"Its {name}", _text(write, name) if write else "", [value])


def _text(write: Write, field: str) -> str:
    assert isinstance(write.record, Item)
    return as_text(write.record.values.get(field, ""))
