"""Address-book cards, whichever kind of file they came from."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from unicodedata import normalize

from stead.sandbox.importing.source import UNDATED, Context, Sighting, Source
from stead.sandbox.importing.vocabulary import ADDRESS, fold
from stead.sandbox.records import Contact, Record


@dataclass(frozen=True)
class Card:
    who: Sighting
    notes: str
    groups: tuple[str, ...]


def addresses_in(values: Iterable[str]) -> tuple[str, ...]:
    found = []
    for value in filter(None, values):
        if not (addresses := re.findall(ADDRESS, normalize("NFKC", value))):
            raise ValueError(f"{value!r} is not a mail address")
        found += [address.lower() for address in addresses]
    return tuple(dict.fromkeys(found))


def phones_in(values: Iterable[str]) -> tuple[str, ...]:
    found = []
    for value in (normalize("NFKC", value).removeprefix("tel:") for value in values if value):
        if re.fullmatch(r"[\d.,]+E\+?\d+", value, re.I):
            raise ValueError(f"a spreadsheet has rounded the phone number {value!r}. Format its column as text")
        if sum(map(str.isdigit, value)) < 3:
            raise ValueError(f"{value!r} is not a phone number")
        numbers = re.split(r":::|(?:[;、]|[,/] ?)(?=[+( ]*\d[\d ()-]{8})", re.sub(r"^(\d+)[.,]00?$", r"\1", value))
        found += [number.strip(" '=\"") for number in numbers]
    return tuple(dict.fromkeys(filter(None, found)))


def source_of(cards: list[Card], notes: list[str]) -> Source:
    names: dict[str, set[str]] = defaultdict(set)
    for card in cards:
        for address in card.who.emails if card.who.name else ():
            names[address].add(fold(card.who.name))
    # A couple may share an address, which then tells neither of them from the other.
    people = [replace(c.who, emails=tuple(a for a in c.who.emails if len(names[a]) < 2)) for c in cards]
    return Source(records=lambda context: _records(cards, people, context), people=people, notes=notes)


def _records(cards: list[Card], people: list[Sighting], context: Context) -> Iterator[Record]:
    account = context.logins.get("contacts", context.address)
    yield from context.login("contacts", account)
    for card, sighting in zip(cards, people, strict=True):
        who, person = card.who, context.people[sighting]
        yield Contact(
            app="contacts",
            id=context.ledger.id("contacts", "contact", person, UNDATED),
            parent=account,
            at=UNDATED,
            name=who.name or who.organisation or (*who.emails, *who.phones, "")[0],
            person=person,
            nickname=", ".join(who.nicknames),
            emails=who.emails,
            phones=who.phones,
            organisation=who.organisation,
            title=who.title,
            address=who.address,
            birthday=who.birthday,
            notes=card.notes,
            groups=card.groups,
        )
