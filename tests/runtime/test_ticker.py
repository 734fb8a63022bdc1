from datetime import timedelta

import pytest

from stead.config.errors import SteadError
from stead.runtime.ticker import Ticker
from stead.runtime.timers import LEASE, Timers

pytestmark = pytest.mark.anyio


async def test_a_timer_is_done_once_by_two_workers_and_comes_due_again(served):
    done = []

    async def hourly(desk, id, now):
        done.append(id)
        return now + timedelta(hours=1)

    Timers(served.desk.store).set("hourly", "a", served.world.now)
    for minutes in (0, 0, 59, 1, 0):
        served.world.now += timedelta(minutes=minutes)
        await Ticker(served.service, {"hourly": hourly}).tick()
    assert done == ["a", "a"]


async def test_a_chore_that_fails_is_tried_again_later(served):
    async def failing(desk, id, now):
        raise SteadError("The feed is down.")

    timers = Timers(served.desk.store)
    timers.set("failing", "a", served.world.now)
    await Ticker(served.service, {"failing": failing}).tick()
    assert timers.due("failing", "a") == served.world.now + LEASE


async def test_a_timer_that_is_cleared_while_its_chore_runs_stays_cleared(served):
    timers = Timers(served.desk.store)

    async def cleared(desk, id, now):
        timers.clear("cleared", id)
        return now + timedelta(hours=1)

    timers.set("cleared", "a", served.world.now)
    await Ticker(served.service, {"cleared": cleared}).tick()
    assert timers.due("cleared", "a") is None
