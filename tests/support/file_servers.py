"""Connectors to the official filesystem and fetch MCP servers, and to stand-ins for them in this process."""

import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from mcp.server import MCPServer

from stead.config.settings import Settings
from stead.connectors.registry import ConnectorSpec
from stead.runtime.connecting.starting import connect
from stead.runtime.surroundings import in_process

TOOLS = Path(__file__).parents[2] / ".ci" / "tools"
KINDS = ["stand-in", pytest.param("real", marks=pytest.mark.server)]


def files_connector(kind, root, name="disk"):
    if kind == "real":
        program = _installed("probe-servers/node_modules/.bin/mcp-server-filesystem", "probe-servers")
        return _real(ConnectorSpec(name=name, profile="filesystem", command=(program, str(root))), root)
    server = MCPServer("files")
    tool = server.tool(structured_output=False)

    @tool
    def list_directory(path: str) -> str:
        return "\n".join(f"[{'DIR' if p.is_dir() else 'FILE'}] {p.name}" for p in sorted((root / path).iterdir()))

    @tool
    def read_text_file(path: str, tail: int = 0) -> str:
        return "\n".join((root / path).read_text().splitlines()[-tail:])

    @tool
    def create_directory(path: str) -> str:
        (root / path).mkdir(exist_ok=True)
        return "Made."

    @tool
    def move_file(source: str, destination: str) -> str:
        (root / source).rename(root / destination)
        return "Moved."

    return in_process([(name, "filesystem", server)])[name]


def fetch_connector(kind, root):
    """The real one is allowed private addresses, since the test's pages are on loopback."""
    if kind == "real":
        program = _installed("fetch/bin/mcp-server-fetch", "fetch-server")
        # With Node on its path, the server would install a reader from npm at its first page.
        env = {"PATH": os.path.dirname(program), "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}  # noqa: PTH120
        return _real(
            ConnectorSpec(name="web", profile="fetch", command=(program, "--allow-private-ips"), env=env), root
        )
    server = MCPServer("fetch")

    @server.tool(structured_output=False)
    def fetch(url: str, max_length: int = 5000) -> str:
        return f"Contents of {url}:\n" + (root / url.rpartition("/")[2]).read_text()[:max_length]

    return in_process([("web", "fetch", server)])["web"]


@contextmanager
def site(root):
    """The folder's files on loopback. Gives their address, and the paths that were asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(root))) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


def _installed(program, installer):
    if not (TOOLS / program).exists():
        pytest.skip(f"run .ci/install-{installer}")
    return str(TOOLS / program)


def _real(spec, root):
    return connect(spec, Settings(home=root.with_name(f"{root.name}-home")), writable=True)
