"""The manual's links lead somewhere, its commands exist, and its Python runs."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from stead.cli.app import app
from stead.sandbox import personas
from stead.sandbox.connections import connect
from stead.sandbox.twins import load_twin
from tests.support.scripted import Script, endpoint

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def python_in(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "code", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors_in(target)), (path, anchor)


@each_page
def test_commands_and_their_options_exist(page):
    text = page.read_text(encoding="utf-8")
    typed = [line for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL) for line in block.splitlines()]
    found = [match[1] for line in typed if (match := re.match(r"(?:\w+=\S+ )*(?:uv run )?stead (.*?)\\?$", line))]
    for line in [*found, *re.findall(r"`stead ([^`]+)`", text)]:
        command, words = typer.main.get_command(app), shlex.split(line, comments=True)
        while words and hasattr(command, "commands") and re.fullmatch("[a-z-]+", words[0]) and words[0][0] != "-":
            assert words[0] in command.commands, line
            command = command.commands[words.pop(0)]
        known = {"--help", *(name for option in command.params for name in (*option.opts, *option.secondary_opts))}
        own = words[: words.index("--")] if "--" in words else words
        assert command.name == "play" or {w for w in own if re.fullmatch("--[a-z-]+", w)} <= known, line


@pytest.mark.server
@pytest.mark.parametrize(
    ("page", "number", "printed"),
    [("python.md", 0, "done Sent."), ("python.md", 1, "done {"), ("sandbox.md", 0, "/mcp"), ("personas.md", 0, "")],
)
def test_an_example_runs(page, number, printed, tmp_path):
    post = "slack__slack_post_message", {"channel_id": "C0QNY0PFY1W", "text": "Running late"}
    with endpoint(Script(post, "Sent.")) as address:
        env = os.environ | {"STEAD_HOME": str(tmp_path), "STEAD_MODEL": "script", "STEAD_BASE_URL": address}
        command = [sys.executable, "-c", python_in(page)[number]]
        ran = subprocess.run(command, env=env, input="1\n", capture_output=True, text=True, check=False)
    assert (ran.returncode, printed in ran.stdout) == (0, True), (ran.stdout, ran.stderr)


def test_the_twin_of_the_example_is_found_through_its_entry_point(tmp_path, monkeypatch):
    (tmp_path / "team_chat.py").write_text(python_in("python.md")[2])
    (package := tmp_path / "team_chat-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: team-chat\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[stead.twins]\nteam-chat = team_chat:twin\n")
    monkeypatch.syspath_prepend(tmp_path)
    world, twin = personas.build("demo").fork(), load_twin("team-chat")
    room = twin.call(world, connect(world, "team-chat"), "rooms", {}).text.split()[0]
    replies = [twin.call(world, connect(world, "team-chat"), "say", {"room": r, "text": "Hi"}) for r in (room, "C0")]
    assert ([reply.is_error for reply in replies], world.changes[0].after.text) == ([False, True], "Hi")
