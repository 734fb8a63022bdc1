import asyncio
from datetime import timedelta

import pytest

from stead.config.errors import SteadError
from stead.runtime.ticker import MOST_AT_ONCE, Ticker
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


async def test_one_users_slow_chores_leave_room_for_anothers_and_are_all_done_in_the_end(served):
    home, now = served.service.home, served.world.now
    home.users.add("bo")
    begun, done, freed = [], asyncio.Event(), asyncio.Event()

    async def slow(desk, id, now):
        begun.append(id)
        await freed.wait()

    async def quick(desk, id, now):
        done.set()

    for number in range(60):
        Timers(home.store("demo" if number % 2 else None)).set("slow", str(number), now - timedelta(hours=1))
    Timers(home.of("bo").store()).set("quick", "", now)
    ticker = Ticker(served.service, {"slow": slow, "quick": quick})
    running = asyncio.create_task(ticker.run())
    try:
        await asyncio.wait_for(done.wait(), 20)
        assert len(begun) == MOST_AT_ONCE // 2
        freed.set()
        await ticker.tick()
    finally:
        running.cancel()
    assert sorted(map(int, begun)) == list(range(60))
