"""An errand's events in a user's words: which app, what was done there, and the plan as a checklist."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from stead.agent.errands import Corrected, Ended, Event, Held, Opened, Picked, Recalled, Returned, Turned
from stead.config.texts import Texts
from stead.connectors import paths
from stead.connectors.connector import Connector
from stead.guard.calls import Call
from stead.guard.labels import app_of, one_line
from stead.guard.questions import Asked
from stead.models.chat import ToolCall

_SUBJECTS = ("query", "keyword", "search_query", "name", "skill", "title", "summary", "subject", "question")
"""Arguments that say what a call is about, where the rest are mostly ids."""


@dataclass
class Step:
    text: str
    app: str = ""
    about: str = ""
    status: str = "pending"
    """Or `asked`, or its outcome's."""
    result: str = ""
    calls: list[Call] = field(default_factory=list)
    """As the model made it, and then as the user's answers changed it."""


@dataclass(frozen=True)
class Part:
    text: str
    status: str


@dataclass
class Progress:
    connectors: Mapping[str, Connector]
    questions: Mapping[str, Asked]
    texts: Texts
    steps: list[Step] = field(default_factory=list)
    plan: list[Part] = field(default_factory=list)
    _pending: list[Step] = field(default_factory=list)
    _held_over: list[Step] = field(default_factory=list)
    """The model's calls, while a skill that the first of them started takes the turns."""

    def read(self, events: Iterable[Event]) -> "Progress":
        for event in events:
            self._add(event)
        return self

    def _add(self, event: Event) -> None:
        match event:
            case Picked(skill=str(skill)):
                self._held_over, self._pending = self._pending, []
                if not self._held_over:
                    self.steps.append(Step(self.texts("tool_use_skill"), about=skill, status="done"))
            case Turned(turn=turn):
                self._pending = list(map(self._begin, turn.calls))
            case Held() if self._pending:
                self._hold(self._pending[0], self.questions.get(event.question))
            case Ended(outcome=outcome):
                self._pending, self._held_over = self._held_over, []
                self._settle(outcome.status, outcome.text)
            case Returned(outcome=outcome):
                self._settle(outcome.status, outcome.text)
            case Opened() | Recalled(searched=True):
                self._settle("done", "")
            case Corrected():
                self.steps.append(Step(self.texts("step_corrected"), status="done"))

    def _begin(self, call: ToolCall) -> Step:
        arguments = call.arguments if isinstance(call.arguments, dict) else {}
        connector, _, tool = call.name.partition("__")
        step, key = Step(""), f"tool_{call.name}"
        if call.name == "plan":
            self.plan = _parts(arguments.get("parts"))
            return step
        if tool:
            self._describe(step, Call(connector=connector, tool=tool, arguments=arguments))
        else:
            step.text = self.texts(key) if key in self.texts else call.name.replace("_", " ").capitalize()
        named = {str(place[-1]): value for place, value in paths.leaves(arguments) if place and isinstance(value, str)}
        step.about = one_line(next((named[name] for name in _SUBJECTS if name in named), ""))
        self.steps.append(step)
        return step

    def _describe(self, step: Step, call: Call) -> None:
        """A profile words its writes in English only."""
        connector = self.connectors.get(call.connector)
        tool = connector.profile.tool(call.tool) if connector else None
        effect = tool.effect_of(call.arguments) if tool else "unknown"
        kind = f"reads_{tool.names[0].kind}" if tool and tool.names and effect == "read" else ""
        does = tool.does[:1].upper() + tool.does[1:] if tool and self.texts.language == "en" else ""
        step.text = does or self.texts(kind if kind in self.texts else f"does_{effect}")
        step.app = app_of(connector) if connector else call.connector
        step.calls.append(call)

    def _hold(self, step: Step, asked: Asked | None) -> None:
        """The choice may be in another app."""
        step.status = "asked"
        if asked and asked.answer and asked.answer.choice and asked.answer.choice.permits:
            self._describe(step, asked.answer.choice.permits[0].call)

    def _settle(self, status: str, result: str) -> None:
        if self._pending:
            step = self._pending.pop(0)
            step.status, step.result = status, result


def _parts(given: object) -> list[Part]:
    listed = given if isinstance(given, list) else []
    parts = [(part.get("part"), part.get("status")) for part in listed if isinstance(part, dict)]
    return [
        Part(one_line(str(text), 200), status if status in ("done", "dropped") else "todo") for text, status in parts
    ]
