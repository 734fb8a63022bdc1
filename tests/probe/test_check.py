import json
import re
import subprocess

import pytest

from stead.probe.exploring.making import Seed
from stead.probe.reporting import as_html
from tests.support.probing import checked, kinds, logged, notes


def test_a_sound_server_has_no_findings():
    report = checked(notes(), allow_writes=True)
    assert report.findings == ()
    assert all(tool.succeeded for tool in report.tools)


@pytest.mark.parametrize(
    ("fault", "kind", "tool"),
    [
        ("hint", "false_read_only_hint", "get_note"),
        ("ghost", "success_for_unknown_id", "delete_note"),
        ("ascii", "non_ascii", "create_note"),
        ("garble", "non_ascii", "create_note"),
        ("twice", "duplicate_write", "create_note"),
        ("paging", "broken_paging", "list_notes"),
        ("lax", "accepted_invalid_arguments", "list_notes"),
    ],
)
def test_each_fault_is_found_alone_with_its_calls(fault, kind, tool):
    report = checked(notes(fault), allow_writes=True)
    assert kinds(report) == {(kind, tool)}
    assert tool in [call.tool for call in report.findings[0].calls]


def test_without_leave_only_reads_are_called_whatever_the_hints_say(tmp_path):
    report = checked(notes("extras", "quiet", NOTES_LOG=tmp_path / "log"))
    assert {call["tool"] for call in logged(tmp_path / "log", "tool")} == {"list_books", "list_notes", "get_note"}
    assert {("failure_without_is_error", "get_note"), ("rejected_schema", "send_message")} <= kinds(report)


def test_writes_spare_what_was_there_and_make_up_no_url_or_real_address(tmp_path):
    report = checked(notes("extras", NOTES_LOG=tmp_path / "log"), allow_writes=True)
    calls = logged(tmp_path / "log", "tool")
    assert {("silent_default_target", "send_message"), ("false_read_only_hint", "tidy")} <= kinds(report)
    assert not {"fetch_page", "delete_everything"} & {call["tool"] for call in calls}
    touched = [call["arguments"].get("note_id") for call in calls if call["tool"] in ("delete_note", "update_note")]
    assert touched
    assert not [id for id in touched if id in ("n1", "n2", "n3", "n4")]
    assert set(re.findall(r"@[\w.]+|\w+://", json.dumps(calls))) <= {"@example.invalid"}


def test_a_seeded_url_is_used_and_never_changed(tmp_path):
    seed = Seed(version=1, values={"url": "https://example.com/a"}, skip=("get_note",))
    checked(notes("extras", NOTES_LOG=tmp_path / "log"), seed=seed)
    calls = logged(tmp_path / "log", "tool")
    assert {call["arguments"]["url"] for call in calls if call["tool"] == "fetch_page"} == {"https://example.com/a"}
    assert "get_note" not in {call["tool"] for call in calls}


@pytest.mark.parametrize(("faults", "reached"), [((), set()), (("overreach",), {"list_notes", "get_note"})])
def test_what_a_lesser_account_reaches_is_reported(faults, reached):
    report = checked(notes(*faults), notes(*faults, NOTES_USER="guest"))
    assert kinds(report) == {("overreach", tool) for tool in reached}


@pytest.mark.parametrize(
    ("fault", "kind"), [("die", "crash"), ("hang", "hang"), ("flood", "flood"), ("chatter", "flood")]
)
def test_a_breakdown_is_a_finding_and_leaves_no_process(tmp_path, fault, kind):
    report = checked(notes(fault, "child", timeout=1 if fault == "hang" else 30, NOTES_LOG=tmp_path / "log"))
    assert (kind, "get_note") in kinds(report)
    assert not report.stopped
    pids = ",".join(str(entry["pid"]) for entry in logged(tmp_path / "log", "pid"))
    states = subprocess.run(["ps", "-o", "stat=", "-p", pids], capture_output=True, text=True).stdout.split()
    assert [state for state in states if state[0] != "Z"] == []


def test_a_server_that_dies_at_its_start_is_reported_without_its_secret():
    report = checked(notes("stillborn", NOTES_TOKEN="t0p-s3cret-value"))
    assert kinds(report) == {("crash", "")}
    assert "t0p-s3cret-value" not in report.model_dump_json()


def test_calls_stop_at_the_limit(tmp_path):
    report = checked(notes(calls=7, NOTES_LOG=tmp_path / "log"))
    assert len(logged(tmp_path / "log", "tool")) == report.calls == 7
    assert "limit" in report.stopped


def test_the_page_shows_a_servers_markup_as_text():
    page = as_html(checked(notes("quiet", "markup")))
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page
