"""What is done to an errand from outside its loop. None of it needs a model or a connector."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from stead.agent.accounts import account_of
from stead.agent.errands import Errand, Errands, Resumed
from stead.agent.transcript import Transcript
from stead.config.texts import Texts, language_of
from stead.guard.journal import Journal
from stead.guard.questions import Asked, Questions
from stead.store.changes import Changes
from stead.store.database import Store


def texts_for(errand: Errand) -> Texts:
    return Texts(__file__, language_of(errand.request))


@dataclass(frozen=True)
class Control:
    store: Store

    @property
    def _errands(self) -> Errands:
        return Errands(self.store)

    def answer(self, asked: Asked, given: str, at: datetime, *, always: bool = False, text: str | None = None) -> None:
        """A part's question is its whole errand's, which then wakes the part."""
        with self.store.database.transaction():
            self.store.lock()
            Questions(self.store).answer(asked, given, at, always=always, text=text)
            self._errands.mark(asked.errand, "running")

    def wait(self, errand: Errand, question: str) -> bool:
        """Mark an errand as waiting, unless an answer has come already, to it or to a part."""
        with self.store.database.transaction():
            self.store.lock()
            if self.wake_parts(errand) or self._is_answered(question):
                return False
            self._errands.mark(errand.id, "waiting")
            if errand.parent:
                Changes(self.store).note("errand", errand.parent)
        return True

    def wake_parts(self, errand: Errand) -> bool:
        """Those whose questions have been answered. Says whether there were any."""
        waiting = self._errands.latest(parent=errand.id, status="waiting")
        held = {part.id: Transcript.of(part, self._errands.events(part.id)).question for part in waiting}
        woken = [id for id, question in held.items() if question and self._is_answered(question)]
        for id in woken:
            self._errands.mark(id, "running")
        return bool(woken)

    def _is_answered(self, question: str) -> bool:
        asked = Questions(self.store).get(question)
        return bool(asked and asked.answer)

    def reopen(self, errand: Errand) -> None:
        """Let a failed or cancelled errand go on, with fresh caps. Its parts go on when it comes back to them."""
        if errand.status not in ("failed", "cancelled"):
            return
        with self.store.database.transaction():
            self._errands.append(errand.id, Resumed())
            self._errands.mark(errand.id, "running")
            Questions(self.store).set_open(errand.id, True)

    def stop(self, errand: Errand, why: str = "", status: Literal["failed", "cancelled"] = "failed") -> None:
        """End an errand and its parts in a way that can be resumed, and say what they have written so far."""
        texts = texts_for(errand)
        why = why or texts("cancelled" if status == "cancelled" else "interrupted")
        with self.store.database.transaction():
            self.store.lock()
            family = self._errands.family_of(self._errands.get(errand.id) or errand)
            account = account_of(Journal(self.store).of(errand.id), texts)
            for each in family:
                if each.status in ("running", "waiting"):
                    ending = "cancelled" if each.parent else status  # A part that failed by itself is not resumed.
                    self._errands.mark(each.id, ending, f"{why}\n{account}\n{texts('resume', id=errand.id)}")
                    Questions(self.store).set_open(each.id, False)
