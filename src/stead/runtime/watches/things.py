"""The things that an app's result shows, each with what counts as its content."""

import json
import re
from collections.abc import Iterator
from typing import Any

from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.guard.evidence import Sighting
from stead.memory.apps import CONTENT, digest
from stead.runtime.watches.steadying import steady

LINE = "line"
"""The kind of a thing from a tool whose profile names none."""
PLANNED = ("event", "task")
TEXT_CHARS = 1_000

_RESTLESS = re.compile(
    r"(?:^|_)(?:count|total|views|likes|score|ups|age|ago|elapsed|took|duration_ms|now|timestamp|cursor|token|etag"
    r"|(?:request|trace|log)_id|(?:fetched|generated|retrieved|updated)(?:_at)?|server_time|last_(?:seen|active))$|^num_"
)


def things_in(seen: Sighting, connector: Connector) -> list[Entity]:
    """A mail's sender is not a thing of its own. People and groups are, where nothing else is listed."""
    kinds = {rule.kind for rule in connector.profile.tool(seen.call.tool).names}
    if kinds:
        return [entity for entity in seen.entities if entity.kind in CONTENT or kinds.isdisjoint(CONTENT)]
    parsed = seen.result.scope["result"]
    lines = _records(parsed) if isinstance(parsed, dict | list) else seen.result.text.splitlines()
    return [Entity(connector=connector.name, kind=LINE, id=steady(line), text=line) for line in lines if steady(line)]


def content_of(thing: Entity) -> str:
    """The time of anything but an event or a task is only that of its last activity."""
    plan = (_instant(thing, "at"), _instant(thing, "end"), sorted(thing.people)) if thing.kind in PLANNED else ()
    text = steady(thing.text) if thing.kind == LINE else " ".join(thing.text.split())
    return digest(thing.name, steady(thing.about), text, thing.gone, plan)


def told(thing: Entity) -> str:
    if thing.kind == LINE:
        return thing.text[:TEXT_CHARS]
    facts = (
        f"{thing.kind} {thing.id}",
        thing.name,
        thing.about or thing.author,
        thing.at.isoformat() if thing.at else "",
    )
    return " · ".join(filter(None, (*facts, thing.url, thing.text[:TEXT_CHARS])))


def _instant(thing: Entity, field: str) -> float | None:
    moment = getattr(thing, field)
    return moment.timestamp() if moment else None


def _records(value: Any, name: str = "") -> Iterator[str]:
    """Each item of a list is one record, so their order does not matter."""
    if isinstance(value, dict):
        for key, inner in _settled(value).items():
            yield from _records(inner, f"{name}{key}: ")
    else:
        for item in value if isinstance(value, list) else [value]:
            yield name + json.dumps(_settled(item), ensure_ascii=False, sort_keys=True)


def _settled(value: Any) -> Any:
    if isinstance(value, list):
        return sorted(map(_settled, value), key=lambda item: json.dumps(item, sort_keys=True))
    if not isinstance(value, dict):
        return value
    return {key: _settled(inner) for key, inner in value.items() if not _RESTLESS.search(_snake(key))}


def _snake(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key).lower()
