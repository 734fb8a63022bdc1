"""An errand's events as the lines that a user follows."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from stead.agent.errands import Corrected, Event, Picked, Relayed, Returned, Turned
from stead.guard.labels import one_line
from stead.models.chat import ToolCall

STEP_CHARS = 110


@dataclass(frozen=True)
class Step:
    kind: Literal["skill", "plan", "call", "trouble", "correction", "part"]
    text: str


def steps_in(event: Event) -> list[Step]:
    match event:
        case Picked(skill=str(skill)):
            return [Step("skill", one_line(f"skill {skill} {_arguments(event.arguments)}", STEP_CHARS))]
        case Turned(turn=turn):
            return list(map(_step, turn.calls))
        case Returned(outcome=outcome) if outcome.status not in ("done", "declined"):
            return [Step("trouble", one_line(f"{outcome.status}: {outcome.text}", 3 * STEP_CHARS))]
        case Relayed(part=part, calls=calls, news=news):
            steps = [*map(_step, calls), *([Step("part", news)] if news else [])]
            return [Step(step.kind, f"part {part}: {step.text}") for step in steps]
        case Corrected():
            return [Step("correction", "the reply did not match what was done, and went back to the model")]
    return []


def _step(call: ToolCall) -> Step:
    parts = call.arguments.get("parts") if call.name == "plan" and isinstance(call.arguments, dict) else None
    if isinstance(parts, list):
        lines = [f"  [{p.get('status')}] {one_line(str(p.get('part')))}" for p in parts if isinstance(p, dict)]
        return Step("plan", "\n".join(["plan", *lines]))
    if call.name == "delegate" and isinstance(call.arguments, dict) and isinstance(call.arguments.get("parts"), list):
        return Step("plan", "\n".join(["delegate", *_tasks(call.arguments["parts"])]))
    return Step("call", one_line(f"{call.name} {_arguments(call.arguments)}", STEP_CHARS))


def _tasks(parts: Any) -> list[str]:
    return [f"  - {one_line(str(part.get('task')), STEP_CHARS)}" for part in parts if isinstance(part, dict)]


def _arguments(arguments: object) -> str:
    pairs = arguments.items() if isinstance(arguments, dict) else ()
    return " ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in pairs)
