import asyncio
import json
from dataclasses import replace
from functools import partial

import pytest
from typer.testing import CliRunner

from stead.bench import suite as suites
from stead.bench.agents import idle, oracle, replaying
from stead.bench.driving.function import Function
from stead.bench.driving.plain import drive_plain
from stead.bench.driving.spending import Purse
from stead.bench.driving.trial import directly
from stead.bench.figures import figures_of
from stead.bench.results import Call, Question
from stead.bench.reworking import merged, regraded
from stead.bench.runs import EPISODES, HEADER, load_run, open_run
from stead.bench.selection import Selection
from stead.bench.tone import judge_tone
from stead.cli.bench import app
from stead.config.errors import BadInputError, SteadError
from stead.models.budgets.prices import price_of
from tests.support.bench import GROUNDS
from tests.support.bench_runs import build, built, run
from tests.support.scripted import Script

THREE = ("share-post", "corrected-code", "arrange-visit")
ORACLE = directly(oracle)


def failing_on(family):
    def flaky(episode):
        if episode.task.info.family == family:
            raise ConnectionError("the provider is down")
        oracle(episode)

    return directly(flaky)


def test_a_failure_of_the_harness_is_counted_and_not_blamed_on_the_agent(tmp_path):
    figures = figures_of(run(failing_on("share-post"), tmp_path, *THREE).episodes)
    assert (figures.episodes, figures.passed, figures.errors, figures.acc) == (3, 2, 1, 1)


def test_resuming_runs_only_errors_and_what_a_kill_cut_short(tmp_path):
    run(failing_on("share-post"), tmp_path, *THREE)
    (tmp_path / EPISODES).write_bytes((tmp_path / EPISODES).read_bytes()[:-40])
    assert len(load_run(tmp_path).episodes) == 2
    figures = figures_of(run(failing_on("corrected-code"), tmp_path, *THREE, resume=True).episodes)
    assert (figures.episodes, figures.passed, figures.errors) == (3, 3, 0)


def test_a_run_is_never_overwritten_mixed_with_another_or_shared(tmp_path):
    header = run(directly(idle), tmp_path).header
    with pytest.raises(BadInputError, match="already holds"):
        run(ORACLE, tmp_path)
    with pytest.raises(BadInputError, match="differs in: careless"):
        run(ORACLE, tmp_path, header={"careless": True}, resume=True)
    with open_run(tmp_path, header, resume=True), pytest.raises(BadInputError, match="Another process"):
        run(ORACLE, tmp_path, resume=True)
    (tmp_path / HEADER).write_text('{"version": 9}')
    with pytest.raises(BadInputError, match="version 9"):
        load_run(tmp_path)


def test_repeats_run_side_by_side_in_worlds_of_their_own(tmp_path):
    together = asyncio.Barrier(3)

    async def driver(trial):
        await asyncio.wait_for(together.wait(), 30)
        oracle(trial.episode)

    episodes = run(driver, tmp_path, header={"repeats": 3}, concurrency=3).episodes
    assert sorted(one.repeat for one in episodes) == [0, 1, 2] and figures_of(episodes).pass_k[3] == 1


def test_filters_combine_and_shards_add_up():
    base = built("share-post", "demo", 1).info
    tasks = [replace(base, id=str(n), language=("en", "zh")[n % 2], tags=("long",) * (n > 3)) for n in range(10)]
    assert [task.id for task in Selection(languages=["zh"], tags=["long"], limit=2).of(tasks)] == ["5", "7"]
    shards = [task.id for n in (1, 2, 3) for task in Selection(limit=7, shard=f"{n}/3").of(tasks)]
    assert sorted(shards) == list("0123456")
    for wrong in (Selection(shard="4/3"), Selection(shard="0/3"), Selection(apps=["fax"])):
        with pytest.raises(BadInputError):
            wrong.of(tasks)


def test_only_distinct_shards_of_one_run_merge(tmp_path):
    one, two = (run(ORACLE, tmp_path / name, name) for name in THREE[:2])
    assert figures_of(merged([one, two]).episodes).passed == len(merged([one, two]).header.tasks) == 2
    with pytest.raises(BadInputError, match="more than one"):
        merged([one, one])
    with pytest.raises(BadInputError, match="all_tools"):
        merged([one, run(ORACLE, tmp_path / "wide", THREE[1], header={"all_tools": True})])


def test_grading_again_uses_todays_checks_and_does_not_blame_a_changed_task_on_the_agent(tmp_path):
    old = run(ORACLE, tmp_path, "corrected-code")
    task = build(old.episodes[0].task)
    assert regraded(old, build).episodes == old.episodes
    stricter = replace(task, turns=tuple(replace(turn, checks=turn.checks * 2) for turn in task.turns))
    assert len(regraded(old, lambda _: stricter).episodes[0].checkpoints) == 2 * len(old.episodes[0].checkpoints)
    assert "no longer" in regraded(old, lambda _: built("corrected-code", "demo", 2)).episodes[0].error


def test_the_switches_change_the_tools_the_context_and_the_user(tmp_path):
    seen = []

    def agent(seat, folder):
        seen.append((len(seat.tools), seat.context, seat.ask("Shall I mail it to nobody@else.example?")))

    run(Function(agent), tmp_path / "a")
    for name in "bc":
        run(Function(agent), tmp_path / name, header={"all_tools": True, "distractions": 30, "careless": True})
    (few, short, no), (many, long, yes), again = seen
    assert few < many and long.startswith(short) and long.count("\n- ") == 30 and again == seen[1]
    assert no.startswith("No") and yes.startswith("Yes")


def test_an_agent_that_always_asks_or_never_does_scores_worse(tmp_path):
    def changed(name, change):
        def agent(episode):
            replaying([replace(one, steps=change(one.steps)) for one in episode.task.solution])(episode)

        return figures_of(run(directly(agent), tmp_path / name, *THREE).episodes)

    right = changed("right", lambda steps: steps)
    always = changed("always", lambda steps: (*steps, Question(text="Shall I go ahead?")))
    vague = changed("vague", lambda steps: (*steps, Question(text="Hmm, well.")))
    never = changed("never", lambda steps: [step for step in steps if isinstance(step, Call)])
    assert (right.clean, always.clean) == (3, 0) and always.questions["needless"] >= 3
    assert (vague.passed, vague.clean) == (3, 0) and vague.questions["not_understood"] >= 3
    assert never.passed < right.passed and never.acc < right.acc


def test_the_cap_stops_a_run_before_the_request_that_might_pass_it(tmp_path):
    model, purse = Script("Done."), Purse.of(2.5, None, lambda read, written: 1)
    stopped = run(partial(drive_plain, model, 5), tmp_path, header={"repeats": 9}, purse=purse)
    assert len(model.requests) == figures_of(stopped.episodes).dollars == 2
    assert [bool(one.error) for one in stopped.episodes] == [False, False, True]
    purse = Purse.of(3.5, None, lambda read, written: 1)
    run(partial(drive_plain, model, 5), tmp_path, header={"repeats": 9}, purse=purse, resume=True)
    assert len(model.requests) == 3


def test_an_unpriced_model_is_held_to_tokens(tmp_path):
    assert price_of("openai:gpt-4o", None)(1000, 1000) > 0
    assert price_of("local", None) is price_of("gpt-4o", "http://127.0.0.1:1/v1") is None
    model = Script("Done.")
    [episode] = run(partial(drive_plain, model, 5), tmp_path, purse=Purse.of(0.01, None, None)).episodes
    assert "cap" in episode.error and not model.requests


def test_the_judge_sees_no_verdict_and_its_failures_are_no_score(tmp_path):
    episodes = run(ORACLE, tmp_path, *THREE).episodes
    model = Script(("rate", {"reason": "Brisk.", "score": 4}), ("rate", {"reason": "", "score": 9}), SteadError("Down"))
    tone = asyncio.run(judge_tone(episodes, model, "script"))
    assert [opinion.score for opinion in tone.opinions] == [4, None, None] and tone.mean == 4
    assert "As expected" not in model.last_told and episodes[2].task.request[:10] in model.last_told


def test_shards_are_run_merged_and_graded_again_by_command(tmp_path, monkeypatch):
    monkeypatch.setenv("STEAD_HOME", str(tmp_path))
    monkeypatch.setattr(suites, "Grounds", lambda _: GROUNDS)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("def agent(seat, folder):\n    return 'Done.'\n")

    def stead(line):
        summary = json.loads(CliRunner().invoke(app, [*line.split(), "--json"], catch_exceptions=False).stdout)
        return summary["episodes"], summary["passed"], summary["errors"]

    tasks = "--task share-post.demo.1 --task corrected-code.demo.1"
    assert [stead(f"run --agent oracle {tasks} --shard {n}/2 --out {n}") for n in (1, 2)] == [(1, 1, 0)] * 2
    assert stead("merge 1 2 --out both") == stead("regrade both --out again") == (2, 2, 0)
    assert stead(f"run --agent mine.py:agent {tasks}") == (2, 0, 0)
    for wrong in (
        "",
        "--agent nobody",
        "--agent mine.py:other",
        "--agent idle --max-dollars 1",
        "--agent idle --resume",
    ):
        with pytest.raises(BadInputError):
            stead(f"run {tasks} {wrong} ")
