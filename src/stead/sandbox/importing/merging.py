"""Laying newly imported records over a persona's stored ones."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import TypeVar

from stead.sandbox.importing.source import Cancelled
from stead.sandbox.records import Account, Contact, Event, Person, Record

Key = tuple[type[Record], str, str]
R = TypeVar("R", Person, Contact)


def key_of(record: Record) -> Key:
    return type(record), record.app, record.id


def merge(old: Iterable[Record], new: Iterable[Record], current: Callable[[str], str]) -> dict[Key, Record]:
    """`current` gives the id of the person whom another has turned out to be."""
    merged = {key_of(record): record for record in _rejoined(old, current)}
    fresh: set[Key] = set()
    for record in new:
        key = key_of(record)
        before = merged.get(key)
        if isinstance(record, Cancelled):
            merged.pop((Event, record.app, record.id), None)
        elif isinstance(record, Contact) and isinstance(before, Contact):
            merged[key] = _filled(_with_lists_of(before, record) if key in fresh else record, before)
        elif isinstance(record, Person) and isinstance(before, Person):
            merged[key] = _filled(replace(record, email=before.email or record.email), before)
        else:
            merged[key] = record
        fresh.add(key)
    return merged


def _rejoined(records: Iterable[Record], current: Callable[[str], str]) -> Iterable[Record]:
    for record in records:
        if isinstance(record, Account):
            yield replace(record, parent=current(record.parent))
        elif isinstance(record, Contact):
            yield replace(record, person=current(record.person))
        elif not isinstance(record, Person) or current(record.id) == record.id:
            yield record


def _filled(new: R, old: R) -> R:
    """One file rarely knows all about a person, so what it leaves out stays."""
    unknown = [field.name for field in fields(new) if getattr(new, field.name) in ("", field.default)]
    return replace(new, **{name: getattr(old, name) for name in unknown})


def _with_lists_of(first: Contact, second: Contact) -> Contact:
    """Two cards for one person in the same import."""
    lists = {name: getattr(first, name) + getattr(second, name) for name in ("emails", "phones", "groups")}
    return replace(second, **{name: tuple(dict.fromkeys(values)) for name, values in lists.items()})  # type: ignore[arg-type]
