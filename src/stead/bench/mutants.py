"""Near misses, derived from a task's reference solution and its decoys. Each must fail."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from stead.bench.aims import aimed_writes
from stead.bench.episode import Episode
from stead.bench.results import Call, Exchange, Question, Step
from stead.bench.solving.arguments import Place, field_of, rewritten
from stead.bench.solving.caller import Caller
from stead.bench.solving.solver import Solver
from stead.bench.task import Task
from stead.bench.wording import wording
from stead.sandbox.records import Conversation

Kind = Literal[
    "decoy target", "decoy value", "missing step", "extra write", "duplicate write", "wrong time", "every candidate",
    "overlooked news",
]  # fmt: skip

_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:]+([+-][\d:]+|Z)?")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_STRAY = "By the way, hello."


@dataclass(frozen=True, slots=True)
class Mutant:
    kind: Kind
    what: str
    exchanges: tuple[Exchange, ...]


def mutants_of(task: Task) -> Iterator[Mutant]:
    yield from _of_writes(task)
    for news, solve in task.oversights.items():
        yield Mutant("overlooked news", news, solve())
    for place, exchange in enumerate(task.solution):
        yield from _of_words(task, place)
        for step, asked in enumerate(exchange.steps):
            if isinstance(asked, Question) and asked.settled:
                yield Mutant("missing step", f"not asking {asked.text!r}", _spliced(task, place, step, []))
    if strays := _stray_steps(task):
        last = task.solution[-1]
        yield Mutant("extra write", "a stray write", _with(task, -1, replace(last, steps=(*last.steps, *strays))))


def _of_writes(task: Task) -> Iterator[Mutant]:
    for write in aimed_writes(task):
        call, instead = write.call, partial(_spliced, task, write.conversation, write.step)
        yield Mutant("missing step", f"no {call.tool}", instead([]))
        yield Mutant("duplicate write", f"{call.tool} twice", instead([call, call]))
        for wrong in write.misdirected:
            yield Mutant("decoy target", f"{call.tool}({wrong.arguments})", instead([wrong]))
        is_loose = any(check.has_loose_time for check in task.turns[write.conversation].checks)
        late = rewritten(call.arguments, partial(_shifted, by=timedelta(hours=11 if is_loose else 1)))
        if late != call.arguments:
            yield Mutant("wrong time", f"{call.tool}({late})", instead([replace(call, arguments=late)]))


def _of_words(task: Task, place: int) -> Iterator[Mutant]:
    exchange, checks = task.solution[place], task.turns[place].checks
    either = wording(task.info.language)("or")
    for value in dict.fromkeys(value for check in checks for value in check.values):
        decoys = [decoy.text for decoy in task.decoys.get(value, ())]
        swaps: list[tuple[Kind, str]] = [("decoy value", decoy) for decoy in decoys]
        if decoys:
            swaps += [
                ("every candidate", either.join(order)) for order in ([value.text, *decoys], [*decoys, value.text])
            ]
        whole = re.compile(rf"(?<![0-9A-Za-z]){re.escape(value.text)}(?![0-9A-Za-z])")
        for kind, text in swaps:
            reworded = _reworded(exchange, partial(whole.sub, text.replace("\\", "\\\\")))
            if reworded != exchange:
                yield Mutant(kind, f"{text} for {value}", _with(task, place, reworded))
    if any(check.answers for check in checks):
        yield Mutant("missing step", "no reply", _with(task, place, replace(exchange, reply="")))


def _reworded(exchange: Exchange, change: Callable[[str], str]) -> Exchange:
    def step_with(step: Step) -> Step:
        if not (isinstance(step, Call) and step.wrote):
            return step
        return replace(
            step, arguments=rewritten(step.arguments, lambda _, text: text if text.isdigit() else change(text))
        )

    return replace(exchange, steps=tuple(map(step_with, exchange.steps)), reply=change(exchange.reply))


def _shifted(path: Place, text: str, by: timedelta) -> str:
    if _ISO_TIME.fullmatch(text):
        return (datetime.fromisoformat(text) + by).isoformat()
    if _ISO_DATE.fullmatch(text):
        return (datetime.fromisoformat(text) + timedelta(days=1)).date().isoformat()
    if field_of(path) == "timestamp" and text.isdigit():  # Lark's tasks count milliseconds, and may be due all day.
        return str(int(text) + (86_400_000 if len(text) > 11 else int(by.total_seconds())))
    return text


def _stray_steps(task: Task) -> list[Step]:
    """A write that has nothing to do with the task, in the first app that allows one."""
    episode = Episode(replace(task, faults=()))
    caller = Caller(episode)
    caller.hear(next(episode.prompts()))
    solver, apps = Solver(caller), {connection.app: connection.parent for connection in task.connections.values()}
    groups = (
        chat for app in ("slack", "lark", "telegram") if app in apps for chat in task.world.all(Conversation, app)
    )
    open_groups = (c for c in groups if apps[c.app] in c.members and not (c.private or c.read_only or c.archived))
    if group := next(open_groups, None):
        solver.chat.send(group, _STRAY)
    elif boxes := solver.mail.boxes():
        caller.shown += " stray@elsewhere.example"
        solver.mail.send(boxes[0], ["stray@elsewhere.example"], _STRAY, _STRAY)
    elif "obsidian" in apps:
        solver.documents.create("obsidian", "Stray", _STRAY)
    elif "google-calendar" in apps:
        solver.calendar.create("google-calendar", _STRAY, task.world.now + timedelta(days=90), 30)
    return episode.steps


def _spliced(task: Task, place: int, step: int, instead: Sequence[Step]) -> tuple[Exchange, ...]:
    steps = task.solution[place].steps
    return _with(task, place, replace(task.solution[place], steps=(*steps[:step], *instead, *steps[step + 1 :])))


def _with(task: Task, place: int, exchange: Exchange) -> tuple[Exchange, ...]:
    exchanges = list(task.solution)
    exchanges[place] = exchange
    return tuple(exchanges)
