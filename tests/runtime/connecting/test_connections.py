import asyncio
import re
from pathlib import Path

import pytest

from stead.config.errors import BadInputError, NotAllowedError, NotFoundError
from stead.config.secrets import is_secret_name
from stead.connectors import addresses
from stead.connectors.profile import load_profile, profile_names
from stead.connectors.registry import ConnectorSpec
from stead.runtime.connecting.connections import Connections
from stead.runtime.connecting.presets import presets, recognise
from stead.runtime.surroundings import surroundings_of
from stead.sandbox.records import Connection
from stead.sandbox.server import twin_server
from stead.sandbox.transports import listening
from stead.store import tables
from tests.support.office import office_world
from tests.support.service import open_service

pytestmark = pytest.mark.anyio

SECRET = "s3cret-value"
OPAQUE = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4"


def chat(chat_server, **more):
    return ConnectorSpec(name="chat", profile="slack", command=chat_server.command, **more)


@pytest.mark.parametrize(
    "launch",
    [
        {"command": ["server"], "env": {"ANYTHING": SECRET}},
        {"command": ["server", "--api-key", SECRET, f"--other={SECRET}", OPAQUE]},
        {"command": ["server", f"postgresql://me:{SECRET}@db.test/main", f'{{"a": "{SECRET}"}}']},
        {"command": ["mcp-remote", f"https://a.test/{OPAQUE}/mcp", "--header", f"Authorization: Bearer {SECRET}"]},
        {"url": f"https://me:{SECRET}@a.test/s/{OPAQUE}/mcp?k={SECRET}", "headers": {"X-Any": SECRET}},
    ],
)
async def test_no_secret_is_stored_or_shown_in_plain(mine, stored, launch):
    spec = ConnectorSpec(name="a", **launch)
    shown = str(await mine.add(spec)) + stored()
    assert (SECRET in shown, OPAQUE in shown, mine.registry.spec("a", mine.home.vault)) == (False, False, spec)


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": "a b", "command": ["x"]},
        {"name": "a"},
        {"name": "a", "command": ["x\0"]},
        {"name": "a", "command": ["x" * 60_000]},
        {"name": "a", "url": "http://[oops"},
        {"name": "a", "url": "https://a.test", "headers": {"A": "one\r\nB: two"}},
        {"name": "a", "command": ["x"], "profile": "missing.yaml"},
    ],
)
async def test_a_wrong_connector_is_refused_and_not_saved(mine, wrong):
    with pytest.raises(BadInputError):
        await mine.add(ConnectorSpec(**wrong))
    assert mine.all() == []


async def test_only_an_administrator_has_commands_files_and_private_addresses(bos, tmp_path):
    for launch in (
        {"command": ["x"]},
        {"url": "http://127.0.0.1:9/mcp"},
        {"url": "https://a.test", "profile": "p.yaml"},
    ):
        with pytest.raises(NotAllowedError):
            await bos.add(ConnectorSpec(name="a", **launch))
    with pytest.raises(NotAllowedError):
        await bos.add_preset("filesystem", {"FOLDER": str(tmp_path / "whether this exists is not told")})
    assert bos.all() == []


async def test_a_name_that_turns_private_after_it_was_added_is_not_reached(bos, monkeypatch):
    answers = iter([["93.184.216.34"]])

    async def resolve(host):
        return next(answers, ["127.0.0.1"])

    monkeypatch.setattr(addresses, "resolve", resolve)
    world = office_world()
    async with listening({"/mcp": twin_server(world, world.get(Connection, "slack", "slack"))}) as address:
        await bos.add(ConnectorSpec(name="a", url=address.replace("127.0.0.1", "localhost") + "/mcp"))
        assert "only an administrator" in (await bos.test("a")).troubles[0]
        with pytest.raises(NotAllowedError):
            await bos.begin_sign_in("a", "http://127.0.0.1", "session")


async def test_another_users_process_gets_its_own_secrets_and_none_of_the_hosts(mine, bos, chat_server, monkeypatch):
    for name in ("SLACK_TEAM_ID", "XDG_DATA_HOME", "STEAD_SECRET_KEY"):
        monkeypatch.setenv(name, "of the host")
    await mine.add(ConnectorSpec(name="other", command=["x"], env={"OTHERS_KEY": SECRET}))
    seen = []
    for connections in (mine, Connections(bos.home, at_host=True)):
        await connections.add(chat(chat_server, env={"OWN_KEY": SECRET}))
        assert (await connections.test("chat")).proved
        log = (connections.home.settings.home / "logs" / "chat.log").read_text()
        seen.append(set(re.findall("OWN_KEY|OTHERS_KEY|SLACK_TEAM_ID|XDG_DATA_HOME|STEAD_SECRET_KEY", log)))
    assert seen == [{"OWN_KEY", "SLACK_TEAM_ID", "XDG_DATA_HOME"}, {"OWN_KEY"}]
    with pytest.raises(NotFoundError):
        bos.get("other")
    with pytest.raises(NotAllowedError, match="widen"):
        bos.grant("chat", allow="write")


def test_a_connector_from_before_the_vault_is_moved_into_it(mine):
    earlier = {"name": "a", "command": ["server"], "env": {"KEY": SECRET}}
    mine.home.store().insert(tables.connectors, name="a", spec=earlier)
    surroundings_of(mine.home, None)
    assert SECRET not in str(mine.home.store().select(tables.connectors))
    assert mine.registry.spec("a", mine.home.vault) == ConnectorSpec(**earlier)


@pytest.mark.parametrize(
    ("fault", "change", "cause", "said"),
    [
        ("die-at-start", {}, "start", "starting with [secret]"),
        ("bad-token", {}, "secret", "invalid_auth"),
        ("none", {"command": ("no-such-program",)}, "program", "no-such-program is not installed"),
        ("none", {"profile": "notion"}, "profile", "another server"),
    ],
)
async def test_a_failed_test_names_its_cause(mine, chat_server, fault, change, cause, said):
    chat_server.suffer(fault)
    await mine.add(chat(chat_server, env={"SLACK_BOT_TOKEN": SECRET}).model_copy(update=change))
    checkup = await mine.test("chat")
    assert (checkup.ok, checkup.cause, said in str(checkup), chat_server.alive) == (False, cause, True, [])


async def test_a_lost_key_stops_only_what_it_sealed_until_that_is_entered_again(mine, chat_server):
    await mine.add(chat(chat_server), allow="write")
    mine.home.vault.sealer.key_path.unlink()
    assert list(surroundings_of(mine.home, None).connectors) == ["chat"]
    assert "密钥" in (await mine.test("chat", "zh")).advice
    await mine.add(chat(chat_server), replace=True)
    assert (await mine.test("chat")).ok


async def test_only_the_change_that_was_shown_is_accepted(mine, chat_server):
    await mine.add(chat(chat_server))
    before = await mine.review("chat")
    chat_server.suffer("changed")
    with pytest.raises(BadInputError, match="changed again"):
        await mine.review("chat", accept=before.digest)
    assert (await mine.test("chat")).cause == "changed"
    await mine.review("chat", accept=(await mine.review("chat")).digest)
    assert (await mine.test("chat")).ok


def test_every_profile_has_a_pinned_preset_that_is_recognised_and_worded_in_both_languages():
    assert sorted(presets()) == profile_names()
    for preset in presets().values():
        wordings = [preset.title, preset.about, *(text for f in preset.fields for text in (f.label, f.help))]
        assert all(wording.keys() == {"en", "zh"} for wording in wordings)
        assert all(is_secret_name(field.name) for field in preset.fields if field.secret)
        words = [
            word.format(FOLDER="/src/mcp-discord" if preset.id != "instagram" else "/ig") for word in preset.command
        ]
        url = preset.url and preset.fields[0].default
        assert recognise(ConnectorSpec(name="a", command=words, url=url)) == preset.id
        assert words[:1] not in (["npx"], ["uvx"]) or re.search(r"(@|==)[\da-f]", " ".join(words))


@pytest.mark.server
async def test_each_proof_is_a_read_that_the_apps_twin_answers(home):
    around, answered = surroundings_of(home, "demo"), {}
    for id, preset in presets().items():
        if proof := preset.proof:
            assert load_profile(id).tool(proof.tool).effect == "read"
            twin = next((one for one in around.connectors.values() if one.profile is load_profile(id)), None)
            if twin and id != "email":  # Its proof names the account that the preset makes.
                answered[id] = (await twin.read(proof.tool, proof.args)).status(twin.profile)
    await around.close()
    assert (answered, len(answered) > 10) == (dict.fromkeys(answered, "done"), True)


async def test_a_preset_is_filled_in_and_says_what_it_lacks(mine, tmp_path, monkeypatch):
    with pytest.raises(BadInputError, match=r"SLACK_TEAM_ID is needed\. It starts with T"):
        await mine.add_preset("slack", {"SLACK_BOT_TOKEN": "xoxb-1"})
    with pytest.raises(BadInputError, match="takes only"):
        await mine.add_preset("fetch", {"LD_PRELOAD": "x"})
    await mine.add_preset("filesystem", {"FOLDER": f" {tmp_path} "})
    await mine.add_preset("xiaohongshu", {}, name="red")
    files, red = (mine.registry.spec(name, mine.home.vault) for name in ("filesystem", "red"))
    assert (Path(files.command[-1]), files.env, red.headers, mine.get("red").allow) == (tmp_path, {}, {}, "read")


@pytest.mark.server
@pytest.mark.parametrize("cancelled", [False, True], ids=["timed out", "cancelled"])
async def test_in_the_service_a_connector_that_hangs_at_its_start_fails_one_errand(tmp_path, chat_server, cancelled):
    chat_server.suffer("hang-at-start")
    async with open_service(tmp_path / "served", start_timeout=60 if cancelled else 0.2) as served:
        desk = served.service.desk(served.service.home.users.add("bo").name)
        await Connections(desk.home, at_host=True).add(chat(chat_server))
        served.model.turns += [("chat__slack_list_channels", {}), "I could not look."][cancelled:]
        errand, working = desk.start("Which channels are there?"), asyncio.create_task(served.worker.drain())
        if cancelled:
            while not chat_server.pids:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            desk.cancel(errand.id)
        await working
        assert (desk.errand(errand.id).status, chat_server.alive) == ("cancelled" if cancelled else "done", [])
        assert cancelled or "did not start" in str(served.model.requests)
        assert (await served.do("Say hello", "Hello.")).errand.status == "done"
