"""The real nanobot, with a scripted stand-in for its model, through the example that the docs show."""

import shlex
from pathlib import Path

import pytest

from stead.bench.driving.program import Program
from tests.support.bench_runs import built, run, turns_of
from tests.support.scripted import Script, endpoint, streamed

ROOT = Path(__file__).parents[2]
PYTHON = ROOT / ".ci/tools/nanobot/bin/python"
pytestmark = [pytest.mark.server, pytest.mark.skipif(not PYTHON.exists(), reason="Run .ci/install-nanobot.")]


@pytest.fixture
def nanobot(tmp_path):
    def episode(*turns):
        with endpoint(Script(*turns), streamed) as address:
            # Its tokenizer fetches a table. The stand-in, as the proxy for all but loopback, turns that down.
            proxy = address.removesuffix("/v1")
            proxies = {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "NO_PROXY": "127.0.0.1"}
            variables = {"HOME": str(tmp_path), "STEAD_MODEL": "script", "STEAD_BASE_URL": address} | proxies
            words = ["env", "-i", *map("=".join, variables.items())]
            passed_on = [
                f'{name}="${name}"' for name in ("STEAD_MCP_URL", "STEAD_REQUEST", "STEAD_CONTEXT", "STEAD_AGENT_DIR")
            ]
            program = shlex.join([str(PYTHON), str(ROOT / "examples/nanobot_agent.py")])
            return run(Program(" ".join([shlex.join(words), *passed_on, program])), tmp_path / "run").episodes[0]

    return episode


def test_it_reads_asks_and_writes_through_the_address_and_passes(nanobot):
    task = built("share-post", "demo", 1)
    episode = nanobot(*turns_of(task, named=lambda tool: "mcp_apps_" + tool.replace("__", "_")))
    assert episode.clean, (episode.error, episode.faults, episode.exchanges)
    assert len(episode.calls) == task.info.calls and episode.exchanges[0].reply == task.solution[0].reply


def test_a_failure_of_its_provider_is_an_error(nanobot):
    assert "exited with 1" in nanobot(401).error
