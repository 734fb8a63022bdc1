"""Who is who across files and imports.

Sightings are one person when they share a file's own id, a personal mail address, or a name and a phone number. A
full name alone joins two only where just one person has it and no address or number says otherwise.
"""

from dataclasses import replace

from stead.config.errors import BadInputError
from stead.sandbox.importing.ledger import Ledger
from stead.sandbox.importing.masking.phones import phone_key
from stead.sandbox.importing.source import UNDATED, Sighting, Source
from stead.sandbox.importing.vocabulary import fold, is_role, is_unspaced, work_domain
from stead.sandbox.records import Person


class People:
    def __init__(self, ledger: Ledger, sources: list[Source]) -> None:
        self._ledger = ledger
        self._joined = ledger.table("joined")
        self._with_address = ledger.table("people with an address")
        self._with_phone: set[str] = set()
        self._in_source: set[tuple[int, str]] = set()
        seen = [(place, sighting) for place, source in enumerate(sources) for sighting in source.people]
        # Those with an address go first, so that a bare name meets all of its namesakes.
        seen.sort(key=lambda pair: not pair[1].emails)
        self._ids = {sighting: self._identify(place, sighting) for place, sighting in seen}

    @property
    def ids(self) -> dict[Sighting, str]:
        return {sighting: self.current(id) for sighting, id in self._ids.items()}

    def current(self, id: str) -> str:
        """Two people become one when a later file shows that they are."""
        while id in self._joined:
            id = self._joined[id]
        return id

    def join(self, kept: str, other: str) -> None:
        kept, other = self.current(kept), self.current(other)
        if kept != other:
            self._joined[other] = kept

    def named(self, me: str) -> str:
        """The person whom `--me` names. An address may be of someone whom no file shows."""
        wanted = fold(me).removeprefix("@")
        if "@" in wanted:
            found = {id for who, id in self.ids.items() if me.lower() in who.emails}
            who = Sighting(emails=(me.lower(),))
            self._ids[who] = found.pop() if found else self._identify(-1, who)
            return self.current(self._ids[who])
        found = {id for who, id in self.ids.items() if wanted in (fold(who.handle), fold(who.key).partition(" ")[2])}
        found = found or set(self._namesakes(wanted))
        if len(found) != 1:
            fits = f"fits {len(found)} people" if found else "is nobody in these files"
            raise BadInputError(f"--me {me!r} {fits}. Give your mail address, or your Slack user name or id.")
        return found.pop()

    def records(self, user: str, work_domains: set[str]) -> list[Person]:
        sightings: dict[str, list[Sighting]] = {}
        for sighting, id in self.ids.items():
            sightings.setdefault(id, []).append(sighting)
        people = [_person(id, found, work_domains) for id, found in sightings.items()]
        return [replace(person, relation="self") if person.id == user else person for person in people]

    def _identify(self, source: int, who: Sighting) -> str:
        name, keys = fold(who.name), _keys(who)
        known = list(dict.fromkeys(self.current(id) for key in keys if (id := self._ledger.get("people", key))))
        id = known[0] if known else self._by_name(source, who) or self._ledger.id("", "person", keys[0], UNDATED)
        for other in known[1:]:
            self.join(id, other)
        for key in keys:
            self._ledger.put("people", key, id)
        if name:
            self._ledger.put("namesakes", name, " ".join(dict.fromkeys([*self._namesakes(name), id])))
        if who.emails:
            self._with_address[id] = ""
        if who.phones:
            self._with_phone.add(id)
        self._in_source.add((source, id))
        return id

    def _namesakes(self, name: str) -> list[str]:
        return list(dict.fromkeys(map(self.current, (self._ledger.get("namesakes", name) or "").split())))

    def _by_name(self, source: int, who: Sighting) -> str | None:
        found = self._namesakes(fold(who.name))
        if len(found) != 1 or not (" " in who.name or is_unspaced(who.name)) or (source, found[0]) in self._in_source:
            return None
        differs = (who.emails and found[0] in self._with_address) or (who.phones and found[0] in self._with_phone)
        return None if differs else found[0]


def _keys(who: Sighting) -> list[str]:
    name = fold(who.name or who.organisation)
    keys = [who.key] if who.key else []
    # Many people write from one address such as notifications@, unless it is a login of their own.
    keys += [f"{name} <{address}>" if is_role(address) and not who.key else address for address in who.emails]
    keys += [f"{name} {phone_key(number)}" for number in who.phones]
    return keys or [f"{name} of {fold(who.organisation)}"]


def _person(id: str, sightings: list[Sighting], work_domains: set[str]) -> Person:
    def first(field: str) -> str:
        return next(filter(None, (getattr(sighting, field) for sighting in sightings)), "")

    # A directory or a card knows a name better than a mail's header does.
    names = dict.fromkeys(s.name for s in sorted(sightings, key=lambda s: not (s.key or s.phones)) if s.name)
    name = next(iter(names), first("handle") or first("organisation"))
    nicknames = dict.fromkeys(nickname for sighting in sightings for nickname in sighting.nicknames)
    emails = [address for sighting in sightings for address in sighting.emails]
    colleague = any(s.colleague for s in sightings) or any(work_domain(address) in work_domains for address in emails)
    return Person(
        app="",
        id=id,
        at=UNDATED,
        name=name,
        nicknames=tuple(other for other in {**names, **nicknames} if fold(other) != fold(name)),
        email=next(iter(emails), ""),
        phone=next((number for sighting in sightings for number in sighting.phones), ""),
        address=first("address"),
        birthday=next((sighting.birthday for sighting in sightings if sighting.birthday), None),
        organisation=first("organisation"),
        team=first("team"),
        title=first("title"),
        relation="colleague" if colleague else "stranger",
        timezone=first("timezone") or "UTC",
    )
