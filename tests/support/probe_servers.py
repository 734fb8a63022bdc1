"""Three real MCP servers on scratch data, and the probe's whole way from a recording to a score."""

import asyncio
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from stead.connectors.registry import ConnectorSpec
from stead.probe.exploring.explorer import Plan
from stead.probe.link import Bounds, Link
from stead.probe.traversing import record
from tests.support.mail_server import mail_server

PROGRAMS = Path(__file__).parents[2] / ".ci" / "tools" / "probe-servers" / "node_modules" / ".bin"
SERVERS = ("memory", "filesystem", "email")
UNHURRIED = Bounds(calls=6000, rate=10_000, timeout=60, start=120)
KEY = b"a key for tests"


@contextmanager
def real_server(name):
    if name == "email":
        with mail_server(["me@example.test"]) as mail:
            yield ConnectorSpec(name=name, command=mail.command, env=mail.environment("me@example.test"))
        return
    program = PROGRAMS / f"mcp-server-{name}"
    if not program.exists():
        pytest.fail(f"{program.name} is missing: run .ci/install-probe-servers")
    with tempfile.TemporaryDirectory() as folder:
        if name == "memory":
            yield ConnectorSpec(name=name, command=(str(program),), env={"MEMORY_FILE_PATH": f"{folder}/graph.jsonl"})
        else:
            Path(folder, "plans.txt").write_text("Paint the shed.", encoding="utf-8")
            yield ConnectorSpec(name=name, command=(str(program), folder))


def recorded(name, seed, calls, *, thorough):
    """From a server of its own, so that no two recordings share any data."""
    with real_server(name) as spec:
        plan = Plan(allow_writes=True, random_seed=seed)
        return asyncio.run(record(Link(spec, UNHURRIED), plan, KEY, calls, thorough=thorough))
