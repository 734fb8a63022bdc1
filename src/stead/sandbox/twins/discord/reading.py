"""Servers, channels and messages."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.ids import DISCORD_EPOCH_MS
from stead.sandbox.records import Account, Conversation, Message, Workspace
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins._indented import indented
from stead.sandbox.twins.discord import server
from stead.sandbox.twins.discord.server import ChannelId, GuildId, twin

Json = dict[str, Any]
Point = Annotated[str | None, doc("A message's id or an ISO 8601 time.")]
Has = Literal["link", "embed", "file", "poll", "image", "video", "sound", "sticker", "snapshot"]

_CHANNEL_TYPES = ("text", "voice", "category", "forum", "announcement", "stage")
_MEDIA = {"file": "", "image": "image/", "video": "video/", "sound": "audio/"}


@twin.tool()
def discord_list_servers(session: Session) -> str:
    """List the servers that you are in, with their ids."""
    guilds = [{"id": g.id, "name": g.name, "icon": None} for g in session.all(Workspace) if chat.belongs(session, g)]
    return indented(guilds) if guilds else "No servers found. The bot is not a member of any servers."


@twin.tool()
def discord_get_server_info(session: Session, guild_id: GuildId) -> str:
    """Show a server's size and its channels, with their ids and topics."""
    guild = server.guild(session, guild_id)
    text = [
        {
            "id": c.id,
            "name": c.name,
            "type": "GuildText",
            "categoryId": None,
            "position": place,
            "topic": c.topic or None,
        }
        for place, c in enumerate(chat.shown(session, session.children(Conversation, guild.id)))
    ]
    details: Json = {kind: text if kind == "text" else [] for kind in _CHANNEL_TYPES}
    count = {kind: len(channels) for kind, channels in details.items()}
    return indented(
        {
            "id": guild.id,
            "name": guild.name,
            "description": None,
            "icon": None,
            "owner": next(iter(guild.admins), None),
            "createdAt": _iso(guild.at),
            "memberCount": len(guild.members) or "unknown",
            "channels": {"count": count | {"total": len(text)}, "details": details | {"all": text}},
            "features": [],
            "premium": {"tier": 0, "subscriptions": 0},
        }
    )


@twin.tool()
def discord_read_messages(
    session: Session,
    channel_id: ChannelId,
    limit: Annotated[float, doc("How many.", ge=1, le=100)] = 50,
    before: Point = None,
    after: Point = None,
    around: Point = None,
) -> str:
    """Read a channel's latest messages, oldest first; or those before, after or around one point."""
    found = _window(chat.messages(session, server.channel(session, channel_id)), int(limit), before, after, around)
    if not found:
        return "No messages found in channel"
    messages = [
        _message(session, message)
        | {"attachments": len(message.attachments), "embeds": 0, "replyTo": message.reply_to or None}
        for message in found
    ]
    return indented({"channelId": channel_id, "messageCount": len(messages), "messages": messages})


@twin.tool()
def discord_search_messages(
    session: Session,
    guild_id: GuildId,
    content: Annotated[str | None, doc("Words that a message must contain.")] = None,
    author_id: str | None = None,
    mentions: Annotated[str | None, doc("The id of a user that it mentions.")] = None,
    has: Has | None = None,
    max_id: Annotated[str | None, doc("Only before this message.")] = None,
    min_id: Annotated[str | None, doc("Only after this message.")] = None,
    channel_id: str | None = None,
    pinned: bool | None = None,
    author_type: Literal["user", "bot", "webhook"] | None = None,
    sort_by: Literal["timestamp", "relevance"] | None = None,
    sort_order: Literal["desc", "asc"] | None = None,
    limit: Annotated[float | None, doc("How many: 25 if left out, and at most 100.")] = None,
    offset: float | None = None,
) -> str:
    """Search one server's messages, newest first."""
    start, size = int(offset or 0), int(limit or 25)
    if start < 0 or not 0 < size <= 100:
        raise RefusedError("invalid", "limit")
    channels = session.children(Conversation, server.guild(session, guild_id).id)
    words = f"{content or ''} {f'<@{mentions}>' if mentions else ''}"
    newest, oldest = _snowflake(max_id) if max_id else None, _snowflake(min_id) if min_id else None

    def fits(message: Message) -> bool:
        return (
            (not author_id or message.author == author_id)
            and pinned in (None, message.pinned)
            and (has is None or _has(message, has))
            and (author_type is None or author_type == ("bot" if _author(session, message)["bot"] else "user"))
            and (newest is None or _position(message) < newest)
            and (oldest is None or _position(message) > oldest)
        )

    found = chat.search(session, [c for c in channels if not channel_id or c.id == channel_id], words, fits)
    page = (found[::-1] if sort_order == "asc" else found)[start : start + size]
    hits = [[_message(session, m) | {"channel_id": m.parent, "pinned": m.pinned, "hit": True}] for m in page]
    return indented({"total_results": len(found), "messages": hits})


def _window(
    messages: Sequence[Message], size: int, before: str | None, after: str | None, around: str | None
) -> Sequence[Message]:
    if around:
        start = max(bisect_left(messages, _snowflake(around), key=_position) - size // 2, 0)
    elif after:
        start = bisect_right(messages, _snowflake(after), key=_position)
    else:
        return messages[: bisect_left(messages, _snowflake(before), key=_position) if before else None][-size:]
    return messages[start : start + size]


def _position(message: Message) -> int:
    return int(message.id) if message.id.isdecimal() else _first_id_at(message.at)


def _first_id_at(time: datetime) -> int:
    return (int(time.timestamp() * 1000) - DISCORD_EPOCH_MS) << 22


def _snowflake(point: str) -> int:
    try:
        if point.isdecimal():
            return int(point)
        time = datetime.fromisoformat(point)
        return _first_id_at(time if time.tzinfo else time.replace(tzinfo=UTC))
    except ValueError:
        raise RefusedError("invalid", "time", point) from None


def _has(message: Message, kind: Has) -> bool:
    if kind == "link":
        return "http://" in message.text or "https://" in message.text
    return kind in _MEDIA and any(file.media_type.startswith(_MEDIA[kind]) for file in message.attachments)


def _author(session: Session, message: Message) -> Json:
    author = session.get(Account, message.author)
    name = author.handle if author else "Deleted User"
    return {"id": message.author, "username": name, "bot": author is not None and author.role == "bot"}


def _message(session: Session, message: Message) -> Json:
    return {
        "id": message.id,
        "content": message.text,
        "author": _author(session, message),
        "timestamp": _iso(message.at),
    }


def _iso(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z"
