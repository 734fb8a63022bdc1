"""What has changed in the result of a connector's read."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import NamedTuple

from stead.connectors.entities import Entity
from stead.guard.labels import one_line
from stead.memory.apps import id_of
from stead.memory.listing import Reader
from stead.runtime.desk import Desk
from stead.runtime.watches.own_writes import OwnWrites
from stead.runtime.watches.sources import MOST_KEPT, App, Look, Seen, SourceError
from stead.runtime.watches.things import LINE, PLANNED, content_of, things_in, told

WRITE_SLACK = timedelta(minutes=5)
"""A write is journalled before it goes, and an app may take a while to show it."""


class _Listed(NamedTuple):
    """What is kept of a thing in the last result, to tell what its going means."""

    id: str
    kind: str
    at: float | None
    label: str


async def look_at_app(app: App, seen: Seen | None, desk: Desk) -> Look:
    async with desk.guard() as guard:
        connector, now = guard.connectors[app.connector], guard.now()
        await connector.tools()
        if connector.profile.tool(app.tool).effect_of(app.arguments) != "read":
            raise SourceError("not_a_read", app.tool)
        result = await Reader(desk.store, guard, app.connector).read(app.tool, app.arguments)
        things = {id_of(thing): thing for thing in things_in(result, connector)}
        if len(things) > MOST_KEPT:
            raise SourceError("too_many_things", f"{MOST_KEPT:,}")
        news = []
        if seen:
            own = OwnWrites.since(datetime.fromisoformat(seen["at"]) - WRITE_SLACK, app.connector, desk.store, guard)
            news = list(_news(things, seen, own, now))
    return Look(_seen(things, seen["contents"] if seen else {}, now), news)


def _seen(things: dict[str, Entity], earlier: dict[str, str], now: datetime) -> Seen:
    """Things that have left the listing are remembered, since they may come back into it."""
    contents = {key: content_of(thing) for key, thing in things.items()}
    contents |= {key: content for key, content in earlier.items() if key not in contents}
    listed = {
        key: _Listed(one_line(thing.id), thing.kind, thing.at.timestamp() if thing.at else None, one_line(told(thing)))
        for key, thing in things.items()
    }
    return {"at": now.isoformat(), "contents": dict(islice(contents.items(), MOST_KEPT)), "listed": listed}


def _news(things: dict[str, Entity], seen: Seen, own: OwnWrites, now: datetime) -> Iterator[str]:
    listed = {key: _Listed(*kept) for key, kept in seen["listed"].items()}
    left = [old for key, old in listed.items() if key not in things]
    oldest = min((old.at for old in listed.values() if old.at), default=0) if left else 0
    for key, thing in things.items():
        # A line has no identity but its text, so one that comes back is a value that has changed back.
        known = None if thing.kind == LINE and key not in listed else seen["contents"].get(key)
        # When one of the latest twenty is deleted, an older one moves up into its place.
        moved_up = not known and thing.kind not in PLANNED and thing.at and thing.at.timestamp() < oldest
        if known != content_of(thing) and not (moved_up or own.made(thing) or (known and own.touched(thing.id))):
            yield f"{'-' if thing.gone else '~' if known else '+'} {told(thing)}"
    for old in left:
        was_cancelled = old.kind == "event" and (old.at or 0) > now.timestamp() and not own.touched(old.id)
        if was_cancelled or (old.kind == LINE and not own.entries):
            yield f"- {old.label}"
