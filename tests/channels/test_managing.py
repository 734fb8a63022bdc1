"""Adding and pairing, through the API, the settings page and the commands."""

import json
import re

import pytest
from typer.testing import CliRunner

from stead.channels.book import Book
from stead.channels.managing import Channels
from stead.cli.app import app
from stead.config.errors import BadInputError
from stead.store import tables
from tests.support.chats import OWNER, chatting
from tests.support.pages import signed_in

pytestmark = pytest.mark.anyio

API = "/api/v1/channels"
NEW = {"kind": "pigeon", "secrets": {"token": "pigeon-secret"}}


async def test_an_administrator_adds_a_channel_and_any_user_pairs_with_it(served, pigeon):
    served.service.home.users.add("ann")
    admin, ann = served.client(), served.client("ann")
    assert [(await client.post(API, json=NEW)).status_code for client in (ann, admin)] == [403, 201]
    assert "pigeon-secret" not in (await ann.get(API)).text + str(served.desk.store.select(tables.secrets))
    assert re.fullmatch(r"\w{4}-\w{4}", (await ann.post(f"{API}/pigeon/pairing")).json()["code"])
    assert [(await client.delete(f"{API}/pigeon")).status_code for client in (ann, admin, admin)] == [403, 204, 404]


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "owl"},
        {"name": "web"},
        {"name": "a:b\0"},
        {"secrets": {}},
        {"secrets": {"token": "two\nlines"}},
        {"address": "http://chat.example"},
        {"address": "http://localhost@chat.example"},
    ],
)
async def test_a_wrong_channel_is_refused_and_not_kept(served, pigeon, change):
    response = await served.client().post(API, json=NEW | change)
    assert (response.status_code, Channels(served.desk).all()) == (400, [])


async def test_new_secrets_keep_the_pairings_and_another_bot_cannot_inherit_them(chat):
    channels = Channels(chat.desk)
    assert (await channels.add("pigeon", {"token": "a-new-secret"})).person == OWNER
    with pytest.raises(BadInputError, match="already has this bot"):
        await channels.add("pigeon", chat.platform.values, name="twin")
    chat.platform.id = "other"
    with pytest.raises(BadInputError, match="already has another bot"):
        await channels.add("pigeon", chat.platform.values)


async def test_the_settings_page_pairs_and_unpairs(tmp_path, pigeon):
    async with chatting(tmp_path / "home", pigeon, paired=False) as chat:
        reader = await (await (await signed_in(chat.served)).open("/settings")).press("Pair my chat")
        await chat.say(reader.page.select_one("main pre").text)
        assert Channels(chat.desk).get("pigeon").person == OWNER
        await (await reader.open("/settings")).press("Unpair")
        assert Channels(chat.desk).get("pigeon").person is None


async def test_another_user_sees_neither_the_owners_pairing_nor_the_channels_trouble(chat):
    chat.desk.home.users.add("ann")
    Book(chat.served.service).change("pigeon", chat.hub.worker, trouble="chat.internal is down")
    [own], [anns] = [(await chat.served.client(user).get(API)).json() for user in ("user", "ann")]
    assert (own["person"], own["trouble"]) == (OWNER, "chat.internal is down")
    assert (anns["person"], anns["trouble"], anns["state"]) == (None, "", "failing")


def test_the_commands_add_list_pair_and_remove(tmp_path, pigeon, monkeypatch):
    def run(*words):
        return json.loads(CliRunner().invoke(app, ["channels", *words, "--json"], catch_exceptions=False).stdout)

    monkeypatch.setenv("STEAD_HOME", str(tmp_path))
    with pytest.raises(BadInputError, match="Set PIGEON_TOKEN"):
        run("add", "pigeon")
    monkeypatch.setenv("PIGEON_TOKEN", "pigeon-secret")
    assert [run("add", "pigeon")] == run("list")
    assert (run("pair", "pigeon")["bot"], run("list")[0]["state"]) == ("@pigeon", "stopped")
    assert (run("unpair", "pigeon"), run("remove", "pigeon"), run("list")) == (
        {"unpaired": "pigeon"},
        {"removed": "pigeon"},
        [],
    )
