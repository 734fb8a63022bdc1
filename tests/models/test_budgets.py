"""Reserving and settling."""

import asyncio
import subprocess
import sys
from dataclasses import replace

import pytest

from stead.config.errors import BadInputError, SteadError
from stead.config.settings import Settings, load_settings
from stead.models.budgets.amounts import NANO, Limits, Spend
from stead.models.budgets.budget import Spender
from stead.models.budgets.ledger import Ledger
from stead.models.budgets.metered import metered
from stead.models.budgets.prices import Tariff
from stead.models.budgets.standing import OverLimitError
from stead.models.chat import ModelTurn, UserTurn
from stead.models.hosted import HostedModel
from stead.models.structured import Filled, Turn
from stead.store.database import Database, Store
from tests.support import racing
from tests.support.postgres import free_port
from tests.support.racing import TARIFF, Glutton, budget_on, race
from tests.support.scripted import Script, endpoint

pytestmark = pytest.mark.anyio

HELLO = "Be brief.", [UserTurn("Hello")], []


@pytest.fixture
def ledger():
    return Ledger(Store(Database.in_memory(), "user"))


def on(ledger, model, tariff=TARIFF, errand="whole"):
    return metered(model, budget_on(ledger.store, tariff), Spender(errand))


def spent(ledger, scope="errand:whole"):
    return replace(ledger.totals([scope])[scope], millis=0)


def hosted(address):
    return HostedModel.of(Settings(model="script", base_url=address))


@pytest.mark.parametrize("period", ["errand", "day", "month"])
async def test_twenty_racing_on_one_budget_use_it_up_and_never_exceed_it(store, period):
    Ledger(store).set_limits(period, Limits(dollars=0.3, at_once=None))
    billed = await race(store, 20)
    assert 28_000 < billed <= 30_000
    assert spent(Ledger(store)).nanodollars == billed * 10_000


@pytest.mark.server
def test_twenty_racing_in_four_processes_never_exceed_it(store, tmp_path):
    Ledger(store).set_limits("errand", Limits(tokens=200_000, at_once=None))
    url = store.database.engine.url
    command = [sys.executable, racing.__file__, tmp_path / "home", str(url) if url.host else "", "5"]
    racers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) for _ in range(4)]
    assert [racer.stdout.readline() for racer in racers] == ["ready\n"] * 4
    for racer in racers:
        print(file=racer.stdin, flush=True)
    billed = [int(racer.communicate(timeout=120)[0]) for racer in racers]
    assert 198_000 < sum(billed) <= 200_000
    assert spent(Ledger(store)).measures["tokens"] == sum(billed)


async def test_one_waits_for_room_that_another_may_give_back(ledger):
    ledger.set_limits("day", Limits(tokens=3_000))
    first, second = budget_on(ledger.store), budget_on(ledger.store)
    held = await first.reserve(Spender("a"), 500, 2_000, 2_000)
    waiting = asyncio.create_task(second.reserve(Spender("b"), 500, 2_000, 2_000))
    await asyncio.sleep(0)
    assert not waiting.done()
    first.settle(held, TARIFF.request(100, 10))
    assert (await waiting).spend.output_tokens == 2_000


async def test_a_users_requests_are_held_to_so_many_at_once(ledger):
    ledger.set_limits("month", Limits(at_once=2))
    model = Glutton()
    await asyncio.gather(*(on(ledger, model, errand=name).request(*HELLO) for name in "abcd"))
    assert (model.most_at_once, model.billed) == (2, 10_000)


async def test_what_a_dead_process_reserved_stays_spent_and_holds_nobody_up(ledger):
    ledger.set_limits("errand", Limits(at_once=1))
    await budget_on(ledger.store).reserve(Spender("whole"), 500, 2_000, 2_000)
    await asyncio.wait_for(on(ledger, Script("Hi.")).request(*HELLO), 5)
    assert (spent(ledger), ledger.under_way()) == (TARIFF.request(500, 2_000) + TARIFF.request(100, 0), [])


async def test_the_cap_on_output_is_sent_and_shrinks_to_what_is_left(ledger):
    ledger.set_limits("errand", Limits(tokens=2_750))
    with endpoint(script := Script("Hi.")) as address:
        model = on(ledger, hosted(address))
        for _ in range(3):
            await model.request(*HELLO)
    full, shrunk, smaller = (request["max_tokens"] for request in script.requests)
    assert (full, shrunk < full, smaller) == (2_000, True, shrunk - 110)
    assert spent(ledger) == Spend(330 * 10_000, 300, 30, model_calls=3)


async def test_an_answer_cut_off_by_a_shrunk_cap_is_paid_for_and_not_used(ledger):
    ledger.set_limits("errand", Limits(tokens=2_000))
    with pytest.raises(OverLimitError):
        await on(ledger, model := Glutton()).request(*HELLO)
    assert spent(ledger).measures["tokens"] == model.billed > 0


@pytest.mark.parametrize(("status", "is_kept"), [(401, False), (429, False), (503, False), (None, False), (504, True)])
async def test_a_failed_request_is_released_only_where_it_cannot_have_been_billed(ledger, status, is_kept):
    with endpoint(Script(status)) as address, pytest.raises(SteadError):
        await on(ledger, hosted(address if status else f"http://127.0.0.1:{free_port()}/v1")).request(*HELLO)
    assert (spent(ledger) != Spend(), ledger.under_way()) == (is_kept, [])


async def test_an_endpoint_that_reports_no_usage_is_not_free(ledger):
    class Silent:
        async def request(self, system, messages, tools):
            return ModelTurn(text="Hi.")

    await on(ledger, Silent()).request("长" * 1_000, [], [])
    assert spent(ledger).input_tokens > 3_000


async def test_an_unpriced_model_is_held_to_tokens_even_by_a_limit_in_dollars(ledger):
    ledger.set_limits("month", Limits(dollars=0.2))
    model = Glutton()
    unpriced = on(ledger, model, replace(TARIFF, own_price=None))
    with pytest.raises(OverLimitError, match="month"):
        await asyncio.gather(*(unpriced.request(*HELLO) for _ in range(5)))
    assert (spent(ledger).nanodollars, spent(ledger).unpriced_tokens, model.billed) == (0, model.billed, model.billed)
    assert 7_000 < model.billed <= 10_000


async def test_the_local_model_counts_and_costs_nothing(ledger):
    class Small:
        async def fill(self, turns, schema):
            return Filled({}, 40, 2)

    ledger.set_limits("errand", Limits(dollars=0, model_calls=1))
    model = on(ledger, Small(), Tariff.of(Settings(model="local")))
    await model.fill([Turn("user", "Hello")], {})
    with pytest.raises(OverLimitError, match="model calls"):
        await model.fill([Turn("user", "Hello")], {})
    assert spent(ledger) == Spend(0, 40, 2, model_calls=1)


def test_prices_come_from_the_table_unless_the_user_gives_one():
    listed = Tariff.of(Settings(model="openai:gpt-4o"))
    own = Tariff.of(Settings(model="openai:gpt-4o", prices={"openai:gpt-4o": (1, 2)}))
    assert (listed.request(10**6, 0).nanodollars, own.request(10**6, 10**6).nanodollars) == (2.5 * NANO, 3 * NANO)
    assert listed.request(10**6, 0, 10**6).nanodollars == 1.25 * NANO


@pytest.mark.parametrize("given", ["cheap", '{"m": [-1, 2]}', '{"m": 3}'])
def test_a_wrong_price_is_refused_plainly(given, monkeypatch, tmp_path):
    monkeypatch.setenv("STEAD_PRICES", given)
    with pytest.raises(BadInputError, match="prices"):
        load_settings(home=tmp_path)
