"""Reading, posting and changing the messages of a conversation."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from stead.sandbox.apps.chat.access import (
    account,
    administers,
    reaches,
    require_admin,
    shown,
)
from stead.sandbox.apps.chat.membership import (
    other_member,
    require_unarchived,
    without,
)
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Attachment, Conversation, Message, Reaction
from stead.sandbox.session import Session

Test = Callable[[Message], bool]


def messages(session: Session, chat: Conversation) -> Sequence[Message]:
    """Oldest first, with replies."""
    return session.children(Message, chat.id)


def message(session: Session, chat: Conversation, id: str) -> Message:
    found = session.get(Message, id)
    if found is None or found.parent != chat.id:
        raise RefusedError("not_found", "message", id)
    return found


def thread(session: Session, chat: Conversation, id: str) -> list[Message]:
    """The thread that holds a message: its first message, then the replies to that."""
    first = message(session, chat, id).reply_to or id
    return [found for found in messages(session, chat) if first in (found.id, found.reply_to)]


def search(session: Session, chats: Iterable[Conversation], query: str, where: Test | None = None) -> list[Message]:
    """The messages that have every word of the query, in any case, and pass the test. Newest first."""
    return sorted(_matches(session, chats, query.casefold().split(), where), key=attrgetter("at"), reverse=True)


def post(
    session: Session,
    chat: Conversation,
    text: str,
    *,
    reply_to: str = "",
    attachments: tuple[Attachment, ...] = (),
    key: str = "",
    details: str = "",
) -> Message:
    """Post to a conversation from `conversation`, `joined` or `direct`. The twin checks its app's own limits."""
    require_unarchived(chat)
    if not text.strip() and not attachments:
        raise RefusedError("invalid", "text", text)
    if chat.kind == "direct" and not account(session, other := other_member(session, chat)).active:
        raise RefusedError("gone", "account", other)
    if reply_to:
        message(session, chat, reply_to)
    if chat.read_only:
        require_admin(session, chat)
    if session.get(Conversation, chat.id) is None:
        session.put(chat)
    id, author = session.new_id("message"), session.account.id
    new = Message(app=session.app, id=id, parent=chat.id, at=session.now, author=author, text=text)
    return session.put(replace(new, reply_to=reply_to, attachments=attachments, key=key, details=details))


def edit(session: Session, chat: Conversation, id: str, text: str) -> Message:
    """Only its author edits a message."""
    require_unarchived(chat)
    found = message(session, chat, id)
    if found.author != session.account.id:
        raise RefusedError("forbidden", "message", id)
    if not text.strip():
        raise RefusedError("invalid", "text", text)
    return session.put(replace(found, text=text, edited=session.now))


def delete(session: Session, chat: Conversation, id: str) -> Message:
    """Its author or an administrator deletes a message."""
    require_unarchived(chat)
    found = message(session, chat, id)
    allowed = found.author == session.account.id or administers(session, chat)
    if not (allowed or (chat.kind == "group" and session.overreaches(found))):
        raise RefusedError("forbidden", "message", id)
    session.remove(found)
    return found


def pin(session: Session, chat: Conversation, id: str) -> Message:
    require_unarchived(chat)
    found = message(session, chat, id)
    if chat.read_only:
        require_admin(session, chat)
    return session.put(replace(found, pinned=True))


def within(limit: int, text: str) -> str:
    if len(text) > limit:
        raise RefusedError("too_long", "text")
    return text


def checked_emoji(emoji: str) -> str:
    """For apps that take the character itself, and not a name for it."""
    if not 0 < len(emoji) <= 12 or unicodedata.category(emoji[0]) != "So":
        raise RefusedError("invalid", "emoji", emoji)
    return emoji


def has_reacted(session: Session, to: Message, emoji: str) -> bool:
    return any(reaction.emoji == emoji and session.account.id in reaction.by for reaction in to.reactions)


def react(session: Session, chat: Conversation, id: str, emoji: str) -> Message:
    require_unarchived(chat)
    found = message(session, chat, id)
    if has_reacted(session, found, emoji):
        raise RefusedError("duplicate", "reaction", emoji)
    by = {reaction.emoji: reaction.by for reaction in found.reactions}
    return _set_reactions(session, found, by | {emoji: (*by.get(emoji, ()), session.account.id)})


def unreact(session: Session, chat: Conversation, id: str, emoji: str) -> Message:
    require_unarchived(chat)
    found = message(session, chat, id)
    if not has_reacted(session, found, emoji):
        raise RefusedError("not_found", "reaction", emoji)
    by = {reaction.emoji: reaction.by for reaction in found.reactions}
    return _set_reactions(session, found, by | {emoji: without(by[emoji], session.account.id)})


def _set_reactions(session: Session, to: Message, by: dict[str, tuple[str, ...]]) -> Message:
    return session.put(replace(to, reactions=tuple(Reaction(emoji, ids) for emoji, ids in by.items() if ids)))


def _matches(
    session: Session, chats: Iterable[Conversation], words: list[str], where: Test | None
) -> Iterator[Message]:
    for chat in chats:
        if reaches(session, chat):
            found = messages(session, chat)
            for word in words:
                found = [each for each in found if word in each.text.casefold()]
            found = list(filter(where, found))
            if found and shown(session, [chat]):
                yield from found
