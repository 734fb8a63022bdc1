"""`stead serve`, `stead token` and `stead users`."""

from typing import Annotated

import typer

from stead.cli.options import SandboxOption, open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table

app = typer.Typer()
users = typer.Typer(help="The people who share this Stead. To act as one, set STEAD_USER.", no_args_is_help=True)

NameArgument = Annotated[str, typer.Argument(help="The user's name.")]


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free port.")] = 7833,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs TLS in front.")
    ] = "127.0.0.1",
    sandbox: SandboxOption = None,
) -> None:
    """Run the service: errands, schedules and watches, the HTTP API, the web app and the chat channels."""
    import asyncio

    from stead.web.serving import serve

    asyncio.run(serve(open_home(), host, port, sandbox, show))


@app.command()
def token(
    revoke: Annotated[bool, typer.Option("--revoke", help="End all your tokens and sign out everywhere.")] = False,
    days: Annotated[int | None, typer.Option(min=1, max=36_500, help="How long it lasts. Default: for good.")] = None,
) -> None:
    """Make a token for the HTTP API. It is shown only now."""
    from datetime import timedelta

    home = open_home()
    if revoke:
        note(f"Ended: {home.users.revoke_all(home.user.name)}.")
    else:
        show(home.users.issue(home.user.name, "api", lasts=timedelta(days=days) if days else None))


@users.command()
def add(
    name: NameArgument,
    admin: Annotated[
        bool, typer.Option("--admin", help="They may manage users, and run commands on this host.")
    ] = False,
) -> None:
    """Add a user, with connectors, memory, skills and an audit log of their own."""
    from stead.runtime.chores import enrol

    home = open_home()
    home.users.add(name, admin=admin)
    enrol(home.of(name).store())
    show(f"Added. For their link to the web app: STEAD_USER={name} stead sign-in")
    if (model := home.of(name).settings.model) != home.settings.model:
        note(f"Their model is {model}, and not your {home.settings.model}. To choose: STEAD_USER={name} stead init")


@users.command("list")
def list_users(as_json: JsonOption = False) -> None:
    """List the users."""
    found = open_home().users.all()
    if as_json:
        show_json([{"name": user.name, "admin": user.admin} for user in found])
    else:
        show_table(("User", "Role"), [(user.name, "administrator" if user.admin else "") for user in found])


@users.command()
def remove(
    name: NameArgument, yes: Annotated[bool, typer.Option("--yes", help="Confirm that it cannot be undone.")] = False
) -> None:
    """Remove a user with all that is theirs."""
    from stead.config.errors import BadInputError

    home = open_home().of(name)
    if not yes:
        raise BadInputError(f"This deletes the errands, memory, connectors and audit log of {name}. Add --yes.")
    home.remove_user()
    show("Removed.")
