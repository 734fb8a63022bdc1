"""Tying a person's id on a platform to a user, by a code that the user was shown and the person sends."""

import hmac
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256

import sqlalchemy as sa

from stead.channels.interface import Said
from stead.store import tables
from stead.store.database import Database, Store, new_id

CODE_MINUTES = 10
GUESSES_EACH = 5
GUESSES_IN_ALL = 100
"""Far more than one person's, so that one stranger cannot spoil everyone's codes."""
OF_A_PAIRING = (tables.pairings, tables.pairing_codes, tables.chat_cursors, tables.chat_drafts, tables.outbox)

_CODE = re.compile(r"(?:/?(?:start|pair)\s+)?([a-z0-9]{4})-?([a-z0-9]{4})", re.IGNORECASE | re.ASCII)
_CODES = tables.pairing_codes


@dataclass(frozen=True)
class Pairing:
    owner: str
    channel: str
    person: str
    chat: str
    """Their direct chat with the bot."""


@dataclass(frozen=True)
class Pairings:
    """On one channel, a user has at most one person and a person at most one user."""

    database: Database
    channel: str

    def all(self, **where: str) -> list[Pairing]:
        with self.database.reading() as connection:
            rows = connection.execute(sa.select(tables.pairings).filter_by(channel=self.channel, **where))
            return [Pairing(**row._mapping) for row in rows]

    def find(self, **where: str) -> Pairing | None:
        return next(iter(self.all(**where)), None)

    def issue(self, owner: str, now: datetime) -> str:
        """It takes the place of the user's last code. Only its hash is kept."""
        code = new_id("").upper()
        row = {"hash": _hash(code), "expires": now + timedelta(minutes=CODE_MINUTES), "misses": []}
        Store(self.database, owner).put(_CODES, row, channel=self.channel)
        return f"{code[:4]}-{code[4:]}"

    def redeem(self, said: Said, now: datetime) -> str | None:
        """Spend the code that the message is, if it is one, and say whose it was."""
        guess = _hash(code_in(said.text))
        with self.database.transaction() as connection:
            live = sa.select(_CODES).filter_by(channel=self.channel).where(_CODES.c.expires > now).with_for_update()
            rows = [row for row in connection.execute(live) if _may_guess(said.person, row.misses)]
            for row in rows:
                if hmac.compare_digest(row.hash, guess):
                    Store(self.database, row.owner).delete(_CODES, channel=self.channel)
                    return str(row.owner)
            for row in rows:
                misses = {"misses": [*row.misses, said.person]}
                Store(self.database, row.owner).update(_CODES, misses, channel=self.channel)
        return None

    def add(self, owner: str, said: Said) -> Pairing:
        pairing = Pairing(owner, self.channel, said.person, said.place.chat)
        with self.database.transaction() as connection:
            self.drop(owner)
            connection.execute(sa.insert(tables.pairings), vars(pairing))
        return pairing

    def drop(self, owner: str) -> None:
        """With all that waits to be sent there, from their sandboxes too."""
        with self.database.transaction() as connection:
            Store(self.database, owner).lock()
            for table in OF_A_PAIRING:
                theirs = (table.c.owner == owner) | table.c.owner.startswith(f"{owner}/", autoescape=True)
                connection.execute(sa.delete(table).filter_by(channel=self.channel).where(theirs))


def code_in(text: str) -> str:
    match = _CODE.fullmatch(text.strip())
    return "".join(match.groups()).upper() if match else ""


def _may_guess(person: str, misses: list[str]) -> bool:
    return misses.count(person) < GUESSES_EACH and len(misses) < GUESSES_IN_ALL


def _hash(code: str) -> str:
    return sha256(code.encode()).hexdigest()
