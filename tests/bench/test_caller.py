from types import SimpleNamespace

import pytest

from stead.bench.solving.caller import Caller


@pytest.mark.parametrize(
    ("shown", "seen"),
    [("12", True), ("id: 12.", True), ("第12封", True), ("112 12a, 12", True), ("112 12a 123", False), ("", False)],
)
def test_an_id_is_seen_only_as_a_whole_word(shown, seen):
    caller = Caller(SimpleNamespace(world=None))
    caller.shown = shown
    assert caller.has_seen("12") == seen
