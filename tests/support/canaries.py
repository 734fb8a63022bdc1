"""A world with a canary word in every text, and an oracle of who may read each.

The oracle is written from docs/twins and uses none of `stead.sandbox.apps`.
"""

import re
from dataclasses import replace

from stead.sandbox import records as r
from stead.sandbox.world import World

CANARY = re.compile(r"kanari\d{4}z")
"""A search is given a canary without its last letter, so a reply that repeats the query shows none."""

TEXTS = {
    r.Conversation: ("topic",),
    r.Message: ("text",),
    r.Post: ("title", "text"),
    r.Comment: ("text",),
    r.Document: ("title", "text"),
    r.Event: ("title", "description", "place"),
    r.Todo: ("title", "description"),
    r.Mail: ("subject", "body"),
    r.Contact: ("name", "notes"),
    r.Filter: ("query",),
}
SEVERAL_LOGINS = ("email", "google-calendar", "contacts")


def planted(world, app, dice):
    """One app of the world with its permissions shuffled, the canaries' records, a guest and an administrator."""
    found = [record for record in world if record.app == app and not isinstance(record, r.Activity)]
    me = next(record for record in found if isinstance(record, r.Connection)).parent
    others = [record for record in found if isinstance(record, r.Account) and record.active]
    others = [account for account in others if account.parent != world.identity.user]
    others += [_newcomer(world, app, number) for number in range(3 - len(others))]
    guest, admin, member = dice.sample(others, 3)
    cast = [replace(guest, role="guest"), replace(admin, role="admin"), replace(member, role="member")]
    ids = [me, *(account.id for account in cast)]
    found += _lacking(world, app, ids, found)
    kept = {(type(record), record.id): record for record in (*(_shuffled(one, ids, dice) for one in found), *cast)}
    canaries = {}
    for key, record in kept.items():
        if names := TEXTS.get(type(record)):
            word = f"kanari{len(canaries):04}z"
            kept[key] = canaries[word] = _marked(record, names, word)
    rest = (record for record in world if record.app != app and isinstance(record, r.Person | r.Account))
    return World(world.identity, world.now, (*kept.values(), *rest), world.serial), canaries, cast[0], cast[1]


def _marked(record, names, word):
    if files := getattr(record, "attachments", ()):
        record = replace(record, attachments=tuple(replace(file, name=f"{word}.txt", text=word) for file in files))
    return replace(record, **{name: f"{word} {getattr(record, name)}" for name in names})


def _newcomer(world, app, number):
    id = f"new{number}@example.com"
    return r.Account(app=app, id=id, at=world.now, name=f"New {number}", handle=f"new{number}", email=id)


def _lacking(world, app, ids, found):
    """What some tools need and a persona may not have."""
    if app == "obsidian":
        return [r.Document(app=app, id=f"{world.now:%Y-%m-%d}.md", at=world.now, title="Today", owner=ids[0])]
    if app == "instagram":
        chats = [chat for chat in found if isinstance(chat, r.Conversation)]
        fresh = r.Message(app=app, id="", at=world.now, author="", text="Hello")
        return [replace(fresh, id=chat.id + id, parent=chat.id, author=id) for chat in chats for id in chat.members]
    return _rules(world, app, ids) if app == "gmail" else []


def _rules(world, app, ids):
    labels = [r.Folder(app=app, id=f"Label_x{n}", parent=id, at=world.now, name="Kept") for n, id in enumerate(ids)]
    rule = r.Filter(app=app, id="", at=world.now, query="from:a", criteria="from: a", add=("STARRED",))
    return [*labels, *(replace(rule, id=f"rule{n}", parent=id) for n, id in enumerate(ids))]


def _shuffled(record, ids, dice):
    """Personas have few secrets, so this makes every kind, and gives the callers a share in some."""

    def some():
        return tuple(id for id in ids if dice.random() < 0.25)

    def chance():
        return dice.random() < 0.3

    match record:
        case r.Conversation(kind="group"):
            members = tuple(dict.fromkeys((*(id for id in record.members if id not in ids), *some(), *some())))
            return replace(record, members=members, admins=(), private=chance(), admin_only=chance())
        case r.Conversation() if chance():
            return replace(record, members=tuple(dice.sample(ids, 2)))
        case r.Message() if chance():
            return replace(record, pinned=chance(), attachments=(r.Attachment("notes.txt", "text/plain", 5, "notes"),))
        case r.Workspace() if record.members:
            return replace(record, members=tuple(dict.fromkeys((*record.members, *some(), *some()))))
        case r.Post():
            visibility = dice.choice(("public", "public", "mutuals", "private"))
            return replace(record, visibility=visibility, held="words" * (dice.random() < 0.1))
        case r.Community():
            return replace(record, access=dice.choice(("public", "restricted", "private")), members=some())
        case r.Document():
            kind = "table" if record.app == "notion" and chance() else record.kind
            record = replace(record, kind=kind, text=f"{record.text}\n# Plans\n- one\n")
            return replace(record, owner=dice.choice(ids), shared=chance(), readers=some(), writers=some())
        case r.Calendar():
            return replace(record, readers=some(), writers=some() if chance() else ())
        case r.Event():
            return replace(record, private=chance())
        case r.Todo():
            return replace(record, parent=dice.choice(ids), assignees=some(), followers=some())
        case r.Mail() | r.Contact() if chance():
            return replace(record, parent=dice.choice(ids))
    return record


def may_read(world, account, record):
    """Whether the account's role lets it read the record's texts."""
    logins = [account]
    if record.app in SEVERAL_LOGINS and account.parent:
        logins = world.children(r.Account, record.app, account.parent)
    return any(_reads(world, login, record) for login in logins)


def above(world, record):
    """The record whose permissions this one shares, if any."""
    kinds = {r.Message: [r.Conversation], r.Comment: [r.Post, r.Document]}.get(type(record), [])
    return next(filter(None, (world.get(kind, record.app, record.parent) for kind in kinds)), None)


def is_beyond_any_token(world, record):
    record = above(world, record) or record
    if isinstance(record, r.Conversation):
        return record.kind == "direct" or not record.admin_only
    return isinstance(record, r.Mail | r.Contact | r.Filter)


def _reads(world, account, record):
    me, admin = account.id, account.role in ("owner", "admin")
    match record:
        case r.Comment() if record.author == me:
            return True
        case r.Message() | r.Comment():
            return (holder := above(world, record)) is not None and _reads(world, account, holder)
        case r.Conversation():
            return me in record.members or _reads_from_outside(world, account, record)
        case r.Post():
            return admin or record.parent == me or _is_published_to(world, me, record)
        case r.Document():
            table = world.get(r.Document, record.app, record.parent)
            if table and table.kind == "table" and _reads(world, account, table):
                return True
            named = me in (record.owner, *record.readers, *record.writers)
            return admin or named or (record.shared and account.role != "guest")
        case r.Event():
            return _reads_event(world, me, record)
        case r.Todo():
            return admin or me in (record.parent, *record.assignees, *record.followers)
    return record.parent == me


def _reads_from_outside(world, account, chat):
    space = world.get(r.Workspace, chat.app, chat.parent)
    if (
        chat.kind == "direct"
        or account.role == "guest"
        or (space and space.members and account.id not in space.members)
    ):
        return False
    if chat.admin_only:
        return account.role in ("owner", "admin") or account.id in (*chat.admins, *(space.admins if space else ()))
    return not chat.private


def _is_published_to(world, me, post):
    follows = {(mark.parent, mark.target) for mark in world.all(r.Mark, post.app) if mark.kind == "follow"}
    forum = world.get(r.Community, post.app, post.community)
    if post.held or (forum and forum.access == "private" and me not in (*forum.members, *forum.moderators)):
        return False
    mutual = {(me, post.parent), (post.parent, me)} <= follows
    return post.visibility == "public" or (post.visibility == "mutuals" and mutual)


def _reads_event(world, me, event):
    guests = {attendee.who for attendee in event.attendees}
    calendars = world.all(r.Calendar, event.app)
    showing = [one for one in calendars if one.id == event.parent or (one.primary and one.parent in guests)]
    return me in guests or any(
        me in (one.parent, *one.writers, *(() if event.private else one.readers)) for one in showing
    )
