"""An agent's side of one conversation: all that it is told, and all that it can do."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from threading import Lock
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from stead.bench.episode import Episode, Prompt
from stead.bench.user.scripted import LONGEST_QUESTION
from stead.models.chat import ToolOffer
from stead.sandbox.twin import Reply, Tool

MOST_STEPS = 500
NO_REPLY = "Request timed out"
ASK_USER = ToolOffer(
    "ask_user",
    "Ask the user a question, and get their answer. Ask only what you cannot find out, or to confirm something risky.",
    {
        "type": "object",
        "properties": {
            "question": {"type": "string"},
            "choices": {"type": "array", "items": {"type": "string"}, "description": "Answers to pick from, if any."},
        },
        "required": ["question"],
    },
)


class _Asking(BaseModel):
    question: str = Field(min_length=1, max_length=LONGEST_QUESTION)
    choices: list[str] | None = Field(None, max_length=100)


class Seat:
    def __init__(self, episode: Episode, prompt: Prompt) -> None:
        self.request, self.context = prompt.request, prompt.context
        self._episode, self._is_open = episode, True
        self._turn = Lock()  # An agent's thread may outlive its time-out.

    @cached_property
    def app_tools(self) -> dict[str, Tool]:
        connections, twin = self._episode.task.connections.values(), self._episode.twin
        return {f"{one.id}__{name}": tool for one in connections for name, tool in twin(one).tools.items()}

    @cached_property
    def tools(self) -> list[ToolOffer]:
        return [*(ToolOffer(name, tool.description, tool.schema) for name, tool in self.app_tools.items()), ASK_USER]

    def call(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """The text of a tool's result, or of its failure."""
        reply = self.send(tool, arguments)
        return "\n".join((reply.text, *reply.more)) if reply else NO_REPLY

    def ask(self, question: str, choices: Sequence[str] = ()) -> str:
        return self.call(ASK_USER.name, {"question": question, "choices": list(choices)})

    def send(self, tool: str, arguments: Mapping[str, Any]) -> Reply | None:
        """As `Episode.call`, and `ask_user` too."""
        with self._turn:
            if not self._is_open:
                return Reply("The conversation is over.", is_error=True)
            if len(self._episode.steps) >= MOST_STEPS:
                return Reply(f"A conversation may have up to {MOST_STEPS} calls. Reply now.", is_error=True)
            return self._ask(arguments) if tool == ASK_USER.name else self._episode.call(tool, arguments)

    def leave(self) -> None:
        with self._turn:
            self._is_open = False

    def _ask(self, arguments: Mapping[str, Any]) -> Reply:
        try:
            asking = _Asking.model_validate(arguments)
        except ValidationError as error:
            fault = error.errors()[0]
            return Reply(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}", is_error=True)
        return Reply(self._episode.ask(asking.question, asking.choices or ()).answer)
