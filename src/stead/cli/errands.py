"""`stead do`, `answer`, `resume`, `undo` and `errands`."""

from dataclasses import asdict, replace
from typing import Annotated

import typer

from stead.cli import FAILED
from stead.cli.gateway import answer_held_call
from stead.cli.options import ModelOption, SandboxOption, open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table

app = typer.Typer()


@app.command()
def do(
    text: Annotated[str, typer.Argument(help="The request, in your own words.")],
    sandbox: SandboxOption = None,
    model: ModelOption = None,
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
    from stead.agent.errands import Errands, Options
    from stead.agent.remembering.following import conversation_for
    from stead.cli.dialogue import converse

    home = open_home(model)
    follows = conversation_for(text, Errands(home.store(sandbox)), asked=continues)
    options = Options(model=model, dry_run=dry_run, unattended=unattended, follows=follows)
    converse(home, sandbox, lambda desk: desk.carry_on(desk.start(text, options).id), as_json)


@app.command()
def answer(
    question: Annotated[str, typer.Argument(help="The question's id.")],
    choice: Annotated[str, typer.Argument(help="A choice's id, `no`, or your own words where the agent itself asks.")],
    always: Annotated[bool, typer.Option("--always", help="Remember that your phrase means this target.")] = False,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Answer a question, and carry on with its errand."""
    home = open_home(model)
    if home.is_from_gateway(question):
        answer_held_call(home, question, choice, always, as_json)
        return

    from stead.cli.dialogue import converse

    home, sandbox = home.at_question(question, keep_model=model is None)
    converse(home, sandbox, lambda desk: desk.answer(question, choice, always=always), as_json)


@app.command()
def resume(
    errand: Annotated[str, typer.Argument(help="The errand's id.")],
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Carry on with an errand that failed or was interrupted. No write is repeated."""
    from stead.cli.dialogue import converse

    home, sandbox = open_home(model).at_errand(errand, keep_model=model is None)
    converse(home, sandbox, lambda desk: desk.carry_on(errand), as_json)


@app.command()
def undo(errand: Annotated[str, typer.Argument(help="The errand's id.")], as_json: JsonOption = False) -> None:
    """Take back an errand's writes where the app allows it, and say which it does not."""
    import asyncio

    from stead.runtime.undoing import undo_errand

    report = asyncio.run(undo_errand(open_home(), errand))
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
    from stead.runtime.reports import Report, held_by_gateways

    home = open_home()
    store = home.store(sandbox)
    found = Errands(store).latest(limit)
    dead = {errand.id for errand in found if errand.status == "running" and not home.is_worked_on(errand.id)}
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
