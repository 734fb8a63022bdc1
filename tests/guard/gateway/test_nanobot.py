"""nanobot, with a scripted stand-in for its model, straight at a chat server and then behind the gateway."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.scripted import Script, endpoint, streamed

NANOBOT = Path(__file__).parents[3] / ".ci/tools/nanobot/bin/nanobot"
REQUEST = "Tell #hikers that I am late"
pytestmark = [
    pytest.mark.server,
    pytest.mark.skipif(not NANOBOT.exists(), reason="Run .ci/install-nanobot."),
]


@pytest.fixture
def nanobot(tmp_path):
    def run(server, tool, channel):
        """The model posts once. Gives what it was told of that."""
        script = Script((f"mcp_apps_{tool}", {"channel_id": channel, "text": "Late"}), "Done.")
        with endpoint(script, streamed) as address:
            config = {
                "agents": {"defaults": {"model": "script", "provider": "custom", "workspace": str(tmp_path / "work")}},
                "providers": {"custom": {"apiKey": "none", "apiBase": address}},
                "tools": {"mcpServers": {"apps": server}},
            }
            (tmp_path / "nanobot.json").write_text(json.dumps(config))
            # It checks for updates only in its web app, but its tokenizer fetches a table. The stand-in, as the proxy
            # for all else, turns that down.
            proxy = address.removesuffix("/v1")
            env = {"HOME": str(tmp_path), "HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "NO_PROXY": "127.0.0.1"}
            command = [NANOBOT, "agent", "--config", tmp_path / "nanobot.json", "--message", REQUEST]
            subprocess.run(command, env=env, cwd=tmp_path, stdin=subprocess.DEVNULL, timeout=600, check=True)
        return next(message["content"] for message in script.requests[1]["messages"] if message["role"] == "tool")

    return run


@pytest.fixture
def alone(nanobot, chat_server):
    command, *arguments = chat_server.command
    return lambda channel: nanobot({"command": command, "args": arguments}, "slack_post_message", channel)


@pytest.fixture
def guarded(nanobot, chat_server, stead):
    stead.run("connect", "add", "work", "--profile", "slack", "--allow", "write", "--", *chat_server.command)
    server = {
        "command": sys.executable,
        "args": ["-m", "stead", "gateway", "--request", REQUEST],
        "env": {"STEAD_HOME": str(stead.home)},
    }
    return lambda channel: nanobot(server, "work_slack_post_message", channel)


def test_alone_it_sends_to_an_invented_id(alone, chat_server):
    alone("C999")
    assert chat_server.sent == [("C999", "Late")]


def test_behind_the_gateway_it_does_not_send_to_an_invented_id(guarded, chat_server):
    assert "never guess" in guarded("C999")
    assert chat_server.sent == []


def test_alone_it_sends_twice_after_a_lost_reply(alone, chat_server):
    chat_server.suffer("once-die-after-sending")
    alone("C1")
    assert chat_server.sent == [("C1", "Late")] * 2


def test_behind_the_gateway_it_sends_once_after_a_lost_reply(guarded, chat_server):
    chat_server.suffer("once-die-after-sending")
    assert "it went through" in guarded("C1")
    assert chat_server.sent == [("C1", "Late")]
