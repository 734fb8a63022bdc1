"""Sending, reading, editing and recalling messages."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Annotated, Literal, NotRequired, Required

from typing_extensions import TypedDict

from stead.sandbox.apps import chat
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Conversation, Message
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins.lark import content, people, values
from stead.sandbox.twins.lark.people import IdParams
from stead.sandbox.twins.lark.server import endpoint
from stead.sandbox.twins.lark.values import Json, Number, PageToken, Seconds, details, digest, milliseconds, packed

KEY_LASTS = timedelta(hours=1)
RECALL_WITHIN = timedelta(days=1)
MOST_EDITS = 20

_EMOJI = {
    "THUMBSUP": "👍",
    "ThumbsDown": "👎",
    "OK": "👌",
    "THANKS": "🙏",
    "MUSCLE": "💪",
    "APPLAUSE": "👏",
    "DONE": "✅",
    "CheckMark": "✔️",
    "CrossMark": "❌",
    "SMILE": "😄",
    "BLUSH": "😊",
    "LOL": "😂",
    "LOVE": "😍",
    "WINK": "😉",
    "THINKING": "🤔",
    "SOB": "😭",
    "CRY": "😢",
    "FACEPALM": "🤦",
    "WOW": "😮",
    "WAVE": "👋",
    "HEART": "❤️",
    "ROSE": "🌹",
    "PARTY": "🎉",
    "Fire": "🔥",
    "Hundred": "💯",
    "CAKE": "🎂",
    "Coffee": "☕",
    "BEER": "🍺",
    "GIFT": "🎁",
    "Trophy": "🏆",
    "JIAYI": "➕",
    "Get": "🉐",
    "OnIt": "🫡",
    "Typing": "⌨️",
}

Kind = Annotated[str, doc("`text`, `post` (rich text), `interactive` (a card), `share_chat` or `share_user`.")]
Content = Annotated[str, doc('JSON as a string. For text: {"text":"Hello"}')]
Key = Annotated[str, doc("Up to 50 characters. Within an hour, the same value sends one message.")]


class MessagePath(TypedDict):
    message_id: str


class NewMessage(TypedDict):
    receive_id: Annotated[str, doc("A person or a group, by the kind of id in `receive_id_type`.")]
    msg_type: Kind
    content: Content
    uuid: NotRequired[Key]


class SendParams(TypedDict):
    receive_id_type: Literal["open_id", "union_id", "user_id", "email", "chat_id"]


class NewReply(TypedDict):
    content: Content
    msg_type: Kind
    reply_in_thread: NotRequired[bool]
    uuid: NotRequired[Key]


class Edit(TypedDict):
    msg_type: Annotated[str, doc("`text` or `post`.")]
    content: Content


class HistoryParams(TypedDict, total=False):
    container_id_type: Required[Annotated[str, doc("`chat` or `thread`.")]]
    container_id: Required[str]
    start_time: Seconds
    end_time: Seconds
    sort_type: Literal["ByCreateTimeAsc", "ByCreateTimeDesc"]
    page_size: Number
    page_token: PageToken


class Emoji(TypedDict):
    emoji_type: Annotated[str, doc("Such as THUMBSUP, OK, DONE, HEART or SMILE.")]


class NewReaction(TypedDict):
    reaction_type: Emoji


@endpoint("im_v1_message_create", "app")
def send(session: Session, data: NewMessage, params: SendParams) -> Json:
    """Send a message to a person, or to a group that you are in."""
    if earlier := _sent_before(session, data):
        return _shown(session, earlier)
    text, kept = content.read(session, data["msg_type"], data["content"])
    to = _receiver(session, data["receive_id"], params["receive_id_type"])
    return _shown(session, chat.post(session, to, text, key=data.get("uuid", ""), details=packed(kept)))


@endpoint("im_v1_message_reply", "app")
def reply(session: Session, data: NewReply, path: MessagePath) -> Json:
    """Reply to a message, in its chat or in a thread under it."""
    if earlier := _sent_before(session, data):
        return _shown(session, earlier)
    place, to = _open(session, path["message_id"])
    text, kept = content.read(session, data["msg_type"], data["content"])
    if thread := _thread_in(to) or (data.get("reply_in_thread") and _thread_under(to)):
        kept["thread_id"] = thread
    sent = chat.post(session, place, text, reply_to=to.id, key=data.get("uuid", ""), details=packed(kept))
    return _shown(session, sent)


@endpoint("im_v1_message_list", "app")
def history(session: Session, params: HistoryParams) -> Json:
    """List the messages of a chat or a thread, oldest first unless `sort_type` says otherwise. Up to 50 a page."""
    everything, messages = _contained(session, params)
    if params.get("sort_type") == "ByCreateTimeDesc":
        messages.reverse()
    found, paging = values.page(messages, params, usual=20, most=50)
    threads = [thread for message in everything if (thread := _thread_in(message))]
    return paging | {"items": [_shown(session, message, threads=threads) for message in found]}


@endpoint("im_v1_message_get", "app")
def get_message(session: Session, params: IdParams, path: MessagePath) -> Json:
    """Get one message."""
    place, message = _open(session, path["message_id"])
    threads = [_thread_in(other) for other in chat.messages(session, place) if other.reply_to == message.id]
    return {"items": [_shown(session, message, people.id_type(params), threads)]}


@endpoint("im_v1_message_update", "app")
def edit(session: Session, data: Edit, path: MessagePath) -> Json:
    """Replace the content of a text or rich-text message that you sent, up to 20 times."""
    place, message = _open(session, path["message_id"])
    before = details(message)
    if not {data["msg_type"], before.get("msg_type", "text")} <= {"text", "post"}:
        raise RefusedError("invalid", "edit")
    if before.get("edits", 0) >= MOST_EDITS:
        raise RefusedError("too_long", "edits")
    text, kept = content.read(session, data["msg_type"], data["content"])
    kept |= values.pick(before, ["thread_id"]) | {"edits": before.get("edits", 0) + 1}
    return _shown(session, session.put(replace(chat.edit(session, place, message.id, text), details=packed(kept))))


@endpoint("im_v1_message_delete")
def recall(session: Session, path: MessagePath) -> Json:
    """Recall a message: your own within a day, or anyone's in a group that you manage."""
    place, message = _open(session, path["message_id"])
    late = session.now - message.at > RECALL_WITHIN
    if late and message.author == session.account.id and not chat.administers(session, place):
        raise RefusedError("gone", "recall")
    try:
        chat.delete(session, place, message.id)
    except RefusedError as refusal:
        raise RefusedError(refusal.cause, "recall") from None
    return {}


@endpoint("im_v1_messageReaction_create")
def react(session: Session, data: NewReaction, path: MessagePath) -> Json:
    """React to a message with an emoji."""
    (place, message), name, me = (
        _open(session, path["message_id"]),
        data["reaction_type"]["emoji_type"],
        session.account,
    )
    if name not in _EMOJI:
        raise RefusedError("invalid", "emoji", name)
    if not chat.has_reacted(session, message, _EMOJI[name]):
        chat.react(session, place, message.id, _EMOJI[name])
    return {
        "reaction_id": digest(f"{message.id}/{me.id}/{name}", 64),
        "operator": {"operator_id": me.id, "operator_type": "app" if me.role == "bot" else "user"},
        "action_time": milliseconds(session.now),
        "reaction_type": {"emoji_type": name},
    }


def _sent_before(session: Session, data: NewMessage | NewReply) -> Message | None:
    key = data.get("uuid", "")
    values.whole(len(key), 0, 50)
    recent = reversed(session.all(Message)) if key else ()
    return values.made_with(session, (sent for sent in recent if sent.author == session.account.id), key, KEY_LASTS)


def _receiver(session: Session, id: str, kind: str) -> Conversation:
    if kind != "chat_id":
        account = people.look_up(session, id, kind) if kind == "email" else people.find(session, id, kind)
        if account:
            return chat.direct(session, account.id)
    elif (found := session.get(Conversation, id)) and chat.reaches(session, found):
        return chat.joined(session, id)
    raise RefusedError("not_found", "receiver", id)


def _open(session: Session, id: str) -> tuple[Conversation, Message]:
    """A message in a chat that the account cannot see is like one that does not exist."""
    message = session.get(Message, id)
    place = session.get(Conversation, message.parent) if message else None
    if message is None or place is None or not chat.reaches(session, place):
        raise RefusedError("not_found", "message", id)
    return chat.joined(session, place.id), message


def _contained(session: Session, params: HistoryParams) -> tuple[Sequence[Message], list[Message]]:
    """All the messages of the chat, and those asked for. A thread's replies are listed only under the thread."""
    kind, id = params["container_id_type"], params["container_id"]
    if kind == "chat":
        everything = chat.messages(session, chat.joined(session, id))
        return everything, _between([message for message in everything if not _thread_in(message)], params)
    first = next((m for m in session.all(Message) if _thread_in(m) == id), None) if kind == "thread" and id else None
    if first is None:
        raise RefusedError("invalid", "container_id", id)
    everything = chat.messages(session, _open(session, first.id)[0])
    return everything, [message for message in everything if message.id == first.reply_to or _thread_in(message) == id]


def _between(messages: list[Message], params: HistoryParams) -> list[Message]:
    if params.get("start_time"):
        start = values.from_seconds(params["start_time"])
        messages = [message for message in messages if message.at >= start]
    if params.get("end_time"):
        end = values.from_seconds(params["end_time"])
        messages = [message for message in messages if message.at <= end]
    return messages


def _thread_in(message: Message) -> str:
    return str(details(message).get("thread_id", "")) if message.details else ""


def _thread_under(message: Message) -> str:
    return f"omt_{digest(message.id, 16)}"


def _root(session: Session, message: Message) -> str:
    while (above := session.get(Message, message.reply_to)) and above.reply_to and above.at < message.at:
        message = above
    return message.reply_to


def _shown(session: Session, message: Message, kind: str = "open_id", threads: Sequence[str] = ()) -> Json:
    thread = _thread_in(message) or (_thread_under(message) if threads and _thread_under(message) in threads else "")
    return {
        "message_id": message.id,
        **({"root_id": _root(session, message), "parent_id": message.reply_to} if message.reply_to else {}),
        **({"thread_id": thread} if thread else {}),
        "create_time": (created := milliseconds(message.at)),
        "update_time": milliseconds(message.edited) if message.edited else created,
        "deleted": False,
        "updated": message.edited is not None,
        "chat_id": message.parent,
        "sender": _sender(session, message.author, kind),
        **content.shown(message),
    }


def _sender(session: Session, id: str, kind: str) -> Json:
    account = session.get(Account, id)
    kind, role = ("app_id", "app") if account and account.role == "bot" else (kind, "user")
    tenant = people.tenant_key(session, account)
    return {"id": people.id_as(id, kind), "id_type": kind, "sender_type": role, "tenant_key": tenant}
