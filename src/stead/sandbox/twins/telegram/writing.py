"""Sending and changing messages. No reply gives the id of a new message."""

from typing import Annotated

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Message
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.telegram import peers
from stead.sandbox.twins.telegram.server import ChatId, Label, changes, reacts, sends

Text = Annotated[str, doc("At most 4,096 characters.")]
ParseMode = Annotated[str | None, doc("html or markdown. Leave it out for plain text.")]

_TEXT_LIMIT = 4096


@sends
def send_message(
    session: Session, chat_id: ChatId, message: Text, parse_mode: ParseMode = None, account: Label = None
) -> str:
    """Send a message to a person or group."""
    chat.post(session, peers.dialog(session, chat_id, to_post=True), chat.within(_TEXT_LIMIT, message))
    return "Message sent successfully."


@sends
def reply_to_message(
    session: Session, chat_id: ChatId, message_id: int, text: Text, parse_mode: ParseMode = None, account: Label = None
) -> str:
    """Send a message that quotes an earlier one."""
    chat.post(
        session, peers.dialog(session, chat_id), chat.within(_TEXT_LIMIT, text), reply_to=peers.message_id(message_id)
    )
    return f"Replied to message {message_id} in chat {chat_id}."


@sends
def forward_message(
    session: Session,
    from_chat_id: ChatId,
    message_id: Annotated[int | list[int], doc("One id or several.")],
    to_chat_id: ChatId,
    account: Label = None,
    expand_album: bool = True,
) -> str:
    """Copy messages from one chat into another."""
    source, ids = peers.dialog(session, from_chat_id), message_id if isinstance(message_id, list) else [message_id]
    originals = [chat.message(session, source, peers.message_id(id)) for id in ids]
    if not 0 < len(originals) <= 100:
        raise RefusedError("invalid", "message")
    destination = peers.dialog(session, to_chat_id, to_post=True)
    for original in originals:
        chat.post(session, destination, original.text, attachments=original.attachments)
    what = f"Message {message_id}" if len(ids) == 1 else f"{len(ids)} messages"
    return f"{what} forwarded from {from_chat_id} to {to_chat_id}."


@changes
def edit_message(
    session: Session,
    chat_id: ChatId,
    message_id: int,
    new_text: Text,
    parse_mode: ParseMode = None,
    account: Label = None,
) -> str:
    """Replace the text of a message that you sent."""
    chat.edit(session, peers.dialog(session, chat_id), peers.message_id(message_id), chat.within(_TEXT_LIMIT, new_text))
    return f"Message {message_id} edited."


@changes
def delete_message(session: Session, chat_id: ChatId, message_id: int, account: Label = None) -> str:
    """Delete a message for everyone. An id that does not exist is reported as deleted too."""
    dialog, found = peers.dialog(session, chat_id), session.get(Message, peers.message_id(message_id))
    if found and found.parent == dialog.id:
        if dialog.kind == "direct":  # Either side may delete anything.
            session.remove(found)
        else:
            chat.delete(session, dialog, found.id)
    return f"Message {message_id} deleted."


@changes
def pin_message(session: Session, chat_id: ChatId, message_id: int, account: Label = None) -> str:
    """Pin a message to the top of its chat."""
    chat.pin(session, peers.dialog(session, chat_id), peers.message_id(message_id))
    return f"Message {message_id} pinned in chat {chat_id}."


@reacts
def send_reaction(
    session: Session,
    chat_id: ChatId,
    message_id: int,
    emoji: Annotated[str, doc("The emoji itself, such as 👍.")],
    big: bool = False,
    account: Label = None,
) -> str:
    """React to a message. It replaces your earlier reaction."""
    dialog = peers.dialog(session, chat_id)
    message = chat.message(session, dialog, peers.message_id(message_id))
    chat.react(session, dialog, message.id, chat.checked_emoji(emoji))
    for earlier in message.reactions:
        if session.account.id in earlier.by:
            chat.unreact(session, dialog, message.id, earlier.emoji)
    return f"Reaction '{emoji}' sent to message {message_id} in chat {chat_id}."
