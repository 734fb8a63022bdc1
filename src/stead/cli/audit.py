"""`stead audit`."""

from typing import Annotated

import typer

from stead.cli.options import SandboxOption, open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table

app = typer.Typer(help="Show the guard's decisions, or check that their log is whole.")


@app.callback(invoke_without_command=True)
def audit(
    context: typer.Context,
    errand: Annotated[str | None, typer.Option(help="Only this errand's.")] = None,
    sandbox: SandboxOption = None,
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="The latest so many.")] = 200,
    as_json: JsonOption = False,
) -> None:
    if context.invoked_subcommand:
        return
    from stead.guard.audit import Audit
    from stead.guard.labels import one_line
    from stead.store import tables

    home = open_home()
    sandbox = home.sandbox_of(tables.errands, errand) if errand else sandbox
    entries = Audit(home.store(sandbox)).entries(errand=errand, last=limit)
    if as_json:
        show_json([{"number": number} | entry.model_dump(mode="json") for number, entry in entries])
    elif entries:
        rows = [
            (
                n,
                f"{e.at:%Y-%m-%d %H:%M:%S}",
                e.errand,
                e.call.name if e.call else "",
                e.decision,
                one_line(e.reason, 160),
            )
            for n, e in entries
        ]
        show_table(("No.", "Time", "Errand", "Call", "Decision", "Reason"), rows)
    else:
        show("The audit log is empty.")
    if not sandbox and (others := home.sandboxes()):
        note(f"A sandbox keeps its own: stead audit --sandbox {others[0]}")


@app.command()
def verify(as_json: JsonOption = False) -> None:
    """Check every hash chain, the sandboxes' too. Keep a last hash elsewhere to notice a log rewritten whole."""
    from stead.guard.audit import Audit, audited_owners
    from stead.store.database import Store

    database = open_home().database
    heads = {owner: Audit(Store(database, owner)).verify() for owner in audited_owners(database)}
    if as_json:
        show_json([{"owner": owner, "entries": head.number, "hash": head.hash} for owner, head in heads.items()])
    else:
        lines = [
            f"{owner}: {head.number} entries, chain intact, last hash {head.hash}" for owner, head in heads.items()
        ]
        show("\n".join(lines) or "The audit log is empty.")
