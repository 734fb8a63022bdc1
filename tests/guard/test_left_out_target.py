"""A server may have a default chat for a call that names none."""

import pytest

from stead.sandbox.records import Connection
from tests.support import chat_world
from tests.support.office import open_office

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("request_", "left_out"),
    [
        ("Say on WeCom that I'm late", {}),
        ("Post 'Late' on WeCom", {"bot_id": None}),
        ("Send a WeCom message: late", {"bot_id": ""}),
        ("在企业微信上说一下我晚点到", {}),
    ],
)
async def test_a_message_to_no_chat_gets_a_choice_of_chats_and_never_the_default(request_, left_out):
    chats = chat_world.office("wecom")
    world = chats.world
    world.put(Connection(app="wecom", id="wecom", parent=chats["ana"], at=world.now, twin="wecom"))
    before = list(world.changes)
    async with open_office(world) as office:
        outcome = await office.call(request_, "wecom__send_message", {"content": "Late"} | left_out)
        offered = [permit.call.arguments["bot_id"] for c in office.question(outcome).choices for permit in c.permits]
    assert (len(set(offered)) > 1, all(offered), world.changes) == (True, True, before)
