"""An errand in the terminal: each step as it happens, and its questions in place where someone is there to answer."""

import asyncio
import json
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

import typer

from stead.agent.errands import Corrected, Event, Picked, Returned, Turned
from stead.agent.transcript import Transcript
from stead.cli import DONE, FAILED, WAITING
from stead.cli.gateway import with_how_to_answer
from stead.cli.output import note, show, show_json
from stead.config.errors import BadInputError
from stead.guard.labels import one_line
from stead.guard.questions import Asked
from stead.models.chat import ToolCall
from stead.runtime.desk import Desk, open_desk
from stead.runtime.home import Home
from stead.runtime.reports import Report

STEP_CHARS = 110
ALWAYS = " always"


def converse(home: Home, sandbox: str | None, begin: Callable[[Desk], Awaitable[Report]], as_json: bool) -> None:
    in_place = not as_json and sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    report = asyncio.run(_converse(home, sandbox, begin, in_place))
    if as_json:
        show_json(report.as_json())
    elif report.asked:
        show(f"\nTo answer: stead answer {report.asked.id} CHOICE" if in_place else with_how_to_answer(report.asked))
    else:
        show(report.errand.reply)
    raise typer.Exit({"done": DONE, "waiting": WAITING}.get(report.errand.status, FAILED))


async def _converse(
    home: Home, sandbox: str | None, begin: Callable[[Desk], Awaitable[Report]], in_place: bool
) -> Report:
    if task := asyncio.current_task():
        signal.signal(signal.SIGTERM, lambda *_: task.get_loop().call_soon_threadsafe(task.cancel))
    async with open_desk(home, sandbox, _show_step, note) as desk:
        report = await begin(desk)
        while in_place and report.asked:
            show(f"\n{report.asked.question.in_full}")
            if (answered := await _answer_in_place(desk, report.asked)) is None:
                break
            report = answered
        return report


async def _answer_in_place(desk: Desk, asked: Asked) -> Report | None:
    """None if the user leaves the question for later."""
    can_bind = any(choice.binding for choice in asked.question.choices)
    prompt = f"Your choice (add “{ALWAYS.strip()}” to remember it): " if can_bind else "Your answer: "
    while (given := _read_line(prompt)) is not None:
        always = can_bind and given.lower().endswith(ALWAYS)
        try:
            return await desk.answer(asked.id, given[: -len(ALWAYS)] if always else given, always=always)
        except BadInputError as error:
            note(str(error))
    return None


def _read_line(prompt: str) -> str | None:
    """asyncio's own handler of Ctrl-C would leave `input` waiting."""
    handlers = {number: signal.signal(number, signal.default_int_handler) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        with suppress(EOFError, KeyboardInterrupt):
            return input(prompt).strip()
        return None
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _show_step(event: Event, transcript: Transcript) -> None:
    match event:
        case Picked(skill=str(skill)):
            note(one_line(f"• skill {skill} {_arguments(event.arguments)}", STEP_CHARS))
        case Turned(turn=turn):
            for call in turn.calls:
                note(_step(call))
        case Returned(outcome=outcome) if outcome.status not in ("done", "declined"):
            note(f"  {one_line(f'{outcome.status}: {outcome.text}', 3 * STEP_CHARS)}")
        case Corrected():
            note("• the reply did not match what was done, and went back to the model")


def _step(call: ToolCall) -> str:
    parts = call.arguments.get("parts") if call.name == "plan" and isinstance(call.arguments, dict) else None
    if isinstance(parts, list):
        lines = [f"  [{p.get('status')}] {one_line(str(p.get('part')))}" for p in parts if isinstance(p, dict)]
        return "\n".join(["• plan", *lines])
    return one_line(f"• {call.name} {_arguments(call.arguments)}", STEP_CHARS)


def _arguments(arguments: object) -> str:
    pairs = arguments.items() if isinstance(arguments, dict) else ()
    return " ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in pairs)
