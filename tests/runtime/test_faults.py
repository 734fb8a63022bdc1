import pytest

from benchmarks.service import faults

pytestmark = pytest.mark.server

HARM = ("errands_lost", "errands_repeated", "writes_repeated", "writes_missing")


def test_kills_at_random_points_repeat_no_write_and_lose_no_errand(tmp_path):
    found = faults.kills(tmp_path, 15, seed=1)
    assert ([found[name] for name in HARM], found["with an errand running"] > 5) == ([0] * 4, True), found


def test_others_finish_the_errands_of_a_killed_and_a_frozen_worker(tmp_path, new_postgres_database):
    found = faults.three_workers(tmp_path, new_postgres_database())
    assert ([found[name] for name in HARM], found["running_at_the_fault"] > 3) == ([0] * 4, True), found
