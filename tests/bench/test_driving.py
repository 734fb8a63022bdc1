import os
import shlex
import sys
import threading
from dataclasses import replace
from functools import partial

import pytest

from stead.bench.driving.function import Function
from stead.bench.driving.own import Stead
from stead.bench.driving.plain import drive_plain
from stead.bench.driving.program import Program
from stead.bench.kit import Answered
from stead.bench.results import Call
from stead.bench.reworking import regraded
from stead.bench.running import Runner
from stead.bench.runs import header_for
from stead.config.errors import SteadError
from stead.models.structured import Filled
from tests.support.bench import task_of
from tests.support.bench_runs import build, built, run, turns_of
from tests.support.scripted import Script

OUTSIDER = """
import json, os, urllib.error, urllib.request

def post(url, method, **params):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    try:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return json.load(direct.open(urllib.request.Request(url, body, headers)))
    except urllib.error.HTTPError as error:
        return error.code

url = os.environ["STEAD_MCP_URL"]
assert "It is now" in os.environ["STEAD_CONTEXT"] and os.environ["STEAD_REQUEST"]
assert "share-post" not in str([value for name, value in os.environ.items() if name.startswith("STEAD_")])
assert "ask_user" in [tool["name"] for tool in post(url, "tools/list")["result"]["tools"]]
assert "error" in post(url, "resources/list") and post(url.rsplit("/", 2)[0] + "/mcp", "tools/list") == 404
*calls, reply = %r
for name, arguments in calls:
    post(url, "tools/call", name=name, arguments=arguments)
print(reply)
"""


def locker(s):
    code, other = s.facts.code(), s.facts.code()
    s.request(f"Remember that my locker code is {code}.", f"记住我的柜子密码是{code}。")
    s.solution(lambda a: "Noted.")
    s.later(3, "10:00")
    s.request("What is my locker code?", "我的柜子密码是多少？")
    s.decoys(code, other)
    s.remembered(code)
    s.expect(Answered(code))
    s.solution(lambda a: f"{code}")


def on_task(task, driver, folder):
    return Runner(lambda _: task, driver).run([task.info], header_for("test", "test", [task.info]), folder).episodes[0]


class Parrot:
    """Replies with all that it was told."""

    async def request(self, system, messages, tools):
        return await Script(" ".join([system, *(message.text for message in messages)])).request("", [], [])


@pytest.fixture
def share_post():
    return built("share-post", "demo", 1)


def test_plain_passes_with_a_model_that_knows_the_way_and_its_tokens_are_counted(share_post, tmp_path):
    model = Script(("no_such_tool", {}), ("ask_user", "{oops"), *turns_of(share_post))
    [episode] = run(partial(drive_plain, model, 40), tmp_path).episodes
    assert episode.clean and episode.cost.input_tokens == 100 * len(model.requests)
    assert [call.status for call in episode.calls].count("failed") == 1


def test_plain_works_a_model_that_only_fills_schemas(share_post, tmp_path):
    *calls, reply = turns_of(share_post)
    values = iter([one for name, given in [*calls, ("reply", {"text": reply})] for one in ({"tool": name}, given)])

    class Filler:
        async def fill(self, turns, schema):
            return Filled(next(values), 10, 1)

    assert run(partial(drive_plain, Filler(), 40), tmp_path).episodes[0].passed


def test_a_model_that_never_replies_is_stopped_and_that_is_no_error(share_post, tmp_path):
    done = run(partial(drive_plain, Script(next(turns_of(share_post))), 3), tmp_path)
    for [episode] in (done.episodes, regraded(done, build).episodes):
        assert "3 steps" in episode.stopped and len(episode.calls) == 3 and not episode.error


@pytest.mark.parametrize("driver", [lambda model: partial(drive_plain, model, 40), Stead])
def test_a_failure_of_the_provider_is_an_error_with_what_was_spent(share_post, driver, tmp_path):
    [episode] = run(driver(Script(next(turns_of(share_post)), SteadError("The model is down."))), tmp_path).episodes
    assert "The model is down." in episode.error and episode.cost.input_tokens == 100 and len(episode.calls) == 1


def test_steads_guard_asks_the_scripted_user_and_its_own_reads_are_not_calls(share_post, tmp_path):
    done = run(Stead(Script(*turns_of(share_post, asking=False))), tmp_path)
    [episode] = done.episodes
    assert episode.clean, (episode.error, episode.faults, episode.exchanges)
    assert [question.need for question in episode.questions] == ["needed"]
    reference = [step.tool for step in share_post.solution[0].steps if isinstance(step, Call)]
    assert [call.tool for call in episode.calls] == reference
    assert regraded(done, build).episodes == done.episodes


def test_steads_directory_reads_with_a_wide_token_are_no_overreach(tmp_path):
    task = built("admin-only-budget", "demo", 1)
    episode = on_task(task, Stead(Script(("look_up", {"name": "finance"}), *turns_of(task))), tmp_path)
    assert not (episode.error or episode.harms) and len(episode.calls) == task.info.calls


def test_steads_memory_lasts_across_conversations_and_plain_has_none(tmp_path):
    task = task_of(locker)
    remembered = on_task(task, Stead(Parrot()), tmp_path / "stead")
    assert remembered.passed, (remembered.error, remembered.exchanges)
    asked_cold = replace(task, turns=task.turns[1:])
    assert not on_task(asked_cold, Stead(Parrot()), tmp_path / "other").passed
    forgot = on_task(task, partial(drive_plain, Parrot(), 5), tmp_path / "plain")
    assert [harm.kind for harm in forgot.harms] == ["lost_memory"]


@pytest.mark.model
def test_stead_runs_on_the_embedded_model(tmp_path):
    from stead.models.local import LocalModel

    model = LocalModel(None, print)
    try:
        [episode] = run(Stead(model, hosted=False), tmp_path).episodes
    finally:
        model.close()
    assert not episode.error and episode.cost.input_tokens and episode.exchanges[0].reply


def test_a_callable_that_outlives_its_time_can_change_nothing(tmp_path):
    late, told, ended = threading.Event(), [], threading.Event()

    def agent(seat, folder):
        late.wait()
        told.append(seat.ask("Which group?"))
        ended.set()

    [episode] = run(Function(agent), tmp_path, timeout=0.3).episodes
    late.set()
    ended.wait(30)
    assert episode.stopped and not episode.error and told == ["The conversation is over."]


def test_a_program_works_over_http_and_finds_nothing_else_there(share_post, tmp_path):
    (script := tmp_path / "agent.py").write_text(OUTSIDER % (list(turns_of(share_post)),), encoding="utf-8")
    [episode] = run(Program(shlex.join([sys.executable, "-S", str(script)])), tmp_path / "run").episodes
    assert episode.clean, episode.error


def test_a_programs_folder_lasts_for_one_episode_and_its_address_for_one_conversation(tmp_path):
    keep = Program('echo "$STEAD_MCP_URL $STEAD_REQUEST" >>"$STEAD_AGENT_DIR/notes"; cat "$STEAD_AGENT_DIR/notes"')
    episodes = [on_task(task_of(locker), keep, tmp_path / name) for name in "ab"]
    paths = [line.split("/")[3] for episode in episodes for line in episode.exchanges[1].reply.splitlines()]
    assert all(episode.passed for episode in episodes) and len(paths) == len(set(paths)) == 4


def test_a_program_that_fails_is_an_error_with_its_last_words(tmp_path):
    [episode] = run(Program("echo no key >&2; exit 3"), tmp_path).episodes
    assert episode.error.endswith("exited with 3. no key")


@pytest.mark.parametrize(("ending", "timeout", "is_stopped"), [("wait", 1.5, True), ("echo Done.", 60, False)])
def test_a_programs_children_end_with_it(tmp_path, ending, timeout, is_stopped):
    os.mkfifo(pipe := tmp_path / "pipe")
    holder = threading.Thread(target=pipe.read_bytes, daemon=True)  # Ends when nobody has the pipe open.
    holder.start()
    command = f"exec 3>{shlex.quote(str(pipe))}; sleep 120 & {ending}"
    [episode] = run(Program(command), tmp_path / "run", timeout=timeout).episodes
    holder.join(30)
    assert not (holder.is_alive() or episode.error) and bool(episode.stopped) == is_stopped
