"""`stead init` and `stead doctor`, in this process."""

import json
import os
from importlib.metadata import version
from unittest.mock import AsyncMock, Mock

import pytest
from typer.testing import CliRunner

from stead.cli import main
from stead.cli.app import app
from stead.config.errors import BadInputError


@pytest.fixture
def run(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("STEAD_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("STEAD_HOME", str(tmp_path / "home"))
    return lambda *words, typed=None: CliRunner().invoke(app, words, typed, catch_exceptions=False)


def broken(result):
    return {
        found["area"]: found["advice"] for found in json.loads(result.stdout)["findings"] if found["status"] == "broken"
    }


def test_init_takes_flags_and_with_no_terminal_asks_nothing(run):
    with pytest.raises(BadInputError, match="no terminal"):
        run("init")
    with pytest.raises(BadInputError, match="time zone"):
        run("init", "--model", "local", "--timezone", "Mars/Olympus")
    flags = "--model openai:a --key-stdin --timezone Asia/Tokyo --app notion --set NOTION_TOKEN=ntn_1 --no-test --json"
    chosen = json.loads(run("init", *flags.split(), typed="my-key\n").stdout)
    assert (chosen["model"], chosen["timezone"]) == ("openai:a", "Asia/Tokyo")
    assert [one["name"] for one in json.loads(run("connect", "list", "--json").stdout)] == ["notion"]


def test_in_a_terminal_init_asks_and_asks_again_after_a_slip(run, monkeypatch):
    monkeypatch.setattr("stead.cli.setting_up.has_terminal", lambda: True)
    result = run("init", "--json", typed="Maya\nLisbon\nEurope/Lisbon\n\nmyspace\ndemo\n")
    chosen = {"model": "local", "name": "Maya", "timezone": "Europe/Lisbon", "sandbox": "demo", "checkup": None}
    assert json.loads(result.stdout.splitlines()[-1]) == chosen


def test_the_doctor_passes_a_sound_home_and_says_what_to_do_about_each_fault(run, chat_server, tmp_path, monkeypatch):
    run("connect", "add", "slack", "--", *chat_server.command)
    assert (run("doctor").exit_code, "ok       connector slack" in run("doctor").stdout) == (0, True)
    (tmp_path / "home" / "secret.key").unlink()
    (tmp_path / "home" / "policy.toml").write_text("oops")
    result = run("doctor", "--json")
    assert (result.exit_code, set(broken(result))) == (1, {"vault", "policy", "connector slack"})
    assert all(broken(result).values())
    monkeypatch.setenv("STEAD_MAX_STEPS", "many")
    assert set(broken(run("doctor", "--json"))) == {"settings"}


def test_the_doctor_reports_a_damaged_database(run, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "stead.db").write_text("not a database" * 100)
    assert set(broken(run("doctor", "--json"))) == {"database"}


def test_a_slip_is_named_with_what_to_do(run):
    with pytest.raises(BadInputError, match="no time zone 'Lisbon'"):
        run("init", "--name", "Maya", "--timezone", "Lisbon")
    with pytest.raises(BadInputError, match="200 characters"):
        run("init", "--name", "M" * 201)
    with pytest.raises(BadInputError, match="no preset 'slak'; `stead connect presets`"):
        run("connect", "add", "slak")


def test_adding_a_user_says_when_they_do_not_get_your_model(run):
    assert run("users", "add", "ann").stderr == ""
    run("init", "--model", "openai:a", "--no-test")
    assert "Their model is local, and not your openai:a" in run("users", "add", "bo").stderr


def test_a_gateway_with_nothing_to_serve_says_so_beside_the_protocol(run, monkeypatch):
    monkeypatch.setattr("stead.sandbox.transports.serve_stdio", AsyncMock())
    empty = run("gateway")
    run("connect", "add", "chat", "--", "true")
    assert (empty.stdout, "No connectors" in empty.stderr, "No connectors" in run("gateway").stderr) == (
        "",
        True,
        False,
    )


def test_the_version_is_that_of_the_package(run):
    assert run("--version").stdout == f"stead {version('stead')}\n"


def test_ctrl_c_before_a_command_has_begun_shows_no_traceback(monkeypatch):
    monkeypatch.setattr("stead.cli._dispatch", Mock(side_effect=KeyboardInterrupt))
    monkeypatch.setattr("gc.set_threshold", Mock())
    with pytest.raises(SystemExit, match="130"):
        main()
