import asyncio
import json

import pytest

from stead.config.errors import BadInputError
from stead.connectors.transports import client_of
from stead.models.structured import Filled
from stead.probe.fidelity import measure
from stead.probe.joining import join_persona
from stead.probe.learning import learn
from stead.probe.profiling import draft_profile
from stead.probe.recording import read_recording
from stead.probe.refining import mistakes, refine
from stead.probe.replaying import empty_state
from stead.sandbox.connections import connect
from stead.sandbox.describe import deeds
from stead.sandbox.learned.engine import run
from stead.sandbox.learned.format import read_blueprint
from stead.sandbox.state import Sandbox
from tests.support.probing import notes, recorded


@pytest.fixture(scope="module")
def recording():
    return recorded(notes("picky"))


@pytest.fixture(scope="module")
def twin(recording):
    return learn("notes", recording)


def test_a_recording_holds_no_secret_or_personal_detail(recording, tmp_path):
    recording.save(tmp_path / "calls.json")
    saved = (tmp_path / "calls.json").read_text()
    details = ("Okafor", "7700 900123", "ada.obi", "corp.org", "hunter22", "ghp_abc", "聚餐", "Quillon", "Payroll")
    assert [detail for detail in details if detail in saved] == []
    assert read_recording(tmp_path / "calls.json").exchanges[0].text == recording.exchanges[0].text


def test_the_tree_and_the_effects_are_learned(twin):
    assert {name: kind.parent for name, kind in twin.kinds.items()} == {"book": None, "note": "book"}
    done = {name: [effect.do for effect in tool.effects] for name, tool in twin.tools.items() if tool.effects}
    assert done == {"create_note": ["create"], "update_note": ["set"], "delete_note": ["delete"]}


def test_a_write_shows_in_later_reads(twin):
    state = empty_state(twin.kinds)
    state.load(twin.start)

    def call(tool, **arguments):
        return run(twin, state, tool, arguments).reply

    id = json.loads(call("create_note", book_id="b2", title="Milk", body="Two pints").text)["id"]
    call("update_note", note_id=id, body="Three pints")
    assert json.loads(call("get_note", note_id=id).text) == {"id": id, "title": "Milk", "body": "Three pints"}
    assert ("Milk" in call("list_notes", book_id="b2").text, "Milk" in call("list_notes", book_id="b1").text) == (
        True,
        False,
    )
    call("delete_note", note_id=id)
    assert call("get_note", note_id=id).text == f"Error: Note {id} not found"


def test_it_agrees_on_held_back_calls_where_the_schemas_alone_do_not(twin):
    scored = measure(twin, recorded(notes("picky"), seed=1, calls=80, thorough=False), 80)
    assert scored.calls == {"succeeded": 40, "failed, valid": 20, "failed, invalid": 20}
    assert (scored.twin.accuracy >= 0.95, scored.schemas_only.accuracy) == (True, 0.75)


def test_a_joined_twin_is_served_and_its_changes_are_told_and_reset(twin, tmp_path):
    (tmp_path / "notes.yaml").write_text(twin.as_yaml())
    join_persona(tmp_path, "demo", tmp_path / "notes.yaml")
    sandbox = Sandbox.open(tmp_path, "demo")

    async def create():
        async with client_of(sandbox.server(connect(sandbox.world, "notes"))) as client:
            return await client.call_tool("create_note", {"book_id": "b1", "title": "Milk", "body": ""})

    assert not asyncio.run(create()).is_error
    assert [(deed.action, deed.kind, deed.by) for deed in deeds(sandbox.world)] == [
        ("created", "note", "notes__create_note")
    ]
    sandbox.reset()
    assert "notes" in [connection.id for connection in sandbox.connections]
    assert deeds(sandbox.world) == []


def test_an_edit_that_names_no_kind_is_refused(twin, tmp_path):
    (tmp_path / "notes.yaml").write_text(twin.as_yaml().replace("kind: note", "kind: memo", 1))
    with pytest.raises(BadInputError, match="memo"):
        read_blueprint(tmp_path / "notes.yaml")


@pytest.mark.parametrize(
    ("when", "is_kept"),
    [
        ([{"arg": "title", "check": "longer", "value": 255}], True),
        ([{"arg": "title", "check": "given"}], False),
        ("import os", False),
    ],
)
def test_a_models_rule_is_kept_only_if_the_replay_improves(twin, recording, when, is_kept):
    class Proposer:
        async def fill(self, turns, schema):
            return Filled({"when": when}, 0, 0)

    tool = twin.tools["create_note"]
    others = tuple(refusal for refusal in tool.refusals if refusal.when[0].arg != "title")
    lacking = twin.model_copy(
        update={"tools": twin.tools | {"create_note": tool.model_copy(update={"refusals": others})}}
    )
    refined = asyncio.run(refine(lacking, recording, Proposer()))
    assert (len(mistakes(refined, recording)) < len(mistakes(lacking, recording)), refined != lacking) == (
        is_kept,
        is_kept,
    )


def test_a_drafted_profile_says_where_results_name_what_writes_take(recording):
    profile = draft_profile("Notes", recording.tools(), recording.exchanges, writers=["get_note"])
    (names,), (target,) = profile.tools["list_notes"].names, profile.tools["delete_note"].targets
    assert (names.each, names.id, names.name, target.arg) == ("result.notes", "id", "title", "note_id")
    assert names.kind in target.kinds
    assert (profile.tools["get_note"].effect, profile.tools["create_note"].key) == ("unknown", "idempotency_key")
