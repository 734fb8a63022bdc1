import json

import pytest
from typer.testing import CliRunner

from stead.cli.app import app
from stead.config.errors import BadInputError
from tests.support.scripted import Script, endpoint


@pytest.fixture
def run(tmp_path):
    env = {"STEAD_HOME": str(tmp_path / "home"), "STEAD_TIMEZONE": "Asia/Shanghai"}
    return lambda *arguments: CliRunner().invoke(app, arguments, env=env, catch_exceptions=False)


def test_with_no_terminal_a_schedule_is_saved_and_its_times_are_printed(run):
    added = run("schedules", "add", "每周一早上九点", "给我发简报", "--missed", "skip")
    assert (added.stdout.count("  Mon "), added.stdout.count(" 09:00"), "stead serve" in added.stderr) == (5, 5, True)
    [saved] = json.loads(run("schedules", "list", "--json").stdout)
    assert (saved["missed"], saved["coming"][0][-15:]) == ("skip", "T09:00:00+08:00")
    run("schedules", "pause", saved["id"])
    assert "paused" in run("schedules", "list").stdout
    run("schedules", "remove", saved["id"])
    assert "no schedules" in run("schedules", "list").stdout


def test_a_failing_watch_says_why_and_a_webhooks_address_is_shown_once(run, tmp_path):
    id = json.loads(run("watches", "add", "Tell me", "--log", str(tmp_path / "app.log"), "--json").stdout)["id"]
    assert "failing There is no file" in run("watches", "list").stdout
    assert run("watches", "check", id).exit_code == 1
    (tmp_path / "app.log").touch()
    assert run("watches", "check", id).exit_code == 0
    address = run("watches", "add", "Tell me", "--webhook").stdout.split()[-1]
    assert (address[:7], address in run("watches", "list", "--json").stdout) == ("/hooks/", False)


@pytest.mark.parametrize(
    "options", [(), ("--webhook", "--log", "a"), ("--log", "a", "--selector", "p"), ("--tool", "x")]
)
def test_options_that_do_not_fit_are_refused(run, options):
    with pytest.raises(BadInputError):
        run("watches", "add", "Tell me", *options)


@pytest.mark.server
def test_run_and_check_see_their_errands_through(stead, tmp_path):
    (log := tmp_path / "app.log").touch()
    with endpoint(Script("All quiet.", "The disk is full.")) as address:
        stead.use_model(address)
        schedule = stead.json("schedules", "add", "daily", "Brief me")
        assert stead.json("schedules", "run", schedule["id"])["reply"] == "All quiet."
        watch = stead.json("watches", "add", "Explain it", "--log", log)
        log.write_text("ERROR no space left\n")
        assert stead.json("watches", "check", watch["id"])["reply"] == "The disk is full."
