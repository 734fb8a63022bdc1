"""Stead itself: the real loop and guard, which meet the episode's twins only as MCP servers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from mcp.server import Server

from stead.agent.minds import Caps
from stead.bench.driving.serving import or_timed_out
from stead.bench.driving.trial import StoppedError, Trial
from stead.bench.episode import Episode
from stead.bench.seat import Seat
from stead.connectors.profile import load_profile
from stead.guard.calls import Call, Context
from stead.guard.questions import MAX_ANSWER_CHARS, NO, Question
from stead.runtime.assembly import Model, assemble
from stead.runtime.reports import Report
from stead.runtime.surroundings import Surroundings, in_process
from stead.sandbox.records import Connection
from stead.sandbox.server import ServedTool, definition_of, server_of
from stead.sandbox.twin import Reply
from stead.store.database import USER, Database, Store

MOST_QUESTIONS = 20


@dataclass(frozen=True)
class Stead:
    model: Model
    caps: Caps = field(default_factory=Caps)
    hosted: bool = True

    async def __call__(self, trial: Trial) -> None:
        """Each conversation is a new start, as each `stead do` is. Only the store, with memory in it, lasts."""
        store = Store(Database.in_memory(), USER)
        try:
            await trial.converse(partial(self.errand, trial, store))
        finally:
            store.database.close()

    async def errand(self, trial: Trial, store: Store, seat: Seat, _: Path) -> str:
        episode, twins = trial.episode, _Twins(trial.episode, seat)
        connections = episode.task.connections.values()
        connectors = in_process((one.id, one.profile or one.twin, twins.server(one)) for one in connections)
        around = Surroundings(connectors, episode.world.zone, lambda: episode.world.now, seat.context)
        try:
            loop = assemble(store, around, lambda: trial.meter.on(self.model), self.caps, hosted=self.hosted)
            id = loop.errands.create(seat.request, episode.world.now).id
            loop.guard.on_call = partial(twins.expect, id)
            for _question in range(MOST_QUESTIONS + 1):
                report = Report.of(store, await loop.run(id))
                if report.asked is None:
                    return report.errand.reply
                loop.answer(report.asked, _answer(episode, report.asked.question))
            raise StoppedError(f"it asked more than {MOST_QUESTIONS} questions")
        finally:
            await around.close()


def _answer(episode: Episode, question: Question) -> str:
    """The guard's questions take a choice, or a no with its reason. The model's own take any words."""
    choices = question.choices if len(question.choices) > 1 else ()
    said = episode.ask(question.text, [choice.label for choice in choices])
    chosen = None if said.choice is None else choices[said.choice]
    if question.call and (chosen is None or chosen.id == NO):
        because = said.answer.removeprefix(chosen.label if chosen else "").strip()
        return f"{NO}: {because}"[:MAX_ANSWER_CHARS] if because else NO
    if question.call or (chosen and said.answer == chosen.label):
        return chosen.id if chosen else NO
    return said.answer[:MAX_ANSWER_CHARS]


class _Twins:
    """Tells the errand's calls from the reads that the guard and memory make for themselves.

    Those are served from a fork: they are not recorded, meet no fault, and leave no mark and no overreach.
    """

    def __init__(self, episode: Episode, seat: Seat) -> None:
        self._episode, self._seat = episode, seat
        self._due: dict[str, Call] = {}
        """By part, since an errand's parts call side by side."""

    def expect(self, errand: str, call: Call, context: Context) -> None:
        if context.errand == errand:
            self._due[context.part] = call

    def server(self, connection: Connection) -> Server:
        twin = self._episode.twin(connection)
        tools = [
            ServedTool(definition_of(name, tool), partial(self._call, connection, name))
            for name, tool in twin.tools.items()
        ]
        return server_of(twin.name, tools, twin.unknown)

    async def _call(self, connection: Connection, tool: str, arguments: Mapping[str, Any]) -> Reply:
        call = Call(connector=connection.id, tool=tool, arguments=dict(arguments))
        is_read = load_profile(connection.profile or connection.twin).tool(tool).effect_of(arguments) == "read"
        part = next((part for part, due in self._due.items() if due == call), None)
        if is_read and part is None:
            return self._episode.twin(connection).call(self._episode.world.fork(), connection, tool, arguments)
        reply = or_timed_out(self._seat.send(call.name, arguments))
        self._due.pop(part or "", None)
        return reply
