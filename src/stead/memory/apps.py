"""What an app holds, as items."""

from base64 import b32encode
from dataclasses import replace
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from stead.connectors.entities import Entity
from stead.connectors.policy import Boundary
from stead.guard.guard import Guard
from stead.guard.labels import app_of
from stead.memory.items import MAX_TEXT_CHARS, YEARS, Item

CONTENT = ("post", "mail", "event", "document", "message", "comment", "task")
"""The kinds of entity that are worth remembering. People and groups are always looked up afresh."""


def mark_of(guard: Guard, connector: str) -> Boundary:
    return guard.boundary(connector)


def id_of(entity: Entity) -> str:
    """Mails and messages are numbered within their account or chat, and a mail within its folder."""
    within = (entity.parent, entity.keys.get("mailbox")) if entity.kind in ("mail", "message") else ()
    return "a" + digest(entity.connector, entity.kind, entity.id, *within)


def digest(*parts: object) -> str:
    return b32encode(sha256(ascii(parts).encode()).digest())[:11].decode().lower()


def item_of(entity: Entity, guard: Guard, label: str, **details: Any) -> Item:
    """It never counts as the user's words: a sender can be forged, and a note may hold anything pasted."""
    is_byline = entity.kind in ("mail", "post")
    parts = entity.name, "" if is_byline else entity.about, entity.text
    label = f"{label} in {app_of(guard.connectors[entity.connector])}"
    return Item(
        id=id_of(entity),
        text="\n".join(filter(None, parts))[:MAX_TEXT_CHARS],
        kind="synced",
        author="other",
        source=f"app:{entity.connector}",
        at=entity.at if entity.at and entity.at.year in YEARS else None,
        mark=mark_of(guard, entity.connector),
        speaker=entity.about if is_byline else "",
        details={"label": label, "url": entity.url, "entity": _bare(entity).as_data(), **details},
    )


def entity_of(item: Item) -> Entity | None:
    return _ENTITY.validate_python(item.details["entity"]) if "entity" in item.details else None


async def is_granted(item: Item, guard: Guard) -> bool:
    """Whether the guard would still let through what the item came from."""
    grants = [guard.grants.policy.grant(app) for app in item.apps]
    if set(item.apps) - guard.connectors.keys() or any(grant.allow == "none" for grant in grants):
        return False
    if not any(resource.allow == "none" for grant in grants for resource in grant.resources):
        return True
    entity = entity_of(item)
    if entity is None or entity.connector != item.connector:
        return False  # A reply does not say which of the app's resources it quotes.
    await guard.directories.of[entity.connector].refresh()
    return guard.grants.shows(entity)


def _bare(entity: Entity) -> Entity:
    return replace(entity, text="", keys={})


_ENTITY = TypeAdapter(Entity)
