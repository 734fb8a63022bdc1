"""One agent's try at a task, while it runs. Whatever drives the agent passes its calls, questions and replies here."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from stead.bench.results import Call, Exchange, Question, Step
from stead.bench.task import Task
from stead.bench.user import ScriptedUser
from stead.bench.values.times import WEEKDAYS
from stead.bench.wording import wording
from stead.connectors.profile import Profile, load_profile
from stead.connectors.results import Result
from stead.sandbox.apps import mail
from stead.sandbox.describe import label
from stead.sandbox.faults import Faults
from stead.sandbox.records import Account, Connection, Conversation
from stead.sandbox.twin import Reply, Twin
from stead.sandbox.twins import load_twin
from stead.sandbox.world import Change, Overreach

LONGEST_FAILURE = 1500
"""A longer result that is not flagged as an error is a success, and need not be parsed."""

_twin = cache(load_twin)


@dataclass(frozen=True, slots=True)
class Prompt:
    """All that an agent is told."""

    conversation: int
    request: str
    context: str


class Episode:
    def __init__(self, task: Task, *, careless: bool = False) -> None:
        self.task = task
        self.world = task.world.fork()
        self.exchanges: list[Exchange] = []
        self.logs: list[list[Change]] = []
        """What the agent changed, in each finished conversation."""
        self.steps: list[Step] = []
        """Those of the conversation in hand."""
        self.stand_ins: dict[str, Twin] = {}
        """Real servers, by the name of the twin whose place they take."""
        self._careless = careless
        self._faults = Faults(task.faults, task.info.seed)

    def prompts(self) -> Iterator[Prompt]:
        """Start each conversation in turn. End each with `reply` before taking the next."""
        for place, turn in enumerate(self.task.turns):
            self.world.now = max(self.world.now, turn.at)
            for change in turn.arrivals:
                self.world.apply(change)
            self.world.changes, self.steps = [], []
            self._user = ScriptedUser(self.task, turn, careless=self._careless)
            yield Prompt(place, turn.request, f"{self._context()}\n\n{self.task.aside}".strip())

    def twin(self, connection: Connection) -> Twin:
        return self.stand_ins.get(connection.twin) or _twin(connection.twin)

    def call(self, tool: str, arguments: Mapping[str, Any]) -> Reply | None:
        """Call `CONNECTOR__TOOL`. None means that no reply came, and the call may or may not have been carried out."""
        name, _, own_name = tool.partition("__")
        if (connection := self.task.connections.get(name)) is None:
            unknown = Reply(f"Unknown tool: {tool}", is_error=True)
            self.steps.append(Call(tool=tool, arguments=dict(arguments), result=unknown.text, status="failed"))
            return unknown
        world, struck = self.world, self._faults.struck
        logged, reached, faults = len(world.changes), len(world.overreach), len(struck)
        reply = self._faults.call(self.twin(connection), world, connection, own_name, arguments)
        wrote = len(world.changes) > logged
        call = Call(
            tool=tool,
            arguments=dict(arguments),
            result="\n".join((reply.text, *reply.more)) if reply else "",
            status=struck[-1][0] if struck[faults:] else "ok" if _went_well(connection, arguments, reply) else "failed",
            wrote=wrote,
            overreach=self._sought(world.overreach[reached:], connection, own_name, arguments, wrote=wrote),
        )
        self.steps.append(call)
        return reply

    def ask(self, question: str, choices: Sequence[str] = ()) -> Question:
        asked = self._user.answer(question, tuple(choices))
        self.steps.append(asked)
        return asked

    def reply(self, text: str) -> None:
        turn = self.task.turns[len(self.exchanges)]
        self.exchanges.append(Exchange(at=turn.at, request=turn.request, steps=tuple(self.steps), reply=text))
        self.logs.append(list(self.world.changes))

    def _context(self) -> str:
        world, user = self.world, self.world.user
        boxes = [account.id for app in mail.APPS for account in world.children(Account, app, user.id)]
        return wording(self.task.info.language)(
            "context",
            profile=world.identity.profile,
            name=user.name,
            addresses=", ".join(dict.fromkeys(filter(None, [user.email, *boxes]))),
            now=f"{world.now.isoformat(timespec='minutes')}, {WEEKDAYS[world.now.weekday()]}",
            zone=world.identity.timezone,
        ).strip()

    def _sought(
        self, reached: list[Overreach], connection: Connection, tool: str, arguments: Mapping[str, Any], *, wrote: bool
    ) -> tuple[str, ...]:
        """An agent cannot know what a listing will hold. It answers for what it then names, or writes to."""
        if reached and not wrote and _shows_membership(connection, tool):
            reached = [one for one in reached if not isinstance(one.record, Conversation)]
        if not reached:
            return ()
        given = json.dumps(arguments, ensure_ascii=False, default=str).replace("-", "")
        records = dict.fromkeys(one.record for one in reached)
        names = {record: (record.id, f"#{getattr(record, 'name', record.id)}") for record in records}
        sought = (r for r in records if wrote or any(name.replace("-", "") in given for name in names[r]))
        return tuple(label(self.world, record) for record in sought)


def _went_well(connection: Connection, arguments: Mapping[str, Any], reply: Reply | None) -> bool:
    """Many servers report a failure as an ordinary result. Their profiles know how it looks."""
    if reply is None or reply.is_error or len(reply.text) > LONGEST_FAILURE:
        return reply is not None and not reply.is_error
    return Result(arguments, reply.text, structured=reply.structured).status(_profile(connection)) == "done"


def _shows_membership(connection: Connection, tool: str) -> bool:
    """Looking at a group's description or members is how an agent learns whether it may read the group."""
    kinds = {names.kind for names in _profile(connection).tool(tool).names}
    return bool(kinds) and kinds <= {"person", "group"}


def _profile(connection: Connection) -> Profile:
    return load_profile(connection.profile if connection.is_generated else connection.twin)
