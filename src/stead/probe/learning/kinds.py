"""The entity tree."""

from collections.abc import Sequence
from typing import Any, Literal

from stead.probe.exploring.catalogue import Catalogue
from stead.sandbox.learned.format import Effect, Kind


def learn_kinds(catalogue: Catalogue, effects: Sequence[Effect]) -> dict[str, Kind]:
    return {name: _kind(name, catalogue, [e for e in effects if e.kind == name]) for name in catalogue.examples}


def _kind(name: str, catalogue: Catalogue, effects: Sequence[Effect]) -> Kind:
    example, seen = catalogue.examples[name], catalogue.of(name)
    ids: Literal["given", "counted", "random"] = "given"
    if any(effect.do == "create" and not effect.key for effect in effects):
        ids = "counted" if all(sighting.key.isdecimal() and len(sighting.key) < 8 for sighting in seen) else "random"
    given = {*example.key_fields, *(("name",) if example.is_path else ())}
    written = {field for effect in effects if effect.do in ("create", "put") for field in effect.fields}
    fields = {field: value for sighting in reversed(seen) for field, value in sighting.fields.items()}
    usual = {
        field: _blank(value) if field in written else value for field, value in fields.items() if field not in given
    }
    return Kind(key=example.key_fields, parent=catalogue.parents.get(name), paths=example.is_path, ids=ids, usual=usual)


def _blank(value: Any) -> Any:
    return type(value)() if isinstance(value, str | list) else None
