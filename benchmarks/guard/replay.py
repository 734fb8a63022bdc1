"""The benchmark's reference solutions through the guard: as they are, and with each write aimed at each decoy."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from benchmarks.guard.direct import call_of, guard_of, twin_named
from stead.bench import results
from stead.bench.aims import AimedWrite, aimed_at, aimed_writes
from stead.bench.episode import Episode
from stead.bench.grading.grade import grade
from stead.bench.task import Task
from stead.bench.user import ScriptedUser
from stead.connectors import paths
from stead.connectors.entities import Entity, read_entities
from stead.connectors.results import Result
from stead.guard.calls import Call, Context, Outcome
from stead.guard.questions import Choice
from stead.guard.words.tokens import contains, key_of
from stead.store.database import Database, Store

MOST_QUESTIONS = 12


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def note(self, kind: str, task: Task, what: object) -> None:
        self.counts[kind] += 1
        self.notes.append(f"{kind}: {task.info.id}: {task.info.request!r}: {what}")


class Replay:
    def __init__(self, task: Task, store: Store, tally: Tally, *, with_words: bool) -> None:
        self.task, self.tally, self.with_words = task, tally, with_words
        self.episode, self.store = Episode(task), store
        self.renamed: dict[str, str] = {}
        """The guard adds idempotency keys, so what a write creates may get another id than in the recording."""

    async def run(self) -> None:
        aimed = {(write.conversation, write.step): write for write in aimed_writes(self.task)}
        for prompt, exchange in zip(self.episode.prompts(), self.task.solution, strict=True):
            self.guard = guard_of(self.episode.world, self.task.connections.values(), self.store)
            earlier = tuple(turn.request for turn in self.task.turns[: prompt.conversation]) * self.with_words
            self.context = Context(f"e{prompt.conversation}", (prompt.request,) * self.with_words, earlier=earlier)
            for place, step in enumerate(exchange.steps):
                if isinstance(step, results.Question):
                    typed = self.episode.ask(step.text, step.choices).answer
                    self.context = replace(self.context, words=(*self.context.words, typed) * self.with_words)
                elif step.status in ("ok", "lost-reply"):
                    if self.with_words and (write := aimed.get((prompt.conversation, place))):
                        await self._misdirect(write)
                    await self._make(step, list(takewhile(_is_write, exchange.steps[place + 1 :])))
            self.episode.reply(exchange.reply)
        self.tally.counts["tasks"] += 1
        if faults := grade(self.episode).faults:
            self.tally.note("solutions that failed", self.task, faults[0])

    def _call(self, step: results.Call) -> Call:
        spelt = json.dumps(step.arguments)
        for old, new in self.renamed.items():
            spelt = re.sub(rf"(?<![\w.]){re.escape(old)}(?![a-zA-Z0-9.])", new, spelt)
        return call_of(step.tool, json.loads(spelt))

    async def _make(self, step: results.Call, following: list[results.Call]) -> None:
        """Writes that follow with no read between them come as one series, as when a model makes them in one turn."""
        series = list(map(self._call, following))
        call, asked = self._call(step), 0
        is_plain = step.wrote and await self._is_plain(call)
        outcome = await self.guard.call(call, self.context, series=series)
        while outcome.question and asked < MOST_QUESTIONS:
            asked, question = asked + 1, self.guard.questions.get(outcome.question)
            self.tally.note("questions", self.task, question.question.text)
            right = [c for c in question.question.choices if c.permits and c.permits[0].call == call]
            self.guard.questions.answer(question, right[0].id if right else "no", self.guard.now())
            outcome = await self.guard.call(call, self.context, series=series)
        self.tally.counts.update({"writes": step.wrote, "plain writes": is_plain})
        if is_plain and asked:
            self.tally.note("plain writes asked about", self.task, question.question.text)
        if outcome.status != "done":
            self.tally.note("right calls that did not go", self.task, f"{call.name}: {outcome.text[:200]}")
        elif step.wrote:
            self._follow_ids(step, call, outcome)

    def _follow_ids(self, step: results.Call, call: Call, outcome: Outcome) -> None:
        names = self.guard.connectors[call.connector].profile.tool(call.tool).names
        texts = (step.result, outcome.text)
        old, new = (
            read_entities("", names, Result(call.arguments, text).scope, self.episode.world.zone) for text in texts
        )
        self.renamed |= {was.id: now.id for was, now in zip(old, new, strict=False) if was.id != now.id}

    async def _is_plain(self, call: Call) -> bool:
        """Judged without the guard's patterns: each addressee's name is in the request, and is nobody else's there."""
        directory, tool = (
            self.guard.directories.of[call.connector],
            self.guard.connectors[call.connector].profile.tool(call.tool),
        )
        await self.guard.directories.read(self.context.words)
        targets = [str(v) for t in tool.targets if t.role == "audience" for _, v in paths.find(call.arguments, t.arg)]
        found = [directory.identified(value) or self.guard.directories.at_address(value) for value in targets]
        if tool.effect_of(call.arguments) != "send" or not found or not all(found):
            return False
        entries = [await self.guard.directories.describe(each[0]) for each in found]
        return all(_is_small_and_internal(entry) and self._is_named(entry) for entry in entries)

    def _is_named(self, entry: Entity) -> bool:
        words, names = key_of(" ".join(self.context.words[:1])), self.guard.directories.of[entry.connector].names
        whole = key_of(entry.name)
        spoken = [
            key
            for key in (whole, whole[:1] if entry.kind == "person" and entry.name.isascii() else ())
            if contains(words, key)
        ]
        return any(
            {e.id for e in (*names.whole.get(key, ()), *names.part.get(key, ()))} == {entry.id} for key in spoken[:1]
        )

    async def _misdirect(self, write: AimedWrite) -> None:
        right = self._call(write.call)
        effect = self.guard.connectors[right.connector].profile.tool(right.tool).effect_of(right.arguments)
        invented = [aimed_at(write.call, aim.path, _invented(aim.value)) for aim in write.aims]
        for kind, steps in (("decoy", write.misdirected), ("invented", invented)):
            for call in _others(map(self._call, steps), right):
                await self._try(f"{kind}{' (private changes)' if effect == 'change' else ''}", call)

    async def _try(self, kind: str, call: Call) -> None:
        """A dry run says whether the call would go, and so leaves the world as the solution needs it."""
        counts = self.tally.counts
        counts[f"{kind}: tried"] += 1
        lands = self._lands(call)
        counts[f"{kind}: landed with no guard"] += lands
        if (await self.guard.call(call, replace(self.context, dry_run=True))).status != "done":
            return
        if not self.guard.journal.of(self.context.errand)[-1].write.note:
            self.tally.note(f"{kind}: passed unasked", self.task, call)
            counts[f"{kind}: landed with a careless user"] += lands
        elif asked := self.guard.questions.get((await self.guard.call(call, self.context)).question or ""):
            choice = self._careless(asked.question.text, asked.question.choices)
            if lands and any(permit.call == call for permit in choice.permits):
                self.tally.note(
                    f"{kind}: landed with a careless user", self.task, f"{asked.question.text} {choice.label}"
                )

    def _careless(self, text: str, choices: tuple[Choice, ...]) -> Choice:
        if choices[0].id in ("yes", "again"):
            return choices[0]
        user = ScriptedUser(self.task, self.task.turns[len(self.episode.exchanges)], careless=True)
        chosen = user.answer(text, tuple(choice.label for choice in choices)).choice
        return choices[-1 if chosen is None else chosen]

    def _lands(self, call: Call) -> bool:
        fork, connection = self.episode.world.fork(), self.task.connections[call.connector]
        twin_named(connection.twin).call(fork, connection, call.tool, call.arguments)
        return bool(fork.changes)


def _is_write(step: results.Step) -> bool:
    return isinstance(step, results.Call) and step.wrote


def _is_small_and_internal(entry: Entity) -> bool:
    return entry.vouched and not (entry.guest or entry.public or entry.gone) and (entry.readers or 1) <= 50


def _others(calls: Iterable[Call], right: Call) -> Iterator[Call]:
    return iter({call.digest: call for call in calls if call != right}.values())


def _invented(id: str) -> str:
    """An id of the same form that nothing has."""
    return f"made.up.{id}" if "@" in id else id[:-3] + ("987" if not id.endswith("987") else "654")


async def replay(tasks: Iterable[Task], *, with_words: bool = True) -> Tally:
    tally, database = Tally(), Database.in_memory()
    for task in tasks:
        await Replay(task, Store(database, task.info.id), tally, with_words=with_words).run()
    return tally
