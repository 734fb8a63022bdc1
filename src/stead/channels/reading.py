"""What a paired person has written, as a command, an answer or a new errand."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

from stead.agent.errands import Options
from stead.channels.answering import answer_in_words
from stead.channels.chat import Chat, channel_in
from stead.channels.interface import Said
from stead.channels.telling import show_waiting
from stead.config.errors import BadInputError
from stead.runtime.attachments import MOST_FILES
from stead.runtime.queue import LATE, Runs
from stead.store import tables

DRAFT_LASTS = timedelta(minutes=15)
MAX_QUOTED_CHARS = 20_000
_NEW = re.compile(r"[/!]new\s+", re.IGNORECASE)


def take(chat: Chat, said: Said, brought: Options, at: datetime, once: str) -> None:
    """`brought` has its files and others' text."""
    if not said.text:
        _keep_for_next(chat, brought)
    elif new := _NEW.match(said.text):
        _start(chat, said, said.text[new.end() :], brought, at, once, continues=False)
    elif (command := _COMMANDS.get(said.text.lower().lstrip("/!"))) and not (said.reply_to and said.text[0].isalpha()):
        command(chat)  # In a reply, a bare "cancel" may be the answer to "Move the meeting, or cancel?".
    elif said.group or not answer_in_words(chat, said, at):
        _start(chat, said, said.text, brought, at, once)


def greet(chat: Chat, key: str = "help") -> None:
    texts, sandbox = chat.texts(), chat.desk.sandbox
    paragraphs = dict.fromkeys((key, "help", *["in_sandbox"] * bool(sandbox)))
    text = "\n\n".join(texts(each, user=chat.desk.home.user.name, sandbox=sandbox) for each in paragraphs)
    chat.post(chat.content(texts, text))


def _start(
    chat: Chat, said: Said, request: str, brought: Options, at: datetime, once: str, continues: bool | None = None
) -> None:
    options = _joined(chat, _spend_draft(chat), brought)
    errand = chat.desk.hear(request, options, continues=continues, origin=chat.origin(said), once=once)
    if chat.now() - at > LATE and errand.status == "running":
        Runs(chat.desk.store).add(errand.id, at)  # The worker sees how late it is, and has its sends confirmed.
    elif said.group:
        texts = chat.texts(request)
        chat.say_in_group(said.place, texts, texts("answering_directly"))


def _keep_for_next(chat: Chat, brought: Options) -> None:
    """Many apps send a picture, or what is forwarded, apart from the words about it."""
    if not (brought.files or brought.material):
        return chat.say("unreadable")
    earlier = _spend_draft(chat)
    draft = _joined(chat, earlier, brought).model_dump(mode="json")
    chat.desk.store.insert(tables.chat_drafts, channel=chat.channel, at=chat.now(), options=draft)
    return chat.say("what_now") if earlier == Options() else None


def _spend_draft(chat: Chat) -> Options:
    rows = chat.desk.store.select(tables.chat_drafts, channel=chat.channel)
    chat.desk.store.delete(tables.chat_drafts, channel=chat.channel)
    return next((Options.model_validate(row.options) for row in rows if chat.now() - row.at < DRAFT_LASTS), Options())


def _joined(chat: Chat, first: Options, second: Options) -> Options:
    both = Options(files=first.files + second.files, material=f"{first.material}\n\n{second.material}".strip())
    if len(both.files) > MOST_FILES or len(both.material) > MAX_QUOTED_CHARS:
        raise BadInputError(chat.texts()("too_much", files=MOST_FILES, chars=MAX_QUOTED_CHARS))
    return both


def _cancel(chat: Chat) -> None:
    """What was kept for the next message, or else the latest errand from this channel that has not ended."""
    if _spend_draft(chat) != Options():
        return chat.say("draft_dropped")
    unended = [*chat.desk.errands.latest(status="running"), *chat.desk.errands.latest(status="waiting")]
    own = [errand for errand in unended if channel_in(errand.origin) == chat.channel]
    if not own:
        return chat.say("nothing_to_cancel")
    chat.desk.cancel(min(own, key=lambda errand: chat.desk.errands.age(errand.id)).id)
    return None


_COMMANDS: dict[str, Callable[[Chat], None]] = {
    **dict.fromkeys(("cancel", "取消"), _cancel),
    **dict.fromkeys(("waiting", "待办"), show_waiting),
    **dict.fromkeys(("help", "start", "帮助"), greet),
}
"""They need no slash, since Slack keeps that for its own."""
