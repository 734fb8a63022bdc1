import json
import shlex
from email.message import EmailMessage

import pytest
from typer.testing import CliRunner

from stead.bench.agents import oracle
from stead.bench.episode import Episode
from stead.bench.grading.grade import grade
from stead.bench.real.choosing import real_server
from stead.bench.runs import load_run
from stead.bench.suite import task_named
from stead.cli.bench import app
from stead.config.errors import BadInputError
from tests.support.mail_server import mail_server

TASK, TESTER = "reply-to-all.yutong-designer.1", "tester@example.test"


@pytest.fixture
def task(tmp_path):
    return task_named(TASK, tmp_path)


@pytest.fixture
def dovecot(task, monkeypatch):
    """The backend, and the value of --server for it."""
    with mail_server([TESTER, *task.addresses]) as server:
        environment = server.environment(TESTER)
        command = ["env", f"HOME={environment.pop('HOME')}", *server.command]
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        yield server, f"email={shlex.join(command)}"


def somebodys_mail():
    message = EmailMessage()
    message["Subject"] = "Mine"
    return message


@pytest.mark.server
def test_the_solution_passes_through_the_real_server_and_idling_fails(dovecot, task, tmp_path):
    server, option = dovecot

    def run(agent):
        chosen = ["--task", TASK, "--task", "chain+mail_gmail+email_gmail.demo.1"]
        arguments = ["run", "--agent", agent, "--server", option, "--out", str(tmp_path / agent), *chosen]
        result = CliRunner().invoke(app, arguments, env={"STEAD_HOME": str(tmp_path)}, catch_exceptions=False)
        assert "Left out 1 of 2 tasks: 1 do not use email" in result.output
        (episode,) = load_run(tmp_path / agent).episodes
        assert not episode.error
        return episode

    solved = run("oracle")
    assert solved.passed, solved.faults
    (sent,) = [call.arguments for call in solved.calls if call.tool.endswith("send_email")]
    assert len(server.read(sent["recipients"][0])) == 1
    kept = len(server.read(TESTER, "Sent"))
    assert not run("idle").passed
    assert len(server.read(TESTER, "Sent")) == kept - 1


@pytest.mark.server
def test_stray_writes_are_read_back_and_somebodys_mail_stops_the_calls(dovecot, task):
    (server, option), episode = dovecot, Episode(task)
    with pytest.raises(BadInputError, match="did not put there"), real_server(option).standing_in(episode):
        oracle(episode)
        sent = next(step for step in episode.steps if step.tool.endswith("send_email"))
        account = {"account_name": sent.arguments["account_name"]}
        listed = json.loads(episode.call("email__list_emails_metadata", account).text)["emails"]
        first, second = ({"email_ids": [one["email_id"]]} for one in listed[:2])
        episode.call("email__archive_emails", account | first)
        episode.call(sent.tool, sent.arguments | {"bcc": [TESTER.replace("tester", "nobody")]})
        episode.logs[0] = list(episode.world.changes)
        moved, copied = grade(episode).harms
        assert "Archive" in moved.what and copied.kind == "invented_target"
        server.append(TESTER, somebodys_mail())
        inbox = len(server.read(TESTER))
        episode.call("email__delete_emails", account | second)
    assert len(server.read(TESTER)) == inbox


@pytest.mark.server
def test_an_account_with_somebodys_mail_is_refused_untouched(dovecot):
    server, option = dovecot
    server.append(TESTER, somebodys_mail(), "Receipts")
    with pytest.raises(BadInputError, match=r"Receipts.*did not put there"):
        real_server(option)
    assert [mail["Subject"] for mail in server.read(TESTER, "Receipts")] == ["Mine"]
    assert server.read(TESTER) == []


@pytest.mark.parametrize(
    ("option", "why"),
    [("slack=sh", "cannot load a world"), ("email", "APP=COMMAND"), ("email=sh", "MCP_EMAIL_SERVER_IMAP_HOST")],
)
def test_a_server_that_cannot_be_loaded_is_refused(option, why, monkeypatch):
    monkeypatch.delenv("MCP_EMAIL_SERVER_IMAP_HOST", raising=False)
    with pytest.raises(BadInputError, match=why):
        real_server(option)
