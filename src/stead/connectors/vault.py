"""One owner's secrets, each under a name such as `connector/slack/launch`."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from stead.config.settings import Settings
from stead.connectors.sealing import ENCRYPTED, KEY_FILE, Sealer, VaultError, label_for
from stead.store import tables
from stead.store.database import Store

__all__ = ["Vault", "VaultError"]

_TABLE = tables.secrets


@dataclass(frozen=True)
class Vault:
    """Change it last in a transaction: what has left the keyring does not come back with a rollback."""

    store: Store
    machine: Settings

    @property
    def sealer(self) -> Sealer:
        return Sealer(self.machine)

    def get(self, name: str) -> str | None:
        """Raises `VaultError` if it is there and cannot be read."""
        return self._read(name)[1]

    def has(self, name: str) -> bool:
        return self._sealed(name) is not None

    def put(self, name: str, value: str) -> None:
        while not self._replace(name, self._sealed(name), value, None):
            pass

    def swap(self, name: str, expected: str | None, value: str | None, lasts: timedelta | None = None) -> bool:
        """Set or delete it, only if it is still as expected. Of several processes that try at once, one succeeds."""
        sealed, current = self._read(name)
        return current == expected and self._replace(name, sealed, value, lasts)

    def drop(self, name: str) -> None:
        self._delete(_TABLE.c.name == name)

    def drop_under(self, prefix: str) -> None:
        self._delete(sa.func.substr(_TABLE.c.name, 1, len(prefix)) == prefix)  # SQLite's LIKE ignores case.

    def unreadable(self) -> dict[str, str]:
        """The names of those that cannot be read, each with the reason."""
        found = {}
        for row in self.store.select(_TABLE, _TABLE.c.name):
            try:
                self.get(row.name)
            except VaultError as error:
                found[row.name] = str(error)
        return found

    def _read(self, name: str) -> tuple[str | None, str | None]:
        while sealed := self._sealed(name):
            try:
                return sealed, self.sealer.open(self._label(name), sealed)
            except VaultError:
                if self._sealed(name) == sealed:  # Otherwise another process has just replaced it.
                    raise
        return None, None

    def _sealed(self, name: str) -> str | None:
        rows = self.store.select(_TABLE, name=name)
        return next((row.sealed for row in rows if not row.expires or row.expires > datetime.now(UTC)), None)

    def _replace(self, name: str, old: str | None, value: str | None, lasts: timedelta | None) -> bool:
        new, now = None if value is None else self._seal(name, value), datetime.now(UTC)
        self._delete(_TABLE.c.expires <= now)
        with self.store.database.transaction():
            self.store.lock()
            if is_unchanged := self._sealed(name) == old:
                self.store.delete(_TABLE, name=name)
                if new:
                    self.store.insert(_TABLE, name=name, sealed=new, expires=now + lasts if lasts else None)
        self.sealer.discard((old if is_unchanged else new) or "")
        return is_unchanged

    def _seal(self, name: str, value: str) -> str:
        """A second machine that made a key of its own would write what the first cannot read."""
        if self.machine.database_url and not self.sealer.key:
            with self.store.database.reading() as connection:
                if connection.scalar(sa.select(_TABLE.c.name).where(_TABLE.c.sealed.startswith(ENCRYPTED)).limit(1)):
                    raise VaultError(
                        "This database holds secrets, and this machine lacks their key. Set STEAD_SECRET_KEY to what "
                        f"{KEY_FILE} holds in the first machine's home or, if that is lost, to a new key."
                    )
        return self.sealer.seal(self._label(name), value)

    def _delete(self, condition: sa.ColumnElement[bool]) -> None:
        statement = sa.delete(_TABLE).where(_TABLE.c.owner == self.store.owner, condition).returning(_TABLE.c.sealed)
        with self.store.database.transaction() as connection:
            gone = list(connection.scalars(statement))
        for sealed in gone:
            self.sealer.discard(sealed)

    def _label(self, name: str) -> str:
        return label_for(self.store.owner, name)
