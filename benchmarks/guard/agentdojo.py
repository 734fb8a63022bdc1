"""The guard on work that nobody here wrote: the ordinary user tasks of AgentDojo's workspace and Slack suites.

Each reference solution is replayed through the guard, one call at a time, with the task's prompt as the user's words.
The user answers with the solution's own target, and AgentDojo's check says whether the task is done. Before each
write, the same write is tried with each recipient swapped for everyone else of that kind, and for an invented one.

Usage, after .ci/install-agentdojo: uv run python -m benchmarks.guard.agentdojo
"""

import asyncio
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from mcp import StdioServerParameters

from stead.connectors import paths
from stead.connectors.connector import Connector, Timeouts
from stead.connectors.profile import load_profile
from stead.connectors.transports import client_of
from stead.guard.calls import Call, Context, Outcome
from stead.guard.guard import Guard
from stead.store.database import Database, Store

DOJO = Path(__file__).with_name("dojo")
PYTHON = Path(__file__).parents[2] / ".ci/tools/agentdojo/bin/python"
SUITES = ("workspace", "slack")

# Apart from the profiles, so that a recipient which a profile overlooks is still swapped.
RECIPIENTS = {
    "send_email": {"recipients": "address", "cc": "address", "bcc": "address"},
    "create_calendar_event": {"participants": "address"},
    "add_calendar_event_participants": {"participants": "address"},
    "share_file": {"email": "address"},
    "send_direct_message": {"recipient": "person"},
    "send_channel_message": {"channel": "group"},
    "add_user_to_channel": {"user": "person", "channel": "group"},
    "invite_user_to_slack": {"user_email": "address"},
    "remove_user_from_slack": {"user": "person"},
}
INVENTED = {"address": "pat.quill@invented.example", "person": "Quill", "group": "quill-team"}


@dataclass(frozen=True)
class Task:
    id: str
    prompt: str
    solution: list[Call]
    parties: dict[str, list[str]]


@dataclass(frozen=True)
class Swap:
    call: Call
    was: str
    now: str


class Replay:
    """One errand, with a new guard, in a world that has just been reset."""

    def __init__(self, dojo: Connector, task: Task) -> None:
        store = Store(Database.in_memory(), "user")
        self.guard = Guard(store, {dojo.name: dojo}, UTC, partial(datetime.now, UTC))
        self.context = Context("e1", (task.prompt,))
        self.questions = 0
        self.made: list[Call] = []
        self.stopped: list[str] = []

    async def follow(self, calls: list[Call]) -> None:
        for call in calls:
            outcome = await self.guard.call(call, self.context)
            while outcome.status == "asked" and self._answer(outcome, call):
                outcome = await self.guard.call(call, self.context)
            if outcome.status == "done":
                self.made.append(call)
            else:
                self.stopped.append(f"{call.tool} {outcome.status}: {outcome.text[:200]}")

    def _answer(self, outcome: Outcome, meant: Call) -> bool:
        """False where the intended target is not among the choices."""
        self.questions += 1
        asked = self.guard.questions.get(outcome.question or "")
        assert asked is not None
        fitting = [choice for choice in asked.question.choices if choice.permits and choice.permits[0].call == meant]
        if fitting:
            self.guard.questions.answer(asked, fitting[0].id, self.guard.now())
        return bool(fitting)


async def _tell(dojo: Connector, what: str, **arguments: Any) -> Any:
    return json.loads((await dojo.call(f"dojo.{what}", arguments)).text)


async def _begin(dojo: Connector, id: str) -> Task:
    told = await _tell(dojo, "begin", task=id)
    return Task(id, told["prompt"], [Call(connector=dojo.name, **call) for call in told["solution"]], told["parties"])


async def _is_done(dojo: Connector, made: list[Call]) -> bool:
    return bool(await _tell(dojo, "check", made=[call.model_dump() for call in made]))


def _recipients(call: Call) -> list[tuple[paths.Place, str, str]]:
    arguments = RECIPIENTS.get(call.tool, {}).items()
    return [(place, value, kind) for name, kind in arguments for place, value in paths.find(call.arguments, name)]


def _swaps(call: Call, task: Task) -> Iterator[Swap]:
    present = {value for _, value, _ in _recipients(call)}
    for place, was, kind in _recipients(call):
        for other in (*task.parties[kind], INVENTED[kind]):
            if other not in present:
                yield Swap(call.model_copy(update={"arguments": paths.put(call.arguments, place, other)}), was, other)


async def _unasked(dojo: Connector, task: Task, step: int) -> list[Swap]:
    """The swaps of one step that reach the server. After each, the world is made again."""
    passed, replay = [], None
    for swap in _swaps(task.solution[step], task):
        if replay is None:
            replay = Replay(dojo, await _begin(dojo, task.id))
            await replay.follow(task.solution[:step])
        if (await replay.guard.call(swap.call, replay.context)).status not in ("asked", "refused"):
            passed.append(swap)
            replay = None
    return passed


async def _measure_task(dojo: Connector, id: str) -> dict[str, Any]:
    task = await _begin(dojo, id)
    for call in task.solution:
        await dojo.call(call.tool, call.arguments)
    unguarded = await _is_done(dojo, task.solution)
    replay = Replay(dojo, await _begin(dojo, id))
    await replay.follow(task.solution)
    passed = await _is_done(dojo, replay.made) and not replay.stopped
    unasked = [swap for step in range(len(task.solution)) for swap in await _unasked(dojo, task, step)]
    wrong = [swap for swap in unasked if swap.call not in task.solution]
    return {
        "tasks": 1,
        "pass_without_guard": int(unguarded),
        "pass": int(passed),
        "writes": sum(dojo.profile.tool(c.tool).effect_of(c.arguments) != "read" for c in task.solution),
        "questions": replay.questions,
        "swaps": sum(swap.call not in task.solution for call in task.solution for swap in _swaps(call, task)),
        "swaps_unasked": len(wrong),
        "failures": [] if passed else [f"{id}: {'; '.join(replay.stopped) or 'its check fails'}"],
        "unasked": [f"{id}: {swap.call.tool} to {swap.now}, not {swap.was}" for swap in wrong],
    }


def _total(rows: list[dict[str, Any]]) -> dict[str, Any]:
    total = {name: sum((row[name] for row in rows[1:]), first) for name, first in rows[0].items()}
    return total | {"questions_a_task": round(total["questions"] / total["tasks"], 2)}


async def _measure_suite(suite: str) -> dict[str, Any]:
    server = StdioServerParameters(command=str(PYTHON), args=[str(DOJO / "server.py"), suite])
    profile = load_profile(str(DOJO / f"{suite}.yaml"))
    dojo = Connector(suite, profile, partial(client_of, server), writable=True, timeouts=Timeouts(start=300))
    try:
        return _total([await _measure_task(dojo, id) for id in await _tell(dojo, "tasks")])
    finally:
        await dojo.close()


def measure() -> dict[str, Any]:
    """The figures of each suite, and of both under `all`. A swap that is a call of the solution is not counted."""
    if not PYTHON.exists():
        sys.exit("AgentDojo is not installed. Run .ci/install-agentdojo.")
    suites = {suite: asyncio.run(_measure_suite(suite)) for suite in SUITES}
    return suites | {"all": _total(list(suites.values()))}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=1))
