"""What the apps have shown in an errand: results, stored whole, and the entities that they name."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import tzinfo

from stead.connectors.connector import Connector
from stead.connectors.entities import Entity, read_entities
from stead.connectors.paths import leaves
from stead.connectors.results import Result
from stead.guard.calls import Call
from stead.guard.words.tokens import spells
from stead.store import tables
from stead.store.database import Store

RECALLED = "(memory)"
"""Stands for a connector in the results that memory gave. No real one can have this name."""
QUOTED_CHARS = 70


@dataclass(frozen=True)
class Sighting:
    call: Call
    result: Result
    entities: tuple[Entity, ...]
    wrote: bool

    def around(self, value: str) -> str:
        """Who wrote a value and in what words, so that the user can judge it. Failing that, the tool that showed it."""
        for entity in self.entities:
            if (at := entity.text.lower().find(value.lower())) >= 0:
                words = entity.text[max(at - QUOTED_CHARS, 0) : at + len(value) + QUOTED_CHARS // 4]
                return ", ".join(filter(None, (entity.author[:QUOTED_CHARS], f"“…{words}…”")))
        return self.call.name


class Evidence:
    def __init__(self, store: Store, errand: str, connectors: Mapping[str, Connector], zone: tzinfo) -> None:
        self._store, self._errand, self._connectors, self._zone = store, errand, connectors, zone
        self.sightings: dict[int, Sighting] = {}
        self._by_value: dict[str, list[Entity]] = defaultdict(list)
        self.made: set[tuple[str, str]] = set()
        """The connector and id of whatever this errand's own writes created."""
        for row in store.select(tables.results, tables.results.c.number, errand=errand):
            call = Call.model_validate(row.call)
            self._note(row.number, call, Result(call.arguments, **row.result))

    def add(self, call: Call, result: Result) -> int:
        stored = {"text": result.text, "is_error": result.is_error, "structured": result.structured}
        handle = self._store.append(tables.results, self._errand, call=call.model_dump(mode="json"), result=stored)
        self._note(handle, call, result)
        return handle

    def add_recalled(self, id: str, text: str, source: Entity | None) -> None:
        """Someone else's words, out of memory. They may be private, and they identify nobody."""
        readers = source and source.private and [source.parent, source.author, *source.people]
        self.add(Call(connector=RECALLED, tool=id, arguments={}), Result({}, text, structured={"readers": readers}))

    @property
    def entities(self) -> list[Entity]:
        return [entity for sighting in self.sightings.values() for entity in sighting.entities]

    def identified(self, value: str) -> list[Entity]:
        """The entities that an identity field gave this id, handle or address, the latest first."""
        return self._by_value.get(value.lower(), [])[::-1]

    def where_written(self, value: str) -> Sighting | None:
        """The first result whose text holds the value. Once the model has put it in a call, that may be an echo."""
        for sighting in self.sightings.values():
            if any(spells(str(leaf), value) for _, leaf in leaves(sighting.call.arguments)):
                return None
            if spells(readable(sighting.result), value):
                return sighting
        return None

    def _note(self, handle: int, call: Call, result: Result) -> None:
        if call.connector == RECALLED:
            self.sightings[handle] = Sighting(call, result, (_recalled(call, result),), wrote=False)
            return
        connector = self._connectors.get(call.connector)
        entities: tuple[Entity, ...] = ()
        wrote = False
        if connector and result.status(connector.profile) == "done":
            tool = connector.profile.tool(call.tool)
            entities = tuple(read_entities(call.connector, tool.names, result.scope, self._zone))
            wrote = tool.effect_of(call.arguments) != "read"
        given = {str(leaf) for _, leaf in leaves(call.arguments)}
        for entity in entities:
            for value in {entity.id, entity.address, *entity.handles} - {""}:
                self._by_value[value.lower()].append(entity)
            if wrote and entity.mine and entity.id not in given and len(self._by_value[entity.id.lower()]) == 1:
                self.made.add((entity.connector, entity.id))
        self.sightings[handle] = Sighting(call, result, entities, wrote)


def _recalled(call: Call, result: Result) -> Entity:
    readers = (result.structured or {}).get("readers") or ()
    people = tuple(filter(None, readers))
    return Entity(connector=RECALLED, kind="text", id=call.tool, text=result.text, private=bool(readers), people=people)


def readable(result: Result) -> str:
    """A result's text, without the escapes of JSON."""
    parsed = result.scope["result"]
    return result.text if parsed is None else "\n".join([*(str(leaf) for _, leaf in leaves(parsed)), result.text])
