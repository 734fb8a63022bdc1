"""Posts and what people do with them: Xiaohongshu, Reddit and Instagram."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from stead.sandbox.records.base import Record


@dataclass(frozen=True, slots=True, kw_only=True)
class Community(Record):
    """A subreddit."""

    name: str
    description: str = ""
    rules: tuple[str, ...] = ()
    subscribers: int = 0
    access: Literal["public", "restricted", "private"] = "public"
    members: tuple[str, ...] = ()
    """The accounts that may post in a restricted one, or see a private one."""
    moderators: tuple[str, ...] = ()
    flairs: tuple[str, ...] = ()
    """The labels that a post may carry, as its one tag."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Post(Record):
    """Its parent is its author's account."""

    community: str = ""
    """A community's id."""
    title: str = ""
    text: str = ""
    link: str = ""
    images: tuple[str, ...] = ()
    video: str = ""
    tags: tuple[str, ...] = ()
    place: str = ""
    visibility: Literal["public", "mutuals", "private"] = "public"
    likes: int = 0
    """From people outside the world. Marks add to it."""
    saves: int = 0
    edited: datetime | None = None
    locked: bool = False
    held: str = ""
    """Why moderation hides it from everyone but its author."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Comment(Record):
    """Its parent is a post, or a document."""

    author: str
    text: str
    reply_to: str = ""
    likes: int = 0
    edited: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark(Record):
    """A like, a save or a follow. Its parent is the account that made it, and its id is `mark_id`'s."""

    kind: Literal["like", "save", "follow", "seen"]
    target: str
    """The id of a post, comment, account or community; or the name of a tab of notifications that was seen."""


def mark_id(account: str, kind: str, target: str) -> str:
    return f"{account}/{kind}/{target}"
