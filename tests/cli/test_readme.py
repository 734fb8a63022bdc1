"""The README's first command, with the real embedded model."""

import shlex
from pathlib import Path

import pytest

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")


@pytest.mark.model
def test_the_first_command_finds_the_post_asks_which_group_and_sends_there_once(stead):
    command = next(line for line in README.splitlines() if line.startswith("uv run stead do"))
    question = stead.json(*shlex.split(command)[3:], code=3)["question"]
    groups = {choice["label"].split(" · ")[0]: choice["id"] for choice in question["choices"]}
    assert {"#weekend-hikers", "#weekend-hikers-friends"} <= set(groups)
    assert all(line in README for line in question["text"].splitlines())
    assert stead.json("sandbox", "changes", "demo") == []
    done = stead.json("answer", question["id"], groups["#weekend-hikers-friends"])
    [change] = stead.json("sandbox", "changes", "demo")
    assert ('"weekend-hikers-friends"' in change["text"], "Heron Lake" in change["text"]) == (True, True)
    assert done["reply"] == "Sent to #weekend-hikers-friends in Slack."
