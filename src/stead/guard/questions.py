"""Stored questions, and the single-use permits that their answers give."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Row

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.guard.audit import Audit, Entry
from stead.guard.bindings import Binding, Bindings
from stead.guard.calls import Call
from stead.guard.editing import text_in, with_text
from stead.store import tables
from stead.store.database import Store, new_id

NO = "no"
MAX_ANSWER_CHARS = 4_000
MAX_EDITED_CHARS = 100_000

_NO_BECAUSE = re.compile(r"(?:no|不)\s*[,:，：]\s*(.+)", re.IGNORECASE | re.DOTALL)


class Permit(Data):
    """Leave to make one exact call, once, in spite of the concerns that the user was shown."""

    call: Call
    cleared: frozenset[str]
    sender: str = ""
    """The app and account that would make the call."""


class Choice(Data):
    id: str
    label: str
    permits: tuple[Permit, ...] = ()
    """The first is for the call that was held up, with this choice's target."""
    binding: Binding | None = None
    """What "always" would remember, but for the question's `rivals`."""


class Question(Data):
    text: str
    choices: tuple[Choice, ...]
    call: Call | None = None
    """The call that waits on it. With none it is the agent's own question, which takes any words for an answer."""
    rivals: tuple[str, ...] = ()
    """The entries that the phrase fits. There may be hundreds, so they are kept here and not with each choice."""

    @property
    def editable(self) -> str | None:
        """The text that every choice would send, where each is for one write."""
        permits = [choice.permits for choice in self.choices if choice.id != NO]
        texts = {text_in(each[0].call) if len(each) == 1 else None for each in permits}
        return texts.pop() if len(texts) == 1 else None

    @property
    def in_full(self) -> str:
        width = max(len(choice.id) for choice in self.choices)
        return "\n".join([self.text, *(f"  {choice.id:>{width}}  {choice.label}" for choice in self.choices)])


class Answer(Data):
    choice: Choice | None = None
    words: str = ""
    edited: str = ""
    """The user's text, which the choice's call has in place of the one that they were shown."""

    @property
    def declined(self) -> bool:
        return self.choice is not None and self.choice.id == NO


@dataclass(frozen=True)
class Asked:
    id: str
    errand: str
    question: Question
    open: bool
    answer: Answer | None


@dataclass(frozen=True)
class Leave:
    """What an unused permit allows, and the question that it came from."""

    question: str
    cleared: frozenset[str]


class Questions:
    def __init__(self, store: Store) -> None:
        self._store = store

    def ask(self, errand: str, question: Question, at: datetime) -> str:
        """Store a question, unless the same one is open already, and give its id."""
        with self._store.database.transaction():
            same = [asked.id for asked in self.of(errand) if asked.open and asked.question == question]
            id = same[0] if same else new_id("q")
            if not same:
                stored = question.model_dump(mode="json")
                self._store.insert(tables.questions, id=id, errand=errand, at=at, question=stored, open=True)
        return id

    def get(self, id: str) -> Asked | None:
        return next(map(_asked, self._store.select(tables.questions, id=id)), None)

    def of(self, errand: str) -> list[Asked]:
        return list(map(_asked, self._store.select(tables.questions, tables.questions.c.at, errand=errand)))

    def answer(self, asked: Asked, given: str, at: datetime, *, always: bool = False, text: str | None = None) -> None:
        answer = _edited(_read(asked.question, given.strip()), asked.question, text)
        choice = answer.choice
        if always and not (choice and choice.binding):
            raise BadInputError('"Always" ties a phrase of the request to a target, and this answer has none to tie.')
        with self._store.database.transaction():
            stored = {"open": False, "answer": answer.model_dump(mode="json")}
            if not self._store.update(tables.questions, stored, id=asked.id, open=True):
                raise BadInputError(f"The question {asked.id} is no longer open.")
            for permit in choice.permits if choice else ():
                where = {"errand": asked.errand, "digest": permit.call.digest, "question": asked.id}
                self._store.insert(tables.permits, **where, cleared=sorted(permit.cleared), used=False)
            if always and choice and choice.binding:
                Bindings(self._store).add(choice.binding.among(asked.question.rivals), at)
            reason = (
                f"{asked.id}: {choice.label if choice else answer.words}"
                + " (always)" * always
                + " (edited)" * bool(answer.edited)
            )
            Audit(self._store).record(Entry(at=at, errand=asked.errand, decision="answered", reason=reason))

    def set_open(self, errand: str, open: bool) -> None:
        """Withdraw an errand's unanswered questions, or put them again."""
        self._store.update(tables.questions, {"open": open}, errand=errand, answer=None)

    def leave_for(self, errand: str, call: Call) -> Leave | None:
        rows = self._store.select(tables.permits, errand=errand, digest=call.digest, used=False, limit=1)
        return next((Leave(row.question, frozenset(row.cleared)) for row in rows), None)

    def use(self, errand: str, call: Call, leave: Leave) -> bool:
        """Spend a permit. False if it was spent in the meantime."""
        where = {"errand": errand, "digest": call.digest, "question": leave.question}
        return self._store.update(tables.permits, {"used": True}, **where, used=False) > 0


def _read(question: Question, given: str) -> Answer:
    for field in ("id", "label"):
        chosen = [choice for choice in question.choices if getattr(choice, field).casefold() == given.casefold()]
        if len(chosen) == 1:
            return Answer(choice=chosen[0])
    if (because := _NO_BECAUSE.match(given)) and len(given) <= MAX_ANSWER_CHARS and question.call:
        no = next(choice for choice in question.choices if choice.id == NO)
        return Answer(choice=no, words=because[1].encode(errors="replace").decode())
    if question.call or not given:
        raise BadInputError(f"{given!r} is not a choice. Give one of: {', '.join(c.id for c in question.choices)}.")
    if len(given) > MAX_ANSWER_CHARS:
        raise BadInputError(f"An answer may have up to {MAX_ANSWER_CHARS:,} characters.")
    return Answer(words=given.encode(errors="replace").decode())


def _edited(answer: Answer, question: Question, text: str | None) -> Answer:
    """The new call still meets every rule. Only the concerns that the user was shown are cleared."""
    if text is None or answer.declined:
        return answer
    if question.editable is None or answer.choice is None:
        raise BadInputError("This question has no text to change.")
    text = text.encode(errors="replace").decode().replace("\r\n", "\n")
    if not text.strip() or len(text) > MAX_EDITED_CHARS:
        raise BadInputError(f"The text must have from 1 to {MAX_EDITED_CHARS:,} characters.")
    if text == question.editable:
        return answer
    [permit] = answer.choice.permits
    permits = (permit.model_copy(update={"call": with_text(permit.call, text)}),)
    return Answer(choice=answer.choice.model_copy(update={"permits": permits}), edited=text)


def _asked(row: Row[Any]) -> Asked:
    answer = Answer.model_validate(row.answer) if row.answer else None
    return Asked(row.id, row.errand, Question.model_validate(row.question), row.open, answer)
