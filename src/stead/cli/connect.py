"""`stead connect`."""

import os
import sys
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli import FAILED
from stead.cli.options import open_home, wait_for
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

if TYPE_CHECKING:
    from stead.connectors.registry import ConnectorSpec
    from stead.runtime.connecting.connections import Connection, Connections
    from stead.runtime.connecting.presets import Preset

app = typer.Typer(help="Add, list, test and remove the MCP servers of your own accounts.", no_args_is_help=True)

NONE_YET = "No connectors yet. `stead connect presets` shows the apps that Stead knows."


class Allow(StrEnum):
    READ = "read"
    WRITE = "write"


Name = Annotated[str, typer.Argument(help="The connector's name.")]
AllowOption = Annotated[Allow, typer.Option(help="What the agent may do.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A value that is needed. Default: the variable of that name."),
]


def open_connections() -> "Connections":
    from stead.runtime.connecting.connections import Connections

    return Connections(open_home(), at_host=True)


@app.command("presets")
def presets_(
    name: Annotated[str | None, typer.Argument(help="Show what this one needs.")] = None, as_json: JsonOption = False
) -> None:
    """List the apps that Stead knows how to connect."""
    from stead.runtime.connecting.presets import preset_named, presets

    chosen = [preset_named(name)] if name else list(presets().values())
    if as_json:
        show_json([preset.model_dump(mode="json") for preset in chosen])
    elif name:
        fields = [f"  {field.name}{' (optional)' * field.optional}: {field.help['en']}" for field in chosen[0].fields]
        show("\n".join([_introduced(chosen[0]), *fields, f"Add it with: stead connect add {name}"]))
    else:
        needs = [", ".join(field.label["en"] for field in one.fields if not field.optional) for one in chosen]
        show_table(("Preset", "App", "Needs"), [(p.id, p.title["en"], n) for p, n in zip(chosen, needs, strict=True)])


@app.command()
def add(
    name: Name,
    command: Annotated[list[str] | None, typer.Argument(help="After `--`: the command of a stdio server.")] = None,
    *,
    preset: Annotated[str, typer.Option(metavar="APP", help="Default, with no command or address: NAME.")] = "",
    values: SetOption = None,
    profile: Annotated[str, typer.Option(metavar="APP", help="A built-in profile's name, or a .yaml file.")] = "",
    allow: AllowOption = Allow.READ,
    url: Annotated[str, typer.Option(help="The address of a streamable HTTP server.")] = "",
    env: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A variable for the command.")] = None,
    header: Annotated[list[str] | None, typer.Option(metavar="NAME:VALUE", help="A header for the address.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Take the place of one that has this name.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add a connector from a preset, a command or an address. It is read-only unless you allow writing."""
    from stead.connectors.registry import ConnectorSpec
    from stead.runtime.connecting.presets import presets

    connections, variables, headers = open_connections(), pairs(env, "=", "--env"), pairs(header, ":", "--header")
    if (preset or values) and (command or url):
        raise BadInputError("--preset and --set do not go with a command or an address.")
    if preset or (not command and not url and (profile or name) in presets()):
        spec = preset_spec(connections, preset or profile or name, name, values)
        spec = spec.model_copy(update={"env": spec.env | variables, "headers": spec.headers | headers})
    elif not command and not url:
        raise BadInputError(
            f"There is no preset {profile or name!r}; `stead connect presets` lists them. "
            "For another server, give either a command after `--` or an address with --url."
        )
    else:
        words, folder = tuple(command or ()), str(Path.cwd())
        spec = ConnectorSpec(
            name=name, profile=profile, command=words, folder=folder, env=variables, url=url, headers=headers
        )
    added = wait_for(connections.add(spec, allow=allow.value, replace=replace))
    show_json(_summary(added)) if as_json else show(f"Added {name}. Try it with: stead connect test {name}")
    if not added.profile:
        note(
            f"It has no profile, so Stead guesses one and asks before each write. See it: stead connect profile {name}"
        )


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="Another client's JSON file of servers.")],
    *,
    only: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Take this server, and not all.")] = None,
    values: SetOption = None,
    allow: AllowOption = Allow.READ,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be added.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add the servers of Claude Desktop, Claude Code, Cursor, VS Code or nanobot: all of them, or none."""
    from stead.runtime.connecting.importing import import_servers
    from stead.runtime.connecting.servers_file import MAX_BYTES

    connections, folder = open_connections(), file.resolve().parent
    folder = folder.parent if folder.name in (".vscode", ".cursor") else folder
    places = {"workspaceFolder": str(folder), "workspaceFolderBasename": folder.name, "userHome": str(Path.home())}
    variables = _own_variables(connections) | places | pairs(values, "=", "--set")
    with file.open("rb") as opened:
        data = opened.read(MAX_BYTES + 1)
    report = wait_for(
        import_servers(
            connections,
            data,
            variables=variables,
            folder=str(folder),
            only=only or (),
            allow=allow.value,
            dry_run=dry_run,
        )
    )
    if as_json:
        show_json(list(map(asdict, report)))
        return
    rows = [
        (one.given, one.name or "(left out)", one.profile or "guessed" * bool(one.name), one.note) for one in report
    ]
    show_table(("In the file", "Connector", "Profile", "Note"), rows)
    note("Nothing was added." if dry_run else f"Each may {allow.value}. Try them with: stead connect test")


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
    """List your connectors."""
    summaries = list(map(_summary, open_connections().all()))
    if as_json:
        show_json(summaries)
    elif summaries:
        show_table(("Name", "Profile", "Allow", "Server"), [list(summary.values()) for summary in summaries])
    else:
        show(NONE_YET)


@app.command()
def test(name: Annotated[str | None, typer.Argument(help="Default: all.")] = None, as_json: JsonOption = False) -> None:
    """Start a connector, try its secret, and list its tools and its directory. Nothing is written."""
    connections = open_connections()
    names = [name] if name else [one.name for one in connections.all()]
    checkups = [wait_for(connections.test(name, "en")) for name in names]
    show_json(list(map(asdict, checkups))) if as_json else show("\n".join(map(str, checkups)) or NONE_YET)
    if not all(checkup.ok for checkup in checkups):
        raise typer.Exit(FAILED)


@app.command("allow")
def allow_(name: Name, level: Allow, as_json: JsonOption = False) -> None:
    """Let a connector write, or only read."""
    changed = open_connections().grant(name, allow=level.value)
    show_json(_summary(changed)) if as_json else show(f"{name} may {level.value}.")


@app.command()
def login(name: Name, as_json: JsonOption = False) -> None:
    """Sign in to a server that uses OAuth. It prints an address to open in this machine's browser."""

    async def offer(address: str) -> None:
        note(f"To sign in, open this in a browser on this machine within five minutes: {address}")

    wait_for(open_connections().sign_in_here(name, offer))
    show_json({"signed_in": name}) if as_json else show(f"Signed in. Try it with: stead connect test {name}")


@app.command()
def logout(name: Name, as_json: JsonOption = False) -> None:
    """Forget a sign-in, and have the server revoke it."""
    revoked = wait_for(open_connections().sign_out(name))
    said = "The server has revoked the sign-in." if revoked else "The server confirmed no revocation."
    show_json({"signed_out": name, "revoked": revoked}) if as_json else show(f"Signed out. {said}")


@app.command("profile")
def profile_(
    name: Name,
    save: Annotated[bool, typer.Option("--save", help="Save it to a file for you to correct, and use that.")] = False,
) -> None:
    """Show a connector's profile: for an unknown server, the one that Stead has guessed."""
    connections = open_connections()
    text = wait_for(connections.profile_text(name))
    show(
        f"Saved. Correct {connections.save_profile(name, text)} as you see fit; Stead now goes by it." if save else text
    )


@app.command()
def review(
    name: Name, accept: Annotated[bool, typer.Option("--accept", help="Allow the tools as they are now.")] = False
) -> None:
    """Show how a server's tools have changed since they were pinned. Until you accept them, they are not used."""
    connections = open_connections()
    found = wait_for(connections.review(name))
    show("\n\n".join(f"{tool}:\n{diff}" for tool, diff in found.changed.items()) or "No tool has changed.")
    if found.changed and accept:
        wait_for(connections.review(name, accept=found.digest))
    if found.changed:
        note("Accepted." if accept else f"To allow them: stead connect review {name} --accept")


@app.command()
def remove(name: Name, as_json: JsonOption = False) -> None:
    """Remove a connector, with its secrets and what memory has from it. Its sign-in is revoked."""
    revoked = wait_for(open_connections().remove(name))
    said = f"Removed {name}." + " The server has revoked the sign-in." * revoked
    show_json({"removed": name, "revoked": revoked}) if as_json else show(said)


def preset_spec(connections: "Connections", id: str, name: str, given: list[str] | None) -> "ConnectorSpec":
    """Each value comes from `--set`, or else from the variable of its name, or else, in a terminal, from the user."""
    from stead.runtime.connecting.presets import preset_named

    preset, own = preset_named(id), _own_variables(connections)
    values = {field.name: own[field.name] for field in preset.fields if field.name in own and "_" in field.name}
    values |= pairs(given, "=", "--set")
    missing = [field for field in preset.fields if field.name not in values]
    needed = [field.name for field in missing if not (field.optional or field.default)]
    if needed and not has_terminal():
        raise BadInputError(
            f"{id} needs {', '.join(needed)}. Give each with --set NAME=VALUE. See: stead connect presets {id}"
        )
    if needed:
        note(_introduced(preset))
        for field in missing:
            note(field.help["en"])
            default = field.default or ("" if field.optional else None)
            values[field.name] = typer.prompt(field.label["en"], default, hide_input=field.secret, err=True)
    return preset.spec(name, values)


def pairs(given: list[str] | None, separator: str, option: str) -> dict[str, str]:
    parts = [pair.partition(separator) for pair in given or ()]
    if not all(name.strip() and found for name, found, _ in parts):
        raise BadInputError(f"{option} takes NAME{separator}VALUE.")
    return {name.strip(): value.strip() for name, _, value in parts}


def has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _own_variables(connections: "Connections") -> dict[str, str]:
    """An administrator's own secrets must not slip into a connector that they add for someone else."""
    from stead.store.database import USER

    return dict(os.environ) if connections.home.user.name == USER else {}


def _introduced(preset: "Preset") -> str:
    return f"{preset.title['en']}. {preset.about['en']}\n{preset.link}"


def _summary(connection: "Connection") -> dict[str, str]:
    return {name: getattr(connection, name) for name in ("name", "profile", "allow", "server")}
