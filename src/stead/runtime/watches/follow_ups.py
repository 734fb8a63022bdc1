"""A follow-up at its deadline: dropped if an answer came, carried out if none did, and else put to the user."""

from dataclasses import dataclass
from typing import Any

from stead.agent.errands import Event, Held, Returned, Turned
from stead.agent.loop import Loop
from stead.agent.transcript import Transcript
from stead.config.texts import Texts
from stead.guard.calls import Call, Outcome
from stead.guard.questions import Asked
from stead.models.chat import ModelTurn, ToolCall, ToolOffer
from stead.runtime.desk import Desk
from stead.runtime.queue import Runs
from stead.runtime.schedules.consent import ask_consent
from stead.runtime.watches.answers import Exchange, Verdict
from stead.runtime.watches.book import Watch, Watches
from stead.runtime.watches.sources import Awaited

CONFIRM = "confirm_follow_up"
_TELLING: tuple[Verdict, ...] = ("answered", "unsure", "unreadable", "silent")
"""Of several messages to one party, the first of these verdicts that any has is theirs."""


async def verdicts_on(awaited: Awaited, desk: Desk) -> dict[str, Verdict]:
    """Nothing that is read here goes to a model, so what is marked as local can be read too."""
    sent, verdicts = Watches(desk).sent_by(awaited.errand), dict[str, Verdict]()
    async with desk.guard(hosted=False) as guard:
        for to in awaited.who:
            theirs = [entry for entry in sent if any(target.id == to for target in entry.write.targets)]
            found = [await Exchange(desk.store, guard, entry, to).verdict() for entry in theirs]
            verdicts[to] = min(found, key=_TELLING.index, default="answered")
    return verdicts


def conclude(watches: Watches, watch: Watch, awaited: Awaited, verdicts: dict[str, Verdict]) -> Watch:
    """In the transaction that stores the result."""
    watch, texts = watch.but(next=None), watch.texts
    if set(verdicts.values()) == {"answered"}:
        return watch.but(outcome="answered")
    findings = "\n".join(texts(verdict, detail=awaited.who[to]) for to, verdict in verdicts.items())
    request = watches.desk.errand(awaited.errand).request
    watch = watches.set_off(watch, "deadline", f"{findings}\n{texts('sent_for', detail=request)}")
    assert watch.last
    if set(verdicts.values()) <= {"answered", "silent"}:
        Runs(watches.desk.store).add(watch.last, awaited.deadline)  # After a long stop, its sends are confirmed first.
        return watch.but(outcome="reminded")
    call = ToolCall(id=watch.id, name=CONFIRM, arguments={"findings": findings})
    watches.desk.errands.append(watch.last, Turned(turn=ModelTurn(calls=(call,))))
    return watch.but(outcome="asked")


@dataclass(frozen=True)
class Confirmation:
    """The only step of an errand that asks whether to follow up. No model is offered it, or is needed for it."""

    desk: Desk
    name: str = CONFIRM

    def offered(self, transcript: Transcript) -> list[ToolOffer]:
        return []

    async def use(self, arguments: dict[str, Any], transcript: Transcript, asked: Asked | None, loop: Loop) -> Event:
        errand = transcript.errand
        if transcript.recalled:  # A model has had a turn, and has made the name up.
            return Returned(outcome=Outcome(status="failed", text=f"There is no tool {CONFIRM}."))
        texts = Texts(__file__, transcript.context.language)
        if asked is None:
            text = texts("ask_anyway", detail=arguments["findings"], instruction=errand.request)
            return ask_consent(
                text, texts("go_ahead"), Call(connector="Stead", tool=CONFIRM, arguments={}), transcript, loop
            )
        if asked.answer is None:
            return Held(question=asked.id)
        with self.desk.store.database.transaction():
            reply = texts("dropped")
            if not asked.answer.declined:
                options = errand.options.model_copy(
                    update={"material": f"{errand.options.material}\n{texts('confirmed')}"}
                )
                started = self.desk.start(errand.request, options, origin=errand.origin, once=f"after {errand.id}")
                reply = texts("following_up", detail=started.id)
            self.desk.errands.mark(errand.id, "done", reply)
        return Returned(outcome=Outcome(status="done", text=reply))
