"""Errands at their limits, and what their user is shown."""

import json
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from stead.cli.app import app
from stead.config.errors import BadInputError
from stead.models.budgets.amounts import Limits, Spend
from stead.models.chat import UserTurn
from stead.runtime.reports import all_waiting
from stead.runtime.spending import Spending
from stead.store.database import Store
from tests.support.office import open_office, post
from tests.support.parts import Troupe, delegate
from tests.support.racing import Glutton
from tests.support.service import open_service

pytestmark = pytest.mark.anyio

LATE, TELL = "Tell Priya I'm late", [post("UPRIYA"), "I told Priya."]


def limit(served, period, **limits):
    Spending(served.desk).set_limits(period, Limits(**limits))


async def answer(served, report, given):
    return await served.carried(served.desk.answer(report.asked.id, given))


async def test_at_its_limit_an_errand_asks_and_more_is_allowed_for_it_alone(served):
    limit(served, "errand", model_calls=1)
    waiting = await served.do(LATE, *TELL)
    assert "an unknown cost · 100 tokens · 1 model call(s) · 1 tool call(s)" in waiting.asked.question.text
    assert waiting.asked.question.choices[0].label == "Allow up to 2 model call(s)"
    waiting = await answer(served, waiting, "what?")
    assert (waiting.errand.status, len(served.model.requests)) == ("waiting", 1)
    assert ((await answer(served, waiting, "yes")).errand.status, len(served.posts)) == ("done", 1)
    assert (await served.do(LATE, *TELL)).errand.status == "waiting"


async def test_no_ends_it_with_the_journals_account_and_resuming_asks_again(served):
    limit(served, "errand", model_calls=1)
    report = await answer(served, await served.do(LATE, *TELL), "no")
    assert (report.errand.status, "Sent to Priya" in report.errand.reply) == ("failed", True)
    assert (await served.carried(served.desk.resume(report.errand.id))).errand.status == "waiting"


async def test_a_tool_call_past_the_limit_is_not_made_and_the_question_is_in_the_users_language(served):
    limit(served, "errand", tool_calls=0)
    waiting = await served.do("告诉 Priya 我会迟到", *TELL)
    assert (served.posts, "0 次工具调用" in waiting.asked.question.text) == ([], True)


async def test_an_errand_that_has_worked_its_time_pauses(office):
    errand = office.loop.errands.create(LATE, office.world.now)
    office.loop.budget.ledger.add([f"errand:{errand.id}"], "", Spend(millis=14_400_000))
    assert ((await office.loop.run(errand.id)).status, office.model.requests) == ("waiting", [])


async def test_a_day_ends_at_the_users_midnight(served):
    limit(served, "day", model_calls=1)
    await served.do("Hello", "Hello.")
    served.world.now += timedelta(hours=14, minutes=59)
    assert "today's limit" in (await served.do("Hello")).asked.question.text
    served.world.now += timedelta(minutes=1)
    assert (await served.do("Hello")).errand.status == "done"
    assert [spent.model_calls for spent in Spending(served.desk).usage().days.values()] == [1, 1]


async def test_a_sandbox_spends_from_its_users_budget_and_a_reset_gives_nothing_back(served):
    served.model.turns.append("Hello.")
    limit(served, "day", model_calls=1)
    served.service.desk(sandbox="demo").start("Hello")
    await served.worker.drain()
    served.desk.home.forget("demo")
    assert ((await served.do("Hello")).errand.status, len(served.model.requests)) == ("waiting", 1)


async def test_only_an_administrator_can_raise_a_months_limit(served):
    served.model.turns.append("Hello.")
    served.service.home.users.add("ann")
    desk, one, none = served.service.desk("ann"), {"model_calls": 1}, {"model_calls": 0}
    async with served.client() as admin, served.client("ann") as ann:
        await admin.patch("/api/v1/budgets/month?user=ann", json=none)
        tries = [ann.patch("/api/v1/budgets/month", json=one), ann.delete("/api/v1/budgets/month")]
        tries += [ann.get("/api/v1/budgets?user=user"), ann.patch("/api/v1/budgets/day?user=user", json=none)]
        assert [(await each).status_code for each in tries] == [403] * 4
        errand = desk.start("Hello")
        for _ in range(2):
            await served.worker.drain()
            asked = desk.report(errand.id).asked
            assert asked.question.choices[0].label == "Try again"
            desk.answer(asked.id, "yes")
        await admin.patch("/api/v1/budgets/month?user=ann", json=one)
        await served.worker.drain()
        calls = [(await who.get("/api/v1/usage")).json()["month"]["model_calls"] for who in (ann, admin)]
        assert (desk.errand(errand.id).status, calls) == ("done", [1, 0])
        assert (await admin.get(f"/api/v1/errands/{errand.id}/usage")).status_code == 404


async def test_twenty_parts_never_exceed_their_errands_budget_and_ask_once(database):
    class Boss(Glutton):
        async def request(self, system, messages, tools):
            if messages[-1] == UserTurn("Go"):
                return await Troupe(delegate(*"abcdefghijklmnopqrst")).request(system, messages, tools)
            return await super().request(system, messages, tools)

    async with open_office(store=Store(database, "user"), model=Boss()) as office:
        office.loop.budget.ledger.set_limits("errand", Limits(tokens=200_000, at_once=20))
        office.model.turns = []
        waiting = await office.do("Go")
        assert (len(all_waiting(office.loop.store)), office.model.most_at_once > 5) == (1, True)
        assert 170_000 < office.model.billed + 100 <= 200_000
        await office.answer(waiting, "no")
        assert {part.status for part in office.loop.errands.latest(parent=waiting.errand.id)} == {"cancelled"}


async def test_a_part_stops_at_its_share_while_its_sibling_finishes_and_usage_shows_each(tmp_path):
    look = "look_up", {"name": "Zed"}
    model = Troupe(delegate("a", "b"), "Both found.", a=[*[look] * 6, "Found."], b=["Found."])
    async with open_service(tmp_path / "home", model=model, prices={"test:script": (10, 10)}) as served:
        limit(served, "errand", model_calls=8, at_once=1)
        waiting = await served.carried(served.desk.start("Look around"))
        assert "its share" in waiting.asked.question.text
        assert (await answer(served, waiting, "yes")).errand.status == "done"
        usage = Spending(served.desk).usage()
        [whole] = usage.errands
        assert ([part.spent.model_calls for part in whole.parts], whole.spent.dollars) == ([7, 1], 0.01)
        assert usage.models["test:script"].dollars == usage.today.dollars == 0.01


async def test_a_runaway_loop_still_fails_and_an_unknown_cost_is_not_shown_as_zero(tmp_path):
    async with open_service(tmp_path / "home", max_steps=3) as served:
        report = await served.do("Look around", ("look_up", {"name": "Zed"}))
        assert (report.errand.status, "STEAD_MAX_STEPS" in report.errand.reply) == ("failed", True)
        today = Spending(served.desk).usage().today
    assert (today.dollars, today.cost, today.input_tokens) == (None, "unknown", 300)


def test_the_commands_set_show_and_reset_limits(tmp_path):
    def stead(line):
        return CliRunner().invoke(app, line.split(), env={"STEAD_HOME": str(tmp_path)}, catch_exceptions=False).stdout

    day = json.loads(stead("budget day --dollars 2.5 --tokens none --json"))["day"]
    assert (day["dollars"], day["tokens"], "2.5" in stead("budget")) == (2.5, None, True)
    for wrong in ("budget day --dollars nan", "budget day --tokens -1", "budget --dollars 1"):
        with pytest.raises(BadInputError):
            stead(wrong)
    assert json.loads(stead("budget day --reset --json"))["day"]["dollars"] == 50
    assert "this month" in stead("usage")
