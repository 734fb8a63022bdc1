"""The guard's records, kept in step: a write is never journalled without its reason, or on a spent answer.

What lets a call go is on the disk before it goes. What comes back to the caller, a result or a question, does not wait
for the disk: the caller commits before it passes that on, and one wait then serves both.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from uuid import uuid4

from stead.config.secrets import Secrets
from stead.connectors import paths
from stead.connectors.results import Result
from stead.guard import audit
from stead.guard.calls import Call, Context, Outcome, RefusedError
from stead.guard.case import Case
from stead.guard.delivery import Delivered
from stead.guard.evidence import Evidence
from stead.guard.journal import Entry, Journal, Reached, Write
from stead.guard.labels import app_of, does, name_of
from stead.guard.questions import Leave, Question, Questions
from stead.store.database import Store

MAX_REASON_CHARS = 300


@dataclass(frozen=True)
class Ledger:
    store: Store
    now: Callable[[], datetime]
    evidence: Callable[[str], Evidence]
    secrets: Secrets

    def record(self, context: Context, call: Call, decision: audit.Decision, reason: str) -> None:
        call = call.model_copy(update={"arguments": self.secrets.hide(call.arguments)})
        about = {"errand": context.errand, "skill": context.skill, "reason": self.secrets.hide(reason)}
        audit.Audit(self.store).record(audit.Entry(at=self.now(), decision=decision, call=call, **about))

    def ask(self, case: Case, question: Question, leave: Leave | None, reason: str) -> Outcome:
        """What an earlier answer settled is carried in the new question's choices, so that answer is spent."""
        questions = Questions(self.store)
        with self.store.database.transaction(durable=False):
            if leave:
                questions.use(case.context.errand, case.call, leave)
            id = questions.ask(case.context.errand, question, self.now())
            self.record(case.context, case.call, "asked", f"{id}: {reason}")
        return Outcome(status="asked", text=question.text, question=id)

    def enter(self, case: Case, write: Write, leave: Leave | None, reason: str) -> Entry:
        with self.store.database.transaction():
            if leave and not Questions(self.store).use(case.context.errand, case.call, leave):
                raise RefusedError("once", "The user's answer has been used already.")
            self.record(case.context, case.call, "allowed", reason)
            return Journal(self.store).open(case.context.errand, write, self.now())

    def plan(self, case: Case, asks: str) -> Outcome:
        write = write_of(case).model_copy(update={"note": asks})
        with self.store.database.transaction():
            self.record(case.context, case.call, "skipped", "a dry run")
            Journal(self.store).open(case.context.errand, write, self.now(), "planned")
        return Outcome(status="done", text="Dry run: this was noted and not carried out. Go on as if it had been.")

    def keep(self, case: Case, result: Result) -> int:
        with self.store.database.transaction(durable=False):
            return case.evidence.add(case.call, result)

    def settle(self, context: Context, entry: Entry, delivered: Delivered) -> Outcome:
        """If a power cut loses this, the write is `unknown`, just as if the cut had come a moment sooner."""
        call, note = entry.write.call, delivered.note[:MAX_REASON_CHARS]
        with self.store.database.transaction(durable=False):
            handle = self.evidence(entry.errand).add(call, delivered.result) if delivered.result else None
            ended = {"handle": handle, "lost": delivered.lost, "unseen": delivered.unseen, "note": note}
            ended["shown"] = delivered.shown
            Journal(self.store).settle(entry, delivered.status, entry.write.model_copy(update=ended))
            self.record(context, call, delivered.status, note)
        text = delivered.result.text if delivered.result else delivered.note
        return Outcome(status=delivered.status, text=f"{text}\n{note}" if delivered.unseen else text, handle=handle)


def write_of(case: Case) -> Write:
    key = case.tool.key and next(
        (str(given) for _, given in paths.find(case.call.arguments, case.tool.key)), uuid4().hex
    )
    audience = case.with_role("audience")
    return Write(
        call=case.call,
        effect=case.effect,
        does=does(case),
        app=app_of(case.connector),
        targets=tuple(
            Reached(id=aim.entity.id, label=name_of(aim.entity)) for aim in audience or case.with_role("thing")
        ),
        addressed=case.effect == "send" and bool(audience),
        key=key,
        part=case.context.part,
    )
