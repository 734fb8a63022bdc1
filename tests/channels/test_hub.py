import asyncio
import re
from pathlib import Path

import pytest

from stead.channels.courier import pause_after
from stead.channels.hub import Hub
from stead.channels.managing import Channels
from stead.store import tables
from tests.support.chats import POST, VAGUE, Chatting, Platform, chatting, until

pytestmark = pytest.mark.anyio


async def test_one_worker_holds_a_channel_and_another_takes_over(tmp_path, pigeon, database):
    async with chatting(tmp_path / "home", pigeon, database=database) as chat:
        service = chat.served.service
        await chat.hub.stop()
        with database.transaction() as connection:
            connection.execute(tables.channels.update().values(worker="worker-dead"))
        first, second = Hub(service, "worker-first"), chat.hub
        with service.presence.of(first.worker):
            await first.look()
            await second.look()
            chat.script(POST, "Sent.")
            [question] = await chat.say(VAGUE)
            assert pigeon.connections == 1
        await second.look()
        await first.look()  # It was only frozen, and finds that it has lost the channel.
        assert [each.text for each in await chat.press(question, "#design")] == ["Sent."]
        assert pigeon.connections == 1


async def test_a_failing_channel_is_reported_without_its_token_and_tried_again(chat, monkeypatch, caplog):
    pauses = []
    monkeypatch.setattr("stead.channels.hub.pause_after", lambda *why: pauses.append(pause_after(*why)) or 0.02)
    await chat.hub.stop()
    chat.platform.open_faults += [ValueError("GET /botpigeon-secret/getMe failed")] * 3
    await chat.hub.look()
    await until(lambda: pauses)
    [listed] = Channels(chat.desk).all()
    assert (listed.state, listed.trouble) == ("failing", "GET /bot[secret]/getMe failed")
    assert (len(await chat.say("help")), Channels(chat.desk).get("pigeon").state) == (1, "running")
    assert (pauses, "pigeon-secret" in str([vars(each) for each in caplog.records])) == ([1, 2, 4], False)


async def test_channels_are_picked_up_and_let_go_while_the_service_runs(served, pigeon, monkeypatch):
    monkeypatch.setattr("stead.channels.hub.LOOK_SECONDS", 0.005)
    running = asyncio.create_task(Hub(served.service, served.worker.id).run())
    await Channels(served.desk).add("pigeon", pigeon.values)
    await until(lambda: pigeon.connections)
    Channels(served.desk).remove("pigeon")
    await until(lambda: not pigeon.connections)
    assert (running.cancel(), served.desk.store.select(tables.secrets)) == (True, [])
    await asyncio.wait([running])


async def test_the_plug_in_of_the_manual_pairs_and_asks(served, tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "channels.md").read_text(encoding="utf-8")
    (tmp_path / "spool.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    (package := tmp_path / "spool-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: spool\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[stead.channels]\nspool = spool:Spool\n")
    (spool := tmp_path / "spool-folder").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    await Channels(served.desk).add("spool", {"folder": str(spool)})
    await (hub := Hub(served.service, served.worker.id)).look()
    served.model.turns += [POST, "Sent."]
    chat = Chatting(served, Platform(served.world), hub)
    for number, text in enumerate((Channels(served.desk).pair("spool"), VAGUE, "1")):
        (path := spool / f"{number}.in").write_text(text)
        await until(lambda path=path: not path.exists())
        await chat.settle()
        await chat.settle(seconds=2)
    await hub.stop()
    said = [path.read_text() for path in spool.glob("*.out")]
    assert (len(served.posts), len(said), "Sent." in said, "Answered: " in "".join(said)) == (1, 3, True, True)
