"""Address books. Each account has its own, and sees no other."""

import re
from collections.abc import Sequence

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Contact
from stead.sandbox.session import Session


def cards(session: Session) -> Sequence[Contact]:
    return session.children(Contact, session.account.id)


def find(session: Session, id: str) -> Contact:
    card = session.get(Contact, id)
    if card is None or card.parent != session.account.id:
        raise RefusedError("not_found", "contact", id)
    return card


def search(session: Session, query: str) -> list[Contact]:
    """The cards with a name, address, number or organisation in which a word starts with the query."""
    wanted = query.strip().lower()
    digits = re.sub(r"[\s()+-]", "", wanted)
    return [card for card in cards(session) if wanted and (_has_word(card, wanted) or _has_number(card, digits))]


def groups(session: Session) -> dict[str, list[Contact]]:
    """The cards under each label, by its name."""
    found: dict[str, list[Contact]] = {}
    for card in cards(session):
        for name in card.groups:
            found.setdefault(name, []).append(card)
    return found


def _has_word(card: Contact, start: str) -> bool:
    """Each Chinese character starts a word."""
    text = " ".join(("", card.name, card.nickname, card.organisation, *card.emails)).lower()
    return f" {start}" in text if start.isascii() else start in text


def _has_number(card: Contact, digits: str) -> bool:
    return digits.isdecimal() and any(digits in re.sub(r"\D", "", phone) for phone in card.phones)
