"""Real child processes and real HTTP."""

import asyncio
import os
import signal

import pytest

from stead.config.settings import Settings
from stead.connectors.connector import LostReplyError, UnreachableError
from stead.connectors.registry import ConnectorSpec
from stead.runtime.connecting.starting import connect
from stead.sandbox.records import Connection
from stead.sandbox.server import twin_server
from stead.sandbox.transports import listening
from tests.support.office import office_world
from tests.support.postgres import free_port

pytestmark = pytest.mark.anyio

POST = "slack_post_message", {"channel_id": "C1", "text": "Hi"}
TOKEN = "a-very-secret-token"


@pytest.fixture
async def start(tmp_path, chat_server):
    """Makes connectors, and checks that none leaves a process behind."""
    made = []

    def start(settings=None, **spec):
        spec = ConnectorSpec(name="chat", profile="slack", **spec or {"command": chat_server.command})
        made.append(connect(spec, Settings(home=tmp_path, **settings or {})))
        return made[-1]

    yield start
    for connector in made:
        await connector.close()
    assert chat_server.alive == []


async def test_one_process_serves_every_call_whatever_else_it_prints(start, chat_server):
    chat_server.suffer("rubbish")
    connector = start()
    results = await asyncio.gather(*(connector.read("slack_list_channels", {}) for _ in range(3)))
    assert ([result.status(connector.profile) for result in results], len(chat_server.pids)) == (["done"] * 3, 1)


@pytest.mark.parametrize(("fault", "cause"), [("hang-at-start", "no answer in 0.5 s"), ("die-at-start", "chat.log")])
async def test_a_server_that_does_not_start_gives_a_clear_error(start, chat_server, fault, cause):
    chat_server.suffer(fault)
    with pytest.raises(UnreachableError, match=f"did not start.*{cause}"):
        await start({"start_timeout": 0.5 if "hang" in fault else 30}).tools()


@pytest.mark.parametrize(
    "spec", [{"command": ("no-such-program",)}, {"url": f"http://127.0.0.1:{free_port()}/mcp"}], ids=["stdio", "http"]
)
async def test_a_server_that_is_not_there_gives_a_clear_error(start, spec):
    with pytest.raises(UnreachableError, match="The connector chat did not start"):
        await start(**spec).tools()


async def test_a_start_that_is_cancelled_leaves_no_process(start, chat_server):
    chat_server.suffer("hang-at-start")
    starting = asyncio.create_task(start().tools())
    while not chat_server.pids:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    starting.cancel()
    await asyncio.wait([starting])
    assert chat_server.alive == []


async def test_a_call_that_hangs_fails_and_the_next_one_gets_a_new_process(start, chat_server):
    chat_server.suffer("once-hang")
    connector = start({"call_timeout": 1})
    with pytest.raises(UnreachableError, match="no answer in 1 s"):
        await connector.read("slack_list_channels", {})
    assert "hikers" in (await connector.read("slack_list_channels", {})).text
    assert chat_server.alive == chat_server.pids[1:]


async def test_a_write_is_never_tried_again_by_the_connector(start, chat_server):
    chat_server.suffer("once-die-after-sending")
    with pytest.raises(LostReplyError):
        await start().call(*POST)
    assert len(chat_server.sent) == 1


async def test_a_server_that_died_while_idle_is_started_again_before_a_write(start, chat_server):
    connector = start()
    await connector.tools()
    os.kill(chat_server.pids[0], signal.SIGKILL)
    await connector.wake()
    assert (await connector.call(*POST)).status(connector.profile) == "done"


async def test_a_server_gets_only_its_own_secrets_and_they_go_no_further(start, chat_server, tmp_path, monkeypatch):
    monkeypatch.setenv("SLACK_BOT_TOKEN", TOKEN)
    monkeypatch.setenv("NOTION_TOKEN", "another-apps-token")
    chat_server.suffer("no-history")
    connector = start()
    result = await connector.read("slack_get_channel_history", {"channel_id": "C1"})
    await connector.close()
    log = (tmp_path / "logs" / "chat.log").read_text()
    assert ("missing_scope for [secret]" in result.text, "starting with [secret]" in log) == (True, True)
    assert ("SLACK_BOT_TOKEN" in log, "NOTION_TOKEN" in log) == (True, False)


async def test_streamable_http_works(start):
    world = office_world()
    async with listening({"/mcp": twin_server(world, world.get(Connection, "slack", "slack"))}, 0) as address:
        connector = start(url=f"{address}/mcp")
        assert "hikers-leads" in (await connector.read("slack_list_channels", {})).text
        await connector.close()


def test_a_connector_is_shown_without_its_secrets():
    command = ConnectorSpec(name="a", command=("env", "PASSWORD=hunter22", "server", "--api-key", "abcdef123", "stdio"))
    address = ConnectorSpec(name="b", url="https://me:hunter22@mcp.example/v1?token=abcdef123")
    assert (command.where, address.where) == ("env 'PASSWORD=…' server --api-key '…' stdio", "https://mcp.example/v1")
    assert set(command.secrets()) == set(address.secrets()) == {"hunter22", "abcdef123"}
