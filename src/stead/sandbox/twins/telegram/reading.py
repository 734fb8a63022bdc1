"""Reading and searching messages. The server has a different shape of message for nearly every tool."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Annotated

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Message
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.telegram import peers, server
from stead.sandbox.twins.telegram.peers import Names
from stead.sandbox.twins.telegram.server import ChatId, Json, Label, Page, Unset, filled, number, reads

Day = Annotated[Unset, doc("YYYY-MM-DD, in UTC. The day itself is included.")]


@reads
def get_messages(session: Session, chat_id: ChatId, page: Page = 1, page_size: int = 20, account: Label = None) -> str:
    """Read a page of a chat, newest first, one message a line."""
    names, found = Names(session), server.page_of(_latest(session, chat_id), page, page_size)
    return "\n".join(_line(names, message) for message in found) or "No messages found for this page."


@reads
def get_history(session: Session, chat_id: ChatId, limit: int = 100, account: Label = None) -> str:
    """Read a chat's latest messages in full, newest first."""
    names, found = Names(session), server.page_of(_latest(session, chat_id), 1, limit)
    return server.results(
        _full(names, message)
        | filled(
            out=message.author == session.account.id,
            edited=message.edited and message.edited.astimezone(UTC).isoformat(),
            pinned=message.pinned,
        )
        | _extras(message)
        for message in found
    )


@reads
def list_messages(
    session: Session,
    chat_id: ChatId,
    limit: int = 20,
    search_query: Unset = None,
    from_date: Day = None,
    to_date: Day = None,
    account: Label = None,
) -> str:
    """Read a chat's messages by words and dates. Newest first, but oldest first with from_date and no words."""
    found = _latest(session, chat_id, search_query or "")
    if from_date or to_date:
        first, last = _day("from_date", from_date) or date.min, _day("to_date", to_date) or date.max
        found = [message for message in found if first <= message.at.astimezone(UTC).date() <= last]
    names, ordered = Names(session), found[::-1] if from_date and not search_query else found
    records = [_brief(names, message) | _extras(message) for message in server.page_of(ordered, 1, limit)]
    return server.results_or(records, "No messages found matching the criteria.")


@reads
def search_messages(session: Session, chat_id: ChatId, query: str, limit: int = 20, account: Label = None) -> str:
    """Search one chat, newest first."""
    names, found = Names(session), server.page_of(_latest(session, chat_id, query), 1, limit)
    return server.results(_brief(names, message) for message in found)


@reads
def search_global(session: Session, query: str, page: Page = 1, page_size: int = 20, account: Label = None) -> str:
    """Search all your chats, newest first."""
    names, dialogs = Names(session), {dialog.id: dialog for dialog in peers.dialogs(session)}
    records = [
        {"chat_name": names.title(dialogs[m.parent]), "chat_id": peers.chat_id(session, dialogs[m.parent])}
        | _brief(names, m)
        for m in server.page_of(chat.search(session, dialogs.values(), query), page, page_size)
    ]
    return server.results_or(records, "No messages found for this page.")


@reads
def get_pinned_messages(session: Session, chat_id: ChatId, account: Label = None) -> str:
    """Read a chat's pinned messages."""
    names = Names(session)
    records = [_brief(names, message) for message in _latest(session, chat_id) if message.pinned]
    return server.results_or(records, "No pinned messages found in this chat.")


@reads
def get_message_context(
    session: Session,
    chat_id: ChatId,
    message_id: int,
    context_size: Annotated[int, doc("How many on each side.")] = 3,
    account: Label = None,
) -> str:
    """Read the messages around one message, oldest first."""
    messages, id = chat.messages(session, peers.dialog(session, chat_id)), peers.message_id(message_id)
    place = next((place for place, message in enumerate(messages) if message.id == id), None)
    if place is None:
        raise worded(f"Message with ID {id} not found in chat {chat_id}.")
    names, size = Names(session), max(context_size, 0)
    records = []
    for message in messages[max(place - size, 0) : place + size + 1]:
        answered = session.get(Message, message.reply_to)
        quoted = answered and {"sender": names.of(answered.author), "text": server.clean(answered.text)}
        records.append(_full(names, message) | {"is_target": message.id == id} | filled(replied_message=quoted))
    return server.results(records, chat_id=chat_id, target_message_id=message_id)


def _latest(session: Session, chat_id: int | str, query: str = "") -> Sequence[Message]:
    dialog = peers.dialog(session, chat_id)
    return chat.search(session, [dialog], query) if query else chat.messages(session, dialog)[::-1]


def _day(name: str, text: str | None) -> date | None:
    try:
        return datetime.strptime(text, "%Y-%m-%d").date() if text else None  # noqa: DTZ007
    except ValueError:
        raise worded(f"Invalid {name} format. Use YYYY-MM-DD.") from None


def _brief(names: Names, message: Message) -> Json:
    sender, text = names.sender(message.author), server.clean(message.text)
    record = {"id": number(message.id), "sender": sender, "date": peers.date(message), "text": text}
    return record | {"reply_to": number(message.reply_to)} if message.reply_to else record


def _full(names: Names, message: Message) -> Json:
    return _brief(names, message) | names.author(message.author)


def _extras(message: Message) -> Json:
    if not (message.attachments or message.reactions):
        return {}
    return filled(media=_media(message), engagement=filled(reactions=_reactions(message)))


def _media(message: Message) -> str:
    labels = ("photo" if f.media_type.startswith("image/") else f"document: {f.name}" for f in message.attachments)
    return next(labels, "")


def _reactions(message: Message) -> int:
    return sum(len(reaction.by) for reaction in message.reactions)


def _line(names: Names, message: Message) -> str:
    flags = (message.attachments and f"📎 {_media(message)}", message.edited and "edited", message.pinned and "pinned")
    parts = (
        f"ID: {message.id}",
        names.sender(message.author),
        f"Date: {peers.date(message, ' ')}",
        message.reply_to and f"reply to {message.reply_to}",
        ", ".join(flag for flag in flags if flag),
        f"reactions:{_reactions(message)}" if message.reactions else "",
        "Message: " + server.clean(message.text).replace("\n", "\\n"),
    )
    return " | ".join(filter(None, parts))
