"""One errand as a conversation shows it: the request, what was done, what was asked, and the reply."""

from dataclasses import dataclass

from stead.agent.control import texts_for
from stead.agent.errands import Errand
from stead.config.texts import Texts
from stead.guard.journal import Entry, Journal
from stead.guard.questions import Answer, Questions
from stead.runtime.desk import Desk
from stead.web.pages.views.cards import Card, card_of
from stead.web.pages.views.steps import Progress


@dataclass(frozen=True)
class Exchange:
    errand: Errand
    progress: Progress
    parts: list[Errand]
    cards: list[Card]
    answers: list[Answer]
    writes: list[Entry]
    """From the journal, so they hold whatever the model says."""
    undone: set[tuple[str, int]]
    reply: str
    draft: str


def exchange_of(desk: Desk, errand: Errand, texts: Texts) -> Exchange:
    questions = {asked.id: asked for asked in Questions(desk.store).of(errand.id)}
    entries = Journal(desk.store).of(errand.id)
    return Exchange(
        errand,
        Progress(desk.around.connectors, questions, texts).read(desk.errands.events(errand.id)),
        parts=desk.errands.family_of(errand)[1:],
        cards=[card_of(asked) for asked in questions.values() if asked.open],
        answers=[asked.answer for asked in questions.values() if asked.answer],
        writes=[entry for entry in entries if entry.write.undoes is None],
        undone={(e.errand, e.write.undoes) for e in entries if e.write.undoes is not None and e.status == "done"},
        reply=reply_of(errand),
        draft=desk.draft(errand.id),
    )


def reply_of(errand: Errand) -> str:
    """Without the command for resuming, since a page has a button."""
    return errand.reply.removesuffix(texts_for(errand)("resume", id=errand.id)).strip()
