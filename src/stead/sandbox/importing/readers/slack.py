"""A Slack export: users.json, the lists of conversations, and a folder of daily files for each conversation."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from stead.config.errors import BadInputError
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.importing.files import Tree, open_tree
from stead.sandbox.importing.readers.slack_shapes import Channel, Post, Profile, User, parse
from stead.sandbox.importing.source import UNDATED, Context, Options, Sighting, Source
from stead.sandbox.records import Account, Attachment, Connection, Conversation, Message, Reaction, Record, Workspace
from stead.sandbox.twins._slack_api import emoji_named

LISTS = ("channels", "groups", "mpims", "dms")
_NOTICES = re.compile(r"(channel|group)_\w+|message_(changed|deleted)|(un)?pinned_item|bot_(add|remove)")
_MENTION = re.compile(r"<([@#])([\w-]+)(\|[^<>]*)?>")


@dataclass(frozen=True)
class _Chat:
    listed_in: str
    channel: Channel
    posts: list[Post]


def root_of(tree: Tree) -> PurePosixPath | None:
    """The top, or the one folder that holds everything."""
    roots = (name.parent for name in tree if name.name in ("users.json", "channels.json") and len(name.parts) <= 2)
    return next((root for root in roots if all(name.is_relative_to(root) for name in tree)), None)


def read(path: Path, options: Options) -> Source:
    tree = open_tree(path)
    root = root_of(tree)
    if root is None or root / "users.json" not in tree:
        raise BadInputError(f"{path} is not a whole Slack export: it has no users.json.")
    users = {user.id: user for user in parse(tree[root / "users.json"], User, options)}
    chats, notes = _chats(tree, root, options)
    users |= _unlisted(users, chats)
    people = {id: user.sighting for id, user in users.items() if not user.automated}
    return Source(
        records=lambda context: _Writer(context, users, people).records(chats),
        people=list(people.values()),
        owner=people.get(_in_every_direct_chat(chats)),
        needs_user=True,
        notes=notes,
    )


def _chats(tree: Tree, root: PurePosixPath, options: Options) -> tuple[list[_Chat], list[str]]:
    days = defaultdict(list)
    for name, file in tree.items():
        if name.parent.parent == root and name.parent != root and name.suffix.lower() == ".json":
            days[normalize("NFC", name.parent.name)].append(file)
    chats = []
    for listed_in in LISTS:
        listing = tree.get(root / f"{listed_in}.json")
        for channel in parse(listing, Channel, options) if listing else ():
            if not channel.name and listed_in != "dms":
                raise BadInputError(f"{tree[root / f'{listed_in}.json'].label}: the channel {channel.id} has no name.")
            files = days.pop(normalize("NFC", channel.name), []) + days.pop(channel.id, [])
            posts = [post for file in files for post in parse(file, Post, options)]
            chats.append(_Chat(listed_in, channel, [post for post in posts if not _NOTICES.fullmatch(post.subtype)]))
    return chats, [f"Slack: no list of conversations names these folders: {', '.join(days)}."] if days else []


def _unlisted(users: dict[str, User], chats: list[_Chat]) -> dict[str, User]:
    """Bots, and people of other workspaces in shared channels, are not in users.json."""
    found = {id: User(id=id, is_restricted=True) for chat in chats for id in chat.channel.members}
    for post in (post for chat in chats for post in chat.posts):
        if post.user_profile or post.username or post.author not in found:
            profile = post.user_profile or Profile(real_name=post.username)
            found[post.author] = User(id=post.author, profile=profile, is_bot=not post.user, is_restricted=True)
    return {id: user for id, user in found.items() if id not in users}


def _in_every_direct_chat(chats: list[_Chat]) -> str:
    direct = [set(chat.channel.members) - {"USLACKBOT"} for chat in chats if chat.listed_in == "dms"]
    counts = Counter(member for members in direct for member in members)
    everywhere = [member for member, count in counts.items() if count == len(direct)]
    return everywhere[0] if len(everywhere) == 1 else ""


class _Writer:
    def __init__(self, context: Context, users: dict[str, User], people: dict[str, Sighting]) -> None:
        self._context, self._users, self._people = context, users, people
        self._team = context.ledger.id("slack", "workspace", "", UNDATED)

    def records(self, chats: list[_Chat]) -> Iterator[Record]:
        mine = [id for id, sighting in self._people.items() if self._context.mine([sighting])]
        login = self._id("account", min(mine, key=lambda id: self._users[id].deleted))
        yield Workspace(app="slack", id=self._team, at=UNDATED, name="Workspace")
        yield Connection(app="slack", id="slack", parent=login, at=UNDATED, twin="slack")
        yield from map(self._account, self._users.values())
        for chat in chats:
            yield (conversation := self._conversation(chat))
            for post in sorted(chat.posts, key=lambda post: float(post.ts)):
                yield self._message(chat, conversation.id, post)

    def _id(self, kind: str, real: str) -> str:
        ledger = self._context.ledger
        return real if ledger.keep_names else ledger.id("slack", kind, real, UNDATED)

    def _message_id(self, chat: _Chat, ts: str) -> str:
        """Slack's `ts` is unique in a channel, and a world needs it unique in the app."""
        ledger = self._context.ledger

        def unused(place: int) -> str:
            id = Decimal(ts)
            while ledger.get("slack times", f"{id:.6f}") is not None:
                id += Decimal("0.000001")
            ledger.put("slack times", f"{id:.6f}", "")
            return f"{id:.6f}"

        return ledger.assign("slack messages", f"{chat.channel.id}/{ts}", unused)

    def _account(self, user: User) -> Account:
        who = user.sighting
        return Account(
            app="slack",
            id=self._id("account", user.id),
            parent="" if user.automated else self._context.people[who],
            at=UNDATED,
            name=who.name or user.name or "Unknown",
            handle=user.name or who.name.lower().replace(" ", ".") or "unknown",
            role=user.role,
            email=next(iter(who.emails), ""),
            bio=who.title,
            active=not user.deleted,
        )

    def _conversation(self, chat: _Chat) -> Conversation:
        channel, direct = chat.channel, chat.listed_in == "dms"
        outside = any(self._users[member].role == "guest" for member in channel.members)
        return Conversation(
            app="slack",
            id=self._id("direct" if direct else "conversation", channel.id),
            parent=self._team,
            at=datetime.fromtimestamp(channel.created, UTC) if channel.created else UNDATED,
            kind="direct" if direct else "group",
            name="" if direct else channel.name,
            topic=self._text(channel.topic.value or channel.purpose.value),
            members=tuple(self._id("account", member) for member in channel.members),
            private=chat.listed_in != "channels" or channel.is_private,
            external=outside or channel.is_ext_shared,
            archived=channel.is_archived,
        )

    def _message(self, chat: _Chat, parent: str, post: Post) -> Message:
        reactions = (Reaction(_emoji(r.name), tuple(self._id("account", u) for u in r.users)) for r in post.reactions)
        return Message(
            app="slack",
            id=self._message_id(chat, post.ts),
            parent=parent,
            at=self._time(post.ts),
            author=self._id("account", post.author),
            text=self._text(post.text or "\n".join(card.text or card.fallback for card in post.attachments)),
            reply_to=self._thread(chat, post),
            edited=self._time(post.edited.ts) if post.edited else None,
            reactions=tuple(reactions),
            attachments=tuple(Attachment(file.name, file.mimetype, file.size) for file in post.files if file.name),
            pinned=bool(post.pinned_to) or any(pin.id == post.ts for pin in chat.channel.pins),
        )

    def _thread(self, chat: _Chat, post: Post) -> str:
        """A reply whose thread began before any export stands alone, or it would never show."""
        first = self._context.ledger.get("slack messages", f"{chat.channel.id}/{post.thread_ts}")
        return first if first and post.thread_ts != post.ts else ""

    def _time(self, ts: str) -> datetime:
        return datetime.fromtimestamp(float(ts), self._context.zone)

    def _text(self, text: str) -> str:
        def mention(found: re.Match[str]) -> str:
            return f"<{found[1]}{self._id('account' if found[1] == '@' else 'conversation', found[2])}{found[3] or ''}>"

        return re.sub("&(amp|lt|gt);", lambda found: html.unescape(found[0]), _MENTION.sub(mention, text))


def _emoji(name: str) -> str:
    name = name.partition("::")[0]  # a skin tone follows
    try:
        return emoji_named(name)
    except RefusedError:
        return name
