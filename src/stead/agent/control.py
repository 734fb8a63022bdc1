"""What is done to an errand from outside its loop. None of it needs a model or a connector."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from stead.agent.accounts import account_of
from stead.agent.errands import Errand, Errands, Resumed
from stead.config.texts import Texts, language_of
from stead.guard.journal import Journal
from stead.guard.questions import Asked, Questions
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
        """A part's question wakes the errands above it too."""
        with self.store.database.transaction():
            self.store.lock()
            Questions(self.store).answer(asked, given, at, always=always, text=text)
            errand = self._errands.get(asked.errand)
            while errand:
                self._errands.mark(errand.id, "running")
                errand = self._errands.get(errand.parent) if errand.parent else None

    def reopen(self, errand: Errand) -> None:
        """Let a failed or cancelled errand go on, with fresh caps."""
        if errand.status not in ("failed", "cancelled"):
            return
        with self.store.database.transaction():
            for each in self._errands.family_of(errand):
                if each.status in ("failed", "cancelled"):
                    self._errands.append(each.id, Resumed())
                    self._errands.mark(each.id, "running")
                    Questions(self.store).set_open(each.id, True)

    def stop(self, errand: Errand, why: str = "", status: Literal["failed", "cancelled"] = "failed") -> None:
        """End an errand and its parts in a way that can be resumed, and say what they have written so far."""
        texts = texts_for(errand)
        why = why or texts("cancelled" if status == "cancelled" else "interrupted")
        with self.store.database.transaction():
            self.store.lock()
            family = self._errands.family_of(self._errands.get(errand.id) or errand)
            account = account_of([entry for each in family for entry in Journal(self.store).of(each.id)], texts)
            for each in family:
                if each.status in ("running", "waiting"):
                    self._errands.mark(each.id, status, f"{why}\n{account}\n{texts('resume', id=errand.id)}")
                    Questions(self.store).set_open(each.id, False)
