"""Incoming webhooks. Whoever knows a hook's secret address can start its errand, and can do nothing else."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from hashlib import sha256

import sqlalchemy as sa

from stead.config.errors import NotFoundError, SteadError
from stead.config.whereabouts import Whereabouts
from stead.runtime.desk import Desk
from stead.runtime.service import Service
from stead.runtime.watches.book import Watch, Watches
from stead.runtime.watches.sources import Webhook
from stead.store import tables
from stead.store.database import new_id

MAX_BODY_BYTES = 256_000
CAPS = {timedelta(hours=1): 30, timedelta(days=1): 200}
SAME_BODY = timedelta(minutes=15)
"""A delivery with no id is taken for a redelivery if the same body came so lately."""
IDS_KEPT = 1_000
"""An older id is still known by its errand, but counts towards the caps."""

_ID_HEADERS = (
    "idempotency-key",
    "webhook-id",
    "svix-id",
    "x-github-delivery",
    "x-gitlab-event-uuid",
    "x-shopify-webhook-id",
)


class TooOftenError(SteadError):
    """The sender should try again later."""


def add_hook(desk: Desk, instruction: str) -> tuple[Watch, str]:
    """With its address, which cannot be shown again. That is only a path if the service's own is not known."""
    watches, secret = Watches(desk), secrets.token_urlsafe(32)
    draft = watches.draft(Webhook(), instruction)
    with desk.store.database.transaction():
        watch = watches.save(draft)
        desk.store.update(tables.watches, {"hook": _hash(secret)}, id=watch.id)
    running = Whereabouts.running(desk.home.machine.home)
    host = running and (f"[{running.host}]" if ":" in running.host else running.host)
    base = desk.home.machine.public_url or (f"http://{host}:{running.port}" if running else "")
    return watch, f"{base.rstrip('/')}/hooks/{secret}"


def find_hook(service: Service, secret: str) -> tuple[Desk, str]:
    query = sa.select(tables.watches.c.owner, tables.watches.c.id).filter_by(hook=_hash(secret))
    with service.home.database.reading() as connection:
        row = connection.execute(query).first()
    if row is None:
        raise NotFoundError("There is no such webhook.")
    return service.desk_of(row.owner), row.id


def deliver(desk: Desk, id: str, body: bytes, headers: Mapping[str, str]) -> bool:
    """False for a redelivery."""
    watches, now = Watches(desk), desk.service.clock()
    given = next((headers[name] for name in _ID_HEADERS if headers.get(name)), "")
    mark = _hash(f"id {given}" if given else f"body {body.hex()}")[:24]
    with desk.store.database.transaction():
        desk.store.lock()
        watch = watches.get(id)
        came = dict(watch.seen or {})
        if mark in came and (given or now - datetime.fromisoformat(came.pop(mark)) < SAME_BODY):
            return False
        _admit(watch, now)
        watch = watches.set_off(watch, mark if given else new_id(""), body.decode("utf-8-sig", "replace"))
        watches.put(watch.but(seen=dict([*came.items(), (mark, now.isoformat())][-IDS_KEPT:]), checked=now))
    return True


def _admit(watch: Watch, now: datetime) -> None:
    if watch.paused:
        raise SteadError("This webhook is paused.")
    for length, most in CAPS.items():
        if len(watch.started_within(length, now)) >= most:
            raise TooOftenError(f"This webhook takes up to {most} deliveries in {length // timedelta(hours=1)} h.")


def _hash(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
