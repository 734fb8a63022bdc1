"""Every inverse that a profile declares is run. One that a twin can carry out puts its world back."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from stead.connectors.profile import load_profile, profile_names
from stead.guard.calls import Context
from stead.sandbox.records import Document, Mark
from stead.sandbox.twins import load_twin
from tests.support.file_servers import KINDS, files_connector
from tests.support.undoable import Recording, guard_over, make, scene_of

pytestmark = pytest.mark.anyio
CONTEXT = Context("e1", ("Undo",))
REAL = Path(__file__).parents[3] / "shared" / "apps"
ACTING_AS = {"account", "account_name", "user_google_email", "useUAT"}
"""Arguments that say who acts. An inverse must keep them, which a twin with one account would not notice."""
TABLE = yaml.load(Path(__file__).with_name("inverses.yaml").read_bytes(), yaml.CSafeLoader)


def cases(*, on_a_twin):
    return [
        pytest.param(app, tool, case, id=f"{app}-{tool}-{number}")
        for app, tools in TABLE.items()
        for tool, listed in tools.items()
        for number, case in enumerate(listed)
        if ("inverse" not in case) == on_a_twin
    ]


def contents(world):
    """Notion's API deletes nothing for good, so what is in its trash counts as gone."""
    return [_timeless(record) for record in world if not getattr(record, "trashed", False)]


def _timeless(record):
    """Without what any write leaves behind: when a page was edited or a like given, and the ids of a page's blocks."""
    if isinstance(record, Document):
        return replace(record, edited=None, blocks=(), text=record.text.strip())
    return replace(record, at=None) if isinstance(record, Mark) else record


async def undo(guard, entry):
    outcome = await guard.undo(entry, CONTEXT)
    assert outcome, "no inverse holds"
    assert outcome.status == "done", outcome.text
    assert guard.is_undone(entry)
    made, *inverses = (each.write.call.arguments for each in guard.journal.of("e1"))
    for name in ACTING_AS & made.keys():
        assert {inverse.get(name) for inverse in inverses} == {made[name]}


def test_every_inverse_has_a_case():
    tools = ((app, name, tool) for app in profile_names() for name, tool in load_profile(app).tools.items())
    declared = [(app, name) for app, name, tool in tools for _ in tool.undo]
    tried = [(app, name) for app, tools in TABLE.items() for name, listed in tools.items() if listed]
    assert sorted(declared) == sorted([*tried, ("filesystem", "move_file")])


@pytest.mark.parametrize(("app", "tool", "case"), cases(on_a_twin=True))
async def test_undoing_puts_the_world_back(app, tool, case):
    scene = scene_of(app, case.get("as", "ana"))
    guard, case = scene.guard(), scene.filled(case)
    for earlier in case.get("first", {}).items():
        await guard.connectors[app].call(*earlier)
    before = contents(scene.world)
    entry = await make(guard, tool, case["write"])
    assert contents(scene.world) != before
    await undo(guard, entry)
    after = contents(scene.world)
    assert [each for each in after if each not in before] == [each for each in before if each not in after] == []


@pytest.mark.parametrize(("app", "tool", "case"), cases(on_a_twin=False))
async def test_where_no_twin_has_the_tools_the_opposite_call_is_made(app, tool, case):
    """Both calls must also fit the real server's schemas, where they lie beside the checkout."""
    scene = scene_of(app)
    case, path = scene.filled(case), REAL / f"{app}.json"
    [inverse] = case["inverse"].items()
    assert not {tool, inverse[0]} <= load_twin(app).tools.keys(), "the twin has both, so check its world"
    real = (
        {each["name"]: each["input_schema"] for each in json.loads(path.read_bytes())["tools"]} if path.exists() else {}
    )
    schemas = {
        name: real[name] | {"additionalProperties": False} if name in real else {} for name in (tool, inverse[0])
    }
    server = Recording(scene, schemas, case.get("reply", "Done."))
    guard = guard_over(server)
    await undo(guard, await make(guard, tool, case["write"]))
    assert server.calls == [(tool, case["write"]), inverse]


@pytest.mark.parametrize("kind", KINDS)
async def test_a_moved_file_is_moved_back(kind, tmp_path):
    (tmp_path / "a.txt").write_text("A")
    guard = guard_over(connector := files_connector(kind, tmp_path))
    try:
        entry = await make(guard, "move_file", {"source": f"{tmp_path}/a.txt", "destination": f"{tmp_path}/b.txt"})
        assert [path.name for path in tmp_path.iterdir()] == ["b.txt"]
        await undo(guard, entry)
    finally:
        await connector.close()
    assert [path.name for path in tmp_path.iterdir()] == ["a.txt"]


async def test_of_two_messages_that_are_alike_neither_is_deleted():
    scene = scene_of("telegram")
    guard, arguments = scene.guard(), scene.filled({"chat_id": "#$wei", "message": "OK"})
    await guard.connectors["telegram"].call("send_message", arguments)
    assert await guard.undo(await make(guard, "send_message", arguments), CONTEXT) is None


async def test_a_like_that_the_app_says_was_there_already_is_left():
    guard = scene_of("xiaohongshu").guard()
    await guard.connectors["xiaohongshu"].call("like_notification", {"comment_id": "c1"})
    assert await guard.undo(await make(guard, "like_notification", {"comment_id": "c1"}), CONTEXT) is None
