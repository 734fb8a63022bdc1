"""A button, or typed words, as the answer to one question and no other."""

import re
from datetime import datetime, timedelta

from stead.channels.cards import question_card
from stead.channels.chat import Chat, channel_in, group_in
from stead.channels.interface import Said
from stead.channels.outbox import Action, Letter
from stead.config.errors import BadInputError
from stead.guard.questions import Asked, Questions
from stead.runtime.queue import LATE
from stead.runtime.reports import all_waiting
from stead.runtime.suggestions import accept, dismiss

RECENT = timedelta(minutes=15)
"""For so long after a question, a message that is not a reply to it can still be its answer."""
_ALWAYS = re.compile(r"\s+always$|\s*总是$", re.IGNORECASE)


def press(chat: Chat, button: str, at: datetime) -> None:
    id = button.partition(".")[0]
    letter = chat.outbox.find(id=id) if id.isascii() and id.isalnum() else None
    if not (letter and letter.live and (action := letter.actions.get(button))):
        return chat.say("gone")
    _require_fresh(chat, at)
    return _act(chat, letter, action)


def answer_in_words(chat: Chat, said: Said, at: datetime) -> bool:
    """False if the message is no answer, and so is a request."""
    replied = chat.outbox.find(message=said.reply_to) if said.reply_to else None
    letter = replied if replied and replied.kind in ("question", "edit") else None
    if letter is None and not (said.reply_to or said.quoted or said.files):
        letter = _meant(chat, said.text, at)
    if letter is None:
        return False
    asked = _open_question(chat, letter)
    _require_fresh(chat, at)
    if letter.kind == "edit":
        _show_edited(chat, asked, said.text)
    else:
        given = said.text if asked.question.call is None else _ALWAYS.sub("", said.text)
        edited = chat.outbox.all(live=True, about=letter.about)[-1].content.edited
        chat.desk.answer(asked.id, given, always=given != said.text, text=edited)
    return True


def _act(chat: Chat, letter: Letter, action: Action) -> None:
    desk, texts = chat.desk, letter.content.texts
    match action.deed:
        case "choose" | "always":
            asked = _open_question(chat, letter)
            desk.answer(asked.id, action.value, always=action.deed == "always", text=letter.content.edited)
        case "cancel":
            desk.cancel(_open_question(chat, letter).errand)
        case "edit":
            chat.outbox.close(about := f"edit:{_open_question(chat, letter).id}", "see_below")
            chat.post(chat.content(texts, texts("type_text"), (Action(label=texts("keep"), deed="keep"),)), about=about)
        case "keep":
            chat.outbox.close(letter.about, "kept")
        case "accept":
            accept(desk, letter.subject, origin=chat.origin())
        case "dismiss":
            dismiss(desk, letter.subject)
        case "share":
            errand = desk.errand(letter.subject)
            if group := group_in(errand.origin):
                chat.say_in_group(group, texts, errand.reply)
            chat.outbox.close(letter.about, "shared")
        case "repeat":
            _repeat(chat, letter)


def _repeat(chat: Chat, notice: Letter) -> None:
    lost = chat.outbox.find(id=notice.subject)
    is_wanted = lost and (lost.live or not lost.about)
    if lost and is_wanted:
        chat.outbox.change(lost, state="queued", due=chat.now())
    chat.outbox.close(notice.about, "see_below" if is_wanted else "withdrawn")


def _meant(chat: Chat, text: str, at: datetime) -> Letter | None:
    """The question that a bare message answers. Where that would be a guess, the user is asked to reply to it."""
    at += timedelta(seconds=1)  # Some platforms give only whole seconds.
    shown = {each.about: each for each in chat.outbox.all(live=True, state="sent") if each.due <= at}.values()
    if prompts := [each for each in shown if each.kind == "edit" and at - each.due < RECENT]:
        return prompts[-1]
    questions = [(each, Questions(chat.desk.store).get(each.subject)) for each in shown if each.kind == "question"]
    fitting = [(each, asked) for each, asked in questions if asked and asked.open and _takes(asked, text)]
    expected = [each for each, asked in fitting if at - each.due < RECENT and _is_in_conversation(chat, asked)]
    if len(fitting) == len(expected) == 1:
        return expected[0]
    if expected or any(_names_a_choice(asked, text) for _, asked in fitting):
        raise BadInputError(chat.texts()("which_question"))
    return None


def _takes(asked: Asked, text: str) -> bool:
    return asked.question.call is None or _names_a_choice(asked, text)


def _names_a_choice(asked: Asked, text: str) -> bool:
    given = _ALWAYS.sub("", text).casefold()
    return any(given in (choice.id.casefold(), choice.label.casefold()) for choice in asked.question.choices)


def _is_in_conversation(chat: Chat, asked: Asked) -> bool:
    """A schedule's question may come just as the user is typing something else."""
    errand = chat.desk.errands.get(asked.errand)
    whole = errand and chat.desk.errands.root_of(errand)
    return bool(whole and channel_in(whole.origin) == chat.channel and not whole.options.unattended)


def _open_question(chat: Chat, letter: Letter) -> Asked:
    asked = Questions(chat.desk.store).get(letter.subject)
    if not (letter.live and asked and asked.open):
        raise BadInputError(letter.content.texts("gone"))
    return asked


def _require_fresh(chat: Chat, at: datetime) -> None:
    if chat.now() - at > LATE:
        raise BadInputError(chat.texts()("stale_answer"))


def _show_edited(chat: Chat, asked: Asked, text: str) -> None:
    """Nothing is sent until they choose again, and the buttons for the old text go."""
    request = next((each.errand.request for each in all_waiting(chat.desk.store) if each.asked == asked), "")
    chat.outbox.close(f"edit:{asked.id}", "see_below")
    chat.outbox.close(about := f"question:{asked.id}", "see_below")
    chat.post(question_card(chat, request, asked, text), about=about)
