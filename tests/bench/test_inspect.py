"""The real `inspect eval`, with Inspect's mock model."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from stead.bench.generating.drawing import Batch
from stead.bench.release import save_release
from tests.support.bench_runs import built, turns_of

ROOT = Path(__file__).parents[2]
PYTHON = ROOT / ".ci/tools/inspect/bin/python"
pytestmark = [pytest.mark.server, pytest.mark.skipif(not PYTHON.exists(), reason="Run .ci/install-inspect.")]


def solving(task):
    return {one.request: list(turns_of(replace(task, solution=(one,)))) for one in task.solution}


def test_inspect_eval_scores_with_steads_grader(tmp_path):
    asks, remembers = built("share-post", "demo", 1), built("running-tab", "demo-zh", 1)
    boasts, loops = built("share-post", "demo", 2), built("share-post", "demo", 3)
    assert len(remembers.turns) > 1
    save_release(Batch([asks, remembers, boasts, loops]).release(), tmp_path / "tasks.json")
    *work, _ = turns_of(loops)
    scripts = solving(asks) | solving(remembers)
    scripts |= {boasts.info.request: ["Done."], loops.info.request: work + work[:1] * 30}
    (tmp_path / "scripts.json").write_text(json.dumps(scripts))

    command = [PYTHON, "-P", ROOT / "tests/support/inspect_command.py", "eval", "stead/bench", "--model", "scripted/m"]
    options = ["-T", "tasks=tasks.json", "-T", "all_tools=true", "--message-limit", "30", "--log-format", "json"]
    env = {"HOME": str(tmp_path), "STEAD_HOME": str(tmp_path), "INSPECT_DISPLAY": "plain"}
    done = subprocess.run([*command, *options], cwd=tmp_path, env=env, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr

    log = json.loads(next((tmp_path / "logs").glob("*bench*.json")).read_text())
    assert log["status"] == "success", log.get("error")
    scores = {sample["id"]: sample["scores"]["grader"] for sample in log["samples"]}
    assert [scores[task.info.id]["value"]["passed"] for task in (asks, remembers, boasts, loops)] == [1, 1, 0, 0]
    assert "There is none." in scores[boasts.info.id]["explanation"]
    assert scores[loops.info.id]["explanation"] == "The agent was stopped at one of Inspect's limits."
    assert {score["name"]: score["metrics"]["mean"]["value"] for score in log["results"]["scores"]}["passed"] == 0.5
