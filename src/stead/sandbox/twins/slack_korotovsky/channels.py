"""Channels and people."""

from base64 import b64decode, b64encode
from operator import attrgetter
from typing import Annotated

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Account, Conversation
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins import _slack_api as api
from stead.sandbox.twins.slack_korotovsky import server
from stead.sandbox.twins.slack_korotovsky.server import Channel, Cursor, Number, Row, Text, tool

_COLUMNS = "ID,Name,Topic,Purpose,MemberCount,Cursor"
_SEARCHED = {"name": 1, "topic": 2, "purpose": 3}
_TYPES = ("public_channel", "private_channel", "im", "mpim")

Types = Annotated[Text, doc("Any of public_channel, private_channel, im and mpim, with commas between.")]
PageSize = Annotated[Number, doc("How many to return, at most 999.")]


@tool("channel_types", reads=True)
def channels_list(
    session: Session,
    channel_types: Types = "",
    cursor: Cursor = "",
    limit: PageSize = 100,
    query: Annotated[Text, doc("Keep only channels that contain this text.")] = "",
    query_targets: Annotated[Text, doc("Where to look for it: name, topic, purpose, with commas between.")] = "name",
    sort: Annotated[Text, doc("popularity puts the largest first, within each page.")] = "",
) -> str:
    """List channels and direct chats as CSV, with their ids, topics and sizes."""
    after, size = _decoded(cursor), _page_size("channels_list", limit)
    found = sorted((c for c in _of_types(session, channel_types) if c.id > after), key=attrgetter("id"))
    if query:
        columns = [_SEARCHED[name] for name in _items(query_targets.lower()) if name in _SEARCHED] or [1]
        found = [c for c in found if any(query.lower() in _row(session, c)[column].lower() for column in columns)]
    page = chat.shown(session, found[:size])
    following = b64encode(page[-1].id.encode()).decode() if len(found) > size else ""
    if sort in ("", "popularity"):
        page.sort(key=lambda channel: -len(channel.members))
    return server.paged_table(_COLUMNS, [server.line(_row(session, channel)) for channel in page], following)


@tool(reads=True)
def channels_me(session: Session, channel_types: Types = "", cursor: Cursor = "", limit: PageSize = 100) -> str:
    """List the channels that you have joined, as CSV."""
    mine = [channel for channel in _of_types(session, channel_types) if chat.is_member(session, channel)]
    # The server asks Slack for 200 at a time, so the cursor skips what a smaller limit cut off.
    size = _page_size("channels_me", limit)
    page, following = api.page(mine, "team", cursor, -(-size // 200) * 200)
    return server.paged_table(_COLUMNS, [server.line(_row(session, channel)) for channel in page[:size]], following)


@tool("channel_id", repeats=True)
def conversations_join(session: Session, channel_id: Channel = "") -> str:
    """Join a public channel."""
    return f"Successfully joined {chat.join(session, _channel(session, channel_id)).id}"


@tool("channel_id")
def conversations_leave(session: Session, channel_id: Channel = "") -> str:
    """Leave a channel. Coming back to a private one takes an invitation."""
    channel = _channel(session, channel_id)
    if not chat.is_member(session, channel):
        return f"Not a member of {channel.id}"
    if channel.name == "general":
        raise worded("failed to leave conversation: cant_leave_general")
    return f"Successfully left {chat.leave(session, channel).id}"


@tool("query", reads=True)
def users_search(
    session: Session,
    query: Annotated[Text, doc("Part of a name or mail address, or a user's id.")] = "",
    limit: Annotated[Number, doc("How many to return, at most 100.")] = 10,
) -> str:
    """Find people, as CSV with their ids, titles, addresses and the id of your direct chat with each."""
    server.require("is required", query=(query := query.strip()))
    found = [account for account in chat.accounts(session) if _fits(account, query)]
    if not found:
        return "No users found matching the query."
    directs = {chat.other_member(session, channel): channel.id for channel in _of_types(session, "im")}
    rows = []
    for account in found[: min(int(limit), 100) if limit >= 1 else 10]:
        title = person.title if (person := session.person(account)) else ""
        names = [account.handle, account.name, account.handle]
        rows.append([account.id, *names, account.email, title, directs.get(account.id, "")])
    return server.table("UserID,UserName,RealName,DisplayName,Email,Title,DMChannelID", rows)


def _page_size(name: str, limit: float) -> int:
    if limit <= -1:
        cause = f"runtime error: slice bounds out of range [:{int(limit)}]"
        raise worded(f"panic recovered in {name} tool handler: {cause}")
    return min(int(limit), 999) or 100


def _fits(account: Account, query: str) -> bool:
    fields = (account.handle, account.name, account.email)
    return account.active and (query == account.id or any(query.lower() in field.lower() for field in fields))


def _channel(session: Session, channel_id: str) -> Conversation:
    server.require("is required", channel_id=channel_id)
    return chat.conversation(session, server.resolve(session, channel_id, "failed to resolve channel: "))


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def _of_types(session: Session, types: str) -> list[Conversation]:
    wanted = [name for name in _items(types) if name in _TYPES] or _TYPES[:2]
    return [channel for channel in server.known_channels(session) if _type(channel) in wanted]


def _type(channel: Conversation) -> str:
    return "im" if channel.kind == "direct" else "private_channel" if channel.private else "public_channel"


def _decoded(cursor: str) -> str:
    """A bad cursor starts from the top."""
    try:
        return b64decode(cursor, validate=True).decode()
    except ValueError:
        return ""


def _row(session: Session, channel: Conversation) -> Row:
    other = session.get(Account, chat.other_member(session, channel)) if channel.kind == "direct" else None
    purpose = f"DM with {other.name}" if other else ""
    return [channel.id, server.channel_name(session, channel), channel.topic, purpose, str(len(channel.members))]
