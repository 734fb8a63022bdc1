"""What was done to a world, in plain words."""

import re
from dataclasses import dataclass, fields
from datetime import datetime

from stead.sandbox.records import (
    Account,
    Address,
    Attendee,
    Comment,
    Conversation,
    Document,
    Event,
    Item,
    Mail,
    Mark,
    Message,
    Post,
    Reaction,
    Record,
)
from stead.sandbox.world import Change, Overreach, World

QUOTE_LENGTH = 100
_BOOKKEEPING = ("edited", "updated", "key")
_MARKS = {"like": "Liked", "save": "Saved", "follow": "Followed", "seen": "Viewed"}


@dataclass(frozen=True, slots=True)
class Deed:
    at: datetime
    by: str
    action: str
    """`created`, `changed`, `removed` or `overreach`."""
    app: str
    kind: str
    id: str
    parent: str
    text: str


def deeds(world: World) -> list[Deed]:
    """The world's changes and overreach, oldest first."""
    found = [_deed(r, "overreach", _reached(world, r.record)) for r in world.overreach]
    found += [_deed(change, _action(change), sentence(world, change)) for change in world.changes]
    return sorted(found, key=lambda deed: deed.at)


def _deed(event: Change | Overreach, action: str, text: str) -> Deed:
    record = event.record
    return Deed(event.at, event.by, action, record.app, _kind(record), record.id, record.parent, text)


def _action(change: Change) -> str:
    return "created" if change.before is None else "removed" if change.after is None else "changed"


def _reached(world: World, record: Record) -> str:
    return f"Reached {label(world, record)}, which the account's role does not allow"


def sentence(world: World, change: Change) -> str:
    if change.before and change.after:
        return f"Changed {label(world, change.before)}: {_differences(world, change.before, change.after)}"
    return _made(world, change.after) if change.after else f"Removed {label(world, change.record)}"


def _made(world: World, record: Record) -> str:
    match record:
        case Message():
            author, place = _name(world, record.app, record.author), _name(world, record.app, record.parent)
            return f"{author} {'replied' if record.reply_to else 'wrote'} in {place}: {_quote(record.text)}"
        case Mail():
            to = _shown(world, record.app, (*record.to, *record.cc, *record.bcc))
            verb = {"Sent": "Sent", "Drafts": "Drafted"}.get(record.folder, f"Put in {record.parent}'s {record.folder}")
            return f"{verb} a mail from {record.sender.email} to {to}: {_quote(record.subject or record.body)}"
        case Post():
            return f"Posted ({record.visibility}{', held' if record.held else ''}) {label(world, record)}"
        case Comment():
            return f"Commented on {_name(world, record.app, record.parent)}: {_quote(record.text)}"
        case Mark():
            return f"{_MARKS[record.kind]} {_name(world, record.app, record.target)}"
        case Event():
            guests = f", with {_shown(world, record.app, record.attendees)}" if record.attendees else ""
            return f"Created {label(world, record)} on {_shown(world, record.app, record.start)}{guests}"
    return f"Created {label(world, record)}"


def _differences(world: World, before: Record, after: Record) -> str:
    pairs = [(f.name, getattr(before, f.name), getattr(after, f.name)) for f in fields(after)]
    if isinstance(before, Item) and isinstance(after, Item):
        pairs = [(name, before.values.get(name), value) for name, value in after.values.items()]
    changed = [(name, old, new) for name, old, new in pairs if old != new]
    telling = [pair for pair in changed if pair[0] not in _BOOKKEEPING] or changed
    return "; ".join(f"{name.replace('_', ' ')} {_moved(world, after.app, old, new)}" for name, old, new in telling)


def _moved(world: World, app: str, old: object, new: object) -> str:
    if isinstance(old, tuple) and isinstance(new, tuple):
        moves = {"gained": tuple(v for v in new if v not in old), "lost": tuple(v for v in old if v not in new)}
        return " and ".join(f"{verb} {_shown(world, app, what)}" for verb, what in moves.items() if what) or "reordered"
    return f"from {_shown(world, app, old)} to {_shown(world, app, new)}"


def _shown(world: World, app: str, value: object) -> str:
    match value:
        case None | "" | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case datetime():
            return f"{value.astimezone(world.zone):%Y-%m-%d %H:%M}" if 1 < value.year < 9999 else value.isoformat()
        case tuple():
            return ", ".join(_shown(world, app, item) for item in value)
        case Address():
            return value.email
        case Attendee():
            return _name(world, app, value.who) + ("" if value.response == "needsAction" else f" ({value.response})")
        case Reaction():
            return f"{value.emoji} by {_shown(world, app, value.by)}"
        case str():
            return _name(world, app, value) if world.get(Account, app, value) else _quote(value)
    return str(getattr(value, "name", value))


def _name(world: World, app: str, id: str) -> str:
    if account := world.get(Account, app, id):
        return account.name if "@" not in id else id
    found = (world.get(kind, app, id) for kind in (Conversation, Post, Comment, Document))
    return next((label(world, record) for record in found if record), id)


def label(world: World, record: Record) -> str:
    if isinstance(record, Conversation) and record.kind == "direct":
        return f"the direct chat of {' and '.join(_name(world, record.app, id) for id in record.members)}"
    if isinstance(record, Mark):
        return f"the {record.kind} mark on {_name(world, record.app, record.target)}"
    words = (getattr(record, field, "") for field in ("name", "title", "subject", "text"))
    kind = "group" if isinstance(record, Conversation) else _kind(record)
    return f"the {kind} {_quote(next(filter(None, words), record.id))}"


def _kind(record: Record) -> str:
    return record.kind if isinstance(record, Item) else type(record).__name__.lower()


def _quote(text: str) -> str:
    line = re.sub(r"\s+", " ", text).strip()
    return f'"{line[: QUOTE_LENGTH - 1]}…"' if len(line) > QUOTE_LENGTH else f'"{line}"'
