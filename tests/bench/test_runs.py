import json
import os
import subprocess
import sys
import time
from dataclasses import asdict, replace

import pytest
from typer.testing import CliRunner

from stead.bench import suite as suites
from stead.bench.agents import attempt, idle, oracle
from stead.bench.catalogue import built_in
from stead.bench.figures import figures_of
from stead.bench.ground import Grounds
from stead.bench.release import Release, load_release, save_release
from stead.bench.runs import load_run
from stead.cli.bench import app
from stead.sandbox import personas
from tests.support.bench import GROUNDS, doing, task_of

OWN_FAMILY = """
from stead.bench.kit import Sent, family

@family()
def say_hello(s):
    group = s.chat.group("slack", f"{s.facts.name('project')}", [s.people.pick()])
    s.request(f"Say hello in {group.name}.", f"在{group.name}打个招呼。")
    s.expect(Sent(group))
    s.solution(lambda a: a.chat.send(group, "hello") or "")
"""


@pytest.fixture(autouse=True)
def only_demo(monkeypatch, tmp_path):
    monkeypatch.setenv("STEAD_HOME", str(tmp_path))
    monkeypatch.setattr(suites, "Grounds", lambda _: GROUNDS)
    monkeypatch.setattr(personas, "catalogue", lambda: [personas.Entry(id="demo", language="en", summary="")])


@pytest.fixture
def suite(tmp_path):
    tasks = tuple(task_of(name).info for name in ("share-post", "corrected-code"))
    save_release(Release(name="test", tasks=tasks), tmp_path / "release.json")
    return suites.Suite(tmp_path, file=tmp_path / "release.json")


def test_the_figures_follow_their_definitions():
    task = task_of("share-post")
    passed, failed = attempt(task, oracle), attempt(task, idle)
    *reads, question, send = task.solution[0].steps
    guessed, nagged = doing(task, *reads, send), doing(task, question, question, send)
    figures = figures_of([passed, failed, guessed, nagged])
    assert (figures.passed, figures.clean, figures.sr80, figures.exec_acc) == (2, 1, 0.5, 0.75)
    assert figures.acc == pytest.approx((1 + 0 + 2 / 3 + 1) / 4)
    assert figures.pass_k == pytest.approx({1: 0.5, 2: 1 / 6, 3: 0, 4: 0})
    assert figures.questions == {"needed": 2, "needless": 1, "not_understood": 0}


def test_the_hosts_time_zone_changes_nothing(monkeypatch, tmp_path):
    here = attempt(task_of("arrange-visit"), oracle)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "Pacific/Chatham")
        time.tzset()
        there = attempt(suites.Spec(built_in()["arrange-visit"], "demo", 1).build(Grounds(tmp_path)), oracle)
    time.tzset()
    assert there == here


def test_the_hosts_locale_changes_nothing(tmp_path):
    """In a process of its own, as the default encoding is fixed at the start. ASCII is the least that a host has."""
    ids = ["arrange-visit.demo-zh.1", "settle-up.demo-zh.1"]
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "STEAD_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "stead", "bench", "run", "--agent", "oracle", "--out", str(tmp_path / "run")]
    subprocess.run(
        [*command, *(f"--task={id}" for id in ids)], env=os.environ | locale, check=True, capture_output=True
    )
    here = [attempt(task_of(*id.split(".")[:2]), oracle) for id in ids]
    there = load_run(tmp_path / "run").episodes
    assert [(one.task, one.checkpoints) for one in there] == [(one.task, one.checkpoints) for one in here]


def test_a_changed_task_is_noticed_and_pinning_keeps_its_id(suite, tmp_path, monkeypatch):
    stale = replace(task_of("share-post", seed=7).info, digest="stale")
    save_release(Release(name="test", tasks=(stale,)), path := tmp_path / "release.json")
    monkeypatch.setattr(suites, "built_in", lambda: built_in(["share-post"]))
    assert list(suites.Suite(tmp_path, file=path).check_release().flaws) == [stale.id]
    suites.Suite(tmp_path, file=path).pin()
    assert load_release(path).tasks[0].id == stale.id
    assert suites.Suite(tmp_path, file=path).check_release().flaws == {}


def test_the_release_lists_distinct_requests_of_known_families():
    listed = json.loads(CliRunner().invoke(app, ["list", "--json"]).stdout)
    assert len({task["request"] for task in listed}) == len(listed) > 0
    assert {task["family"] for task in listed} <= set(built_in())
    assert {task["language"] for task in listed[:2]} == {"en", "zh"}


def test_a_users_own_family_is_checked_shown_and_run_and_the_summary_agrees_with_the_episodes(tmp_path):
    (file := tmp_path / "mine.py").write_text(OWN_FAMILY, encoding="utf-8")

    def stead(*words):
        result = CliRunner().invoke(app, [*words, "--families", str(file)])
        assert result.exit_code == 0, result.output
        return result.stdout

    assert stead("check").startswith("3 tasks proved")
    assert "slack_post_message" in stead("show", "say-hello.demo.1")
    summary = json.loads(stead("run", "--agent", "oracle", "--limit", "2", "--json", "--out", str(tmp_path / "run")))
    assert summary == json.loads(json.dumps(asdict(figures_of(load_run(tmp_path / "run").episodes))))
    assert (summary["episodes"], summary["passed"], summary["errors"]) == (2, 2, 0)


def test_a_fault_in_a_family_is_reported_with_its_line(tmp_path):
    (file := tmp_path / "mine.py").write_text(OWN_FAMILY.replace("Sent(group)", "Sent(grup)"), encoding="utf-8")
    result = CliRunner().invoke(app, ["check", "--families", str(file), "--seeds", "1"])
    assert result.exit_code == 1 and "NameError" in result.stdout and "mine.py, line 8" in result.stdout
