"""`stead schedules`."""

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.later import InstructionArgument, carry, local_time, open_desk, warn_of_no_service
from stead.cli.options import SandboxOption
from stead.cli.output import JsonOption, show, show_json, show_table

if TYPE_CHECKING:
    from stead.runtime.schedules.book import Schedule, Schedules

app = typer.Typer(help="Errands that start at set times, while `stead serve` runs.", no_args_is_help=True)

IdArgument = Annotated[str, typer.Argument(help="The schedule's id.")]
WhenArgument = Annotated[str, typer.Argument(help='Such as "every weekday at 8:30", "tomorrow 9am" or a line of cron.')]

_SKIPPED = {"": "", "late": " (then one missed)", "busy": " (then one skipped: it had not ended)"}


class Missed(StrEnum):
    ONCE = "once"
    SKIP = "skip"


@app.command()
def add(
    when: WhenArgument,
    instruction: InstructionArgument,
    missed: Annotated[
        Missed, typer.Option(help="For runs over an hour late: make one for all, or none.")
    ] = Missed.ONCE,
    yes: Annotated[bool, typer.Option("--yes", help="Save it without asking.")] = False,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the next few times, and save a schedule. In a terminal it asks first."""
    schedules = _open(sandbox)
    draft = schedules.draft(when, instruction, missed.value)
    if not as_json:
        times = (f"  {local_time(at, schedules.desk)}" for at in schedules.coming(draft))
        show("\n".join([f"Next ({schedules.desk.around.zone}):", *times]))
        if not yes and sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty():
            typer.confirm("Save it?", default=True, abort=True)
    _report(schedules, schedules.save(draft), "Saved", as_json)
    warn_of_no_service(schedules.desk)


@app.command()
def preview(when: WhenArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Show the next few times that some words mean, and save nothing."""
    schedules = _open(sandbox)
    if as_json:
        show_json([at.isoformat() for at in schedules.preview(when)])
    else:
        show("\n".join(local_time(at, schedules.desk) for at in schedules.preview(when)))


@app.command("list")
def list_schedules(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """List the schedules."""
    from stead.runtime.schedules.views import schedule_view

    schedules = _open(sandbox)
    desk, found = schedules.desk, schedules.all()
    if as_json:
        show_json([schedule_view(desk, each).model_dump(mode="json") for each in found])
    elif found:
        rows = [
            (s.id, s.state, s.when, local_time(s.next, desk), (s.last or "") + _SKIPPED[s.skipped], s.instruction)
            for s in found
        ]
        show_table(("Id", "State", "When", "Next", "Last errand", "Instruction"), rows)
        warn_of_no_service(desk)
    else:
        show("There are no schedules. `stead schedules add` adds one.")


@app.command()
def pause(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Start no more runs until it is resumed."""
    schedules = _open(sandbox)
    _report(schedules, schedules.pause(id), "Paused", as_json)


@app.command()
def resume(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Go on from its next time. Those that passed while it was paused are not made up for."""
    schedules = _open(sandbox)
    _report(schedules, schedules.resume(id), "Resumed", as_json)


@app.command()
def remove(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Remove a schedule. A run that is under way goes on."""
    schedules = _open(sandbox)
    _report(schedules, schedules.remove(id), "Removed", as_json)


@app.command()
def run(id: IdArgument, sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """Run its errand now, besides its set times."""
    from stead.runtime.schedules.book import Schedules

    carry(lambda desk: Schedules(desk).run_now(id), sandbox, as_json)


def _open(sandbox: str | None) -> "Schedules":
    from stead.runtime.schedules.book import Schedules

    return Schedules(open_desk(sandbox))


def _report(schedules: "Schedules", schedule: "Schedule", done: str, as_json: bool) -> None:
    from stead.runtime.schedules.views import schedule_view

    if as_json:
        show_json(schedule_view(schedules.desk, schedule).model_dump(mode="json"))
    else:
        show(
            f"{done}: {schedule.id}."
            + (" It has no time left to run at." if done == "Resumed" and not schedule.next else "")
        )
