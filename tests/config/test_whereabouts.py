import os
import subprocess
import sys

from stead.config.whereabouts import Whereabouts


def test_a_second_service_that_stops_or_is_killed_does_not_hide_the_first(tmp_path):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    first = Whereabouts("127.0.0.1", 7833, "first", os.getpid(), {})
    second = Whereabouts("127.0.0.1", 7834, "second", os.getpid(), {})
    killed = Whereabouts("127.0.0.1", 7835, "killed", ended.pid, {})
    with first.posted(tmp_path):
        with second.posted(tmp_path):
            assert len(Whereabouts.left(tmp_path)) == 2
        assert Whereabouts.running(tmp_path) == first
        with killed.posted(tmp_path):
            assert Whereabouts.running(tmp_path) == first
    assert Whereabouts.left(tmp_path) == []
