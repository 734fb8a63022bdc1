"""Keeping every paired chat of a channel up to date, at the cost of one query while nothing changes."""

import logging
from datetime import timedelta

import sqlalchemy as sa

from stead.channels.chat import Chat
from stead.channels.interface import Limits
from stead.channels.pairing import Pairing, Pairings
from stead.channels.telling import tell
from stead.config.errors import SteadError
from stead.runtime.home import sandbox_in
from stead.runtime.service import Service
from stead.runtime.users import user_of
from stead.store import tables

SWEEP = timedelta(seconds=30)
"""How often each chat is looked at anyway: a gateway's questions come and go with no change noted."""
KEPT = timedelta(days=30)

log = logging.getLogger(__name__)


class Teller:
    def __init__(self, service: Service, sandbox: str | None, name: str, limits: Limits) -> None:
        self._service, self._sandbox, self._name, self._limits = service, sandbox, name, limits
        self._swept = self._tidied = service.clock() - KEPT

    def tell(self) -> None:
        now, pairings = self._service.clock(), Pairings(self._service.home.database, self._name)
        if now - self._swept >= SWEEP:
            self._swept, due = now, pairings.all()
        else:
            users = self._users_behind()
            due = [each for each in pairings.all() if user_of(each.owner) in users] if users else []
        for pairing in due:
            self._tell(pairing)
        if now - self._tidied >= timedelta(days=1):
            self._tidied = now
            self._tidy()

    def _tell(self, pairing: Pairing) -> None:
        """One user's broken policy, say, keeps nothing from the others."""
        try:
            tell(Chat.of(self._service, self._sandbox, pairing, self._limits))
        except SteadError as error:
            log.warning("a chat cannot be told", extra={"owner": pairing.owner, "error": str(error)})

    def _users_behind(self) -> set[str]:
        cursors, changes = tables.chat_cursors.c, tables.changes.c
        has_news = sa.exists().where(changes.owner == cursors.owner, changes.number > cursors.number)
        with self._service.home.database.reading() as connection:
            owners = connection.scalars(sa.select(cursors.owner).where(cursors.channel == self._name, has_news))
            return {user_of(owner) for owner in owners if sandbox_in(owner) == self._sandbox}

    def _tidy(self) -> None:
        now, outbox = self._service.clock(), tables.outbox.c
        is_open = outbox.live & (outbox.about.startswith("question:") | outbox.about.startswith("suggestion:"))
        old = {
            tables.outbox: (outbox.due < now - KEPT) & ~is_open,
            tables.chat_events: tables.chat_events.c.at < now - KEPT,
            tables.chat_drafts: tables.chat_drafts.c.at < now - timedelta(days=1),
            tables.pairing_codes: tables.pairing_codes.c.expires < now,
        }
        with self._service.home.database.transaction() as connection:
            for table, condition in old.items():
                connection.execute(sa.delete(table).filter_by(channel=self._name).where(condition))
