"""Running a skill's steps.

A run keeps no state. It starts from the top each time, takes the outcomes of earlier calls from the errand, and stops
at the first thing that it needs. So it resumes after a crash or a question just as a model's conversation does.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from stead.config.texts import Texts
from stead.connectors.connector import Connector
from stead.connectors.entities import Entity
from stead.connectors.expressions import evaluate, render
from stead.guard.actions import call_for
from stead.guard.calls import Call, Context, Outcome
from stead.guard.guard import Guard
from stead.guard.labels import one_line
from stead.guard.words.slots import is_dictated
from stead.skills import steps, when
from stead.skills.finding import Finder
from stead.skills.searching import Ranker

MOST_OPTIONS = 8
USUAL_MEETING = timedelta(minutes=30)
WRITES = ("send", "create_event")
Scope = dict[str, Any]


@dataclass(frozen=True)
class MakeCall:
    key: str
    call: Call
    approve: bool


@dataclass(frozen=True)
class Ask:
    key: str
    text: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Finish:
    text: str
    failed: bool = False


Need = MakeCall | Ask | Finish


class _Stop(Exception):  # noqa: N818 - it is how a run hands over, and no error
    def __init__(self, need: Need) -> None:
        self.need = need


@dataclass(frozen=True)
class Run:
    guard: Guard
    context: Context
    now: datetime
    """When the errand began, so that "tomorrow" stays the same day however late a question is answered."""
    outcomes: Mapping[str, Outcome]
    """By the key of each `MakeCall` and `Ask` so far."""

    @property
    def _texts(self) -> Texts:
        return Texts(__file__, self.context.language)

    async def next(self, program: Sequence[steps.Step], arguments: Mapping[str, str]) -> Need:
        request, shapes = self.context.words[0], self.guard.directories.patterns.shapes
        dictated = {name: is_dictated(request, value, shapes) for name, value in arguments.items()}
        try:
            await self._all(program, {**arguments, "dictated": dictated, "timezone": str(self.now.tzinfo)}, "step")
        except _Stop as stop:
            return stop.need
        return Finish("")

    async def _all(self, program: Sequence[steps.Step], scope: Scope, key: str) -> None:
        for index, step in enumerate(program):
            if step.when is None or evaluate(step.when, scope):
                scope[step.into] = await self._one(step, scope, f"{key}-{index}")

    async def _one(self, step: steps.Step, scope: Scope, key: str) -> Any:
        match step:
            case steps.Set():
                return scope.update({name: render(value, scope) for name, value in step.set.items()})
            case steps.Say():
                return self._worded(step.say, scope)
            case steps.Time():
                return self._time(step, scope)
            case steps.Find():
                return await self._find(step, scope)
            case steps.Do():
                return self._do(step, scope, key)
            case steps.Search():
                return _search(evaluate(step.search, scope) or "", evaluate(step.among, scope) or [])
            case steps.Choose():
                return self._choose(step, scope, key)
            case steps.Each():
                return await self._each(step, scope, key)
            case steps.Reply():
                raise _Stop(Finish(self._worded(step.reply, scope), step.failed))

    def _worded(self, wording: steps.Wording, scope: Scope) -> str:
        return str(render(wording.get(self.context.language) or wording["en"], scope) or "")

    def _give_up(self, key: str, **values: object) -> _Stop:
        return _Stop(Finish(self._texts(key, **values), failed=True))

    def _time(self, step: steps.Time, scope: Scope) -> dict[str, str]:
        words = str(evaluate(step.time, scope))
        if step.to != "moment":
            span = when.period(words, self.now, past=step.to == "past period")
        else:
            lasting = evaluate(step.lasting, scope) if step.lasting else None
            length = when.duration(lasting) if lasting else USUAL_MEETING
            if length is None:
                raise self._give_up("unclear_time", words=lasting)
            span = (start, start + length) if (start := when.moment(words, self.now)) else None
        if span is None:
            raise self._give_up("unclear_moment" if step.to == "moment" else "unclear_time", words=words)
        return {name: time.isoformat(timespec="seconds") for name, time in zip(("start", "end"), span, strict=True)}

    async def _find(self, step: steps.Find, scope: Scope) -> list[Scope]:
        phrase = str(evaluate(step.find, scope))
        finder = await Finder.of(self.guard, self.context, str(render(step.by, scope)))
        if finder.by != "address" and not finder.senders:
            raise self._give_up("no_such_app", app=finder.app) if finder.app else self._give_up("no_app")
        topic = str(evaluate(step.topic, scope) or "") if step.topic else ""
        addressees = await self.guard.directories.named_by(phrase)
        found = [await finder.likeliest(addressee, topic) for addressee in addressees]
        if missing := [addressee.phrase for addressee, entry in zip(addressees, found, strict=True) if not entry]:
            raise self._give_up("nobody", phrase=missing[0])
        if not found:
            raise self._give_up("nobody", phrase=phrase)
        return [self._data(entry) for entry in found if entry]

    def _do(self, step: steps.Do, scope: Scope, key: str) -> list[Scope]:
        """An action on an entity goes to its connector. Another write goes to the first able one, a read to all."""
        inputs = render(step.inputs, scope)
        home = next((value["connector"] for value in inputs.values() if isinstance(value, dict)), None)
        able = [c for c in self.guard.connectors.values() if step.do in c.profile.actions and home in (None, c.name)]
        if not able and (home is None or step.do in WRITES):
            raise self._give_up("no_app")
        if step.do in WRITES:
            approve = step.approve if isinstance(step.approve, bool) else bool(evaluate(step.approve, scope))
            return self._write(key, max(able, key=lambda connector: connector.writable), step, inputs, approve)
        outcomes = [self._outcome(f"{key}-{c.name}", call) for c in able if (call := call_for(c, step.do, inputs))]
        if home is None and all(outcome.status != "done" for outcome in outcomes):
            raise self._give_up("trouble", why=one_line(outcomes[0].text, 400))
        return [entity for outcome in outcomes for entity in self._named_in(outcome)]

    def _write(self, key: str, connector: Connector, step: steps.Do, inputs: Scope, approve: bool) -> list[Scope]:
        call = call_for(connector, step.do, inputs)
        if call is None:
            raise self._give_up("no_app")
        outcome = self._outcome(key, call, approve)
        if outcome.status not in ("done", "declined"):
            raise self._give_up("trouble", why=one_line(outcome.text, 400))
        return self._named_in(outcome)

    def _outcome(self, key: str, call: Call, approve: bool = False) -> Outcome:
        if key not in self.outcomes:
            raise _Stop(MakeCall(key, call, approve))
        return self.outcomes[key]

    def _named_in(self, outcome: Outcome) -> list[Scope]:
        sighting = self.guard.evidence(self.context.errand).sightings.get(outcome.handle or 0)
        return [self._data(entity) for entity in sighting.entities] if sighting else []

    def _data(self, entity: Entity) -> Scope:
        times = {"at": entity.at, "end": entity.end}
        return entity.as_data() | {name: at.astimezone(self.now.tzinfo).isoformat() for name, at in times.items() if at}

    def _choose(self, step: steps.Choose, scope: Scope, key: str) -> Scope | None:
        items: list[Scope] = (evaluate(step.choose, scope) or [])[:MOST_OPTIONS]
        if len(items) < 2:
            return items[0] if items else None
        facts = [
            (one_line(i["name"] or i["text"]), i["connector"], (i["at"] or "")[:16].replace("T", " ")) for i in items
        ]
        labels = [" · ".join(filter(None, parts)) for parts in facts]
        if key not in self.outcomes:
            raise _Stop(Ask(key, self._worded(step.ask, scope), tuple(labels)))
        if self.outcomes[key].text in labels:
            return items[labels.index(self.outcomes[key].text)]
        typed = _search(self.outcomes[key].text, items) if self.outcomes[key].status == "done" else []
        if len(typed) != 1:
            raise _Stop(Finish(""))
        return typed[0]

    async def _each(self, step: steps.Each, scope: Scope, key: str) -> list[Any]:
        collected = []
        for index, item in enumerate(evaluate(step.each, scope) or []):
            inner = scope | {"it": item, "index": index}
            await self._all(step.steps, inner, f"{key}-{index}")
            if (value := render(step.collect, inner)) is not None:
                collected.append(value)
            if step.until and evaluate(step.until, inner):
                break
        return collected


def _search(query: str, items: Sequence[Scope]) -> list[Scope]:
    """Those that match at least half as well as the best one."""
    ranked = Ranker([f"{item['name']} ; {item['name']} ; {item['about']} ; {item['text']}" for item in items]).rank(
        query
    )
    return [items[index] for index, score in ranked if score >= ranked[0][1] / 2]
