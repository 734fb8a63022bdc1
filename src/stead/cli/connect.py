"""`stead connect`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli import FAILED
from stead.cli.options import open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

if TYPE_CHECKING:
    from stead.connectors.registry import ConnectorSpec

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
    from stead.connectors.policy_file import set_allow
    from stead.connectors.profile import load_profile, profile_names
    from stead.connectors.registry import ConnectorSpec, Registry

    profile = profile or (name if name in profile_names() else "")
    if profile:
        load_profile(profile)
    spec = ConnectorSpec(
        name=name,
        profile=profile if profile in ("", *profile_names()) else str(Path(profile).resolve()),
        command=tuple(command or ()),
        folder=str(Path.cwd()),
        env=pairs(env, "=", "--env"),
        url=url,
        headers=pairs(header, ":", "--header"),
    )
    home = open_home()
    with home.database.transaction():
        Registry(home.store()).add(spec)
        set_allow(home.policy_path(), name, allow.value)
    show_json(_summary(spec, allow.value)) if as_json else show(f"Added {name}. Try it with: stead connect test {name}")
    if not profile:
        note(
            f"It has no profile, so Stead guesses one and asks before each write. See it: stead connect profile {name}"
        )


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List your connectors."""
    from stead.connectors.policy import load_policy
    from stead.connectors.registry import Registry

    home = open_home()
    policy = load_policy(home.policy_path())
    summaries = [_summary(spec, policy.grant(spec.name).allow or "read") for spec in Registry(home.store()).all()]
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
    checkups = [asyncio.run(check(home, spec)) for spec in ([registry.get(name)] if name else registry.all())]
    if as_json:
        show_json([asdict(checkup) for checkup in checkups])
    else:
        show("\n".join(map(str, checkups)) or "No connectors yet. Add one with `stead connect add`.")
    if not all(checkup.ok for checkup in checkups):
        raise typer.Exit(FAILED)


@app.command("profile")
def profile_(
    name: Name,
    save: Annotated[bool, typer.Option("--save", help="Save it to a file for you to correct, and use that.")] = False,
) -> None:
    """Show a connector's profile: for an unknown server, the one that Stead has guessed."""
    import asyncio

    from stead.runtime.checkup import profile_text, save_profile

    home = open_home()
    text = asyncio.run(profile_text(home, name))
    show(f"Saved. Correct {save_profile(home, name, text)} as you see fit; Stead now goes by it." if save else text)


@app.command()
def review(
    name: Name, accept: Annotated[bool, typer.Option("--accept", help="Allow the tools as they are now.")] = False
) -> None:
    """Show how a server's tools have changed since they were pinned. Until you accept them, they are not used."""
    import asyncio

    from stead.runtime.checkup import review_tools

    changed = asyncio.run(review_tools(open_home(), name, accept=accept))
    show("\n\n".join(f"{tool}:\n{diff}" for tool, diff in changed.items()) or "No tool has changed.")
    if changed:
        note("Accepted." if accept else f"To allow them: stead connect review {name} --accept")


@app.command()
def remove(name: Name, as_json: JsonOption = False) -> None:
    """Remove a connector, with any variables and headers stored for it, and what memory has from it."""
    from stead.connectors.policy_file import drop_permissions
    from stead.connectors.registry import Registry
    from stead.runtime.memories import open_memory

    home = open_home()
    with home.database.transaction():
        Registry(home.store()).remove(name)
        drop_permissions(home.policy_path(), name)
    open_memory(home, None, note).forget_source(f"app:{name}")
    show_json({"removed": name}) if as_json else show(f"Removed {name}.")


def _summary(spec: "ConnectorSpec", allow: str) -> dict[str, str]:
    return {"name": spec.name, "profile": spec.profile, "allow": allow, "server": spec.where}


def pairs(given: list[str] | None, separator: str, option: str) -> dict[str, str]:
    parts = [pair.partition(separator) for pair in given or ()]
    if not all(name.strip() and found for name, found, _ in parts):
        raise BadInputError(f"{option} takes NAME{separator}VALUE.")
    return {name.strip(): value.strip() for name, _, value in parts}
