"""Reading and posting messages, reactions and files."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from itertools import dropwhile, islice, takewhile
from typing import Annotated, Any

from dateutil.relativedelta import relativedelta
from pydantic_core import from_json

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Conversation, Message
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import as_json
from stead.sandbox.twins import _slack_api as api
from stead.sandbox.twins.slack_korotovsky import server
from stead.sandbox.twins.slack_korotovsky.server import Channel, Cursor, Flag, Text, tool

Limit = Annotated[
    Text, doc('A string: a count such as "50", or a span such as "1d", "2w" or "1m". Omit with a cursor.')
]
Activity = Annotated[Flag, doc("Whether to include notices of people joining and leaving.")]
Timestamp = Annotated[Text, doc("The message's MsgID, such as 1700000000.000100.")]
Emoji = Annotated[Text, doc("An emoji's name, such as thumbsup.")]

Entry = tuple[Message, bool]
"""A message, and whether it has replies."""

_SECTION_LIMIT = 3000


@tool("channel_id", reads=True, limit="1d")
def conversations_history(
    session: Session,
    channel_id: Channel = "",
    cursor: Cursor = "",
    include_activity_messages: Activity = False,
    limit: Limit = "",
) -> str:
    """Read a channel or direct chat as CSV, newest first. Replies in threads are left out."""
    server.require("must be a string", channel_id=channel_id)
    size, since = _window(session, limit, cursor)
    entries = ((message, bool(replies)) for message, replies in api.timeline(session, _channel(session, channel_id)))
    return _page(session, takewhile(lambda entry: not since or entry[0].at > since, entries), cursor, size)


@tool("channel_id", "thread_ts", reads=True, limit="1d")
def conversations_replies(
    session: Session,
    channel_id: Channel = "",
    thread_ts: Timestamp = "",
    cursor: Cursor = "",
    include_activity_messages: Activity = False,
    limit: Limit = "",
) -> str:
    """Read a thread as CSV: its first message, then the replies."""
    server.require("must be a string", channel_id=channel_id, thread_ts=thread_ts)
    size, since = _window(session, limit, cursor)
    thread = api.thread(session, _channel(session, channel_id), thread_ts)
    return _page(session, ((m, len(thread) > 1) for m in thread if not since or m.at > since), cursor, size)


@tool("channel_id")
def conversations_add_message(
    session: Session,
    channel_id: Annotated[Text, doc("A channel's id or #name, or a user's id for a direct message.")] = "",
    text: Annotated[Text, doc("The message.")] = "",
    thread_ts: Annotated[Text, doc("To reply in a thread, the MsgID of its first message.")] = "",
    content_type: Annotated[Text, doc("text/markdown or text/plain.")] = "text/markdown",
    blocks: Annotated[Text, doc("Block Kit blocks as a JSON array, in place of text.")] = "",
) -> str:
    """Post a message to a channel, a person or a thread."""
    server.require("must be a string", channel_id=channel_id)
    to = server.resolve(session, channel_id)
    if thread_ts and "." not in thread_ts:
        raise worded("thread_ts must be a valid timestamp in format 1234567890.123456")
    posted = api.post(session, to, _content(text, content_type, blocks), thread_ts)
    place = f" in thread {thread_ts}" if thread_ts else ""
    return f"Successfully posted message to channel {posted.parent}{place} (ts={posted.id})"


@tool("channel_id", "timestamp", "emoji")
def reactions_add(session: Session, channel_id: Channel = "", timestamp: Timestamp = "", emoji: Emoji = "") -> str:
    """React to a message with an emoji."""
    server.require("is required", channel_id=channel_id, timestamp=timestamp, emoji=(name := emoji.strip(":")))
    message = chat.react(session, _channel(session, channel_id), timestamp, api.emoji_named(name))
    return f"Successfully added :{name}: reaction to message {timestamp} in channel {message.parent}"


@tool("channel_id", "timestamp", "emoji")
def reactions_remove(session: Session, channel_id: Channel = "", timestamp: Timestamp = "", emoji: Emoji = "") -> str:
    """Take back your reaction to a message."""
    server.require("is required", channel_id=channel_id, timestamp=timestamp, emoji=(name := emoji.strip(":")))
    message = chat.unreact(session, _channel(session, channel_id), timestamp, api.emoji_named(name))
    return f"Successfully removed :{name}: reaction from message {timestamp} in channel {message.parent}"


@tool("file_id", reads=True)
def attachment_get_data(session: Session, file_id: Annotated[Text, doc("An id from AttachmentIDs.")] = "") -> str:
    """Read a file that is attached to a message."""
    server.require("is required", file_id=file_id)
    message = session.get(Message, f"{file_id[1:11]}.{file_id[11:17]}")
    channel = session.get(Conversation, message.parent) if message else None
    files = {api.file_id(message, place): file for place, file in enumerate(message.attachments)} if message else {}
    if not (channel and file_id in files and chat.shown(session, [channel])):
        raise worded("file_not_found")
    file = files[file_id]
    facts = {"file_id": file_id, "filename": file.name, "mimetype": file.media_type, "size": file.size}
    if file.media_type.startswith("image/"):
        return as_json(facts)
    return as_json(facts | {"encoding": "none" if file.text else "base64", "content": file.text})


def _channel(session: Session, channel_id: str) -> Conversation:
    """A user's token reads a public channel without joining it."""
    return chat.conversation(session, server.resolve(session, channel_id))


def _window(session: Session, limit: str, cursor: str) -> tuple[int, datetime | None]:
    """How many messages, and since when. A span starts at midnight, and `1d` is today."""
    if limit.endswith(("d", "w", "m")):
        if not re.fullmatch(r"0*[1-9][0-9]{0,17}", limit[:-1]) or len(limit) > 20:
            rule = "must be a positive integer followed by 'd', 'w', or 'm'"
            raise worded(f'invalid duration limit "{limit}": {rule}')
        count = min(int(limit[:-1]), 10_000)
        days = {"d": count - 1, "w": 7 * count - 1}
        span = relativedelta(months=count) if limit[-1] == "m" else relativedelta(days=days[limit[-1]])
        return 100, datetime.combine(session.now, time(), session.world.zone) - span
    if cursor:
        return 100, None
    if limit and not re.fullmatch(r"[+-]?[0-9]{1,18}", limit):
        raise worded(f'invalid numeric limit: "{limit}"')
    count = int(limit or 50)
    return min(count, 999) if count > 0 else 100, None


def _page(session: Session, entries: Iterable[Entry], cursor: str, size: int) -> str:
    rest = dropwhile(lambda entry: cursor and api.history_cursor(entry[0]) != cursor, entries)
    found = list(islice(rest, size + 1))
    if cursor and not found:
        raise RefusedError("invalid", "cursor", cursor)
    lines = [server.message_line(session, m, m.parent, m.reply_to or m.id * heads) for m, heads in found[:size]]
    following = api.history_cursor(found[size][0]) if len(found) > size else ""
    return server.paged_table(server.MESSAGE_COLUMNS, lines, following)


def _content(text: str, content_type: str, blocks: str) -> str:
    if content_type not in ("text/plain", "text/markdown"):
        raise worded("content_type must be either 'text/plain' or 'text/markdown'")
    if blocks:
        try:
            parsed = from_json(blocks.encode())
        except ValueError:
            raise worded("blocks must be valid Slack Block Kit JSON: unexpected end of JSON input") from None
        return text or "\n".join(_block_texts(parsed))
    if not text:
        raise worded("either text or blocks must be provided")
    if content_type == "text/markdown" and any(len(part) > _SECTION_LIMIT for part in text.split("\n\n")):
        raise worded("invalid_blocks")
    return text


def _block_texts(block: Any) -> Iterator[str]:
    if isinstance(block, list):
        for inner in block:
            yield from _block_texts(inner)
    elif isinstance(block, dict):
        yield from [block["text"]] if isinstance(block.get("text"), str) else _block_texts(list(block.values()))
