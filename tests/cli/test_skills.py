import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from stead.cli.app import app
from stead.config.errors import BadInputError
from stead.skills.bundle import write_folder
from tests.support.sandbox_home import office_in
from tests.support.skills import files_of


@pytest.fixture
def skills(tmp_path, monkeypatch):
    monkeypatch.setenv("STEAD_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, ["skills", *words], catch_exceptions=False).stdout


def test_a_skill_is_installed_changed_compared_and_rolled_back(skills, tmp_path):
    write_folder(files_of(text="One."), tmp_path / "greet")
    first = json.loads(skills("install", "greet", "--enable", "--json"))["hash"]
    write_folder(files_of(text="Two."), tmp_path / "next" / "greet")
    assert "It is not in use yet" in skills("install", "next", "--path", "greet")
    assert "\n-One.\n+Two.\n" in skills("diff", "greet")
    skills("enable", "greet")
    assert [version["in_use"] for version in json.loads(skills("history", "greet", "--json"))] == [False, True]
    assert skills("rollback", "greet") == f"Restored greet@{first[:12]}.\n"
    skills("pin", "greet")
    assert {s["name"]: s["status"] for s in json.loads(skills("list", "--json"))}["greet"] == "enabled, pinned"
    skills("export", "greet", "out")
    assert (tmp_path / "out/greet/SKILL.md").read_text() == files_of(text="One.")["SKILL.md"]
    skills("remove", "greet")
    with pytest.raises(BadInputError, match="no skill 'greet'"):
        skills("show", "greet")


def test_a_skill_runs_by_name_with_no_model(skills, tmp_path):
    office_in(tmp_path / "home")
    assert "Slides" in json.loads(skills("run", "chase-todos", "--sandbox", "office", "--json"))["reply"]


def test_a_built_in_skill_that_was_never_used_has_its_version_in_its_history(skills):
    [version] = json.loads(skills("history", "daily-brief", "--json"))
    assert (version["version"].startswith("daily-brief@"), version["in_use"]) == (True, True)


def test_the_manuals_skill_installs_and_is_rehearsed_as_far_as_its_write(skills, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "skills.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```(?:markdown|yaml)\n(.*?)```", manual, re.DOTALL)
    write_folder(dict(zip(("SKILL.md", "arguments.yaml", "steps.yaml"), blocks, strict=True)), tmp_path / "greet")
    assert "Good morning!" in skills("install", "greet")
