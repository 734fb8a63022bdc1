"""What Slack itself does, whichever server stands in front of it: error codes, paging, threads and emoji names."""

import unicodedata
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Conversation, Message, Record, Workspace
from stead.sandbox.session import Session

R = TypeVar("R", bound=Record)

TEXT_LIMIT = 40_000

_CODES = {
    ("not_found", "conversation"): "channel_not_found",
    ("not_found", "message"): "message_not_found",
    ("not_found", "thread"): "thread_not_found",
    ("not_found", "account"): "user_not_found",
    ("not_found", "reaction"): "no_reaction",
    ("forbidden", "conversation"): "restricted_action_read_only_channel",
    ("invalid", "conversation"): "method_not_supported_for_channel_type",
    ("invalid", "cursor"): "invalid_cursor",
    ("invalid", "emoji"): "invalid_name",
    ("invalid", "text"): "no_text",
    ("duplicate", "reaction"): "already_reacted",
}
_CAUSES = {
    "not_member": "not_in_channel",
    "forbidden": "restricted_action",
    "archived": "is_archived",
    "gone": "user_disabled",
    "too_long": "msg_blocks_too_long",
    "rate_limited": "ratelimited",
}

# Slack's names for common emoji. Most of the others go by their Unicode names.
_EMOJI = {
    "thumbsup": "👍", "+1": "👍", "thumbsdown": "👎", "-1": "👎", "heart": "❤️", "tada": "🎉", "joy": "😂",
    "white_check_mark": "✅", "heavy_check_mark": "✔️", "x": "❌", "pray": "🙏", "clap": "👏", "wave": "👋",
    "raised_hands": "🙌", "ok_hand": "👌", "muscle": "💪", "100": "💯", "smile": "😄", "grinning": "😀",
    "sweat_smile": "😅", "blush": "😊", "wink": "😉", "heart_eyes": "😍", "sob": "😭", "cry": "😢",
    "open_mouth": "😮", "scream": "😱", "star": "⭐", "warning": "⚠️", "bulb": "💡", "coffee": "☕",
    "birthday": "🎂", "point_up": "☝️", "partying_face": "🥳", "question": "❓", "laughing": "😆",
}  # fmt: skip
_NAMES = {emoji[0]: name for name, emoji in _EMOJI.items()}


def error_code(refusal: RefusedError) -> str:
    return _CODES.get((refusal.cause, refusal.what)) or _CAUSES.get(refusal.cause, "invalid_arguments")


def emoji_name(emoji: str) -> str:
    """A workspace's own emoji has no character, and is stored as its name."""
    if emoji.isascii():
        return emoji.strip(":")
    return _NAMES.get(emoji[0]) or unicodedata.name(emoji[0], "grey question").lower().replace(" ", "_")


def emoji_named(name: str) -> str:
    if name in _EMOJI:
        return _EMOJI[name]
    with suppress(KeyError, UnicodeError):
        emoji = unicodedata.lookup(name.replace("_", " "))
        if unicodedata.category(emoji[0]) == "So" and emoji_name(emoji) == name:
            return emoji
    raise RefusedError("invalid", "emoji", name)


def team_id(session: Session) -> str:
    return next((workspace.id for workspace in session.all(Workspace)), "")


def cursor_at(prefix: str, id: str) -> str:
    return b64encode(f"{prefix}:{id}".encode()).decode()


def file_id(message: Message, place: int) -> str:
    return f"F{message.id.replace('.', '')}{place}"


def history_cursor(message: Message) -> str:
    return cursor_at("next_ts", message.id.replace(".", ""))


def page(records: Sequence[R], prefix: str, cursor: str | None, size: int) -> tuple[Sequence[R], str]:
    """One page, and the cursor that names the first record after it."""
    starts = (index for index, record in enumerate(records) if cursor_at(prefix, record.id) == cursor)
    start = next(starts, None) if cursor else 0
    if start is None:
        raise RefusedError("invalid", "cursor", cursor or "")
    end = start + size
    return records[start:end], cursor_at(prefix, records[end].id) if end < len(records) else ""


def timeline(session: Session, channel: Conversation) -> Iterator[tuple[Message, list[Message]]]:
    """A channel as it shows, newest first: each message outside a thread, with its replies."""
    replies: dict[str, list[Message]] = defaultdict(list)
    for message in reversed(chat.messages(session, channel)):
        if message.reply_to:
            replies[message.reply_to].append(message)
        else:
            yield message, replies[message.id][::-1]


def thread(session: Session, channel: Conversation, ts: str) -> list[Message]:
    try:
        return chat.thread(session, channel, ts)
    except RefusedError:
        raise RefusedError("not_found", "thread", ts) from None


def channel_named(session: Session, name: str) -> Conversation | None:
    named = (channel for channel in session.all(Conversation) if channel.kind == "group" and channel.name == name)
    return next((channel for channel in named if chat.reaches(session, channel)), None)


def post(session: Session, to: str, text: str, thread_ts: str = "") -> Message:
    """Unlike Slack's other methods, this one also takes a channel's name or a person's id."""
    if session.get(Account, to):
        channel = chat.direct(session, to)
    else:
        named = None if session.get(Conversation, to) else channel_named(session, to.removeprefix("#"))
        channel = chat.joined(session, named.id if named else to)
    first = thread(session, channel, thread_ts)[0].id if thread_ts else ""
    return chat.post(session, channel, text[:TEXT_LIMIT], reply_to=first)
