"""What a chat is told of an owner's errands, questions and suggestions."""

from datetime import timedelta

from stead.agent.errands import Errand, Resumed
from stead.channels.cards import question_card, result_card, suggestion_card
from stead.channels.chat import Chat, channel_in
from stead.channels.outbox import Letter
from stead.channels.pairing import Pairings
from stead.guard.questions import Questions
from stead.runtime.reports import all_waiting
from stead.runtime.suggestions import open_suggestions
from stead.runtime.suggestions.records import Suggestions
from stead.store import tables
from stead.store.changes import Changes

GRACE = timedelta(minutes=1)
"""Someone at a terminal or a page has so long to answer there before their phone is troubled."""


def cursor_of(chat: Chat) -> int:
    """A chat is told nothing of what ended before it was first looked at."""
    store = chat.desk.store
    for row in store.select(tables.chat_cursors, channel=chat.channel):
        return int(row.number)
    store.put(tables.chat_cursors, {"number": (last := Changes(store).last())}, channel=chat.channel)
    return last


def tell(chat: Chat) -> None:
    """The letters and the cursor are stored together, so each thing is told once."""
    store = chat.desk.store
    suggestions = open_suggestions(chat.desk)
    with store.database.transaction():
        store.lock()
        changes = Changes(store).since(cursor_of(chat))
        for id in dict.fromkeys(change.id for change in changes if change.kind == "errand"):
            if errand := chat.desk.errands.get(id):
                _tell_result(chat, errand)
        if changes:
            store.update(tables.chat_cursors, {"number": changes[-1].number}, channel=chat.channel)
        live = {letter.about: letter for letter in chat.outbox.all(live=True)}
        for letter in live.values():
            _close_if_settled(chat, letter)
        for report in all_waiting(store):
            errand, asked = report.errand, report.asked
            if asked and (about := f"question:{asked.id}") not in live and not _belongs_elsewhere(chat, errand):
                after = timedelta() if _is_awaited_here(chat, errand) else GRACE
                chat.post(question_card(chat, errand.request, asked), about=about, after=after)
        for suggestion in suggestions:
            if (about := f"suggestion:{suggestion.id}") not in live:
                chat.post(suggestion_card(chat, suggestion), about=about)


def show_waiting(chat: Chat) -> None:
    """Every open question, wherever it arose, anew at the end of the chat."""
    reports = all_waiting(chat.desk.store)
    for report in reports:
        if asked := report.asked:
            chat.outbox.close(about := f"question:{asked.id}", "see_below")
            chat.post(question_card(chat, report.errand.request, asked), about=about)
    if not reports:
        chat.say("nothing_waits")


def _tell_result(chat: Chat, errand: Errand) -> None:
    if errand.parent or errand.status in ("running", "waiting") or not errand.reply:
        return
    if _is_awaited_here(chat, errand):
        tries = sum(isinstance(event, Resumed) for event in chat.desk.errands.events(errand.id))
        card = result_card(chat, errand)
        chat.post(card, about=f"result:{errand.id}" if card.actions else "", once=f"{errand.id} {tries}")


def _is_awaited_here(chat: Chat, errand: Errand) -> bool:
    """It was asked for here, or a schedule or a watch began it and it has no chat of its own."""
    is_standing = errand.options.unattended and ":" in errand.origin
    return channel_in(errand.origin) == chat.channel or (is_standing and not _belongs_elsewhere(chat, errand))


def _belongs_elsewhere(chat: Chat, errand: Errand) -> bool:
    other = channel_in(errand.origin)
    return other != chat.channel and bool(Pairings(chat.desk.store.database, other).find(owner=chat.pairing.owner))


def _close_if_settled(chat: Chat, letter: Letter) -> None:
    if letter.kind in ("question", "edit"):
        asked = Questions(chat.desk.store).get(letter.subject)
        if asked and (answer := asked.answer):
            chat.outbox.close(letter.about, "answered", answer=answer.choice.label if answer.choice else answer.words)
        elif not (asked and asked.open):
            chat.outbox.close(letter.about, "withdrawn")
    elif letter.kind == "suggestion":
        suggestion = Suggestions(chat.desk.store).get(letter.subject)
        status = suggestion.status if suggestion and suggestion.status != "held" else "withdrawn"
        if status != "open":
            chat.outbox.close(letter.about, status)
