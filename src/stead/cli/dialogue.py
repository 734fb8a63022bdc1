"""An errand in the terminal: each step as it happens, and its questions in place where someone is there to answer."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

import typer

from stead.cli import DONE, FAILED, WAITING
from stead.cli.output import note, show, show_json
from stead.config.errors import BadInputError

ALWAYS = " always"

Reported = dict[str, Any]
"""An errand as `--json` prints it."""


class Clerk(Protocol):
    """Whoever runs errands for a command: the service, or this process. Each call returns when one ends or waits."""

    def do(self, text: str, sandbox: str | None, files: list[tuple[str, bytes]], **options: Any) -> Reported: ...

    def answer(
        self, question: str, choice: str, *, always: bool, text: str | None = None, model: str | None = None
    ) -> Reported: ...

    def resume(self, errand: str, *, model: str | None) -> Reported: ...

    def follow(self, errand: str) -> Reported: ...


@contextmanager
def open_clerk() -> Iterator[Clerk]:
    from stead.cli.remote import RemoteClerk

    if remote := RemoteClerk.found():
        yield remote
    else:
        gc.set_threshold(2_000_000)  # The libraries that come next make no garbage worth looking for.
        from stead.cli.local import LocalClerk

        with LocalClerk() as local:
            yield local


def converse(clerk: Clerk, report: Reported, as_json: bool) -> None:
    in_place = not as_json and sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    while in_place and report["question"]:
        show(f"\n{in_full(report['question'])}")
        if (answered := _answer_in_place(clerk, report["question"])) is None:
            break
        report = answered
    if as_json:
        show_json(report)
    elif question := report["question"]:
        show(f"\nTo answer: stead answer {question['id']} CHOICE" if in_place else with_how_to_answer(question))
    else:
        show(report["reply"])
    raise typer.Exit({"done": DONE, "waiting": WAITING}.get(report["status"], FAILED))


def in_full(question: dict[str, Any]) -> str:
    width = max(len(choice["id"]) for choice in question["choices"])
    return "\n".join([question["text"], *(f"  {c['id']:>{width}}  {c['label']}" for c in question["choices"])])


def with_how_to_answer(question: dict[str, Any]) -> str:
    return f"{in_full(question)}\nTo answer: stead answer {question['id']} CHOICE"


def show_step(kind: str, text: str) -> None:
    note(f"  {text}" if kind == "trouble" else f"• {text}")


@contextmanager
def on_signals(handler: Callable[[int, Any], object], *numbers: signal.Signals) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


def _answer_in_place(clerk: Clerk, question: dict[str, Any]) -> Reported | None:
    """None if the user leaves the question for later."""
    can_bind = bool(question["always"])
    prompt = f"Your choice (add “{ALWAYS.strip()}” to remember it): " if can_bind else "Your answer: "
    while (given := _read_line(prompt)) is not None:
        always = can_bind and given.lower().endswith(ALWAYS)
        try:
            return clerk.answer(question["id"], given[: -len(ALWAYS)] if always else given, always=always)
        except BadInputError as error:
            note(str(error))
    return None


def _read_line(prompt: str) -> str | None:
    with on_signals(signal.default_int_handler, signal.SIGINT, signal.SIGTERM), suppress(EOFError, KeyboardInterrupt):
        return input(prompt).strip()
    return None
