import socket

import anyio
import httpx2
import pytest
from mcp import Client, MCPError, types

from stead.config.errors import SteadError
from stead.sandbox.connections import connections_of
from stead.sandbox.faults import Fault, Faults
from stead.sandbox.server import ServedTool, all_servers, twin_server
from stead.sandbox.transports import listening
from stead.sandbox.twin import Reply
from stead.sandbox.twins.lark import twin
from tests.support.lark import lark_office, to
from tests.support.sandbox_home import sent


async def answer(arguments):
    return Reply(f"Yes to {arguments['question']}", structured={"yes": True}, more=("And more",))


ASK_USER = ServedTool(types.Tool(name="ask_user", input_schema={"type": "object"}), answer)


@pytest.fixture
def lark():
    return lark_office()


@pytest.mark.parametrize(("mode", "revision"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_one_port_serves_each_connector_and_all_together_over_one_world(lark, mode, revision):
    async def run():
        async with (
            listening(all_servers(lark.world, connections_of(lark.world), extra=[ASK_USER])) as address,
            Client(f"{address}/lark/mcp", mode=mode) as one,
            Client(f"{address}/mcp", mode=mode) as together,
        ):
            assert one.protocol_version == revision
            assert [tool.name for tool in (await one.list_tools()).tools] == list(twin.tools)
            names = [tool.name for tool in (await together.list_tools()).tools]
            assert names == [*(f"lark__{name}" for name in twin.tools), "ask_user"]
            await one.call_tool("im_v1_message_create", to(lark["lunch"], "one"))
            await together.call_tool("lark__im_v1_message_create", to(lark["lunch"], "two"))
            asked = await together.call_tool("ask_user", {"question": "tea"})
            assert [block.text for block in asked.content] == ["Yes to tea", "And more"]
            assert asked.structured_content == {"yes": True}
            assert (await one.call_tool("nope")).is_error
            with pytest.raises(MCPError, match="Unknown tool"):
                await together.call_tool("nope")

    anyio.run(run)
    assert sent(lark.world) == ["one", "two"]


def test_a_request_from_a_web_page_is_refused(lark):
    async def run():
        ping, accept = {"jsonrpc": "2.0", "id": 1, "method": "ping"}, {"Accept": "application/json, text/event-stream"}
        asked = [{}, {"Origin": "http://localhost:6274"}, {"Origin": "https://evil.example"}, {"Host": "evil.example"}]
        async with listening(all_servers(lark.world, [])) as address, httpx2.AsyncClient(trust_env=False) as web:
            return [(await web.post(f"{address}/mcp", json=ping, headers=accept | h)).status_code for h in asked]

    assert anyio.run(run) == [200, 200, 403, 421]


def test_a_lost_reply_is_silence_and_other_calls_go_on(lark):
    async def run():
        server = twin_server(lark.world, *connections_of(lark.world), Faults([Fault("lost-reply", at=1)], hang=3600))
        async with Client(server) as client, anyio.create_task_group() as tasks:
            tasks.start_soon(client.call_tool, "im_v1_message_create", to(lark["lunch"], "lost"))
            await anyio.wait_all_tasks_blocked()
            await client.call_tool("im_v1_message_create", to(lark["lunch"], "answered"))
            tasks.cancel_scope.cancel()

    anyio.run(run)
    assert sent(lark.world) == ["lost", "answered"]


def test_with_no_hang_a_time_out_is_an_error_at_once(lark):
    async def run():
        async with Client(
            twin_server(lark.world, *connections_of(lark.world), Faults([Fault("timeout", 1)]))
        ) as client:
            with pytest.raises(MCPError, match="timed out"):
                await client.call_tool("im_v1_chat_list")

    anyio.run(run)


def test_a_port_in_use_gives_a_clear_error():
    async def run(port):
        async with listening({}, port):
            pass

    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SteadError, match="Cannot listen on port"):
        anyio.run(run, taken.getsockname()[1])
