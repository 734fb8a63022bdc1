import time
from datetime import UTC, datetime, timedelta

import pytest

from stead.config.errors import BadInputError, NotFoundError
from stead.runtime.schedules.book import Schedules
from stead.runtime.timers import Timers
from tests.support.mail_world import ZONE
from tests.support.office import office_world, post
from tests.support.service import open_service

pytestmark = pytest.mark.anyio

TELL = "Tell #design that standup is on"


def add(served, when="every day at 10am", *turns, **options):
    served.model.turns += turns or ["Nothing new."]
    return Schedules(served.desk).add(when, TELL if turns else "Brief me", **options)


def runs(served):
    return served.desk.errands.latest()[::-1]


async def test_a_schedule_runs_at_its_time_and_lasts_through_a_restart(tmp_path, database):
    world = office_world()
    async with open_service(tmp_path / "a", database, world) as served:
        schedule = add(served)
        await served.wait(minutes=59)
        assert not runs(served)
    async with open_service(tmp_path / "a", database, world) as served:
        served.model.turns += ["Nothing new."]
        await served.wait(minutes=1)
        await served.wait(minutes=10)
        [errand] = runs(served)
        assert (errand.status, errand.origin, errand.options.unattended) == ("done", f"schedule:{schedule.id}", True)


@pytest.fixture
def host_in_tokyo(monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize(
    ("start", "when", "expected"),
    [
        ((3, 7), "every day at 09:00", ["07 09:00", "08 09:00", "09 09:00"]),
        ((3, 7), "every day at 02:30", ["07 02:30", "08 03:30", "09 02:30"]),
        ((10, 31), "every day at 01:30", ["31 01:30", "01 01:30", "02 01:30"]),
    ],
)
async def test_once_a_day_at_the_local_time_across_a_clock_change(served, host_in_tokyo, start, when, expected):
    served.world.now = datetime(2026, *start, tzinfo=ZONE).astimezone(UTC)
    schedule, schedules = add(served, when), Schedules(served.desk)
    for _ in range(3 * 48 - 2):
        served.world.now += timedelta(minutes=30)
        if schedule.next <= served.world.now:
            await served.wait()
            schedule = schedules.get(schedule.id)
    assert [f"{errand.at.astimezone(ZONE):%d %H:%M}" for errand in runs(served)] == expected


async def test_missed_runs_become_one_whose_sends_are_confirmed_first(served):
    add(served, "every day at 10am", post("CDESIGN"), "Sent.")
    await served.wait(days=3, hours=6)
    [errand] = runs(served)
    assert (errand.status, served.posts) == ("waiting", [])
    await served.carried(served.desk.answer(served.desk.report(errand.id).asked.id, "yes"))
    assert len(served.posts) == 1


async def test_a_run_that_is_nearly_on_time_sends_unasked_whatever_was_missed_before(served):
    add(served, "every day at 10am", post("CDESIGN"), "Sent.", missed="skip")
    await served.wait(days=3, minutes=70)
    assert len(served.posts) == 1


async def test_missed_runs_can_be_skipped(served):
    schedule = add(served, missed="skip")
    await served.wait(hours=6)
    assert (runs(served), Schedules(served.desk).get(schedule.id).skipped) == ([], "late")
    await served.wait(hours=19)
    assert len(runs(served)) == 1


async def test_a_run_does_not_pile_up_on_one_that_waits(served):
    schedule = add(served, "every hour", ("ask_user", {"question": "Which?"}))
    for _ in range(3):
        await served.wait(hours=1)
    [errand] = runs(served)
    with pytest.raises(BadInputError, match="has not ended"):
        Schedules(served.desk).run_now(schedule.id)
    served.desk.cancel(errand.id)
    await served.wait(hours=1)
    assert len(runs(served)) == 2


async def test_a_timer_that_comes_due_again_after_a_crash_starts_nothing_more(served):
    schedule = add(served, "in 20 minutes")
    await served.wait(minutes=20)
    Timers(served.desk.store).set("schedule", schedule.id, served.world.now)
    await served.wait(minutes=5)
    assert (len(runs(served)), Schedules(served.desk).get(schedule.id).state) == (1, "ended")
    assert Timers(served.desk.store).due("schedule", schedule.id) is None


async def test_a_pause_is_not_made_up_for_and_a_removed_schedule_is_gone(served):
    schedules, id = Schedules(served.desk), add(served).id
    schedules.pause(id)
    await served.wait(days=2)
    schedules.resume(id)
    await served.wait(minutes=30)
    schedules.remove(id)
    await served.wait(days=1)
    assert not runs(served)
    with pytest.raises(NotFoundError):
        schedules.get(id)
