"""In the benchmark's memory tasks, how often Stead recalls what the last conversation needs, after a restart.

    python benchmarks/memory_tasks.py [--seed N] [--ways empty crowded]

Each conversation goes through the `stead` agent, on a database file that is opened for it and closed after it. A
scripted model plays the reference solution, and never calls `remember` or `search_memory`. A task counts only if
everything that the user said in the earlier conversations, corrections included, is whole in the first request that
the model is sent in the last one. With `--seed`, the tasks are new ones, on every persona.

`empty` starts with nothing in memory. `crowded` starts with the persona's apps synced, and with the requests of all
other families in that language as errands of the 60 days before the last conversation.
"""

import argparse
import asyncio
import random
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from stead.agent.remembering.recalling import BYTES_A_TOKEN
from stead.bench.driving.own import Stead
from stead.bench.driving.spending import Meter, Purse
from stead.bench.driving.trial import Trial
from stead.bench.episode import Episode
from stead.bench.errors import UnfitError
from stead.bench.release import Spec
from stead.bench.results import Call, Exchange
from stead.bench.seat import Seat
from stead.bench.suite import Suite
from stead.bench.task import Task
from stead.config.settings import Settings
from stead.guard.words.tokens import contains, key_of
from stead.memory.items import Item
from stead.memory.syncing import sync
from stead.memory.topics import fact_in, tells
from stead.models.chat import Message, ModelTurn, ToolCall, ToolOffer
from stead.runtime.assembly import guard_over
from stead.runtime.memories import memory_over
from stead.runtime.surroundings import Surroundings, in_process
from stead.sandbox import personas
from stead.sandbox.faults import Faults
from stead.sandbox.records import Connection
from stead.sandbox.server import twin_server
from stead.sandbox.world import World
from stead.store.database import USER, Database, Store

WAYS = ("empty", "crowded")
CROWDED_DAYS = 60
TARGET = 0.95


@dataclass
class Playing:
    """A model that makes one conversation's reference calls, and keeps what it was first shown beside the request."""

    exchange: Exchange
    recalled: str | None = None
    _made: int = 0

    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> ModelTurn:
        if self.recalled is None:
            self.recalled = "\n".join(message.text for message in messages[:-1])
        calls = [step for step in self.exchange.steps if isinstance(step, Call)][self._made :]
        if not calls:
            return ModelTurn(text=self.exchange.reply)
        self._made += 1
        return ModelTurn(calls=(ToolCall(id=str(self._made), name=calls[0].tool, arguments=calls[0].arguments),))


@contextmanager
def opened(home: Path) -> Iterator[Store]:
    database = Database.open(Settings(home=home, database_url=None))
    try:
        yield Store(database, USER)
    finally:
        database.close()


async def recalled_for(task: Task, home: Path) -> str:
    *earlier, last = task.solution
    models = [*map(Playing, earlier), Playing(replace(last, steps=()))]
    trial = Trial(Episode(task), Meter(Purse()), timeout=600)

    async def speak(seat: Seat, folder: Path) -> str:
        with opened(home) as store:
            return await Stead(models[len(trial.episode.exchanges)]).errand(trial, store, seat, folder)

    await trial.converse(speak)
    return models[-1].recalled or ""


def missing(task: Task, recalled: str) -> list[str]:
    """The words "remember that" are no part of a fact."""
    said = [fact_in(turn.request) or turn.request for turn in task.turns[:-1]]
    return [words for words in said if not contains(key_of(recalled.replace("\\n", " ")), key_of(words))]


@dataclass
class Homes:
    """Each task's home as its first conversation finds it."""

    suite: Suite
    folder: Path
    _synced: dict[str, Path] = field(default_factory=dict)

    async def fresh(self, task: Task, way: str) -> Path:
        home = self.folder / "task"
        shutil.rmtree(home, ignore_errors=True)
        if way == "crowded":
            shutil.copytree(await self._with_apps(task.info.persona), home)
            with opened(home) as store:
                memory_over(store, lambda: task.world.now).keep(self._other_errands(task))
        return home

    async def _with_apps(self, persona: str) -> Path:
        if persona not in self._synced:
            self._synced[persona] = self.folder / persona
            with opened(self._synced[persona]) as store:
                await sync_apps(self.suite.grounds[persona].world.fork(), store)
        return self._synced[persona]

    def _other_errands(self, task: Task) -> list[Item]:
        info, dice = task.info, random.Random(task.info.id)
        others = (t for t in self.suite.release.tasks if t.language == info.language and t.family != info.family)
        items = []
        said = [(line, other.request.endswith(line)) for other in others for line in other.request.splitlines()]
        for n, (request, is_last) in enumerate(said):
            at = task.turns[-1].at - timedelta(days=dice.uniform(0.1, CROWDED_DAYS))
            item = Item(id=f"e{n}.request", text=request, kind="errand", author="user", source="errand", at=at)
            items.append(
                replace(item, thread=f"e{n}", errand=f"e{n}", details={"told": tells(request, acted_on=is_last)})
            )
        return items


async def sync_apps(world: World, store: Store) -> None:
    connections = [found for app in world.apps(Connection) for found in world.all(Connection, app)]
    connectors = in_process((one.id, one.twin, twin_server(world, one, Faults([]))) for one in connections)
    around = Surroundings(connectors, world.zone, lambda: world.now, "")
    try:
        await sync(memory_over(store, lambda: world.now), guard_over(store, around, hosted=False))
    finally:
        await around.close()


def memory_tasks(suite: Suite, seed: int | None) -> Iterator[Task]:
    released = [info for info in suite.release.tasks if "memory" in info.tags]
    if seed is None:
        yield from map(suite.build, released)
        return
    for name in dict.fromkeys(info.family for info in released):
        for persona in personas.catalogue():
            with suppress(UnfitError):
                yield Spec(suite.families[name], persona.id, seed).build(suite.grounds)


async def measure(tasks: Sequence[Task], way: str, homes: Homes) -> float:
    met, sizes = Counter[str](), []
    for task in tasks:
        recalled = await recalled_for(task, await homes.fresh(task, way))
        lost = missing(task, recalled)
        for words in lost:
            print(f"{way}: {task.info.id} lacks: {words}", file=sys.stderr)
        met[task.info.language] += not lost
        sizes.append(len(recalled.encode()) / BYTES_A_TOKEN)
    totals = Counter(task.info.language for task in tasks)
    each = ", ".join(f"{language} {met[language]}/{total}" for language, total in totals.items())
    share = met.total() / len(tasks)
    print(f"{way}: {met.total()}/{len(tasks)} ({share:.1%}; {each}), about {fmean(sizes):.0f} tokens", flush=True)
    return share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, help="make new tasks from this seed")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        suite = Suite(Path(folder))
        tasks, homes = list(memory_tasks(suite, options.seed)), Homes(suite, Path(folder))
        shares = [asyncio.run(measure(tasks, way, homes)) for way in options.ways]
    sys.exit(min(shares) < TARGET)


if __name__ == "__main__":
    main()
