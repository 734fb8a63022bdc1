"""The people, groups and things that an app's results name, read out of them as its profile says."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import datetime, tzinfo
from typing import Any

from pydantic import TypeAdapter, ValidationError

from stead.connectors.expressions import evaluate
from stead.connectors.profile import Facts, Names


@dataclass(frozen=True, slots=True, kw_only=True)
class Entity:
    connector: str
    kind: str
    """`person`, `group`, `account`, `calendar`, `message`, `mail`, `post`, `event`, `document`, and so on."""
    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    """Other names that a user may call it by."""
    handles: tuple[str, ...] = ()
    """Other values that the server takes in place of the id, such as `#general` or `primary`."""
    address: str = ""
    about: str = ""
    """A title, topic or place, which tells it from a namesake."""
    text: str = ""
    url: str = ""
    at: datetime | None = None
    """When it was written or starts; for a person or group, the last activity."""
    end: datetime | None = None
    parent: str = ""
    """The id of what holds it: a message's chat, a correspondent's account."""
    author: str = ""
    people: tuple[str, ...] = ()
    """The ids or addresses of those who see it: attendees, a mail's sender and recipients, members."""
    readers: int | None = None
    keys: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else a later call needs to reach it, such as a token."""
    vouched: bool = True
    """False for someone who is in no directory or address book, and whom the user never wrote to."""
    guest: bool = False
    """An outside guest, or a group that has some."""
    public: bool = False
    """Visible outside the workspace."""
    private: bool = False
    """Its text was meant only for its `people` or its `parent`."""
    mine: bool = False
    usual: bool = False
    """The account or calendar that the user means when they name none."""
    gone: bool = False
    free: bool = False
    """An event that leaves the user's time free, or that they declined."""

    def merged(self, other: "Entity") -> "Entity":
        """What two sightings of one entity say together. The first one's name stands."""
        known = {name: getattr(self, name) or getattr(other, name) for name in _FIELDS}
        known["aliases"] = tuple(dict.fromkeys(a for a in (*self.aliases, other.name, *other.aliases) if a))
        known["handles"] = tuple(dict.fromkeys((*self.handles, *other.handles)))
        known["at"] = max(filter(None, (self.at, other.at)), default=None)
        return Entity(**known)

    def as_data(self) -> dict[str, Any]:
        """As expressions see it."""
        data: dict[str, Any] = _ENTITY.dump_python(self, mode="json")
        return data


_FIELDS = [field.name for field in fields(Entity)]
_ENTITY = TypeAdapter(Entity)
_TIME = TypeAdapter(datetime)


def read_entities(connector: str, rules: Iterable[Names], scope: Mapping[str, Any], zone: tzinfo) -> Iterator[Entity]:
    """`scope` holds a call's `args`, its result's `text`, and that text as JSON, `result`."""
    for rule in rules:
        found = evaluate(rule.each, scope)
        for item in found if isinstance(found, list) else [found] if found else []:
            inner = (item if isinstance(item, dict) else {"value": item}) | {"args": scope["args"]}
            if id := _text(evaluate(rule.id, inner)):
                yield Entity(connector=connector, kind=rule.kind, id=id, **_read(rule, inner, zone))


def with_facts(entity: Entity, facts: Facts, scope: Mapping[str, Any], zone: tzinfo) -> Entity:
    return replace(entity, **_read(facts, scope, zone))


def _read(facts: Facts, scope: Mapping[str, Any], zone: tzinfo) -> dict[str, Any]:
    values = {name: evaluate(getattr(facts, name), scope) for name in facts.model_fields_set & _READERS.keys()}
    read = {name: _READERS[name](value) for name, value in values.items()}
    for name in read.keys() & {"at", "end"}:
        if read[name] and read[name].tzinfo is None:
            read[name] = read[name].replace(tzinfo=zone)
    return read


def _text(value: Any) -> str:
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(filter(None, map(_text, value if isinstance(value, list) else [value])))


def _count(value: Any) -> int | None:
    return int(text) if (text := _text(value)).isdecimal() else None


def _time(value: Any) -> datetime | None:
    """ISO 8601, or Unix time in seconds or milliseconds."""
    try:
        return _TIME.validate_python(value)
    except ValidationError:
        return None


_READERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("name", "about", "text", "url", "parent", "author"), _text),
    **dict.fromkeys(("aliases", "handles", "people"), _texts),
    **dict.fromkeys(("vouched", "guest", "public", "private", "mine", "usual", "gone", "free"), bool),
    "address": lambda value: _text(value).lower(),
    "at": _time,
    "end": _time,
    "readers": _count,
    "keys": lambda value: value if isinstance(value, dict) else {},
}
