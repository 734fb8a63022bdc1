"""A home's users, what each has chosen, and the tokens by which they are known."""

import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from hashlib import sha256
from typing import Any, Literal
from zoneinfo import ZoneInfo

import sqlalchemy as sa
from pydantic import Field

from stead.config.errors import BadInputError, NotFoundError
from stead.config.files import Data
from stead.config.texts import Language
from stead.store import tables
from stead.store.database import USER, Database, Store

TokenKind = Literal["api", "session", "link"]
"""For a program, for a browser, and for signing a browser in once."""

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")
_OTHERS = "users/"


class Preferences(Data):
    """Those that are named like a setting take its place for this user."""

    name: str | None = Field(None, max_length=200)
    about: str | None = Field(None, max_length=2_000)
    timezone: ZoneInfo | None = None
    language: Language | None = None
    model: str | None = Field(None, max_length=500)
    base_url: str | None = Field(None, max_length=2_000)
    quiet_from: time | None = None
    quiet_until: time | None = None
    suggestions_a_day: int | None = Field(None, ge=0, le=100)
    reply_unasked: bool | None = None


@dataclass(frozen=True)
class User:
    name: str
    admin: bool
    preferences: Preferences

    @property
    def owner(self) -> str:
        return USER if self.name == USER else _OTHERS + self.name


def user_of(owner: str) -> str:
    """The user whose rows, or whose sandbox's rows, these are."""
    return owner.removeprefix(_OTHERS).partition("/")[0]


@dataclass(frozen=True)
class Users:
    """The first user is always there, and is an administrator."""

    database: Database

    def all(self) -> list[User]:
        return [self.get(USER), *(user for user in self._where(sa.true()) if user.name != USER)]

    def get(self, name: str) -> User:
        if found := _NAME.fullmatch(name) and self._where(tables.users.c.name == name):
            return found[0]
        if name == USER:
            return User(USER, True, Preferences())
        raise NotFoundError(f"There is no user {name!r}. `stead users list` shows them.")

    def add(self, name: str, *, admin: bool = False) -> User:
        if not _NAME.fullmatch(name):
            raise BadInputError(
                "A user's name has up to 32 lower-case letters, digits, - and _, and starts with a letter."
            )
        with self.database.transaction():
            if name == USER or self._where(tables.users.c.name == name):
                raise BadInputError(f"There is already a user {name!r}.")
            self._insert(name, admin, {})
        return self.get(name)

    def prefer(self, name: str, changes: Preferences) -> None:
        """Only what `changes` was given is changed. None goes back to the default."""
        with self.database.transaction() as connection:
            Store(self.database, self.get(name).owner).lock()
            old = self.get(name).preferences.model_dump(mode="json")
            new = {
                k: v for k, v in (old | changes.model_dump(mode="json", exclude_unset=True)).items() if v is not None
            }
            if not connection.execute(sa.update(tables.users).filter_by(name=name).values(preferences=new)).rowcount:
                self._insert(name, True, new)

    def issue(self, name: str, kind: TokenKind, label: str = "", lasts: timedelta | None = None) -> str:
        """Only its hash is kept."""
        token, now = f"stead_{secrets.token_urlsafe(32)}", datetime.now(UTC)
        row = {"kind": kind, "label": label, "created": now, "expires": now + lasts if lasts else None}
        Store(self.database, self.get(name).owner).insert(tables.tokens, hash=_hash(token), **row)
        return token

    def whose(self, token: str, kind: TokenKind) -> str | None:
        query = sa.select(tables.tokens).filter_by(hash=_hash(token), kind=kind)
        with self.database.reading() as connection:
            row = connection.execute(query).first()
        return user_of(row.owner) if row and (row.expires is None or row.expires > datetime.now(UTC)) else None

    def revoke(self, token: str) -> bool:
        with self.database.transaction() as connection:
            return connection.execute(sa.delete(tables.tokens).filter_by(hash=_hash(token))).rowcount > 0

    def revoke_all(self, name: str) -> int:
        return Store(self.database, self.get(name).owner).delete(tables.tokens)

    def revoke_browsers(self, name: str) -> None:
        """Sessions and unused links. Programs keep their tokens."""
        for kind in ("session", "link"):
            Store(self.database, self.get(name).owner).delete(tables.tokens, kind=kind)

    def drop_expired_tokens(self) -> None:
        with self.database.transaction() as connection:
            connection.execute(sa.delete(tables.tokens).where(tables.tokens.c.expires < datetime.now(UTC)))

    def _insert(self, name: str, admin: bool, preferences: dict[str, Any]) -> None:
        with self.database.transaction() as connection:
            row = {"name": name, "admin": admin, "created": datetime.now(UTC), "preferences": preferences}
            connection.execute(sa.insert(tables.users), row)

    def _where(self, condition: sa.ColumnElement[bool]) -> list[User]:
        with self.database.reading() as connection:
            rows = connection.execute(sa.select(tables.users).where(condition).order_by(tables.users.c.name))
            return [User(row.name, row.admin, Preferences.model_validate(row.preferences)) for row in rows]


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
