"""vCard 2.1, 3.0 and 4.0."""

from pathlib import Path
from typing import Any

import vobject  # type: ignore[import-untyped]

from stead.sandbox.importing.dates import Dates
from stead.sandbox.importing.files import File
from stead.sandbox.importing.readers.cards import Card, addresses_in, phones_in, source_of
from stead.sandbox.importing.readers.components import Block, blocks
from stead.sandbox.importing.source import Options, Sighting, Source, broken
from stead.sandbox.importing.vocabulary import full_name, tidy_name


def read(path: Path, options: Options) -> Source:
    found = [block for block in blocks(path, File.at(path).text(options.encoding), "VCARD") if block.name == "VCARD"]
    parsed = [_parse(path, block) for block in found]
    dates = Dates((_first(card, "bday") for card in parsed), options.date_order)
    cards = []
    for block, card in zip(found, parsed, strict=True):
        try:
            if "group" not in (_first(card, "kind").lower(), _first(card, "x-addressbookserver-kind")):
                cards.append(_card(card, dates))
        except ValueError as error:
            raise broken(path, block.line, f"in the card that starts here, {error}") from error
    return source_of(cards, [])


def _parse(path: Path, block: Block) -> Any:
    try:
        return vobject.readOne(block.text, allowQP=True)
    except (vobject.base.VObjectError, ValueError, LookupError, TypeError) as error:
        line = block.line + (getattr(error, "lineNumber", None) or 1) - 1
        raise broken(path, line, f"this is not valid vCard ({getattr(error, 'msg', error)})") from error


def _card(card: Any, dates: Dates) -> Card:
    parts = card.n.value if "n" in card.contents else vobject.vcard.Name()
    composed = full_name(_text(parts.given), _text(parts.additional), _text(parts.family))
    work: list[str] = card.org.value if "org" in card.contents else []
    organisation, team, *_ = [*work, "", ""]
    name = tidy_name(_first(card, "fn")) or composed
    who = Sighting(
        key=_first(card, "uid") and f"vcard {_first(card, 'uid')}",
        name="" if name == organisation and not composed else name,
        nicknames=tuple(filter(None, map(_text, _values(card, "nickname")))),
        emails=addresses_in(map(_text, _values(card, "email"))),
        phones=phones_in(map(_text, _values(card, "tel"))),
        organisation=_text(organisation),
        team=_text(team),
        title=_first(card, "title"),
        address=_first(card, "adr").strip(", "),
        birthday=dates.birthday(_first(card, "bday")),
    )
    if not (who.name or who.organisation or who.emails or who.phones):
        raise ValueError("there is no name, address or phone")
    groups = (_text(group) for groups in _values(card, "categories") for group in groups)
    notes = "\n".join(map(str, _values(card, "note"))).strip()
    return Card(who, notes, tuple(group for group in groups if group != "myContacts"))


def _values(card: Any, name: str) -> list[Any]:
    return [line.value for line in card.contents.get(name, [])]


def _first(card: Any, name: str) -> str:
    return _text(next(iter(_values(card, name)), ""))


def _text(value: object) -> str:
    return " ".join((" ".join(value) if isinstance(value, list) else str(value)).split())
