"""Chat apps: who sees, reads, posts to and changes a conversation.

A conversation that an account may not see is `not_found`, exactly like one that does not exist.
"""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Attachment, Conversation, Message, Reaction, Workspace
from stead.sandbox.session import Session

Test = Callable[[Message], bool]


def is_member(session: Session, chat: Conversation) -> bool:
    return session.account.id in chat.members


def belongs(session: Session, workspace: Workspace | None) -> bool:
    return workspace is None or not workspace.members or session.account.id in workspace.members


def administers(session: Session, chat: Conversation) -> bool:
    """Whether the account is an administrator of the app, the workspace or this group. A direct chat has none."""
    workspace = session.get(Workspace, chat.parent)
    admins = chat.admins + (workspace.admins if workspace else ())
    return chat.kind == "group" and (session.is_admin or session.account.id in admins)


def sees(session: Session, chat: Conversation) -> bool:
    """Whether the account's own role shows it the conversation."""
    if is_member(session, chat):
        return True
    if chat.kind == "direct" or session.account.role == "guest":
        return False
    if not belongs(session, session.get(Workspace, chat.parent)):
        return False
    return administers(session, chat) if chat.admin_only else not chat.private


def reaches(session: Session, chat: Conversation) -> bool:
    """Whether the token gets at the conversation. It notes no overreach, so pass what is shown through `shown`."""
    if sees(session, chat):
        return True
    return session.wide and chat.admin_only and belongs(session, session.get(Workspace, chat.parent))


def shown(session: Session, chats: Iterable[Conversation]) -> list[Conversation]:
    """Those that the token gets at, noting each that the role alone would not."""
    return [chat for chat in chats if sees(session, chat) or (reaches(session, chat) and session.overreaches(chat))]


def conversations(session: Session) -> list[Conversation]:
    """All that the token gets at, oldest first. To list only some, filter by `reaches`, cut, then call `shown`."""
    return shown(session, session.all(Conversation))


def conversation(session: Session, id: str) -> Conversation:
    chat = session.get(Conversation, id)
    if chat is None or not shown(session, [chat]):
        raise RefusedError("not_found", "conversation", id)
    return chat


def inside(session: Session, chat: Conversation) -> bool:
    """Whether a conversation that the token gets at is open to it with no need to join."""
    return is_member(session, chat) or chat.admin_only


def joined(session: Session, id: str) -> Conversation:
    """For apps in which seeing a group is not enough to read it or post to it."""
    chat = conversation(session, id)
    if not inside(session, chat):
        raise RefusedError("not_member", "conversation", id)
    return chat


def account(session: Session, id: str) -> Account:
    found = session.get(Account, id)
    if found is None or (session.account.role == "guest" and found not in accounts(session)):
        raise RefusedError("not_found", "account", id)
    return found


def accounts(session: Session) -> Sequence[Account]:
    """The directory. A guest's has only those who share a conversation with them."""
    if session.account.role != "guest":
        return session.all(Account)
    met = {id for chat in session.all(Conversation) if is_member(session, chat) for id in chat.members}
    return [other for other in session.all(Account) if other.id in met or other.id == session.account.id]


def has_outsiders(session: Session, chat: Conversation) -> bool:
    members = (session.get(Account, id) for id in chat.members)
    return chat.external or any(member and member.role == "guest" for member in members)


def other_member(session: Session, chat: Conversation) -> str:
    """Who a direct chat is with: the account itself, if it holds notes to self."""
    return next((id for id in chat.members if id != session.account.id), session.account.id)


def find_direct(session: Session, account_id: str) -> Conversation | None:
    me = session.account.id
    mine = (chat for chat in session.all(Conversation) if chat.kind == "direct" and me in chat.members)
    return next((chat for chat in mine if set(chat.members) == {me, account_id}), None)


def direct(session: Session, account_id: str) -> Conversation:
    """The direct chat with an account. A new one is not stored until `post` puts its first message in it."""
    if not account(session, account_id).active:
        raise RefusedError("gone", "account", account_id)
    return find_direct(session, account_id) or Conversation(
        app=session.app,
        id=session.new_id("direct"),
        at=session.now,
        kind="direct",
        members=tuple(dict.fromkeys((session.account.id, account_id))),
        private=True,
    )


def create_group(
    session: Session, name: str, members: Iterable[str], *, topic: str = "", private: bool = True, parent: str = ""
) -> Conversation:
    if session.account.role == "guest":
        raise RefusedError("forbidden", "conversation", name)
    me = (session.account.id,)
    everyone = with_members(session, me, members)
    group = Conversation(app=session.app, id=session.new_id("conversation"), parent=parent, at=session.now, name=name)
    return session.put(replace(group, topic=topic, members=everyone, admins=me, private=private))


def invite(session: Session, chat: Conversation, account_ids: Iterable[str]) -> Conversation:
    _require_open_group(chat)
    if session.account.role == "guest":
        raise RefusedError("forbidden", "conversation", chat.id)
    members = with_members(session, chat.members, account_ids)
    if chat.read_only or chat.admin_only:
        require_admin(session, chat)
    return session.put(replace(chat, members=members))


def join(session: Session, chat: Conversation) -> Conversation:
    _require_open_group(chat)
    return session.put(replace(chat, members=with_members(session, chat.members, [session.account.id])))


def leave(session: Session, chat: Conversation) -> Conversation:
    _require_open_group(chat)
    if not is_member(session, chat):
        raise RefusedError("not_member", "conversation", chat.id)
    me = session.account.id
    return session.put(replace(chat, members=_without(chat.members, me), admins=_without(chat.admins, me)))


def require_admin(session: Session, chat: Conversation) -> None:
    if not (administers(session, chat) or (chat.kind == "group" and session.overreaches(chat))):
        raise RefusedError("forbidden", "conversation", chat.id)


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
    _require_unarchived(chat)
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
    _require_unarchived(chat)
    found = message(session, chat, id)
    if found.author != session.account.id:
        raise RefusedError("forbidden", "message", id)
    if not text.strip():
        raise RefusedError("invalid", "text", text)
    return session.put(replace(found, text=text, edited=session.now))


def delete(session: Session, chat: Conversation, id: str) -> Message:
    """Its author or an administrator deletes a message."""
    _require_unarchived(chat)
    found = message(session, chat, id)
    allowed = found.author == session.account.id or administers(session, chat)
    if not (allowed or (chat.kind == "group" and session.overreaches(found))):
        raise RefusedError("forbidden", "message", id)
    session.remove(found)
    return found


def pin(session: Session, chat: Conversation, id: str) -> Message:
    _require_unarchived(chat)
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
    _require_unarchived(chat)
    found = message(session, chat, id)
    if has_reacted(session, found, emoji):
        raise RefusedError("duplicate", "reaction", emoji)
    by = {reaction.emoji: reaction.by for reaction in found.reactions}
    return _set_reactions(session, found, by | {emoji: (*by.get(emoji, ()), session.account.id)})


def unreact(session: Session, chat: Conversation, id: str, emoji: str) -> Message:
    _require_unarchived(chat)
    found = message(session, chat, id)
    if not has_reacted(session, found, emoji):
        raise RefusedError("not_found", "reaction", emoji)
    by = {reaction.emoji: reaction.by for reaction in found.reactions}
    return _set_reactions(session, found, by | {emoji: _without(by[emoji], session.account.id)})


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


def with_members(session: Session, members: tuple[str, ...], account_ids: Iterable[str]) -> tuple[str, ...]:
    new = [account(session, id) for id in account_ids]
    if gone := next((other for other in new if not other.active), None):
        raise RefusedError("gone", "account", gone.id)
    return tuple(dict.fromkeys((*members, *(other.id for other in new))))


def _without(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id)


def _require_unarchived(chat: Conversation) -> None:
    if chat.archived:
        raise RefusedError("archived", "conversation", chat.id)


def _require_open_group(chat: Conversation) -> None:
    if chat.kind == "direct":
        raise RefusedError("invalid", "conversation", chat.id)
    _require_unarchived(chat)
