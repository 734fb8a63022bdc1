"""Dealing a run's tasks to players. Nothing here shows a task's id, its family or a verdict."""

import json
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from time import monotonic

from stead.bench.conditions import conditioned
from stead.bench.episode import Episode
from stead.bench.grading.grade import grade
from stead.bench.results import Cost, EpisodeResult, TaskInfo, error_text
from stead.bench.runs import OpenRun
from stead.bench.seat import ASK_USER, Seat
from stead.bench.task import Task
from stead.config.errors import BadInputError
from stead.config.json_text import parse_json

AND = "+"


class _Hand:
    """A player's episode."""

    def __init__(self, episode: Episode, repeat: int) -> None:
        self.episode, self.repeat, self.started = episode, repeat, monotonic()
        self._prompts = episode.prompts()
        self.seat = Seat(episode, next(self._prompts))

    def reply(self, text: str) -> bool:
        """Whether another conversation follows."""
        self.episode.reply(text)
        if prompt := next(self._prompts, None):
            self.seat = Seat(self.episode, prompt)
        return prompt is not None


class Table:
    def __init__(self, run: OpenRun, tasks: Sequence[TaskInfo], build: Callable[[TaskInfo], Task]) -> None:
        self._run, self._build = run, build
        self._undealt = deque(run.pending(tasks))
        self._hands: dict[str, _Hand] = {}

    def is_over(self) -> bool:
        return not (self._undealt or self._hands)

    def answer(self, player: str, words: Sequence[str]) -> tuple[str, str]:
        """Carry out commands joined by `+`, as far as the first that is wrong."""
        shown: list[str] = []
        try:
            for command in (list(group) for is_and, group in groupby(words, AND.__eq__) if not is_and):
                shown.append(self._carry_out(player, command[0], command[1:]))
        except BadInputError as error:
            return "\n\n".join(shown), str(error)
        except Exception as error:  # noqa: BLE001 (one broken episode must not end the others')
            if hand := self._hands.pop(player, None):
                self._run.add(EpisodeResult(task=hand.episode.task.info, repeat=hand.repeat, error=error_text(error)))
            return "\n\n".join(shown), "The benchmark failed, which does not count against you. Take the `next` task."
        return "\n\n".join(shown), ""

    def _carry_out(self, player: str, verb: str, given: list[str]) -> str:
        if verb in ("next", "start") and not given:
            return self._next(player)
        if player not in self._hands:
            raise BadInputError(f"{player} has no task in hand. Take one with `next`.")
        seat = self._hands[player].seat
        match verb, given:
            case "tools", _:
                return _found(seat, given)
            case "show", [_, *_]:
                return "\n\n".join(_shown(seat, name) for name in given)
            case "call", [tool] | [tool, _]:
                return f"[{tool}]\n{seat.call(tool, _arguments(given[1:]))}"
            case "ask", [question, *choices]:
                return f"The user says: {seat.ask(question, choices)}"
            case "reply", [text]:
                return self._reply(player, text)
        raise BadInputError(f"`{verb}` with {len(given)} arguments is not a command. See `stead bench play --help`.")

    def _next(self, player: str) -> str:
        while player not in self._hands and self._undealt:
            info, repeat = self._undealt.popleft()
            try:
                task = conditioned(self._build(info), self._run.header)
                self._hands[player] = _Hand(Episode(task, careless=self._run.header.careless), repeat)
            except Exception as error:  # noqa: BLE001 (a family is anyone's code)
                self._run.add(EpisodeResult(task=info, repeat=repeat, error=error_text(error)))
        return _opening(self._hands[player].seat) if player in self._hands else "No tasks are left."

    def _reply(self, player: str, text: str) -> str:
        hand = self._hands[player]
        earlier = hand.seat.context.splitlines()
        if hand.reply(text):
            changed = [line for line in hand.seat.context.splitlines() if line not in earlier]
            return "\n".join(
                ["Later, the same user starts a new conversation.", *changed, "", "Request:", hand.seat.request]
            )
        cost = Cost(seconds=monotonic() - hand.started)
        self._run.add(replace(grade(hand.episode), repeat=hand.repeat, cost=cost, player=player))
        del self._hands[player]
        return f"That task is over. {len(self._undealt)} are left."


def _opening(seat: Seat) -> str:
    by_app = groupby((name.partition("__") for name in seat.app_tools), lambda parts: parts[0])
    tools = [f"  {app}__ {', '.join(name for _, _, name in names)}" for app, names in by_app]
    return "\n".join(
        ["Context:", seat.context, "", "Tools:", *tools, f"  {ASK_USER.name}", "", "Request:", seat.request]
    )


def _found(seat: Seat, words: Sequence[str]) -> str:
    wanted = " ".join(words).lower().split()
    fitting = (tool for tool in seat.tools if all(word in f"{tool.name} {tool.description}".lower() for word in wanted))
    lines = []
    for tool in fitting:
        required = tool.schema.get("required", ())
        names = ", ".join(name + "?" * (name not in required) for name in tool.schema.get("properties", ()))
        lines.append(f"{tool.name}({names}): {' '.join(tool.description.split())[:120]}")
    return "\n".join(lines) or "No tool has all of those words."


def _shown(seat: Seat, name: str) -> str:
    for tool in seat.tools:
        if tool.name == name:
            return f"{name}: {tool.description}\n{json.dumps(tool.schema, ensure_ascii=False)}"
    raise BadInputError(f"There is no tool {name}. Find one with `tools WORD`.")


def _arguments(given: Sequence[str]) -> dict[str, object]:
    arguments = parse_json(given[0]) if given else {}
    if not isinstance(arguments, dict):
        raise BadInputError(f"The arguments are not a JSON object, so the call was not made: {given[0][:200]}")
    return arguments
