"""The commands as scripts and people use them: real processes, a stdio server and a scripted model on loopback."""

import os
import pty
import resource
import signal
import sqlite3
from contextlib import suppress

import pytest

from tests.support.command import wait_until
from tests.support.office import post
from tests.support.scripted import Script, endpoint

pytestmark = pytest.mark.server

LATE = "Post in #hikers that I'm late"


@pytest.fixture
def model(stead, chat_server):
    stead.run("connect", "add", "slack", "--profile", "slack", "--allow", "write", "--", *chat_server.command)
    with endpoint(script := Script()) as address:
        stead.use_model(address)
        yield script


def test_a_question_outlives_the_process_and_its_answer_sends_once(stead, model, chat_server):
    model.turns += [post("C2"), "Sent."]
    waiting = stead.json("do", "Tell the group I'm late", code=3)
    question = waiting["question"]
    [choice] = [choice["id"] for choice in question["choices"] if choice["label"].startswith("#hikers ·")]
    assert (waiting["status"], stead.json("errands"), chat_server.sent) == ("waiting", [waiting], [])
    assert "not a choice" in stead.run("answer", question["id"], "99", code=2)[1]
    done = stead.json("answer", question["id"], choice, "--always")
    assert (done["status"], done["reply"], done["question"]) == ("done", "Sent.", None)
    assert (chat_server.sent, chat_server.alive) == ([("C1", "Running late")], [])
    assert [binding["name"] for binding in stead.json("bindings", "list")] == ["#hikers"]
    assert [entry["decision"] for entry in stead.json("audit")] == ["asked", "answered", "allowed", "done"]
    stead.run("audit", "verify")
    with sqlite3.connect(stead.home / "stead.db") as database:
        database.execute("UPDATE audit SET entry = replace(entry, 'C1', 'C2')")
    assert "broken" in stead.run("audit", "verify", code=1)[1]


@pytest.mark.parametrize(("faults", "code"), [((), 0), (("no-history",), 3)])
def test_a_server_that_dies_after_sending_leaves_one_delivery(stead, model, chat_server, faults, code):
    chat_server.suffer("once-die-after-sending", *faults)
    model.turns += [post("C1"), post("C1"), "Sent."]
    stead.run("do", LATE, code=code)
    assert chat_server.sent == [("C1", "Running late")]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_errand_stopped_in_the_middle_of_a_send_resumes_without_repeating_it(stead, model, chat_server, how):
    chat_server.suffer("once-hang-after-sending")
    model.turns += [post("C1"), "Sent."]
    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    running = stead.start("do", LATE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until(lambda: chat_server.sent)
    running.send_signal(how)
    out, err = running.communicate()
    if how == signal.SIGINT:
        assert (running.returncode, "stead resume" in out, "Traceback" in err, chat_server.alive) == (
            1,
            True,
            False,
            [],
        )
    with suppress(ProcessLookupError):
        os.kill(chat_server.pids[0], signal.SIGKILL)
    [errand] = stead.json("errands")
    assert (errand["status"], stead.json("resume", errand["id"])["status"]) == ("failed", "done")
    assert chat_server.sent == [("C1", "Running late")]


def test_a_missing_key_keeps_the_errand(stead, model, chat_server):
    model.turns += [post("C1"), "Sent."]
    address = stead.env.pop("STEAD_BASE_URL")
    stead.env["STEAD_MODEL"] = "openai:gpt-5"
    failed = stead.json("do", LATE, code=1)
    assert "Set OPENAI_API_KEY" in failed["reply"]
    stead.use_model(address)
    assert (stead.json("resume", failed["id"])["status"], len(chat_server.sent)) == ("done", 1)


def test_a_full_disk_gives_a_clear_message_and_the_errand_can_be_resumed(stead, model, chat_server):
    def no_more_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (3_000_000, 3_000_000))

    model.turns += [post("C1"), "x" * 4_000_000, "Sent."]
    out, err = stead.run("do", LATE, code=1, preexec_fn=no_more_room)
    assert ("cannot be used" in out + err, "stead resume" in out + err) == (True, True)
    assert (stead.json("resume", stead.json("errands")[0]["id"])["reply"], len(chat_server.sent)) == ("Sent.", 1)


def test_in_a_terminal_the_steps_are_shown_and_the_question_is_asked_in_place(stead, model, chat_server):
    model.turns += [post("C2"), "Sent."]
    screen, terminal = pty.openpty()
    running = stead.start("do", "Tell the group I'm late", stdin=terminal, stdout=terminal, stderr=terminal)
    os.close(terminal)
    os.write(screen, b"7\n2\n")
    shown = b""
    with suppress(OSError):
        while chunk := os.read(screen, 4096):
            shown += chunk
    assert (running.wait(), chat_server.sent) == (0, [("C1", "Running late")])
    places = [
        shown.decode().find(part) for part in ("• slack__slack_post", "Which do you mean", "not a choice", "Sent.")
    ]
    assert 0 < places[0] < places[1] < places[2] < places[3]


def test_a_sandboxs_errands_stay_apart_and_a_reset_undoes_them(stead, model, chat_server):
    event = {"calendarId": "primary", "summary": "Kayak", "start": "2027-03-09T07:00:00", "end": "2027-03-09T08:00:00"}
    model.turns += [("google-calendar__create-event", event), "Added."]
    errand = stead.json("do", "Put kayaking in my calendar", "--sandbox", "demo")
    assert (stead.json("errands"), stead.json("errands", "--sandbox", "demo"), chat_server.pids) == ([], [errand], [])
    assert "Kayak" in stead.run("sandbox", "changes")[0]
    stead.run("sandbox", "reset")
    assert (stead.json("sandbox", "changes", "demo"), stead.json("errands", "--sandbox", "demo")) == ([], [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("do", "  "), "request is empty"),
        (("do", "x" * 20_001), "up to 20,000 characters"),
        (("do", "Hello", "--sandbox", "../nobody"), "demo"),
        (("answer", "qnothing", "1"), "no question"),
        (("resume", "../e"), "no errand"),
        (("connect", "add", "a__b", "--", "true"), "name starts with a letter"),
        (("connect", "add", "chat", "--profile", "slak", "--", "true"), "no profile 'slak'"),
        (("connect", "add", "chat"), "either a command"),
        (("connect", "remove", "chat"), "no connector"),
    ],
    ids=lambda value: " ".join(value)[:24] if isinstance(value, tuple) else "",
)
def test_bad_input_exits_with_2_and_says_why(stead, arguments, message):
    assert message in stead.run(*arguments, code=2)[1]
