"""Which fields of a record are replaced, and how."""

import re
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from stead.sandbox.importing.ledger import Ledger
from stead.sandbox.importing.masking.names import Names
from stead.sandbox.importing.masking.phones import Phones
from stead.sandbox.importing.masking.text import NameFinder
from stead.sandbox.importing.source import NO_ADDRESS, Sighting
from stead.sandbox.importing.vocabulary import ADDRESS, WORD, fold, is_role
from stead.sandbox.records import Account, Activity, Address, Contact, Document, Person

T = TypeVar("T")

UNCAUGHT = (
    "names of people who appear only in text, and nicknames or misspellings that no file lists",
    "names that are everyday words, where they read as the word (will, Mark the date), and one Chinese character alone",
    "phone numbers in text with no country code, unless a contact has them or they are American, Chinese or British",
    "organisations, job titles, birthdays, links, street addresses in text, id and card numbers, passwords and keys",
    "whatever the text itself tells about a person",
)

# Every other string is text. These hold ids, which are made here, or words from a fixed list.
_FIXED = {
    *("app", "id", "parent", "kind", "role", "relation", "timezone", "language", "twin", "verb", "response"),
    *("members", "admins", "author", "by", "reply_to", "thread", "message_id", "in_reply_to", "person", "owner"),
    *("organiser", "who", "recurrence", "media_type", "series"),
}
_NAMED = (Person, Account, Contact, Address)
_ADDRESS_OR_MENTION = re.compile(rf"({ADDRESS}|<[@#][A-Z0-9]{{11}}(?=[|>]))")


class Mask:
    """For a persona that keeps real names it changes nothing."""

    def __init__(self, ledger: Ledger, people: list[Sighting]) -> None:
        self._ledger = ledger
        self._names, self._phones = Names(ledger), Phones(ledger)
        self._addresses = {NO_ADDRESS, *ledger.table("addresses").values()}
        self._finders = {again: NameFinder(self._names, again=again) for again in (False, True)}
        if not ledger.keep_names:
            self._names.learn(people)
            for number in (number for person in people for number in person.phones):
                self._phones.replacement(number)

    def record(self, record: T, *, again: bool = False) -> T:
        """With `again`, the record is a stored one, in which names may have become known since."""
        changes = {}
        for field in fields(record):  # type: ignore[arg-type]
            value = getattr(record, field.name)
            is_path = isinstance(record, Document) and field.name == "id"
            if value and (is_path or field.name not in _FIXED):
                changes[field.name] = self._value(record, field.name, value, again)
        if isinstance(record, Activity):
            changes["topic"] = changes.get("topic", "").casefold()
        return replace(record, **changes)  # type: ignore[type-var]

    def address(self, real: str) -> str:
        if self._ledger.keep_names:
            return real
        real = re.sub("%40|＠", "@", real).lower()
        if real in self._addresses and not self._ledger.get("addresses", real):
            return real  # an account's id, which a reader has had replaced already
        return self._ledger.assign("addresses", real, lambda place: self._new_address(real))

    def _value(self, record: object, field: str, value: Any, again: bool) -> Any:
        if isinstance(value, tuple):
            return tuple(self._value(record, field, item, again) for item in value)
        if is_dataclass(value):
            return self.record(value, again=again)
        if not isinstance(value, str):
            return value
        value = value.encode(errors="replace").decode()  # JSON can hold half a character, which no file can
        if self._ledger.keep_names:
            return value
        if field in ("email", "emails"):
            return value if again else self.address(value)
        if field in ("phone", "phones"):
            return value if again else self._phones.replacement(value)
        if field == "address":
            return value if again else f"{self._ledger.number('streets', fold(value))} Example Street"
        is_name = isinstance(record, _NAMED) and field in ("name", "handle", "nickname", "nicknames")
        return self._text(value, is_name, again)

    def _text(self, text: str, is_name: bool, again: bool) -> str:
        pieces = _ADDRESS_OR_MENTION.split(text) if re.search("[@＠#]|%40", text) else [text]
        for place, piece in enumerate(pieces):
            if place % 2 == 0:
                pieces[place] = self._finders[again].replace(self._phones.replace(piece, again=again), is_name=is_name)
            elif not again and not piece.startswith("<"):
                pieces[place] = self.address(piece)
        return "".join(pieces)

    def _new_address(self, real: str) -> str:
        local, _, domain = real.partition("@")
        local = ".".join(re.findall(WORD, local.partition("+")[0]))
        new = self._finders[False].replace(local, is_name=True)
        if not is_role(real) or new != local:
            # Only replacements are kept of it: an unknown word may be a name.
            known = [part for part in new.split(".") if part not in local.split(".") and part.isascii()]
            new = ".".join(known) or self._names.invent().lower()
        domain = f"org{self._ledger.number('domains', domain)}.example"
        address, number = f"{new}@{domain}", 1
        while address in self._addresses or address == real or self._ledger.get("addresses", address):
            number += 1
            address = f"{new}{number}@{domain}"
        self._addresses.add(address)
        return address
