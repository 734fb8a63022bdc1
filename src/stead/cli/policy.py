"""`stead policy` and `stead bindings`."""

from datetime import datetime
from typing import Annotated, Literal

import typer

from stead.cli.options import SandboxOption, open_home
from stead.cli.output import JsonOption, show, show_json, show_table
from stead.config.errors import BadInputError

app = typer.Typer(help="See and change what each connector may do.", no_args_is_help=True)
bindings = typer.Typer(help='List and remove what you answered with "always".', no_args_is_help=True)

Connector = Annotated[str, typer.Argument(help="A connector's name.")]


@app.command()
def explain(
    connector: Annotated[str | None, typer.Argument(help="Only this connector, or CONNECTOR__TOOL.")] = None,
    resource: Annotated[str | None, typer.Argument(help="A chat, person, folder or calendar, by name or id.")] = None,
    sandbox: SandboxOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say what the policy allows, and why."""
    import asyncio
    from dataclasses import asdict

    from stead.runtime.explaining import explain_policy

    home = open_home()
    found = asyncio.run(explain_policy(home, sandbox, connector, resource))
    if as_json:
        show_json([asdict(each) for each in found])
    else:
        show(f"The policy is {home.policy_path(sandbox)}")
        show_table(("Connector", "About", "Verdict", "Why"), [list(asdict(each).values()) for each in found])


@app.command()
def allow(
    connector: Connector,
    level: Annotated[Literal["none", "read", "write"], typer.Argument()],
    sandbox: SandboxOption = None,
) -> None:
    """Set how far a connector is granted."""
    from stead.connectors.policy_file import set_allow
    from stead.runtime.explaining import require_connector

    home = open_home()
    require_connector(home, sandbox, connector)
    with home.editing_policy(sandbox) as path:
        set_allow(path, connector, level)
    show(f"{connector}: {level}.")


@app.command()
def permit(
    connector: Connector,
    targets: Annotated[list[str], typer.Argument(help="Names, ids or addresses; shell patterns work.")],
    until: Annotated[datetime, typer.Option(formats=["%Y-%m-%d"], help="The last day on which it holds.")],
    tool: Annotated[list[str] | None, typer.Option(help="Only this tool. Repeatable.")] = None,
    sandbox: SandboxOption = None,
) -> None:
    """Add a standing permission: unattended work may write to these targets without a question."""
    from stead.connectors.policy import Standing
    from stead.connectors.policy_file import add_standing
    from stead.runtime.explaining import require_connector

    home = open_home()
    require_connector(home, sandbox, connector)
    standing = Standing(connector=connector, targets=tuple(targets), tools=tuple(tool or "*"), until=until.date())
    with home.editing_policy(sandbox) as path:
        add_standing(path, standing)
    show(f"Added. To end it sooner, take it out of {home.policy_path(sandbox)}")


@bindings.command("list")
def list_(sandbox: SandboxOption = None, as_json: JsonOption = False) -> None:
    """List the phrases that are tied to a target."""
    from stead.guard.bindings import Bindings

    found = Bindings(open_home().store(sandbox)).all().values()
    rows = [{"phrase": binding.phrase, "name": binding.name, "target": binding.target} for binding in found]
    if as_json:
        show_json(rows)
    elif rows:
        show_table(("Phrase", "Means", "Id"), [list(row.values()) for row in rows])
    else:
        show("No bindings. Answering a question with --always makes one.")


@bindings.command()
def remove(phrase: Annotated[str, typer.Argument(help="As `list` shows it.")], sandbox: SandboxOption = None) -> None:
    """Remove a binding, so that the phrase is asked about again."""
    from stead.guard.bindings import Bindings
    from stead.guard.words.tokens import key_of

    stored = Bindings(open_home().store(sandbox))
    if not any(stored.remove(form) for form in (phrase, " ".join(key_of(phrase)), " ".join(key_of(phrase)[1:]))):
        raise BadInputError(f"No binding has the phrase {phrase!r}. `stead bindings list` shows them.")
    show("Removed.")
