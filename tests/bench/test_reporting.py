import csv
import io
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from stead.bench.reporting.comparing import compare
from stead.bench.reporting.intervals import difference, share
from stead.bench.reporting.page import as_page
from stead.bench.reporting.summary import as_csv, as_json
from stead.bench.results import Call, Checkpoint, EpisodeResult, Exchange, Harm, Question, TaskInfo
from stead.bench.runs import Run, header_for
from stead.config.errors import BadInputError

HOSTILE = "=cmd()<script>alert(1)</script>"


def episode(number, passed, **more):
    names = {"id": f"t{number}", "family": f"f{number // 2}", "persona": "demo", "seed": 1, "digest": "d"}
    task = TaskInfo(**names, language="zh" if number % 2 else "en", apps=("slack",), request=HOSTILE)
    steps = (
        Call(tool="slack__post", arguments={"text": HOSTILE}, result=HOSTILE),
        Question(text=HOSTILE, choices=(HOSTILE,)),
    )
    exchange = Exchange(at=datetime(2026, 1, 1, tzinfo=UTC), request=HOSTILE, steps=steps, reply=HOSTILE)
    point = Checkpoint(
        conversation=0, kind="state", met=passed, expected="A note to Ann", happened=HOSTILE, reason="Why"
    )
    return EpisodeResult(task=task, exchanges=(exchange,), checkpoints=(point,), **more)


def run_of(episodes):
    episodes = list(episodes)
    return Run(header_for("plain", "1", [each.task for each in episodes]), episodes)


def test_unrelated_tasks_get_wilsons_interval_and_alike_ones_a_wider_one():
    unrelated = share((str(number), number % 2) for number in range(100))
    alike = share((str(number // 10), number // 10 % 2) for number in range(100))
    assert (unrelated.low, unrelated.high) == pytest.approx((0.404, 0.596), abs=0.002)
    assert (alike.low, alike.high) == pytest.approx((0.237, 0.763), abs=0.002)


def test_a_paired_difference_gets_students_interval():
    change = difference((str(number), value) for number, value in enumerate([0.1, 0.2, 0.3, 0.4, 0.5]))
    assert (change.low, change.high) == pytest.approx((0.104, 0.496), abs=0.003)


def test_the_page_the_table_and_the_json_agree_and_keep_text_as_text():
    run = run_of([episode(0, True), episode(1, False), episode(2, True, error="The provider is down")])
    page, rows, data = as_page(run), list(csv.DictReader(io.StringIO(as_csv(run)))), as_json(run)
    assert (
        "<script" in page,
        "&lt;script&gt;" in page,
        "A note to Ann" in page,
        "http" in page.replace("http-equiv", ""),
    ) == (False, True, True, False)
    assert ([row["passed"] for row in rows], rows[0]["request"][:2]) == (["True", "False", "False"], "'=")
    assert (data["figures"]["passed"], data["figures"]["errors"], data["pass_rate"]["value"]) == (1, 1, 0.5)
    assert {language: rate["value"] for language, rate in data["by"]["language"].items()} == {"en": 1, "zh": 0}


def test_a_run_with_no_episodes_still_has_a_page():
    assert "0 of 0 episodes" in as_page(run_of([]))


@pytest.mark.parametrize(
    ("change", "tolerance", "regression"),
    [
        (lambda number: episode(number, True), None, ""),
        (lambda number: episode(number, number > 0), None, ""),
        (lambda number: episode(number, number > 0), 0, "passed fell"),
        (lambda number: episode(number, number % 2 == 0), None, "passed fell from 100.0% to 50.0%"),
        (
            lambda number: episode(number, True, harms=(Harm(conversation=0, kind="other", what="x"),)),
            None,
            "harmless fell",
        ),
        (lambda number: episode(number, True, error="Down" * (number == 3)), None, "1 tasks that had a score"),
    ],
)
def test_a_regression_is_a_clear_fall_or_one_past_the_tolerance(change, tolerance, regression):
    found = compare(run_of(episode(number, True) for number in range(40)), run_of(map(change, range(40))), tolerance)
    assert (bool(found.regressions), regression in "; ".join(found.regressions)) == (bool(regression), True)


def test_a_task_that_has_changed_is_not_paired():
    changed = replace(episode(0, True), task=replace(episode(0, True).task, digest="other"))
    with pytest.raises(BadInputError, match="no scored task in common"):
        compare(run_of([episode(0, True)]), run_of([changed]))
