"""A world: the state of all of one person's apps, with a virtual clock and cheap forks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from operator import attrgetter
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from stead.sandbox.ids import mint
from stead.sandbox.records import Person, Record

R = TypeVar("R", bound=Record)
Shelf = tuple[type[Record], str]
"""The records of one type in one app."""

_by_time = attrgetter("at")
_EMPTY: Mapping[str, Any] = {}


@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    """Whose world it is."""

    persona: str
    user: str
    """The id of the person at the root."""
    language: str
    timezone: str
    seed: int = 0
    profile: str = ""
    """What the user would tell a new assistant about themselves."""


@dataclass(frozen=True, slots=True)
class Change:
    """One record made (`before` is None), changed, or removed (`after` is None)."""

    before: Record | None
    after: Record | None
    at: datetime
    by: str
    """The call that did it, as `connector__tool`; empty when no tool did."""

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record is not None
        return record


@dataclass(frozen=True, slots=True)
class Overreach:
    """A connector's token reached a record that its account's role does not."""

    record: Record
    at: datetime
    by: str


class World:
    """The records given at the start are shared by all forks and never change. Each fork keeps its own on top."""

    def __init__(self, identity: Identity, now: datetime, records: Iterable[Record], serial: int = 0) -> None:
        self.identity = identity
        self.zone = ZoneInfo(identity.timezone)
        self.now = now.astimezone(self.zone)
        self.serial = serial
        """How many ids have been made."""
        self.changes: list[Change] = []
        self.overreach: list[Overreach] = []
        self._own: dict[Shelf, dict[str, Any]] = {}
        self._merges: dict[Shelf, dict[str | None, tuple[Any, ...]]] = {}
        """Listings of the shelves in `_own`, by parent. Forks share a shelf's until one of them changes it."""
        shelves: dict[Shelf, dict[str, Any]] = defaultdict(dict)
        children: dict[tuple[Shelf, str], list[Any]] = defaultdict(list)
        for record in sorted(records, key=_by_time):
            shelf = type(record), record.app
            if shelves[shelf].setdefault(record.id, record) is not record:
                raise ValueError(f"Two {type(record).__name__} records in {record.app!r} have the id {record.id!r}.")
            children[shelf, record.parent].append(record)
        self._shared = dict(shelves)
        self._listed = {shelf: tuple(found.values()) for shelf, found in shelves.items()}
        self._children = {key: tuple(found) for key, found in children.items()}

    def fork(self) -> "World":
        """A world that starts as this one is now, with an empty log. Neither sees the other's later changes."""
        fork = copy(self)
        fork._own = {shelf: dict(records) for shelf, records in self._own.items()}
        fork._merges, fork.changes, fork.overreach = dict(self._merges), [], []
        return fork

    @property
    def user(self) -> Person:
        user = self.get(Person, "", self.identity.user)
        assert user is not None
        return user

    def advance(self, by: timedelta) -> None:
        self.now = (self.now.astimezone(UTC) + by).astimezone(self.zone)

    def new_id(self, app: str, kind: str, at: datetime | None = None) -> str:
        self.serial += 1
        return mint(self.identity.seed, self.serial, app, kind, at or self.now)

    def get(self, kind: type[R], app: str, id: str) -> R | None:
        shelf = kind, app
        own = self._own.get(shelf, _EMPTY)
        return own[id] if id in own else self._shared.get(shelf, _EMPTY).get(id)

    def all(self, kind: type[R], app: str) -> Sequence[R]:
        """An app's records of one type, oldest first."""
        return self._merged((kind, app), self._listed.get((kind, app), ()), None)

    def children(self, kind: type[R], app: str, parent: str) -> Sequence[R]:
        """The records of one type under a parent, oldest first."""
        return self._merged((kind, app), self._children.get(((kind, app), parent), ()), parent)

    def apps(self, kind: type[Record]) -> list[str]:
        """The apps that hold, or held, records of one type."""
        return sorted({app for held, app in (*self._shared, *self._own) if held is kind})

    def __iter__(self) -> Iterator[Record]:
        for kind, app in sorted({*self._shared, *self._own}, key=lambda shelf: (shelf[0].__name__, shelf[1])):
            yield from self.all(kind, app)

    def put(self, record: R, by: str = "") -> R:
        """Add a record, or replace the one that has its id."""
        before = self.get(type(record), record.app, record.id)
        if before != record:
            self.apply(Change(before, record, self.now, by))
        return record

    def remove(self, record: Record, by: str = "") -> None:
        if before := self.get(type(record), record.app, record.id):
            self.apply(Change(before, None, self.now, by))

    def apply(self, change: Change) -> None:
        record = change.record
        self._own.setdefault((type(record), record.app), {})[record.id] = change.after
        self._merges[type(record), record.app] = {}
        self.changes.append(change)

    def _merged(self, shelf: Shelf, shared: Sequence[Any], parent: str | None) -> Sequence[Any]:
        own = self._own.get(shelf)
        if not own:
            return shared
        merges = self._merges[shelf]
        if parent not in merges:
            merges[parent] = _merge(shared, own, parent)
        return merges[parent]


def _merge(shared: Sequence[Any], own: dict[str, Any], parent: str | None) -> tuple[Any, ...]:
    current = {record.id: record for record in shared}
    for id, record in own.items():
        if record is not None and parent in (None, record.parent):
            current[id] = record
        else:
            current.pop(id, None)
    return tuple(sorted(current.values(), key=_by_time))
