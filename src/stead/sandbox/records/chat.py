"""Conversations and their messages: Slack, Lark, Telegram, Discord, WeCom, and Instagram's direct messages."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from stead.sandbox.records.base import Attachment, Keeping, Record


@dataclass(frozen=True, slots=True, kw_only=True)
class Workspace(Record):
    """A Slack team, a Lark tenant or a Discord server."""

    name: str
    members: tuple[str, ...] = ()
    """Account ids. Only Discord lists them; elsewhere every account of the app belongs."""
    admins: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Conversation(Keeping):
    """A channel, group or direct chat. Its parent is its workspace, in apps that have them.

    In WeCom it is a group with a webhook, and its id is the `bot_id`.
    """

    kind: Literal["group", "direct"] = "group"
    name: str = ""
    """With no leading `#`. A direct chat has none."""
    topic: str = ""
    members: tuple[str, ...] = ()
    """Account ids."""
    admins: tuple[str, ...] = ()
    private: bool = False
    """Only members see it."""
    admin_only: bool = False
    """Only the app's administrators and its own members see it; a wide token does too."""
    read_only: bool = False
    """Only administrators post."""
    external: bool = False
    """Shared with people outside the organisation."""
    archived: bool = False
    key: str = ""
    """The creator's idempotency key."""
    details: str = ""
    """A JSON object of the fields that an app stores and hands back without acting on them, such as settings."""


@dataclass(frozen=True, slots=True)
class Reaction:
    emoji: str
    """The character itself. A twin turns it into its app's name for it."""
    by: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Message(Keeping):
    """Its parent is its conversation."""

    author: str
    text: str
    reply_to: str = ""
    """The message that it answers. In Slack, the thread's first message."""
    edited: datetime | None = None
    reactions: tuple[Reaction, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    pinned: bool = False
    key: str = ""
    """The sender's idempotency key."""
    details: str = ""
    """A JSON object of the fields that an app stores and hands back without acting on them, such as a card."""
