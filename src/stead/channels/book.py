"""A home's channels. They are shared by its users, and their secrets are in the first user's vault."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from stead.channels.interface import Bot
from stead.channels.pairing import OF_A_PAIRING
from stead.config.errors import BadInputError, NotFoundError
from stead.config.secrets import Secrets
from stead.connectors.vault import Vault
from stead.runtime.service import Service
from stead.store import tables
from stead.store.database import USER, Store, new_id

OPEN_SECONDS = 30
_TABLE = tables.channels


@dataclass(frozen=True)
class Entry:
    name: str
    kind: str
    address: str
    bot: Bot
    revision: str
    """New whenever the secrets are."""
    worker: str
    """The one that holds its connection, if any."""
    trouble: str
    seen: datetime
    """When it was last known to be connected."""


@dataclass(frozen=True)
class Book:
    service: Service

    def all(self) -> list[Entry]:
        with self.service.home.database.reading() as connection:
            rows = connection.execute(sa.select(_TABLE).order_by(_TABLE.c.name))
            return [Entry(**{**row._mapping, "bot": Bot(**row.bot)}) for row in rows]

    def get(self, name: str) -> Entry:
        for entry in self.all():
            if entry.name == name:
                return entry
        raise NotFoundError(f"There is no channel {name!r}. `stead channels list` shows them.")

    def values(self, name: str) -> dict[str, str]:
        return dict(json.loads(self._vault.get(f"channel/{name}") or "{}"))

    def change(self, name: str, holder: str, **values: Any) -> bool:
        """Only if that worker still holds it."""
        with self.service.home.database.transaction() as connection:
            return connection.execute(sa.update(_TABLE).filter_by(name=name, worker=holder), values).rowcount > 0

    def is_held(self, entry: Entry) -> bool:
        return bool(entry.worker) and self.service.presence.is_alive(entry.worker)

    def put(self, name: str, kind: str, address: str, bot: Bot, values: Mapping[str, str]) -> None:
        """Pairings outlast new secrets, so these must be for the same bot: ids mean other people elsewhere."""
        row = {"kind": kind, "address": address, "bot": asdict(bot), "revision": new_id("r"), "trouble": ""}
        with self.service.home.database.transaction() as connection:
            self._vault.store.lock()
            for other in self.all():
                is_same_bot = (other.kind, other.address, other.bot.id) == (kind, address, bot.id)
                if is_same_bot != (other.name == name):
                    whose = "this" if is_same_bot else "another"
                    raise BadInputError(f"The channel {other.name} already has {whose} bot. Remove it first.")
            if not connection.execute(sa.update(_TABLE).filter_by(name=name), row).rowcount:
                connection.execute(sa.insert(_TABLE), row | {"name": name, "worker": "", "seen": self.service.clock()})
            self._vault.put(f"channel/{name}", json.dumps(dict(values)))

    def drop(self, name: str) -> None:
        with self.service.home.database.transaction() as connection:
            connection.execute(sa.delete(_TABLE).filter_by(name=self.get(name).name))
            for table in (*OF_A_PAIRING, tables.chat_events):
                connection.execute(sa.delete(table).filter_by(channel=name))
            self._vault.drop(f"channel/{name}")

    @property
    def _vault(self) -> Vault:
        return Vault(Store(self.service.home.database, USER), self.service.home.machine)


def described(error: BaseException, values: Mapping[str, str]) -> str:
    """Fit for a log or a page."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(Secrets(values.values()).hide(str(error) or type(error).__name__))[:500]
