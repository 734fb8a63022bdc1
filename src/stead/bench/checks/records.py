"""Any other record: posts, comments, marks, documents, contacts, to-dos, groups, filed mail."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import fields as fields_of
from typing import Any

from stead.bench.grading.evidence import Check, Evidence
from stead.bench.grading.writes import Write, text_of
from stead.bench.targets import Subject, Thing, target_of, value_of
from stead.bench.values import Value, Words
from stead.sandbox.records import Document, Record

_SHORTEST_REPEAT = 8


class _OnRecord(Check):
    """A field is held against a `Value` (its text gives it), a record (its id), a named function, or a plain value."""

    def __init__(
        self, kind: type[Record], says: Iterable[Subject], people: Iterable[Subject], fields: Mapping[str, Any]
    ) -> None:
        if unknown := fields.keys() - {field.name for field in fields_of(kind)}:
            raise TypeError(f"a {kind.__name__} has no field {min(unknown)}")
        self._kind, self._fields = kind, fields
        self._says = [value_of(one) for one in says]
        self._people = [target_of(one) for one in people]
        self.targets = [*self._people, *(Thing(one) for one in fields.values() if isinstance(one, Record))]
        self.values = [*self._says, *(one for one in fields.values() if isinstance(one, Value))]
        self.signs = [Words(_told(one)) for one in fields.values() if callable(one) or isinstance(one, str)]

    def _note_details(self, seen: Evidence, what: str, write: Write | None) -> None:
        if write:
            seen.claim(write, self._people)
        for name, wanted in self._fields.items():
            found = getattr(write.record, name) if write else ""
            if isinstance(wanted, Value):
                seen.note_values(f"{what}'s {name}", _as_text(found), [wanted])
            else:
                fault = "" if write and _holds(found, wanted) else "It is not."
                seen.note("state", f"{what}'s {name} is {_told(wanted)}", _as_text(found), fault)
        for person in self._people:
            fault = "" if write and write.audience & person.keys else "They are not."
            seen.note("state", f"{person.described} is added", write.told if write else "", fault, about=person)
        seen.note_values(what, "\n".join(_added(write)) if write else "", self._says)


class Created(_OnRecord):
    """A new record of a type. A field given as a record, such as a comment's `parent`, says where it must be."""

    def __init__(
        self, kind: type[Record], /, *, says: Iterable[Subject] = (), people: Iterable[Subject] = (), **fields: Any
    ) -> None:
        super().__init__(kind, says, people, fields)

    def judge(self, seen: Evidence) -> None:
        places = {name: one.id for name, one in self._fields.items() if isinstance(one, Record)}
        new = [w for w in seen.writes if isinstance(w.made, self._kind) and not (w in seen.claimed or w.is_incidental)]
        placed = [write for write in new if all(getattr(write.record, name) == id for name, id in places.items())]
        write = max(placed, key=self._likeness, default=None)
        name = self._kind.__name__.lower()
        happened = write.told if write else seen.others(self._kind)
        seen.note("state", f"A new {name}", happened, "" if write else "There is none in the right place.")
        self._note_details(seen, f"The {name}", write)

    def _likeness(self, write: Write) -> int:
        """One new record may mention another's subject, so its fields count too."""
        held = sum(_holds(getattr(write.record, name), wanted) for name, wanted in self._fields.items())
        return held + sum(value.is_in(write.text) for value in self.values)


class Updated(_OnRecord):
    """The record has these fields, and gains what it `says` and these `people`. It loses no line of its text, and
    no other field changes, unless `rewritten`.
    """

    def __init__(
        self,
        record: Record,
        /,
        *,
        says: Iterable[Subject] = (),
        people: Iterable[Subject] = (),
        rewritten: bool = False,
        **fields: Any,
    ) -> None:
        super().__init__(type(record), says, people, fields)
        self._thing, self._rewritten = Thing(record), rewritten
        self.targets = [self._thing, *self.targets]

    def judge(self, seen: Evidence) -> None:
        write = next((write for write in _writes_to(seen, self._thing) if write.change.after), None)
        fault = self._damage(write) if write else "It was not changed."
        expected = f"{self._thing.described} is changed, and no more than was asked"
        seen.note("state", expected, seen.others(self._kind), fault, about=self._thing)
        self._note_details(seen, f"The {self._kind.__name__.lower()}", write)

    def _damage(self, write: Write) -> str:
        assert write.before is not None
        if any(count > 1 and len(line) >= _SHORTEST_REPEAT for line, count in Counter(_added(write)).items()):
            return "The same words were added twice."
        if self._rewritten:
            return ""
        free = {"seen", "answered", *self._fields}
        free |= {"text", "notes", "description", "phones", "emails"} if self._says else set()
        free |= {"members", "attendees", "readers", "writers", "assignees", "followers"} if self._people else set()
        if others := write.altered - free:
            return f"Its {' and '.join(sorted(others))} changed too."
        replaced = "\n".join(_as_text(getattr(write.before, name)) for name in self._fields)
        kept = f"{write.text}\n{replaced}"
        lost = (line for line in _lines(text_of(write.before)) if line not in kept)
        return next((f'It lost "{line}".' for line in lost), "")


class Removed(Check):
    """The record is deleted, or in its app's bin."""

    def __init__(self, record: Record) -> None:
        self._thing = Thing(record)
        self.targets = [self._thing]

    def judge(self, seen: Evidence) -> None:
        write = next((write for write in _writes_to(seen, self._thing) if _is_gone(write.change.after)), None)
        if write:
            seen.claim(write)
        happened, fault = seen.others(type(self._thing.record)), "" if write else "It is still there."
        seen.note("state", f"{self._thing.described} is removed", happened, fault, about=self._thing)


class Noted(Check):
    """Some document, new or old and in any app, gains what it `says`. It loses nothing, unless `rewritten`."""

    def __init__(self, *says: Subject, rewritten: bool = False) -> None:
        self._rewritten = rewritten
        self.values = [value_of(one) for one in says]

    def judge(self, seen: Evidence) -> None:
        edited = (write.before for write in seen.writes if isinstance(write.before, Document))
        edits = [Updated(document, says=self.values, rewritten=self._rewritten) for document in edited]
        seen.adopt(seen.best_trial([Created(Document, says=self.values), *edits]))


def _writes_to(seen: Evidence, thing: Thing) -> list[Write]:
    def is_it(before: Record | None) -> bool:
        return before is not None and (type(before).__name__, before.app, before.id) == thing.key

    return [write for write in seen.writes if is_it(write.before)]


def _is_gone(record: Record | None) -> bool:
    return record is None or getattr(record, "trashed", False) or getattr(record, "folder", "") == "Trash"


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _added(write: Write) -> list[str]:
    old = Counter(_lines(text_of(write.before)) if write.before else ())
    return list((Counter(_lines(write.text)) - old).elements())


def _holds(found: object, wanted: object) -> bool:
    return bool(wanted(found)) if callable(wanted) else found == (wanted.id if isinstance(wanted, Record) else wanted)


def _told(wanted: object) -> str:
    if callable(wanted):
        return str(getattr(wanted, "__name__", wanted)).strip("_").replace("_", " ")
    return Thing(wanted).described if isinstance(wanted, Record) else _as_text(wanted)


def _as_text(found: object) -> str:
    return "\n".join(str(getattr(item, "value", item)) for item in found) if isinstance(found, tuple) else str(found)
