"""Which conversations and people an account sees."""

from collections.abc import Iterable, Sequence

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Conversation, Workspace
from stead.sandbox.session import Session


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


def require_admin(session: Session, chat: Conversation) -> None:
    if not (administers(session, chat) or (chat.kind == "group" and session.overreaches(chat))):
        raise RefusedError("forbidden", "conversation", chat.id)
