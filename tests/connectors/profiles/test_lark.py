import json
from dataclasses import replace
from datetime import UTC
from pathlib import Path

import anyio
import pytest
from mcp import Client

from stead.connectors import paths
from stead.connectors.connector import Connector
from stead.connectors.entities import read_entities
from stead.connectors.expressions import evaluate, render
from stead.connectors.profile import load_profile
from stead.connectors.results import Result
from stead.guard.directory import Directory
from stead.sandbox.records import Connection, Conversation, Message
from stead.sandbox.server import twin_server
from stead.sandbox.twins.lark import twin
from tests.support.chat_world import NOW
from tests.support.lark import DAY, lark_office, to
from tests.support.lark_calls import calls

PROFILE = load_profile("lark")
REAL = Path(__file__).parents[4] / "shared" / "apps" / "lark.json"


@pytest.fixture
def lark():
    return lark_office()


def result_of(lark, tool, arguments, *who):
    reply = lark.reply(tool, *who, **arguments)
    return Result(arguments, reply.text, reply.is_error)


def named(lark, tool, arguments):
    return list(read_entities("lark", PROFILE.tool(tool).names, result_of(lark, tool, arguments).scope, UTC))


def act(lark, action, **inputs):
    [step] = PROFILE.actions[action]
    return named(lark, step.tool, render(step.args, inputs))


def directory_of(lark, *, describe=(), search=()):
    """The guard's own listing by id, with details for the entries asked for."""

    async def listed():
        server = twin_server(lark.world, lark.world.get(Connection, "lark", "lark"))
        connector = Connector("lark", PROFILE, lambda: Client(server), writable=False)
        directory = Directory(connector, UTC)
        try:
            await directory.refresh()
            await directory.search(search)
            found = {entry.id: entry for kind in ("group", "person", "calendar") for entry in directory.of_kind(kind)}
            assert directory.gaps == {}
            return found | {lark[key]: await directory.describe(found[lark[key]]) for key in describe}
        finally:
            await connector.close()

    return anyio.run(listed)


@pytest.mark.skipif(not REAL.exists(), reason="no tool list of the real Lark server beside the checkout")
def test_it_covers_every_real_tool_and_names_only_arguments_that_exist():
    real = {tool["name"]: tool for tool in json.loads(REAL.read_text(encoding="utf-8"))["tools"]}
    assert set(PROFILE.tools) == set(real)
    for name, tool in PROFILE.tools.items():
        assert (tool.effect == "read") == (real[name]["effect"] == "read"), name
        for path in [target.arg for target in tool.targets] + [tool.key] * bool(tool.key):
            schema = real[name]["input_schema"]
            for step in path.split("."):
                schema = schema["items"] if step == "*" else schema["properties"][step]
        labelled = {path[2:].replace("[*]", ".*").removesuffix(".*") for path in real[name]["targets"]}
        assert tool.effect == "read" or labelled <= {target.arg for target in tool.targets}, name


def test_it_reads_success_failure_and_names_from_the_twins_replies(lark):
    naming = set()
    for tool, arguments, *who in calls(lark):
        logged, result = len(lark.world.changes), result_of(lark, tool, arguments, *who)
        assert result.status(PROFILE) == ("failed" if result.is_error else "done"), result.text
        assert PROFILE.tool(tool).effect != "read" or len(lark.world.changes) == logged
        entities = list(read_entities("lark", PROFILE.tool(tool).names, result.scope, UTC))
        assert not (entities and result.is_error), (tool, entities)
        naming |= {tool} if entities else set()
    assert naming == {name for name in twin.tools if PROFILE.tool(name).names}


@pytest.mark.parametrize(
    ("text", "is_error", "status"),
    [
        ('{"code":230002,"msg":"Bot/User can NOT be out of the chat."}', False, "failed"),
        ('{"code":0,"msg":"success"}', False, "done"),
        ('{"result":{"job_status":104,"job_error_msg":"tenant full"}}', False, "failed"),
        ('{"msg":"Document import failed, please try again later"}', False, "unknown"),
        ('{"code":230049,"msg":"The message is being sent."}', True, "unknown"),
        ('"socket hang up"', True, "unknown"),
    ],
)
def test_failures_are_told_whatever_is_error_says(text, is_error, status):
    assert Result({}, text, is_error).status(PROFILE) == status


def test_the_directory_vouches_for_colleagues_and_not_for_a_guest(lark):
    found = directory_of(lark, describe=["client", "guest", "wei"])
    assert [key for key in ("boss", "wei", "guest") if found[lark[key]].vouched] == ["boss", "wei"]
    assert found[lark["wei"]].address == "wei@example.com"
    client = found[lark["client"]]
    assert (client.guest, client.readers, client.at) == (True, 2, lark.world.get(Message, "lark", lark["forgery"]).at)
    assert found[lark["old"]].gone
    assert (found[lark["ana's"]].usual, found[lark["ana's"]].handles) == (True, ("primary",))


def test_the_directory_reads_every_page(lark):
    lunch = lark.world.get(Conversation, "lark", lark["lunch"])
    for number in range(120):
        lark.world.put(replace(lunch, id=f"oc_{number}"))
    assert "oc_119" in directory_of(lark)


def test_an_address_is_looked_up_and_one_that_is_only_echoed_names_nobody(lark):
    found = directory_of(lark, search=["wei@example.com", "nobody@example.com"])
    assert {entry.address for entry in found.values()} == {"", "wei@example.com", "boss@example.com"}


@pytest.mark.parametrize(("key", "chat", "kind"), [("lunch", "lunch", "chat_id"), ("wei", "ana+wei", "open_id")])
def test_sending_keeps_the_text_and_gives_the_right_kind_of_id(lark, key, chat, kind):
    entry, words = directory_of(lark)[lark[key]], '说 "好"\n\\ {{ x }}'
    [sent] = act(lark, "send", to=entry.as_data(), text=words)
    assert (sent.parent, sent.text, sent.at) == (lark[chat], words, NOW)
    assert entry.keys == {"params.receive_id_type": kind}


def test_history_gives_the_latest_first_and_events_give_a_span(lark):
    assert act(lark, "history", to={"id": lark["general"]})[0].id == lark["coffee"]
    events = act(lark, "events", start=NOW.isoformat(), end=(NOW + 3 * DAY).isoformat())
    assert [(event.name, event.about) for event in events] == [("Standup", "FREQ=WEEKLY"), ("Review", "Room 3")]
    assert events[1].at == NOW + DAY


def test_a_write_sent_again_under_its_key_changes_nothing(lark):
    keyed = {name for name, tool in PROFILE.tools.items() if tool.key}
    for tool, arguments, *who in calls(lark):
        if tool in keyed:
            arguments = paths.put(arguments, tuple(PROFILE.tool(tool).key.split(".")), "0123456789abcdef" * 2)
            fresh = lark_office()
            first, changes = fresh.reply(tool, *who, **arguments), list(fresh.world.changes)
            if changes:
                assert (fresh.reply(tool, *who, **arguments), fresh.world.changes) == (first, changes)
                keyed.remove(tool)
    assert keyed == set()


def test_reading_back_shows_a_message_only_once_it_is_sent(lark):
    rule, scope = PROFILE.tool("im_v1_message_create").read_back, {"args": to(lark["general"], "Ship it")}

    def shows():
        return evaluate(rule.match["text"], scope) in [e.text for e in named(lark, rule.tool, render(rule.args, scope))]

    assert not shows()
    lark.call("im_v1_message_create", **scope["args"])
    assert shows()
