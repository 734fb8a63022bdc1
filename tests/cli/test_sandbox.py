import json

import anyio
import pytest
from mcp import Client, StdioServerParameters
from typer.testing import CliRunner

from stead.cli.sandbox import app
from stead.config.errors import BadInputError
from stead.sandbox import library
from stead.sandbox.connections import connect
from stead.sandbox.state import Sandbox
from stead.sandbox.twins.lark import twin
from tests.support.lark import to
from tests.support.lark_calls import calls
from tests.support.sandbox_home import office_in, send, sent


@pytest.fixture
def lark(tmp_path, monkeypatch):
    monkeypatch.setenv("STEAD_HOME", str(tmp_path))
    return office_in(tmp_path)


def stead(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def test_imported_personas_are_listed_after_the_built_in_ones(lark, tmp_path, monkeypatch):
    (tmp_path / "demo.yaml").touch()
    monkeypatch.setattr(library, "BUILT_IN", tmp_path)  # only one to build
    demo, imported = json.loads(stead("personas", "--json"))
    assert (demo["id"], demo["language"]) == ("demo", "en")
    assert (imported["id"], imported["records"]) == ("office", len(list(lark.world)))


def test_the_printed_config_starts_a_twin_whose_writes_last(lark, tmp_path):
    async def run(server):
        async with Client(StdioServerParameters(**server), mode="legacy") as client:
            await client.call_tool("im_v1_message_create", to(lark["lunch"], "over stdio"))

    anyio.run(run, json.loads(stead("config", "office"))["mcpServers"]["lark"])
    assert sent(Sandbox.open(tmp_path, "office").world) == ["over stdio"]
    assert (
        json.loads(stead("config", "office", "--port", "9"))["mcpServers"]["lark"]["url"]
        == "http://127.0.0.1:9/lark/mcp"
    )


def test_changes_are_shown_as_plain_text_until_a_reset(lark, tmp_path):
    assert (stead("changes"), stead("reset")) == ("Nothing has changed.\n", "No sandbox is in use.\n")
    send(Sandbox.open(tmp_path, "office"), lark["lunch"], "[red]Hi\x1b[2J\nthere")
    assert 'Ana Ruiz wrote in the group "lunch": "[red]Hi\ufffd[2J there"' in stead("changes")
    [deed] = json.loads(stead("changes", "office", "--json"))
    assert (deed["action"], deed["parent"], deed["by"]) == ("created", lark["lunch"], "lark__im_v1_message_create")
    assert stead("reset") == "Reset office.\n"
    assert stead("changes", "office", "--json") == "[]\n"


def test_edits_removals_and_overreach_are_put_in_words(lark, tmp_path):
    with Sandbox.open(tmp_path, "office").transaction() as world:
        twin.call(world, connect(world, "lark", wide=True), "im_v1_chat_list", {})
        for tool, arguments, *_ in calls(lark):
            twin.call(world, connect(world, "lark"), tool, arguments)
    assert {deed["text"] for deed in json.loads(stead("changes", "--json"))} >= {
        'Reached the group "payroll", which the account\'s role does not allow',
        'Changed the group "lunch": members gained Ben Okafor',
        'Changed the todo "Slides": done from none to 2026-03-10 12:00',
        'Removed the event "Moved"',
    }


def test_anyone_listed_can_be_logged_in_as(lark):
    user, other, *_ = json.loads(stead("people", "office", "--json"))
    assert (user["id"], list(other["roles"])) == (lark.world.user.id, ["lark"])
    server = json.loads(stead("config", "office", "--as", other["id"], "--wide"))["mcpServers"]["lark"]
    assert server["args"][-5:] == ["office", "lark", "--as", other["id"], "--wide"]
    with pytest.raises(BadInputError, match="stead sandbox people"):
        stead("config", "office", "--as", "nobody")


def test_a_fault_that_fits_no_tool_is_refused(lark):
    with pytest.raises(BadInputError, match="No served tool fits"):
        stead("serve", "office", "lark", "--fault", "timeout@1:mesage_create")
