"""The official MCP conformance suite and Inspector against served twins. `.ci/install-conformance` installs them."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from stead.sandbox.connections import connections_of
from stead.sandbox.state import Sandbox
from stead.sandbox.twins import load_twin
from tests.support.sandbox_home import sent

pytestmark = pytest.mark.server

TOOLS = Path(__file__).parents[2] / ".ci" / "tools" / "conformance"
SCENARIOS = {
    "2025-06-18": ["server-initialize", "ping", "tools-list"],
    "2025-11-25": ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"],
    "2026-07-28": [
        *("server-stateless", "tools-list", "caching", "http-header-validation"),
        *("dns-rebinding-protection", "server-sse-multiple-streams"),
    ],
}
NOT_FOR_TWINS = {
    # These ask for prompts and resources, which a twin does not declare.
    "sep-2549-prompts-list-caching-hints",
    "sep-2549-resources-list-caching-hints",
    "sep-2549-resources-templates-list-caching-hints",
    # These call the suite's own diagnostic tools.
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
    "sep-2575-http-server-no-independent-requests-on-stream",
    "sep-2575-server-no-log-without-loglevel",
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    if not (TOOLS / "installed").exists():
        pytest.skip("run .ci/install-conformance first")
    return tmp_path_factory.mktemp("home")


@contextmanager
def started(home, *arguments):
    command = [sys.executable, "-m", "stead", "sandbox", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=os.environ | {"STEAD_HOME": str(home)}, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def address(home):
    with started(home, "serve", "demo", "--port", "0") as server:
        yield next(found[0] for line in server.stderr if (found := re.search(r"http://[\d.:]+", line)))


def node(home, program, *arguments):
    path = f"{TOOLS / 'node' / 'bin'}{os.pathsep}{os.environ['PATH']}"
    command = [TOOLS / "node_modules" / ".bin" / program, *arguments]
    environment = {"PATH": path, "HOME": str(home)}
    return subprocess.run(command, env=environment, cwd=home, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("path", ["/slack/mcp", "/mcp"])
@pytest.mark.parametrize(("revision", "scenario"), [(r, name) for r, names in SCENARIOS.items() for name in names])
def test_a_conformance_scenario_passes(home, address, tmp_path, path, revision, scenario):
    options = ["--url", address + path, "--scenario", scenario, "--spec-version", revision, "--output-dir", tmp_path]
    run = node(home, "conformance", "server", *options)
    checks = [check for file in tmp_path.glob("*/checks.json") for check in json.loads(file.read_text("utf-8"))]
    assert any(check["status"] == "SUCCESS" for check in checks), run.stdout + run.stderr
    assert [c for c in checks if c["status"] in ("FAILURE", "WARNING") and c["id"] not in NOT_FOR_TWINS] == []


def inspect(home, *arguments):
    run = node(home, "mcp-inspector", "--cli", *arguments)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@pytest.mark.parametrize("era", ["legacy", "modern"])
@pytest.mark.parametrize("transport", ["stdio", "http"])
def test_the_inspector_lists_and_calls_through_the_printed_config(home, address, tmp_path, transport, era):
    port = ["--port", address.rpartition(":")[2]] if transport == "http" else []
    with started(home, "config", "demo", *port) as printing:
        (tmp_path / "mcp.json").write_text(printing.stdout.read(), encoding="utf-8")
    slack = ["--config", tmp_path / "mcp.json", "--server", "slack", "--protocol-era", era, "--method"]

    listed = inspect(home, *slack, "tools/list", "--strict")
    assert [tool["name"] for tool in listed["tools"]] == list(load_twin("slack").tools)

    post = json.dumps({"channel_id": "#general", "text": f"{era} on {transport}"})
    inspect(home, *slack, "tools/call", "--tool-name", "slack_post_message", "--tool-args-json", post)
    assert sent(Sandbox.open(home, "demo").world)[-1] == f"{era} on {transport}"


def test_the_inspector_finds_no_error_in_any_schema(home, address):
    listed = inspect(home, f"{address}/mcp", "--method", "tools/list", "--strict")
    connections = connections_of(Sandbox.open(home, "demo").world)
    assert len(listed["tools"]) == sum(len(load_twin(connection.twin).tools) for connection in connections)
