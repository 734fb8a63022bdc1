"""`stead connect`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from stead.cli import FAILED
from stead.cli.options import open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

app = typer.Typer(help="Add, list, test and remove the MCP servers of your own accounts.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The connector's name.")]


class Allow(StrEnum):
    READ = "read"
    WRITE = "write"


@app.command()
def add(
    name: Name,
    command: Annotated[list[str] | None, typer.Argument(help="After `--`: the command of a stdio server.")] = None,
    profile: Annotated[str, typer.Option(metavar="APP", help="A built-in profile's name, or a .yaml file.")] = "",
    allow: Annotated[Allow, typer.Option(help="What the agent may do.")] = Allow.READ,
    url: Annotated[str, typer.Option(help="The address of a streamable HTTP server.")] = "",
    env: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A variable for the command.")] = None,
    header: Annotated[list[str] | None, typer.Option(metavar="NAME:VALUE", help="A header for the address.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Add a connector. It is read-only unless you allow writing."""
    from stead.connectors.profile import load_profile, profile_names
    from stead.connectors.registry import ConnectorSpec, Registry

    profile = profile or (name if name in profile_names() else "")
    if profile:
        load_profile(profile)
    spec = ConnectorSpec(
        name=name,
        profile=profile if profile in ("", *profile_names()) else str(Path(profile).resolve()),
        writable=allow is Allow.WRITE,
        command=tuple(command or ()),
        folder=str(Path.cwd()),
        env=_pairs(env, "=", "--env"),
        url=url,
        headers=_pairs(header, ":", "--header"),
    )
    Registry(open_home().store()).add(spec)
    show_json(spec.summary()) if as_json else show(f"Added {name}. Try it with: stead connect test {name}")
    if not profile:
        note("With no profile every tool counts as a write: each call needs --allow write, and your consent.")


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List your connectors."""
    from stead.connectors.registry import Registry

    summaries = [spec.summary() for spec in Registry(open_home().store()).all()]
    if as_json:
        show_json(summaries)
    elif summaries:
        show_table(("Name", "Profile", "Allow", "Server"), [list(summary.values()) for summary in summaries])
    else:
        show("No connectors yet. Add one with `stead connect add`.")


@app.command()
def test(name: Annotated[str | None, typer.Argument(help="Default: all.")] = None, as_json: JsonOption = False) -> None:
    """Start a connector, and list its tools and its directory. Nothing is written."""
    import asyncio
    from dataclasses import asdict

    from stead.connectors.registry import Registry
    from stead.runtime.checkup import check

    home = open_home()
    registry = Registry(home.store())
    checkups = [asyncio.run(check(spec, home.settings)) for spec in ([registry.get(name)] if name else registry.all())]
    if as_json:
        show_json([asdict(checkup) for checkup in checkups])
    else:
        show("\n".join(map(str, checkups)) or "No connectors yet. Add one with `stead connect add`.")
    if not all(checkup.ok for checkup in checkups):
        raise typer.Exit(FAILED)


@app.command()
def remove(name: Name, as_json: JsonOption = False) -> None:
    """Remove a connector, with any variables and headers stored for it."""
    from stead.connectors.registry import Registry

    Registry(open_home().store()).remove(name)
    show_json({"removed": name}) if as_json else show(f"Removed {name}.")


def _pairs(given: list[str] | None, separator: str, option: str) -> dict[str, str]:
    parts = [pair.partition(separator) for pair in given or ()]
    if not all(name.strip() and found for name, found, _ in parts):
        raise BadInputError(f"{option} takes NAME{separator}VALUE.")
    return {name.strip(): value.strip() for name, _, value in parts}
