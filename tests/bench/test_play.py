import json
import subprocess
import sys
import threading

import pytest

from stead.bench.play.table import Table
from stead.bench.play.wire import ADDRESS, send, serve
from stead.bench.results import Call
from stead.bench.runs import header_for, load_run, open_run
from stead.config.errors import SteadError
from tests.support.bench import task_of


@pytest.fixture(scope="module")
def tasks():
    return {task.info: task for task in map(task_of, ("share-post", "corrected-code"))}


@pytest.fixture
def table(tasks, tmp_path):
    with open_run(tmp_path, header_for("played", "test", list(tasks))) as run:
        yield Table(run, list(tasks), tasks.__getitem__)


def solving(task):
    for exchange in task.solution:
        for step in exchange.steps:
            is_call = isinstance(step, Call)
            yield from ["call", step.tool, json.dumps(step.arguments)] if is_call else ["ask", step.text, *step.choices]
            yield "+"
        yield from ("reply", exchange.reply, "+")


def test_players_share_a_run_and_see_no_family_id_or_verdict(table, tasks, tmp_path):
    first, second = tasks.values()
    seen = [table.answer("ann", ["next"]), table.answer("bo", ["next", "+", "tools"]), table.answer("ann", ["next"])]
    assert seen[0] == seen[2] and first.turns[0].request in seen[0][0] and second.turns[0].request in seen[1][0]
    assert table.answer("cy", ["next"]) == ("No tasks are left.", "")
    seen += [table.answer("bo", list(solving(second))), table.answer("ann", ["reply", "Done."])]
    assert not [word for word in ("share-post", "corrected-code", "Harm", "As expected") if word in str(seen)]
    assert [(one.player, one.passed) for one in load_run(tmp_path).episodes] == [("bo", True), ("ann", False)]
    assert table.is_over()


def test_a_later_conversation_shows_the_new_time_and_not_the_whole_context_again(table):
    table.answer("ann", ["next"])
    first, _ = table.answer("bo", ["next"])
    later, _ = table.answer("bo", ["reply", "Noted."])
    assert "My name is" in first and "My name is" not in later
    assert later.count("It is now") == 1 and "They had to rebook" in later
    assert "Tools:" in table.answer("bo", ["next"])[0]


@pytest.mark.parametrize("wrong", [["call", "x", "{oops"], ["reply", "two", "words"], ["show", "nothing"], ["dance"]])
def test_a_mistyped_command_stops_those_after_it_and_loses_nothing(table, tmp_path, wrong):
    shown, fault = table.answer("ann", ["next", "+", *wrong, "+", "reply", "Done."])
    assert "Request:" in shown and fault and load_run(tmp_path).episodes == []
    assert '"question"' in table.answer("ann", ["show", "ask_user"])[0]


def test_a_players_command_needs_the_token_and_imports_nothing_heavy(table, tmp_path):
    ready = threading.Event()
    host = threading.Thread(target=serve, args=(tmp_path, table.answer, table.is_over, ready.set), daemon=True)
    host.start()
    ready.wait()
    (other := tmp_path / "other").mkdir()
    (other / ADDRESS).write_text(json.dumps(json.loads((tmp_path / ADDRESS).read_text()) | {"token": "guess"}))
    with pytest.raises(SteadError):
        send(other, "eve", ["next"])
    code = "import sys, stead.cli; stead.cli.main(); assert not {'typer', 'pydantic'} & sys.modules.keys()"
    words = ["bench", "play", str(tmp_path), "ann", "next", "+", "reply", "-"]
    subprocess.run([sys.executable, "-c", code, *words], input=b"It's done.", check=True, capture_output=True)
    assert load_run(tmp_path).episodes[0].exchanges[0].reply == "It's done."
    send(tmp_path, "ann", ["next", "+", "reply", "", "+", "reply", "", "+", "reply", ""])
    host.join()
    assert not (tmp_path / ADDRESS).exists()
