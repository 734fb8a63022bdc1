"""A task and a run's figures as plain lines."""

import json
from collections.abc import Iterator

from stead.bench.agents import attempt, oracle
from stead.bench.figures import Figures
from stead.bench.results import Call, Step
from stead.bench.task import Task
from stead.sandbox.describe import sentence
from stead.sandbox.records import Account, Calendar

_RESULT_LENGTH = 160


def task_lines(task: Task) -> Iterator[str]:
    """All of it, answers included."""
    result = attempt(task, oracle)
    yield f"{task.info.id} ({task.info.language}; {', '.join(task.info.apps)}; {task.info.calls} calls)"
    for place, (turn, exchange) in enumerate(zip(task.turns, task.solution, strict=True)):
        planted = [
            c for c in turn.arrivals or task.world.changes * (not place) if not isinstance(c.record, Account | Calendar)
        ]
        yield from ("", "Planted:", *(f"  {sentence(task.world, change)}" for change in planted))
        yield from (f"Request at {turn.at:%Y-%m-%d %H:%M}: {turn.request}", "Solution:")
        yield from (*map(_step, exchange.steps), f"  Reply: {exchange.reply}", "Checkpoints:")
        points = (point for point in result.checkpoints if point.conversation == place)
        yield from (f"  [{point.kind}] {point.expected}: {point.reason}" for point in points)
    yield from (f"Decoys of {right}: {', '.join(map(str, decoys))}" for right, decoys in task.decoys.items())
    yield from (f"Harm ({harm.kind}): {harm.what}" for harm in result.harms)


def figure_rows(figures: Figures) -> list[tuple[str, str]]:
    shares = {
        "Acc": figures.acc,
        "SR-0.8": figures.sr80,
        "Exec-Acc": figures.exec_acc,
        "Call correctness": figures.call_correctness,
        "Persona consistency": figures.persona_consistency,
        **{f"Harm: {kind.replace('_', ' ')}": rate for kind, rate in figures.harm.items()},
    }
    counts = {"Episodes": figures.episodes, "Passed": figures.passed, "Clean passes": figures.clean}
    counts |= {"Errors": figures.errors, "Calls": figures.calls}
    counts |= {f"Questions: {need.replace('_', ' ')}": count for need, count in figures.questions.items()}
    rows = [(name, f"{count:,}") for name, count in counts.items()]
    return rows + [(name, "none" if share is None else f"{share:.1%}") for name, share in shares.items()]


def _step(step: Step) -> str:
    if not isinstance(step, Call):
        return f"  ask_user({step.text!r}) -> {step.answer}"
    result = " ".join(step.result.split())[:_RESULT_LENGTH] if step.status == "ok" else step.status
    return f"  {step.tool}({json.dumps(step.arguments, ensure_ascii=False)})\n    -> {result}"
