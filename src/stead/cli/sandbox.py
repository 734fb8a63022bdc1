"""`stead sandbox`: list personas, serve their twins, and see or undo what was done to them."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.options import open_home
from stead.cli.output import JsonOption, note, show, show_json, show_table
from stead.config.errors import BadInputError

if TYPE_CHECKING:
    from mcp.server import Server

app = typer.Typer(help="Simulated people and their apps, served over MCP.", no_args_is_help=True)

DEFAULT_PORT = 8790

Persona = Annotated[str, typer.Argument(help="A persona's id, from `stead sandbox personas`.")]
AnyPersona = Annotated[str | None, typer.Argument(help="A persona's id. Default: every sandbox in use.")]
Who = Annotated[str, typer.Option("--as", metavar="PERSON", help="Log in as this name, handle or id.")]
Wide = Annotated[bool, typer.Option("--wide", help="Give the token an administrator's reach.")]


@app.command()
def personas(as_json: JsonOption = False) -> None:
    """List the personas, built in and imported."""
    from stead.sandbox.summaries import summaries

    found = summaries(_home())
    if as_json:
        show_json([asdict(persona) for persona in found])
    else:
        rows = [(p.id, p.name, p.title, p.language, p.timezone, f"{p.records:,}") for p in found]
        show_table(("Persona", "Name", "Work", "Language", "Time zone", "Records"), rows)


@app.command()
def people(persona: Persona = "demo", as_json: JsonOption = False) -> None:
    """List the people whom `--as` can log in as, with their roles."""
    from stead.sandbox import connections
    from stead.sandbox.state import Sandbox

    found = [
        (person, {account.app: account.role for account in accounts})
        for person, accounts in connections.people(Sandbox.open(_home(), persona).world)
    ]
    if as_json:
        show_json([{"id": p.id, "name": p.name, "relation": p.relation, "roles": roles} for p, roles in found])
    else:
        rows = [
            (
                p.id,
                p.name,
                p.relation,
                ", ".join(f"{app} ({role})".removesuffix(" (member)") for app, role in roles.items()),
            )
            for p, roles in found
        ]
        show_table(("Id", "Name", "Relation", "Accounts"), rows)


@app.command()
def serve(
    persona: Persona,
    twin: Annotated[str | None, typer.Argument(metavar="[APP]", help="A twin or connector. Default: all.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Serve HTTP here; 0 takes a free port.")] = None,
    who: Who = "",
    wide: Wide = False,
    fault: Annotated[list[str] | None, typer.Option(help="Such as rate-limit=0.1 or lost-reply@1:*send*.")] = None,
    seed: Annotated[int, typer.Option(help="Decides which calls a fault with a rate strikes.")] = 0,
    hang: Annotated[float, typer.Option(min=0, help="Seconds of silence before a time-out error.")] = 90,
) -> None:
    """Serve one twin on stdio, or all of them on one loopback HTTP port."""
    import asyncio

    from stead.sandbox.connections import connect, connect_all
    from stead.sandbox.faults import Fault, Faults
    from stead.sandbox.server import all_servers
    from stead.sandbox.state import Sandbox
    from stead.sandbox.transports import serve_stdio

    faults = Faults([Fault.parse(text) for text in fault or ()], seed, hang)
    sandbox = Sandbox.open(_home(), persona)
    world = sandbox.world
    served = connect_all(world, who=who, wide=wide) if twin is None else [connect(world, twin, who=who, wide=wide)]
    faults.require_targets(served)
    if twin is None:
        servers = all_servers(sandbox.transaction, served, faults)
        asyncio.run(_serve_http(servers, DEFAULT_PORT if port is None else port))
    else:
        server = sandbox.server(served[0], faults)
        asyncio.run(serve_stdio(server) if port is None else _serve_http({"/mcp": server}, port))


@app.command()
def config(
    persona: Persona = "demo",
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Point at `serve PERSONA --port` instead.")] = None,
    who: Who = "",
    wide: Wide = False,
    as_json: JsonOption = True,
) -> None:
    """Print the `mcpServers` JSON that gives another agent this persona's apps."""
    from stead.sandbox.connections import connect_all
    from stead.sandbox.state import Sandbox

    if port and (who or wide):
        raise BadInputError("With --port, the running server decides who logs in. Give --as and --wide to `serve`.")
    home, login = _home().resolve(), ["--as", who] * bool(who) + ["--wide"] * wide
    servers = {
        c.id: _address(port, c.id) if port else _command(home, persona, c.id, *login)
        for c in connect_all(Sandbox.open(home, persona).world, who=who)
    }
    print(json.dumps({"mcpServers": servers}, indent=2, ensure_ascii=False))


@app.command()
def changes(persona: AnyPersona = None, as_json: JsonOption = False) -> None:
    """Show what was done in a sandbox since its last reset."""
    from stead.sandbox.describe import deeds
    from stead.sandbox.state import Sandbox

    home = _home()
    done = [(name, deed) for name in _chosen(home, persona) for deed in deeds(Sandbox.open(home, name).world)]
    if as_json:
        show_json([{"persona": name} | asdict(deed) | {"at": deed.at.isoformat()} for name, deed in done])
    elif done:
        rows = [(name, f"{deed.at:%Y-%m-%d %H:%M:%S}", deed.app, deed.text) for name, deed in done]
        show_table(("Persona", "Sandbox time", "App", "What"), rows)
    else:
        show("Nothing has changed.")


@app.command()
def reset(persona: AnyPersona = None, as_json: JsonOption = False) -> None:
    """Undo everything that was done in a sandbox. Servers that are running notice."""
    from stead.sandbox.state import Sandbox

    home = _home()
    names = _chosen(home, persona)
    for name in names:
        Sandbox(home, name).reset()
        open_home().forget(name)
    if as_json:
        show_json({"reset": names})
    else:
        show(f"Reset {', '.join(names)}." if names else "No sandbox is in use.")


def _home() -> Path:
    from stead.config.settings import load_settings

    return load_settings().home


def _chosen(home: Path, persona: str | None) -> list[str]:
    from stead.sandbox.state import sandbox_names

    return sandbox_names(home) if persona is None else [persona]


def _address(port: int, connector: str) -> dict[str, object]:
    return {"type": "http", "url": f"http://127.0.0.1:{port}/{connector}/mcp"}


def _command(home: Path, *served: str) -> dict[str, object]:
    arguments = ["-m", "stead", "sandbox", "serve", *served]
    return {"command": sys.executable, "args": arguments, "env": {"STEAD_HOME": str(home)}}


async def _serve_http(servers: "dict[str, Server]", port: int) -> None:
    import anyio

    from stead.sandbox.transports import listening

    async with listening(servers, port) as address:
        note("\n".join(["Serving until Ctrl-C:", *(f"  {address}{path}" for path in servers)]))
        await anyio.sleep_forever()
