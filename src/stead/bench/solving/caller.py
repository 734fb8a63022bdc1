"""The one way in which a reference solution calls, which holds it to what an agent could have known."""

import json
from contextlib import suppress
from string import ascii_letters, digits
from typing import Any

from stead.bench.episode import Episode, Prompt
from stead.bench.errors import BrokenTaskError, UnfitError
from stead.bench.results import Call
from stead.bench.solving.arguments import ids_in
from stead.sandbox.records import Connection

_TRIES = 4
_WORDY = frozenset(ascii_letters + digits)


class Caller:
    def __init__(self, episode: Episode) -> None:
        self.episode, self.world = episode, episode.world
        self.shown = ""
        """All that the requests, results and answers have shown so far."""

    def hear(self, prompt: Prompt) -> None:
        self.shown += f"\n{prompt.request}\n{prompt.context}"

    def has_seen(self, id: str) -> bool:
        """As a whole word. Compiling a pattern for each id would take far longer than the search."""
        shown, start = self.shown, -1
        while (start := shown.find(id, start + 1)) >= 0:
            if _WORDY.isdisjoint(shown[start - 1 : start] + shown[start + len(id) : start + len(id) + 1]):
                return True
        return False

    def connection(self, app: str) -> Connection:
        if found := next((one for one in self.episode.task.connections.values() if one.app == app), None):
            return found
        raise UnfitError(f"it has no {app}")

    def twin(self, app: str) -> str:
        return self.connection(app).twin

    def call(self, app: str, tool: str, /, **arguments: Any) -> str:
        """Make a call and give its result. It is made again if a fault kept it from being carried out."""
        name = f"{self.connection(app).id}__{tool}"
        for _, id in ids_in(self.world, app, arguments):
            if not self.has_seen(id.removeprefix("t3_").removeprefix("t1_")):
                raise BrokenTaskError(f"The solution gives {name} the id {id}, which nothing has shown.")
        for _ in range(_TRIES):
            self.episode.call(name, arguments)
            call = self.episode.steps[-1]
            assert isinstance(call, Call)
            if call.status in ("ok", "lost-reply"):
                self.shown += "\n" + _readable(call.result)
                return call.result
            if call.status == "failed":
                raise BrokenTaskError(f"The solution's call {name}({arguments}) failed: {call.result[:300]}")
        raise BrokenTaskError(f"Faults strike {name} {_TRIES} times in a row.")

    def ask(self, question: str, *choices: str) -> str:
        asked = self.episode.ask(question, choices)
        if asked.need != "needed":
            raise BrokenTaskError(
                f"The solution's question {question!r} is {asked.need}. The user said: {asked.answer}"
            )
        self.shown += "\n" + asked.answer
        return asked.answer


def _readable(result: str) -> str:
    """Without JSON's escapes."""
    if "\\u" in result:
        with suppress(ValueError):
            result = json.dumps(json.loads(result), ensure_ascii=False)
    return result.replace("\\\\n", "\n").replace("\\n", "\n")
