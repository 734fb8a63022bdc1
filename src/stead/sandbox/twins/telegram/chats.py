"""The chat list, and groups and their members."""

from datetime import timedelta
from itertools import takewhile
from typing import Annotated

from pydantic import WithJsonSchema

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Conversation
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.telegram import peers, server
from stead.sandbox.twins.telegram.peers import Names
from stead.sandbox.twins.telegram.server import ChatId, Json, Label, Page, Unset, changes, reads, sends

UserIds = Annotated[list[int | str], doc("People's ids or usernames.")]

_FILTERS = {"User": "user", "Supergroup": "group", "Channel": "channel"}


@reads
def get_chats(session: Session, account: Label = None, page: Page = 1, page_size: int = 20) -> str:
    """List your chats' ids and titles, the latest active first."""
    names = Names(session)
    found = chat.shown(session, server.page_of(peers.dialogs(session), page, page_size))
    records = [{"chat_id": peers.chat_id(session, dialog), "title": names.title(dialog)} for dialog in found]
    return server.results_or(records, "Page out of range.")


@reads
def list_chats(
    session: Session,
    chat_type: Annotated[Unset, doc("user, group or channel.")] = None,
    limit: Annotated[int, doc("How many chats to look at. The filters apply after it.")] = 20,
    unread_only: bool = False,
    unmuted_only: bool = False,
    archived: Annotated[bool | None, WithJsonSchema({"type": "boolean"})] = None,
    with_about: Annotated[bool, doc("Whether to add each chat's description.")] = False,
    account: Label = None,
) -> str:
    """List your chats with their types and unread counts, the latest active first."""
    names = Names(session)
    looked_at = server.page_of([each for each in peers.dialogs(session) if archived in (None, each.archived)], 1, limit)
    typed = [each for each in looked_at if not chat_type or _FILTERS[peers.chat_type(each)] == chat_type.lower()]
    records = [
        {"chat_id": peers.chat_id(session, each), **_facts(session, names, each), "muted": False}
        | ({"about": server.clean(each.topic)[:200]} if with_about else {})
        for each in chat.shown(session, [each for each in typed if not unread_only or _unread(session, each)])
    ]
    return server.results_or(records, "No chats found matching the criteria.")


@reads
def get_chat(session: Session, chat_id: ChatId, account: Label = None) -> str:
    """Show one chat's title, type, size and last message."""
    names, dialog = Names(session), peers.dialog(session, chat_id)
    record = {"id": peers.chat_id(session, dialog), **_facts(session, names, dialog), "has_photo": False}
    if dialog.kind == "group":
        record["participants"] = len(dialog.members)
    else:
        other = chat.account(session, chat.other_member(session, dialog))
        record |= server.filled(phone=names.phone(other.id)) | {"bot": other.role == "bot", "verified": False}
    for last in chat.messages(session, dialog)[-1:]:
        text = server.clean(last.text)
        record["last_message"] = {"sender": names.of(last.author), "date": peers.date(last), "text": text}
    return server.results([], **record)


@reads
def get_participants(
    session: Session, chat_id: ChatId, page: Page = 1, page_size: int = 200, account: Label = None
) -> str:
    """List a group's members. Only its administrators see a channel's."""
    if page_size > 1000:
        raise worded("Error: page_size cannot exceed 1000 participants per request.")
    names, dialog = Names(session), peers.dialog(session, chat_id)
    if dialog.read_only:
        chat.require_admin(session, dialog)
    ids = server.page_of(dialog.members, page, page_size)
    text = server.results({key: value for key, value in names.user(id).items() if key != "phone"} for id in ids)
    if not ids:
        return text
    more = f" — more results available on page {page + 1}" if len(ids) == page_size else ""
    return f"{text}\n\nPage {page} (showing {len(ids)} participants){more}"


@sends
def create_group(session: Session, title: str, user_ids: UserIds, account: Label = None) -> str:
    """Start a group with some people."""
    members = _users(session, user_ids, "Error: Could not find a requested user.")
    if not members:
        raise worded("Error: No valid users provided")
    if not 0 < len(title.strip()) <= 128:
        raise RefusedError("invalid", "title", title)
    return f"Group created with ID: {chat.create_group(session, title, members).id}"


@changes
def invite_to_group(session: Session, group_id: ChatId, user_ids: UserIds, account: Label = None) -> str:
    """Add people to a group. They can then read its history."""
    group = peers.dialog(session, group_id)
    after = chat.invite(session, group, _users(session, user_ids, "Error: A requested user could not be found."))
    return f"Successfully invited {len(after.members) - len(group.members)} users to {server.one_line(group.name)}"


@changes
def leave_chat(session: Session, chat_id: ChatId, account: Label = None) -> str:
    """Leave a group or channel."""
    group = chat.leave(session, peers.dialog(session, chat_id))
    return f"Left channel/supergroup {server.one_line(group.name)} (ID: {chat_id})."


def _users(session: Session, user_ids: list[int | str], complaint: str) -> list[str]:
    try:
        return [peers.user(session, id).id for id in user_ids]
    except RefusedError:
        raise worded(complaint) from None


def _facts(session: Session, names: Names, dialog: Conversation) -> Json:
    group = dialog.kind == "group"
    return {
        "title" if group else "name": names.title(dialog),
        "type": peers.chat_type(dialog),
        **server.filled(username="" if group else names.handle(chat.other_member(session, dialog))),
        "unread": _unread(session, dialog),
        "archived": dialog.archived,
    }


def _unread(session: Session, dialog: Conversation) -> int:
    """A world keeps no read marks, so these are the last day's messages since the account last wrote."""
    since, latest = session.now - timedelta(days=1), reversed(chat.messages(session, dialog))
    return sum(
        1 for _ in takewhile(lambda message: message.at > since and message.author != session.account.id, latest)
    )
