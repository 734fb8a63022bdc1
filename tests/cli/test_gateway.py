"""`stead gateway` in processes of its own, over a chat server that misbehaves."""

import asyncio
import os
import signal
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.support.command import wait_until
from tests.support.gateway import FormFiller, question_in, text_of

pytestmark = [pytest.mark.server, pytest.mark.anyio]
POST = "work__slack_post_message", {"channel_id": "C1", "text": "Late"}


@pytest.fixture(autouse=True)
def connected(stead, chat_server):
    stead.run("connect", "add", "work", "--profile", "slack", "--allow", "write", "--", *chat_server.command)


def host_of(stead, *arguments, **options):
    command = ["-m", "stead", "gateway", *arguments]
    server = StdioServerParameters(command=sys.executable, args=command, env={"STEAD_HOME": str(stead.home)})
    return Client(server, cache=None, **options)


async def test_a_question_is_listed_and_answered_in_stead_and_passes_in_a_new_process(stead, chat_server):
    async with host_of(stead, mode="legacy") as host:
        id = question_in(await host.call_tool(*POST))
    [listed] = stead.json("questions")
    assert listed.pop("sandbox") is None
    assert (listed["status"], listed["question"]["id"], stead.json("errands")) == ("waiting", id, [listed])
    assert "not a choice" in stead.run("answer", id, "9", code=2)[1]
    answered = stead.json("answer", id, "2")
    assert (answered["id"], answered["status"], answered["question"]) == (listed["id"], "done", None)
    assert "no longer open" in stead.run("answer", id, "1", code=2)[1]
    async with host_of(stead) as host:
        for _ in range(2):
            assert "#hikers-leads" in text_of(await host.call_tool(*POST))
    assert (chat_server.sent, chat_server.alive) == ([("C2", "Late")], [])
    stead.run("audit", "verify")


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_a_form_on_stdio(stead, chat_server, mode):
    async with host_of(stead, mode=mode, elicitation_callback=FormFiller({"choice": "1"})) as host:
        assert not (await host.call_tool(*POST)).is_error
    assert chat_server.sent == [("C1", "Late")]


async def test_a_gateway_killed_in_the_middle_of_a_send_is_not_made_to_repeat_it(stead, chat_server):
    async def post_to(address):
        async with Client(address) as host:
            await host.call_tool(*POST)

    chat_server.suffer("once-hang-after-sending")
    options = "--request", "Tell #hikers that I am late"
    with stead.start("gateway", "--port", "0", *options) as process:
        call = asyncio.create_task(post_to(process.stderr.readline().split()[-1]))
        try:
            await asyncio.to_thread(wait_until, lambda: chat_server.sent)
        finally:
            process.kill()
        os.kill(chat_server.pids[-1], signal.SIGKILL)
        with pytest.raises(ExceptionGroup):
            await call
    async with host_of(stead, *options) as host:
        assert "it went through" in text_of(await host.call_tool(*POST))
    assert chat_server.sent == [("C1", "Late")]


async def test_a_running_gateway_follows_reviews_and_removals_and_stops_cleanly(stead, chat_server):
    stead.run("connect", "test", "work")
    with stead.start("gateway", "--port", "0") as process:
        try:
            async with Client(process.stderr.readline().split()[-1], cache=None) as host:

                async def offered():
                    return POST[0] in {tool.name for tool in (await host.list_tools()).tools}

                assert await offered()
                chat_server.suffer("changed")
                stead.run("policy", "allow", "work", "read")
                await host.list_tools()
                stead.run("policy", "allow", "work", "write")
                assert not await offered()
                stead.run("connect", "review", "work", "--accept")
                assert await offered()
                assert len(chat_server.alive) == 1
                stead.run("connect", "remove", "work")
                assert not await offered()
        finally:
            process.terminate()
        assert (process.wait(), process.stderr.read(), chat_server.alive) == (0, "", [])


def test_bad_input_is_refused_before_anything_is_served(stead):
    assert "empty" in stead.run("gateway", "--request", " ", code=2)[1]
    assert "nobody" in stead.run("gateway", "--sandbox", "nobody", code=2)[1]
