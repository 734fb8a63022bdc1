"""`stead gateway` and `stead questions`."""

from typing import TYPE_CHECKING, Annotated

import typer

from stead.cli.dialogue import with_how_to_answer
from stead.cli.options import SandboxOption, open_home
from stead.cli.output import JsonOption, note, show, show_json

if TYPE_CHECKING:
    from mcp.server import Server

    from stead.runtime.home import Home

app = typer.Typer()


@app.command()
def gateway(
    request: Annotated[str | None, typer.Option(help="Your own words, which the guard holds each call to.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Serve HTTP here; 0 takes a free port.")] = None,
    sandbox: SandboxOption = None,
) -> None:
    """Serve all connectors through the guard as one MCP server, on stdio or loopback HTTP."""
    import asyncio

    from stead.cli.connect import NONE_YET
    from stead.store import tables

    home = open_home()
    if not sandbox and not home.store().select(tables.connectors):
        note(NONE_YET)
    asyncio.run(_serve(home, sandbox, request, port))


@app.command()
def questions(as_json: JsonOption = False) -> None:
    """Show the open questions of gateways and errands, also those in sandboxes, with their choices."""
    from stead.runtime.reports import all_waiting
    from stead.store import tables

    home = open_home()
    places = (None, *home.sandboxes(tables.questions))
    found = [(sandbox, report) for sandbox in places for report in all_waiting(home.store(sandbox))]
    if as_json:
        show_json([report.as_json() | {"sandbox": sandbox} for sandbox, report in found])
    else:
        shown = [
            (f"In the sandbox {sandbox}:\n" if sandbox else "", report.as_json()["question"])
            for sandbox, report in found
        ]
        show("\n\n".join(where + with_how_to_answer(asked) for where, asked in shown if asked) or "No open questions.")


async def _serve(home: "Home", sandbox: str | None, request: str | None, port: int | None) -> None:
    from stead.runtime.gateway import open_gateway
    from stead.sandbox.transports import serve_stdio

    async with open_gateway(home, sandbox, request, note) as server:
        token = home.settings.gateway_token.get_secret_value() if home.settings.gateway_token else None
        await (serve_stdio(server) if port is None else _serve_http(server, port, token))


async def _serve_http(server: "Server", port: int, token: str | None) -> None:
    import asyncio
    import signal

    from stead.guard.gateway.callers import can_tell_accounts, only_the_user
    from stead.sandbox.transports import listening

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with listening({"/mcp": server}, port, sessions=True, wrap=lambda app: only_the_user(app, token)) as address:
        if not (token or can_tell_accounts()):
            note("Any account on this machine can use this port. Set STEAD_GATEWAY_TOKEN to keep them out.")
        note(f"Serving until Ctrl-C: {address}/mcp")
        await stop.wait()
