"""All of a user's directories together: reading a request against them, and ranking whom a phrase may mean."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import tzinfo
from itertools import islice
from typing import TypeVar

from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.guard.directory import Directory, last_active
from stead.guard.words.addressees import Reader, Wording, read_wording
from stead.guard.words.names import Names
from stead.guard.words.patterns import Patterns, patterns_for
from stead.guard.words.phrases import Addressee
from stead.guard.words.tokens import terms

MOST_DESCRIBED = 24
MOST_SEARCHES = 4
ENOUGH_NAMED = 6
"""With so many whom the phrase names, a question has no room for those that it only resembles."""
NAMED, PROPOSED, MENTIONED, LOOK_ALIKE, TOPIC = 100.0, 50.0, 1.2, 0.8, 0.5
"""What each sign that an entry is meant counts for. A close match of one of the user's words counts about 1."""

T = TypeVar("T")


class Directories:
    def __init__(self, connectors: Mapping[str, Connector], zone: tzinfo) -> None:
        self.zone = zone
        self.of = {name: Directory(connector, zone) for name, connector in connectors.items()}
        self._called = {
            name: {word.lower() for word in (name, *connector.profile.called)} for name, connector in connectors.items()
        }
        self._latest: tuple[tuple[str, ...], tuple[Names, ...], Wording] | None = None

    @property
    def patterns(self) -> Patterns:
        return patterns_for(frozenset(word for words in self._called.values() for word in words))

    async def refresh(self) -> None:
        await asyncio.gather(*(directory.refresh() for directory in self.of.values() if directory.is_stale()))

    def is_called(self, connector: str, app: str) -> bool:
        return app in self._called[connector]

    def at_address(self, address: str) -> list[Entity]:
        found = (entry for directory in self.of.values() for entry in directory.identified(address))
        return [entry for entry in found if entry.address == address.lower()]

    async def read(self, words: Sequence[str]) -> Wording:
        """Whom the words address. A directory that cannot be listed whole is searched for them first."""
        await self.refresh()
        wording = self._read(words)
        return self._read(words) if await self._search(wording.addressees) else wording

    def redirected(self, earlier: Sequence[str]) -> list[Entity]:
        """Those whose messages, the user has said before, are to go another way."""
        return [entry for text in earlier for entry in self._reader(text).redirected()]

    async def named_by(self, phrase: str) -> list[Addressee]:
        """The addressees in a phrase that holds nothing else."""
        await self.refresh()
        await self._search(self._reader(phrase).bare())
        return self._reader(phrase).bare()

    async def likeliest(
        self,
        addressee: Addressee | None,
        usable: Callable[[Entity], bool],
        *,
        proposed: Entity | None = None,
        topic: str = "",
        words: Sequence[str] = (),
        any_group: bool = False,
    ) -> list[Entity]:
        """Candidates, best first: by name, then by what the message is about, then by their last activity.

        With `any_group`, each group is one unless the words fit somebody, as if they had said "the group".
        """
        is_full = addressee is not None and len(_first(ENOUGH_NAMED, usable, addressee.fits)) == ENOUGH_NAMED
        any_group = (any_group or bool(addressee and addressee.group)) and not (addressee and addressee.fits)
        weighed = self._weigh(
            addressee, proposed, topic, words, alike=not is_full, groups=usable if any_group else None
        )
        best = _first(MOST_DESCRIBED, lambda pair: pair[0] is proposed or usable(pair[0]), _ranked(weighed))
        described = [(await self.describe(entry), round(weight, 1)) for entry, weight in best]
        return [entry for entry, _ in _ranked(described)]

    async def describe(self, entry: Entity) -> Entity:
        return await self.of[entry.connector].describe(entry)

    def _weigh(
        self,
        addressee: Addressee | None,
        proposed: Entity | None,
        topic: str,
        words: Sequence[str],
        *,
        alike: bool,
        groups: Callable[[Entity], bool] | None,
    ) -> list[tuple[Entity, float]]:
        """`groups` says which are candidates without any sign. Only the last active of those could be offered."""
        entries: dict[tuple[str, str], Entity] = {}
        weights: dict[tuple[str, str], float] = defaultdict(float)

        def add(signs: Iterable[tuple[Entity, float]], scale: float = 1) -> None:
            for entry, weight in signs:
                entries.setdefault((entry.connector, entry.id), entry)
                weights[entry.connector, entry.id] += weight * scale

        add([(proposed, PROPOSED)] if proposed else [])
        add((entry, NAMED) for entry in (addressee.fits if addressee else ()))
        for text in words if not (addressee and (addressee.fits or addressee.group)) else ():
            add((entry, MENTIONED) for mention in self._reader(text).mentions() for entry in mention.fits)
        telling = addressee.telling if addressee else ""
        for directory in self.of.values() if alike else ():
            add(directory.names.like(telling))
            if proposed and not (addressee and addressee.fits):
                add(((e, w) for e, w in directory.names.like(proposed.name) if e.kind == proposed.kind), LOOK_ALIKE)
            if groups:
                add((group, 0) for group in _first(MOST_DESCRIBED, groups, directory.groups))
                add(sorted(directory.names.about(terms(topic)), key=lambda pair: pair[0].id), TOPIC)
        return [(entries[key], weight) for key, weight in weights.items()]

    def _read(self, words: Sequence[str]) -> Wording:
        """An errand's calls share its words, which are read again only when a directory has changed."""
        names = tuple(directory.names for directory in self.of.values())
        if self._latest is None or self._latest[:2] != (tuple(words), names):
            self._latest = (tuple(words), names, read_wording(words, self.patterns, names))
        return self._latest[2]

    def _reader(self, text: str) -> Reader:
        return Reader(text, self.patterns, [directory.names for directory in self.of.values()])

    async def _search(self, addressees: Sequence[Addressee]) -> bool:
        queries = [addressee.query for addressee in addressees[:MOST_SEARCHES] if not addressee.group]
        searchable = [directory for directory in self.of.values() if directory.connector.profile.lookups]
        return any(await asyncio.gather(*(directory.search(queries) for directory in searchable)))


def _first(most: int, wanted: Callable[[T], bool], items: Iterable[T]) -> list[T]:
    return list(islice(filter(wanted, items), most))


def _ranked(weighed: Iterable[tuple[Entity, float]]) -> list[tuple[Entity, float]]:
    return sorted(weighed, key=lambda pair: (pair[1], last_active(pair[0])), reverse=True)


def same_party(one: Entity, other: Entity) -> bool:
    """Whether two entries are one person or group. Across apps an address settles it, and else the whole name."""
    if one.connector == other.connector and one.id == other.id:
        return True
    if one.kind != "person" or other.kind != "person":
        return False
    if one.address and other.address:
        return one.address == other.address
    return one.connector != other.connector and terms(one.name) == terms(other.name)
