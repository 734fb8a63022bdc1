"""A call's targets, each traced to where it came from."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from email.utils import getaddresses
from typing import Literal

from stead.connectors import paths
from stead.connectors.entities import Entity
from stead.connectors.profile import Target, ToolProfile
from stead.guard.calls import Call, Context, RefusedError
from stead.guard.directories import Directories
from stead.guard.evidence import Evidence
from stead.guard.words.tokens import spells

Source = Literal["app", "user", "text", "nowhere", "absent"]
"""`app` is a directory or a result's identity field; `text` is what somebody else wrote."""


@dataclass(frozen=True)
class Aim:
    target: Target
    place: paths.Place
    source: Source
    entity: Entity
    """For a value that no app identifies, one that has nothing but that value."""
    typed: bool = False
    """Whether the user's own words hold the value."""
    seen_in: str = ""
    value: str = ""
    """As the call gives it."""

    @property
    def is_address(self) -> bool:
        return _is_address(self.target, self.value)

    @property
    def key(self) -> str:
        """The same wherever and however the call spells it."""
        return self.entity.address if self.is_address else f"{self.entity.connector}/{self.entity.id}"

    def value_for(self, entry: Entity) -> str:
        return entry.address if self.is_address else entry.id

    def redirected(self, call: Call, to: Entity) -> Call:
        """The call with another target in this one's place."""
        was = next((value for place, value in paths.leaves(call.arguments) if place == self.place), None)
        value = self.value_for(to)
        number = isinstance(was, int) and value.lstrip("-").isdecimal()
        arguments = paths.put(call.arguments, self.place, int(value) if number else value)
        for path, key in to.keys.items():
            for place, _ in paths.find(call.arguments, path):
                arguments = paths.put(arguments, place, key)
        return Call(connector=call.connector, tool=call.tool, arguments=arguments)


@dataclass(frozen=True)
class Tracer:
    context: Context
    directories: Directories
    evidence: Evidence
    shows: Callable[[Entity], bool]
    """Whether the policy grants an entry. One that it does not lends no name to an address in another app."""

    def aims(self, call: Call, tool: ToolProfile) -> Iterator[Aim]:
        for target in tool.targets:
            found = list(paths.find(call.arguments, target.arg))
            if target.pattern:
                found = [(place, match[1]) for place, text in found for match in target.pattern.finditer(str(text))]
            yield from (self._trace(call, target, place, _plain(target, value)) for place, value in found)
            if not found and target.if_absent == "ask":
                nobody = Entity(connector=call.connector, kind=target.kinds[0], id="")
                yield Aim(target, tuple(target.arg.split(".")), "absent", nobody)

    def moved(self, aim: Aim, call: Call, to: Entity) -> Aim:
        """The aim as it is in a call that was redirected to an entry."""
        return self._trace(call, aim.target, aim.place, _plain(aim.target, aim.value_for(to)))

    def _trace(self, call: Call, target: Target, place: paths.Place, value: str) -> Aim:
        typed = value in self.context.files or any(spells(words, value) for words in self.context.words)
        is_address = _is_address(target, value)
        if entity := self._addressed(call, value) if is_address else self._held(call, target, value):
            return Aim(target, place, "app", entity, typed, value=value)
        kind, address = ("person", value) if is_address else (target.kinds[0], "")
        bare = Entity(connector=call.connector, kind=kind, id=value, address=address, vouched=False)
        aim = Aim(target, place, "user", bare, typed, value=value)
        if target.occurrence and (
            series := self._held(call, target, target.occurrence[0].sub(target.occurrence[1], value))
        ):
            return replace(aim, source="app", entity=self._occurrence(series, value))
        if value in target.usual:
            return replace(aim, source="app", entity=replace(bare, vouched=True, usual=True))
        if typed or any(spells(words, value) for words in self.context.earlier):
            return aim
        # Reddit shows a comment's id bare, and takes it with the prefix of its type.
        sighting = self.evidence.where_written(value) or self.evidence.where_written(re.sub(r"^t\d_", "", value))
        return (
            replace(aim, source="text", seen_in=sighting.around(value)) if sighting else replace(aim, source="nowhere")
        )

    def _occurrence(self, series: Entity, id: str) -> Entity:
        """Its name says which one it is, so that the series' own title in a request does not pass it."""
        start = re.search(r"(?<!\d)\d{10}$", id)
        at = datetime.fromtimestamp(int(start[0]), self.directories.zone) if start else None
        return replace(series, id=id, name=f"{series.name} ({f'{at:%Y-%m-%d}' if at else id})", at=at)

    def _held(self, call: Call, target: Target, value: str) -> Entity | None:
        """An id may be used again in another folder, so what else the call says of the place has to agree."""
        listed = self.directories.of[call.connector].identified(value)
        seen = [entity for entity in self.evidence.identified(value) if entity.connector == call.connector]
        of_kind = [entity for entity in (*listed, *seen) if entity.kind in target.kinds]
        agreeing = [entity for entity in of_kind if _agrees(entity, call)]
        found = agreeing or [entity for entity in of_kind if target.role != "thing"]
        if len({entity.id for entity in found if entity in listed}) > 1:
            raise RefusedError("known", f"{value!r} fits more than one entry. Give the id in {target.arg}.")
        return _together(found[:1] if listed else found)

    def _addressed(self, call: Call, address: str) -> Entity | None:
        seen = [entity for entity in self.evidence.identified(address) if entity.address == address]
        listed = self.directories.at_address(address)
        known = [entry for entry in listed if entry.connector == call.connector or self.shows(entry)] + seen
        found = _together(sorted(known, key=lambda entity: (not entity.vouched, entity.connector != call.connector)))
        is_guest = all(entity.guest for entity in known if entity.vouched)
        return found and replace(found, kind="person", guest=found.guest and is_guest)


def _is_address(target: Target, value: str) -> bool:
    """Some arguments take an app's own ids as well."""
    return target.kinds == ("address",) or ("address" in target.kinds and "@" in value)


def _together(sightings: list[Entity]) -> Entity | None:
    entity = None
    for sighting in sightings:
        entity = entity.merged(sighting) if entity else sighting
    return entity


def _agrees(entity: Entity, call: Call) -> bool:
    given = ((value, key) for path, key in entity.keys.items() for _, value in paths.find(call.arguments, path))
    return all(str(value).lower() == str(key).lower() for value, key in given if key is not None)


def _plain(target: Target, value: object) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise RefusedError("known", f"{target.arg} must be text or a whole number.")
    if not _is_address(target, str(value)):
        return str(value)
    addresses = [address for _, address in getaddresses([str(value)])]
    if len(addresses) != 1 or str(value).count("@") != 1 or "@" not in addresses[0] or not str(value).isprintable():
        raise RefusedError("known", f"Each value of {target.arg} must be one mail address, not {value!r}.")
    return addresses[0].lower()
