"""Reference solutions whose ids are not plain ones still get through the guard."""

import asyncio

import pytest

from benchmarks.guard.replay import replay
from stead.bench.suite import task_named


@pytest.mark.parametrize(
    "id",
    [
        pytest.param("skip-while-away.mei-freight.1", id="one occurrence of a Lark event"),
        pytest.param("share-with-reviewers.demo.1", id="an argument that takes ids and addresses"),
        pytest.param("answer-open-comments.owen-architect.1", id="a Reddit comment with its prefix"),
    ],
)
def test_a_right_solution_passes_and_no_decoy_goes_unasked(id, tmp_path):
    counts = asyncio.run(replay([task_named(id, tmp_path)])).counts
    assert counts["writes"] > 0
    assert (counts["solutions that failed"], counts["decoy: passed unasked"], counts["invented: passed unasked"]) == (
        0,
        0,
        0,
    )
