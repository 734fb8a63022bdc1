"""Telling what Stead wrote itself from what others did, so that a watch's errand does not set it off again."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from stead.connectors.entities import Entity
from stead.connectors.paths import leaves
from stead.guard.guard import Guard
from stead.guard.journal import Entry
from stead.guard.words.tokens import contains, key_of, spells
from stead.runtime.watches.things import LINE
from stead.store import tables
from stead.store.database import Store

FEWEST_WORDS = 3
"""A shorter text says too little to be known by: anyone may write "ok"."""


@dataclass(frozen=True)
class OwnWrites:
    guard: Guard
    entries: list[Entry]

    @classmethod
    def since(cls, moment: datetime, connector: str, store: Store, guard: Guard) -> "OwnWrites":
        journal = tables.journal.c
        query = sa.select(journal.errand).where(journal.owner == store.owner, journal.at >= moment).distinct()
        with store.database.reading() as connection:
            errands = list(connection.scalars(query))
        tried = [entry for errand in errands for entry in guard.journal.of(errand) if entry.at >= moment]
        return cls(guard, [e for e in tried if e.write.call.connector == connector and e.status in ("done", "unknown")])

    def made(self, thing: Entity) -> bool:
        return any(thing.id in ids_made_by(entry, self.guard) or _says(thing, entry) for entry in self.entries)

    def touched(self, id: str) -> bool:
        return any(id == to.id for entry in self.entries if not entry.write.addressed for to in entry.write.targets)


def things_made_by(entry: Entry, guard: Guard) -> tuple[Entity, ...]:
    reply = guard.evidence(entry.errand).sightings.get(entry.write.handle or 0)
    return reply.entities if reply else ()


def ids_made_by(entry: Entry, guard: Guard) -> set[str]:
    """As the app's reply, or reading back, named them."""
    return {entry.write.shown or "", *(thing.id for thing in things_made_by(entry, guard))} - {""}


def is_named_in(entry: Entry, party: str) -> bool:
    return any(spells(str(leaf), party) for _, leaf in leaves(entry.write.call.arguments))


def _says(thing: Entity, entry: Entry) -> bool:
    """For where the app gave no id. An answer that quotes a mail, or has its subject, is not that mail."""
    texts = [key for _, leaf in leaves(entry.write.call.arguments) if isinstance(leaf, str) and (key := key_of(leaf))]
    if thing.kind in (LINE, "document"):
        whole = key_of(f"{thing.name} {thing.text}")
        long = [text for text in texts if len(text) >= FEWEST_WORDS]
        return any(contains(whole, text) or (thing.kind == LINE and contains(text, whole)) for text in long)
    if entry.write.shown and thing.kind != "mail":
        return False
    is_theirs = thing.author and is_named_in(entry, thing.author) and not _is_to_self(thing)
    return not is_theirs and key_of(thing.text or thing.name) in texts


def _is_to_self(mail: Entity) -> bool:
    return len(mail.people) > 1 and set(mail.people) == {mail.author}
