"""MCP servers on standard input and output, or on one loopback port. Both speak old and new protocol revisions."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import anyio
import uvicorn
from mcp.server import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette
from starlette.routing import Route
from starlette.types import ASGIApp

from stead.config.errors import SteadError

HOST = "127.0.0.1"

# A web page can reach a loopback port, directly or by pointing its own name there. Its Origin or Host gives it away.
_LOOPBACK = [f"{name}{port}" for name in (HOST, "localhost", "[::1]") for port in ("", ":*")]
_LOCAL_ONLY = TransportSecuritySettings(allowed_hosts=_LOOPBACK, allowed_origins=[f"http://{h}" for h in _LOOPBACK])


async def serve_stdio(server: Server) -> None:
    async with stdio_server() as (read, write):
        await server.run(read, write, server.create_initialization_options())


@asynccontextmanager
async def listening(
    servers: Mapping[str, Server],
    port: int = 0,
    *,
    sessions: bool = False,
    wrap: Callable[[ASGIApp], ASGIApp] = lambda app: app,
) -> AsyncIterator[str]:
    """Serve each server at its path while the block runs. Gives `http://127.0.0.1:PORT`; port 0 takes a free one.

    A server needs `sessions` to ask a client of an older revision anything.
    """
    with _bound(port) as listener:
        app = wrap(_app(servers, sessions))
        # With proxy headers a caller could say which address it calls from.
        config = uvicorn.Config(
            app, log_config=None, log_level="critical", timeout_graceful_shutdown=1, proxy_headers=False
        )
        web = _Embedded(config)
        serving = asyncio.create_task(web.serve([listener]))
        try:
            yield f"http://{HOST}:{listener.getsockname()[1]}"
        finally:
            web.should_exit = True
            with anyio.CancelScope(shield=True):
                await serving


class _Embedded(uvicorn.Server):
    """A web server that leaves signals to the program around it."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def _bound(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise SteadError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _app(servers: Mapping[str, Server], sessions: bool) -> Starlette:
    managers = {
        path: StreamableHTTPSessionManager(
            server, json_response=not sessions, stateless=not sessions, security_settings=_LOCAL_ONLY
        )
        for path, server in servers.items()
    }

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for manager in managers.values():
                await stack.enter_async_context(manager.run())
            yield

    return Starlette(routes=[Route(path, StreamableHTTPASGIApp(m)) for path, m in managers.items()], lifespan=lifespan)
