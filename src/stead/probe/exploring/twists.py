"""Tool-Traverse's four ways to spoil a valid call: a wrong type, a schema violation, a boundary, a conflict."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from stead.connectors.inferring.arguments import Argument
from stead.probe.exchange import Way
from stead.probe.exploring.catalogue import is_id
from stead.probe.exploring.inventing import NON_ASCII, bound, is_address, is_text, is_time
from stead.probe.exploring.making import Maker, is_own
from stead.probe.exploring.sightings import FILE
from stead.probe.exploring.tools import Probed
from stead.probe.words import WORDS, has
from stead.sandbox.learned.state import FOLDER
from stead.sandbox.learned.values import values_at, with_value

LONG = 3000
ABSENT = object()


@dataclass(frozen=True)
class Twist:
    way: Way
    argument: Argument
    value: Any

    @property
    def path(self) -> str:
        return ".".join(self.argument.path)

    def of(self, arguments: dict[str, Any]) -> dict[str, Any]:
        if self.value is not ABSENT:
            return dict(with_value(arguments, self.path, self.value))
        outer, _, name = self.path.rpartition(".")
        holder = next((found for found in values_at(arguments, outer) if isinstance(found, dict)), {})
        return dict(with_value(arguments, outer, {key: value for key, value in holder.items() if key != name}))


def twists(tool: Probed, maker: Maker) -> list[Twist]:
    found = []
    for argument in tool.arguments:
        if any(tool.is_withheld(a) for a in tool.arguments if a.path[: len(argument.path)] == argument.path):
            continue
        kind = maker.catalogue.kind_for(tool, argument)
        ways = [*_wrong_types(argument), *_conflicts(tool, argument, kind, maker)]
        # A careless server may take an empty or missing target for "everything".
        if not (tool.destroys or tool.uproots) or not (kind or is_id(argument) or argument.type == "array"):
            ways += [*_violations(argument, maker), *_boundaries(argument, kind, maker)]
        found += [Twist(way, argument, value) for way, value in ways]
    return found


Spoilt = Iterator[tuple[Way, Any]]


def _wrong_types(argument: Argument) -> Spoilt:
    if argument.type:
        yield (
            "wrong_type",
            {"array": 900_000_001, "object": 900_000_001, "string": {"probe": 1}}.get(argument.type, "probe"),
        )


def _violations(argument: Argument, maker: Maker) -> Spoilt:
    if argument.required and argument.path[-1] != "*":
        yield "schema_violation", ABSENT
    if argument.choices:
        yield "schema_violation", maker.inventor.word()
    if is_text(argument) and (longest := bound(argument, "maxLength", LONG)) < LONG:
        yield "schema_violation", "x" * (int(longest) + 1)
    for keyword, step in (("minimum", -1), ("maximum", 1)):
        if keyword in argument.schema:
            yield "schema_violation", bound(argument, keyword, 0) + step


def _boundaries(argument: Argument, kind: str | None, maker: Maker) -> Spoilt:
    if argument.choices:
        return
    if argument.type in ("string", "array"):
        yield "boundary", "" if argument.type == "string" else []
    if argument.type in ("integer", "number") and not (kind or is_id(argument)):
        yield from (("boundary", number) for number in (0, -1, int(bound(argument, "maximum", 1000))))
    if is_text(argument):
        word = str(maker.unused(argument, kind))
        yield "non_ascii", word + NON_ASCII
        yield "boundary", word.ljust(int(min(bound(argument, "maxLength", LONG), LONG)), "x")


def _conflicts(tool: Probed, argument: Argument, kind: str | None, maker: Maker) -> Spoilt:
    inventor = maker.inventor
    if is_address(argument):
        yield "conflict", inventor.address()
    elif is_time(argument) or (not tool.reads and is_text(argument) and has(argument.name, WORDS.old)):
        yield "conflict", inventor.word()
    elif kind and maker.is_new(tool, argument, kind):
        yield from _one_of("conflict", [s.key for s in maker.catalogue.of(kind) if is_own(s)], maker)
    elif kind or (is_id(argument) and argument in tool.needed):
        yield "unknown_id", maker.unused(argument, kind)
        gone = [s.key for s in maker.catalogue.gone.values() if s.kind == kind and is_own(s)]
        present = {s.key for s in maker.catalogue.of(kind or "")}
        yield from _one_of("conflict", [key for key in gone if key not in present and argument.type == "string"], maker)
    if maker.catalogue.has_tree and kind in (FILE, FOLDER):
        other = maker.catalogue.of(FILE if kind == FOLDER else FOLDER)
        yield from _one_of("conflict", [s.key for s in other if is_own(s)], maker)
        yield "conflict", posixpath.join(maker.unused(argument, FOLDER), inventor.word())
        if tool.reads:
            yield "conflict", f"/{inventor.word()}/{inventor.word()}"


def _one_of(way: Way, values: list[str], maker: Maker) -> Spoilt:
    if values:
        yield way, maker.inventor.random.choice(values)
