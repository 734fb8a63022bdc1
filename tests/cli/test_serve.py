"""`stead serve` as a process, with commands and an HTTP client beside it."""

import json
import os
import signal
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import pytest

from tests.support.command import wait_until
from tests.support.office import post
from tests.support.scripted import Script, endpoint

pytestmark = pytest.mark.server


@pytest.fixture
def model(stead, chat_server):
    with endpoint(script := Script()) as address:
        stead.use_model(address)
        stead.run("connect", "add", "slack", "--allow", "write", "--", *chat_server.command)
        yield script


@contextmanager
def serving(stead):
    process = stead.start("serve", "--port", 0)
    try:
        yield process, process.stdout.readline().split()[-1]
    finally:
        process.kill()
        process.communicate()


@contextmanager
def collector():
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", received
        server.shutdown()


def test_commands_hand_their_errands_to_the_service_which_logs_and_traces_them(stead, model, chat_server):
    model.turns += [post("C1"), "Sent."]
    with collector() as (traces_at, traces):
        stead.env["OTEL_EXPORTER_OTLP_ENDPOINT"] = traces_at
        with serving(stead) as (service, address):
            errand = stead.json("do", "Tell the group that I'm running late", code=3)
            out, err = stead.run("answer", errand["question"]["id"], "1", "--text", "晚到 10 分钟")
            assert (out.strip(), chat_server.sent, len(chat_server.pids)) == ("Sent.", [("C1", "晚到 10 分钟")], 1)
            assert "no longer open" in stead.run("answer", errand["question"]["id"], "1", code=2)[1]

            token = {"Authorization": f"Bearer {stead.run('token')[0].strip()}"}
            assert httpx2.get(f"{address}/api/errands").status_code == 401
            assert httpx2.get(f"{address}/api/errands", headers=token).json() == stead.json("errands")

            service.terminate()
            err = service.communicate()[1]
    log = [json.loads(line) for line in err.splitlines()]
    assert (service.returncode, chat_server.alive, log[-1]["event"]) == (0, [], "stopped")
    assert [line["errand"] for line in log if line["event"] == "a run ended"] == [errand["id"]] * 2
    assert (errand["id"].encode() in b"".join(traces), "running late" in err + str(traces)) == (True, False)


def test_a_killed_service_carries_on_by_itself_and_sends_once(stead, model, chat_server):
    chat_server.suffer("once-hang-after-sending")
    model.turns += [post("C1"), "Sent."]
    with serving(stead):
        command = stead.start("do", "Tell #hikers that I'm running late")
        wait_until(lambda: chat_server.sent)
    assert ("goes on when it is back" in command.communicate()[1], command.returncode) == (True, 1)
    os.kill(chat_server.pids[0], signal.SIGKILL)
    with serving(stead):
        [errand] = stead.json("errands")
        assert (stead.json("follow", errand["id"])["reply"], chat_server.sent) == ("Sent.", [("C1", "Running late")])
