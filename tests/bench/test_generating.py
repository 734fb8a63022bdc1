import asyncio
import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from stead.bench.building import build_task
from stead.bench.catalogue import built_in
from stead.bench.generating import chains
from stead.bench.generating.chains import Chain, Graph
from stead.bench.generating.drawing import Batch, draw_batch
from stead.bench.generating.rewording import reword_all
from stead.bench.generating.staging import chain_family
from stead.bench.ground import Ground, Grounds
from stead.bench.kit import Answered, family
from stead.bench.proof import prove
from stead.bench.release import save_release
from stead.bench.suite import Suite
from stead.cli.bench import app
from stead.config.errors import BadInputError
from stead.models.structured import Filled
from stead.sandbox.records import Account, Activity
from tests.support.bench import GROUNDS
from tests.support.importing import EVERYTHING, Home

MAIL_ON = "chain+mail_gmail+page_notion+invite_google-calendar"


def chain_task(name, persona="demo"):
    batch = Batch()
    assert batch.offer(chain_family(name), GROUNDS[persona], 1) == ""
    return batch.tasks[0]


@pytest.fixture
def bench(tmp_path):
    def invoke(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), env={"STEAD_HOME": str(tmp_path)})

    return invoke


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("mail_gmail+message-them_slack", True),
        ("chat_slack+reply_slack", True),
        ("chat_slack+reply_telegram", False),  # A message's id holds only in its own app.
        ("event_google-calendar+email-them_gmail", True),
        ("event_lark+email-them_gmail", False),  # Lark's listing names no guests.
        ("post_xiaohongshu+email-them_gmail", False),
        ("event_lark+move_lark+cancel_lark", False),
        ("email_gmail", False),
    ],
)
def test_a_write_follows_a_read_only_if_it_takes_what_that_names(name, allowed):
    assert Graph(GROUNDS["demo"]).allows(Chain.named(f"chain+{name}")) is allowed


def test_the_dependencies_come_from_the_profiles(monkeypatch):
    load = chains.load_profile

    def nameless(twin):
        tools = {name: tool.model_copy(update={"names": ()}) for name, tool in load(twin).tools.items()}
        return load(twin).model_copy(update={"tools": tools})

    monkeypatch.setattr(chains, "load_profile", nameless)
    assert not Graph(GROUNDS["demo"]).allows(Chain.named("chain+mail_gmail+email-them_gmail"))


def test_chains_lean_to_the_apps_of_the_behaviour_log():
    world = GROUNDS["demo"].world.fork()
    for line in range(9000):
        world.put(Activity(app="obsidian", id=f"more-{line}", at=world.now, verb="browse"))

    def starts(ground):
        graph, dice = Graph(ground), Random(1)
        return Counter(graph.sample(dice).reads[0].app for _ in range(200))["obsidian"]

    assert starts(Ground("demo", world)) > 5 * max(1, starts(GROUNDS["demo"]))


def test_the_request_leaves_out_what_can_be_discovered():
    task = chain_task("chain+mail_gmail+page_notion+email-them_gmail")
    [sent] = task.turns[0].checks
    assert "Notion" not in task.info.request
    assert "notion" in task.info.apps
    for hidden in (*sent.targets, *sent.values):
        assert task.decoys[hidden]
        assert not hidden.is_in(task.info.request)


def test_a_chain_with_an_unknown_verb_is_refused():
    with pytest.raises(BadInputError, match="'fax' is none of"):
        chain_family("chain+mail_gmail+fax_gmail")


def test_a_task_that_does_not_prove_itself_is_dropped_and_counted(monkeypatch):
    @family()
    def gives_it_away(s):
        code = s.facts.code()
        s.request(f"Say {code}", f"说{code}")
        s.expect(Answered(code))
        s.solution(lambda _: f"{code}")

    monkeypatch.setattr("stead.bench.generating.drawing.PATIENCE", 3)
    batch = draw_batch(GROUNDS["demo"], [gives_it_away], seed=1, count=2, chains=0)
    assert (batch.tasks, batch.dropped) == ([], {"unproved": 3})


def test_the_seed_decides_the_tasks():
    def drawn(seed):
        return draw_batch(GROUNDS["demo@zh"], list(built_in(["share-post"]).values()), seed, 2, 0.5).release()

    first = drawn(1)
    assert first == drawn(1) != drawn(2)
    assert [(info.family[:6], info.language) for info in first.tasks] == [("chain+", "zh"), ("share-", "zh")]


def test_an_imported_persona_gets_a_file_that_lists_checks_and_runs(tmp_path, bench):
    Home(tmp_path).load(*EVERYTHING)
    file = tmp_path / "tasks.json"
    made = json.loads(bench("generate", "mine", "--count", 4, "--out", file, "--json").stdout)
    assert (made["tasks"], made["chains"]) == (4, 2)
    assert [info["persona"] for info in json.loads(bench("list", "--tasks", file, "--json").stdout)] == ["mine"] * 4
    assert "4 tasks proved, 0 flawed" in bench("check", "--tasks", file).stdout
    for agent, passed in (("oracle", 4), ("idle", 0)):
        assert json.loads(bench("run", "--tasks", file, "--agent", agent, "--json").stdout)["passed"] == passed


def test_someone_whose_account_is_disabled_gets_no_part(tmp_path):
    Home(tmp_path).load(*EVERYTHING)
    ground = Grounds(tmp_path)["mine"]
    assert any(not account.active for account in ground.world.all(Account, "slack"))
    assert prove(build_task(built_in(["kept-promise"])["kept-promise"], ground, 1)).flaws == []


def test_an_existing_file_is_not_overwritten(tmp_path, bench):
    (file := tmp_path / "tasks.json").write_text("mine")
    assert isinstance(bench("generate", "demo", "--out", file).exception, BadInputError)
    assert file.read_text() == "mine"


class Rewriter:
    def __init__(self, change):
        self.change = change

    async def fill(self, turns, schema):
        return Filled({"request": self.change(json.loads(turns[-1].text)["request"])}, 0, 0)


def test_a_rewording_is_stored_and_is_what_the_agent_is_asked(tmp_path):
    task = chain_task(MAIL_ON)
    batch = Batch(asyncio.run(reword_all([task], Rewriter(lambda request: f"Quick one.\n{request}"))))
    save_release(batch.release(), tmp_path / "tasks.json")
    suite = Suite(tmp_path, file=tmp_path / "tasks.json")
    suite.grounds = GROUNDS
    assert suite.named(task.info.id).turns[0].request == f"Quick one. {task.info.request}"
    assert suite.check_release().flaws == {}
    assert suite.tasks()[0].digest != task.info.digest
    with pytest.raises(BadInputError, match="one for each conversation"):
        suite.build(replace(suite.tasks()[0], request="One.\nTwo."))


@pytest.mark.parametrize(
    "change",
    [
        lambda request, _: request.replace("30 minutes", "45 minutes"),
        lambda request, _: request.replace("Google Calendar", "my diary"),
        lambda request, check: request.replace(check.targets[0].name, check.targets[0].first),
        lambda request, check: f"{request} It is {check.values[0]}.",
        lambda request, _: None,
    ],
)
def test_a_rewording_that_changes_a_slot_is_not_taken(change):
    task = chain_task(MAIL_ON)
    model = Rewriter(lambda request: change(f"Quick one. {request}", task.turns[0].checks[0]))
    assert asyncio.run(reword_all([task], model))[0].info == task.info
