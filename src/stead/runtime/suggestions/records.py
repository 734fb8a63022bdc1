"""Needs, as the finders give them, and the suggestions that are made of them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Row

from stead.config.files import Data
from stead.config.texts import Language
from stead.store import tables
from stead.store.changes import Changes
from stead.store.database import Store

Kind = Literal["reply", "clash", "promise", "repeat"]
Status = Literal["held", "open", "accepted", "dismissed", "withdrawn"]
Reason = Literal["unwanted", "done", "sender", "kind"]
"""Why one is dismissed. `done` teaches nothing, and the last two stop all from that sender, or of that kind."""


class Evidence(Data):
    source: str
    """A connector's name, or empty for the user's own errands."""
    id: str
    at: datetime
    who: str = ""
    subject: str = ""
    quote: str = ""


class Need(Data):
    version: Literal[1] = 1
    kind: Kind
    key: str
    """The same at each look, so that a need is suggested once."""
    title: str
    language: Language
    due: datetime
    """The earliest is shown first."""
    evidence: tuple[Evidence, ...]
    party: str = ""
    """The other person's address, or their id in a chat app."""
    subject: str = ""
    request: str = ""
    cron: str = ""
    """For a repeated errand: the user's own request, and when it would run."""

    @property
    def sources(self) -> set[str]:
        return {each.source for each in self.evidence if each.source}


@dataclass(frozen=True)
class Suggestion:
    """Its title and evidence hold other people's text, to be shown as text."""

    id: str
    status: Status
    need: Need
    grants: str
    """A digest of the grants under which its evidence was read."""
    lesson: Reason | Literal["accepted", ""] = ""
    made: str = ""
    """The id of the errand, or for a repeated errand the schedule, that accepting it made."""
    shown: datetime | None = None
    closed: datetime | None = None

    @property
    def kind(self) -> Kind:
        return self.need.kind

    @property
    def title(self) -> str:
        return self.need.title

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return self.need.evidence

    @property
    def errand(self) -> str | None:
        return self.made if self.made and self.kind != "repeat" else None

    def as_json(self) -> dict[str, Any]:
        need = self.need.model_dump(mode="json", include={"kind", "title", "due", "evidence"})
        schedule = self.made if self.made and not self.errand else None
        return {"id": self.id, "status": self.status, **need, "errand": self.errand, "schedule": schedule}


@dataclass(frozen=True)
class Suggestions:
    store: Store

    def get(self, id: str) -> Suggestion | None:
        return next(iter(self.all(id=id)), None) if id.isascii() and id.isalnum() else None

    def all(self, **where: str) -> list[Suggestion]:
        """The most urgent first."""
        found = map(_suggestion, self.store.select(tables.suggestions, limit=None, **where))
        return sorted(found, key=lambda each: (each.need.due, each.id))

    def put(self, suggestion: Suggestion) -> Suggestion:
        values = vars(suggestion) | {"need": suggestion.need.model_dump(mode="json")}
        del values["id"]
        with self.store.database.transaction():
            before = self.get(suggestion.id)
            self.store.put(tables.suggestions, values, id=suggestion.id)
            if suggestion.status != (before.status if before else "held"):
                Changes(self.store).note("suggestion", suggestion.id)
        return suggestion

    def drop(self, id: str) -> None:
        self.store.delete(tables.suggestions, id=id)


def _suggestion(row: Row[Any]) -> Suggestion:
    need = Need.model_validate(row.need)
    return Suggestion(row.id, row.status, need, row.grants, row.lesson, row.made, row.shown, row.closed)
