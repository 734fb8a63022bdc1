"""Making groups and direct chats, and who is in them."""

from collections.abc import Iterable
from dataclasses import replace

from stead.sandbox.apps.chat.access import account, is_member, require_admin
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Conversation
from stead.sandbox.session import Session


def other_member(session: Session, chat: Conversation) -> str:
    """Who a direct chat is with: the account itself, if it holds notes to self."""
    for id in chat.members:
        if id != session.account.id:
            return id
    return session.account.id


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
    return session.put(replace(chat, members=without(chat.members, me), admins=without(chat.admins, me)))


def with_members(session: Session, members: tuple[str, ...], account_ids: Iterable[str]) -> tuple[str, ...]:
    new = [account(session, id) for id in account_ids]
    if gone := next((other for other in new if not other.active), None):
        raise RefusedError("gone", "account", gone.id)
    return tuple(dict.fromkeys((*members, *(other.id for other in new))))


def without(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id)


def require_unarchived(chat: Conversation) -> None:
    if chat.archived:
        raise RefusedError("archived", "conversation", chat.id)


def _require_open_group(chat: Conversation) -> None:
    if chat.kind == "direct":
        raise RefusedError("invalid", "conversation", chat.id)
    require_unarchived(chat)
