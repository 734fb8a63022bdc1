"""`stead do`, `answer`, `resume`, `follow`, `cancel`, `undo` and `errands`."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli import FAILED
from stead.cli.dialogue import converse, open_clerk
from stead.cli.options import ModelOption, SandboxOption, at_desk, open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table

if TYPE_CHECKING:
    from stead.runtime.desk import Desk
    from stead.runtime.reports import Report

app = typer.Typer()

READ_BYTES = 20_000_001
"""Enough of a file to show that it is too large."""

ErrandArgument = Annotated[str, typer.Argument(help="The errand's id.")]


@app.command()
def do(
    text: Annotated[str, typer.Argument(help="The request, in your own words.")],
    sandbox: SandboxOption = None,
    model: ModelOption = None,
    files: Annotated[
        list[Path] | None,
        typer.Option("--file", exists=True, dir_okay=False, help="A file or picture for the errand. May be repeated."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the writes, and make none.")] = False,
    unattended: Annotated[bool, typer.Option("--unattended", help="Let standing permissions apply.")] = False,
    continues: Annotated[
        bool | None,
        typer.Option(
            "--continue/--new", help="Follow up on the last errand. Default: if soon after, and it refers back."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Run an errand."""
    with open_clerk() as clerk:
        options = {"model": model, "dry_run": dry_run, "unattended": unattended, "continues": continues}
        converse(clerk, clerk.do(text, sandbox, list(map(_read, files or ())), **options), as_json)


def _read(path: Path) -> tuple[str, bytes]:
    with path.open("rb") as file:
        return path.name, file.read(READ_BYTES)


@app.command()
def answer(
    question: Annotated[str, typer.Argument(help="The question's id.")],
    choice: Annotated[str, typer.Argument(help="A choice's id, `no`, or your own words where the agent itself asks.")],
    always: Annotated[bool, typer.Option("--always", help="Remember that your phrase means this target.")] = False,
    text: Annotated[str | None, typer.Option(help="Send this in place of the text that was shown.")] = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Answer a question, and carry on with its errand."""
    with open_clerk() as clerk:
        converse(clerk, clerk.answer(question, choice, always=always, text=text, model=model), as_json)


@app.command()
def resume(
    errand: ErrandArgument,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Carry on with an errand that failed or was interrupted. No write is repeated."""
    with open_clerk() as clerk:
        converse(clerk, clerk.resume(errand, model=model), as_json)


@app.command()
def follow(errand: ErrandArgument, as_json: JsonOption = False) -> None:
    """Show an errand's steps as they happen, until it ends or waits. Ctrl-C leaves it running."""
    with open_clerk() as clerk:
        converse(clerk, clerk.follow(errand), as_json)


@app.command()
def cancel(errand: ErrandArgument, as_json: JsonOption = False) -> None:
    """Stop an errand and its parts, and withdraw its questions. It can be resumed."""
    from stead.store import tables

    async def stop(desk: "Desk") -> "Report":
        desk = desk.holding(tables.errands, errand)
        return await desk.settled(desk.cancel(errand).id)

    report = at_desk(stop)
    if as_json:
        show_json(report.as_json())
    else:
        show(report.errand.reply if report.errand.status == "cancelled" else "It had ended already.")


@app.command()
def undo(errand: ErrandArgument, as_json: JsonOption = False) -> None:
    """Take back an errand's writes where the app allows it, and say which it does not."""
    from stead.runtime.undoing import undo_errand
    from stead.store import tables

    table = tables.gateway_errands if errand.startswith("g") else tables.errands
    report = at_desk(lambda desk: undo_errand(desk.holding(table, errand), errand))
    if as_json:
        show_json([asdict(each) for each in report])
    else:
        show("\n".join(f"{each.write}\n  {each.text}" for each in report) or "This errand made no writes.")
    if not all(each.undone for each in report):
        raise typer.Exit(FAILED)


@app.command()
def errands(
    sandbox: SandboxOption = None,
    limit: Annotated[int | None, typer.Option(min=1, max=10**9, help="Only the latest so many.")] = None,
    as_json: JsonOption = False,
) -> None:
    """List errands, the latest first."""
    from stead.agent.errands import Errands
    from stead.guard.labels import one_line
    from stead.runtime.presence import Presence
    from stead.runtime.queue import Runs
    from stead.runtime.reports import Report, held_by_gateways

    home = open_home()
    store = home.store(sandbox)
    found = Errands(store).latest(limit)
    runs = {errand.id: Runs(store).get(errand.id) for errand in found if errand.status == "running"}
    dead = {id for id, run in runs.items() if not run or (run.worker and not Presence.at(home).is_alive(run.worker))}
    found = [
        replace(e, status="failed", reply=f"Interrupted: stead resume {e.id}") if e.id in dead else e for e in found
    ]
    reports = [*held_by_gateways(store), *(Report.of(store, errand) for errand in found)][:limit]
    if as_json:
        show_json([report.as_json() for report in reports])
    elif reports:
        rows = [
            (r.errand.id, r.errand.status, r.asked.id if r.asked else "", one_line(r.errand.request)) for r in reports
        ]
        show_table(("Errand", "Status", "Question", "Request"), rows)
    else:
        show("No errands yet.")
    if not sandbox and (others := home.sandboxes()):
        note(f"A sandbox keeps its own: stead errands --sandbox {others[0]}")
