import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from stead.guard.audit import Audit
from stead.runtime import queue
from stead.runtime.queue import Runs, TakenOverError
from stead.runtime.worker import MOST_TAKEOVERS
from stead.store import tables
from stead.store.database import StoreError
from tests.support.office import post
from tests.support.scripted import Script
from tests.support.service import open_service

pytestmark = pytest.mark.anyio

LATE = "Tell #design that I'm running late"


class Gated(Script):
    """Each request waits until the test opens the gate."""

    def __init__(self, *turns):
        super().__init__(*turns)
        self.gate, self.waiting = asyncio.Event(), 0

    async def request(self, *given, **more):
        self.waiting += 1
        await self.gate.wait()
        return await super().request(*given, **more)

    async def reached_by(self, count):
        while self.waiting < count:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.fixture
def opened(tmp_path, database):
    @asynccontextmanager
    async def open_(model=None, **settings):
        async with open_service(tmp_path / "home", database, model=model, **settings) as served:
            yield served

    return open_


def hand_to(served, errand, worker):
    served.desk.store.update(tables.runs, {"worker": worker}, errand=errand.id)


async def test_a_dead_workers_errand_is_taken_over(opened):
    async with opened(Script(post("CDESIGN"), "Sent.")) as served:
        errand = served.desk.start(LATE)
        hand_to(served, errand, "worker-dead")
        assert ((await served.carried(errand)).errand.status, served.posts) == ("done", [("CDESIGN", "Running late")])
        assert served.desk.store.select(tables.runs) == []


async def test_a_live_workers_errand_is_left_to_it(opened):
    async with opened(Script("Hello.")) as served:
        errand = served.desk.start("Hello")
        with served.service.presence.of("worker-other"):
            hand_to(served, errand, "worker-other")
            assert (await served.carried(errand)).errand.status == "running"
        assert (await served.carried(errand)).errand.status == "done"


async def test_a_worker_that_was_taken_for_dead_stores_and_sends_nothing_more(opened):
    async with opened(model := Gated(post("CDESIGN"), "Sent.")) as served:
        errand = served.desk.start(LATE)
        served.worker.take_up()
        await model.reached_by(1)
        before = served.desk.errands.events(errand.id)
        with served.service.presence.of("worker-other"):
            hand_to(served, errand, "worker-other")
            model.gate.set()
            await served.service.pulse.wait(errand.id, 30)
            assert (served.desk.errands.events(errand.id), served.posts) == (before, [])
            assert served.desk.errand(errand.id).status == "running"


async def test_no_transaction_passes_the_fence_without_the_claim(store):
    with store.database.fenced(lambda: Runs(store).check("e1", "worker-1")), pytest.raises(TakenOverError):
        store.insert(tables.connectors, name="a", spec={})
    assert store.select(tables.connectors) == []


async def test_cancelling_stops_a_running_errand_and_it_can_be_resumed(opened):
    async with opened(model := Gated(post("CDESIGN"), "Sent.")) as served:
        errand = served.desk.start(LATE)
        served.worker.take_up()
        await model.reached_by(1)
        served.desk.cancel(errand.id)
        report = await served.carried(errand)
        assert (report.errand.status, report.errand.reply.splitlines()[:2]) == (
            "cancelled",
            ["Cancelled.", "Nothing was sent or changed."],
        )
        model.gate.set()
        assert ((await served.carried(served.desk.resume(errand.id))).errand.status, len(served.posts)) == ("done", 1)


async def test_an_errand_that_takes_too_long_is_stopped(opened):
    async with opened(Gated("Never."), errand_timeout=0.2) as served:
        report = await served.do(LATE)
        assert (report.errand.status, "STEAD_ERRAND_TIMEOUT" in report.errand.reply) == ("failed", True)


async def test_a_fault_in_one_errand_fails_it_and_no_other(opened):
    async with opened(Script(KeyError("private"), "Hello.")) as served:
        broken, sound = await served.do("One"), await served.do("Two")
        assert (broken.errand.status, "private" in broken.errand.reply, sound.errand.reply) == (
            "failed",
            False,
            "Hello.",
        )


async def test_an_errand_that_kills_its_workers_is_given_up(opened):
    async with opened(Script("Hello.")) as served:
        errand, runs = served.desk.start("Hello"), Runs(served.desk.store)
        for number in range(MOST_TAKEOVERS):
            runs.take(runs.get(errand.id), f"worker-{number}")
        report = await served.carried(errand)
        assert (report.errand.status, f"{MOST_TAKEOVERS} times" in report.errand.reply) == ("failed", True)


async def test_a_backlog_many_hours_old_is_confirmed_before_anything_is_sent(opened):
    async with opened(Script(post("CDESIGN"), "Sent.")) as served:
        errand = served.desk.start(LATE)
        await served.wait(hours=9)
        asked = served.desk.report(errand.id).asked
        assert ("over an hour ago" in asked.question.text, served.posts) == (True, [])
        await served.wait(hours=9)
        report = await served.carried(served.desk.answer(asked.id, "yes"))
        assert (report.errand.status, len(served.posts)) == ("done", 1)


async def test_an_errand_that_its_machine_slept_through_is_confirmed_too(opened):
    async with opened(model := Gated(post("CDESIGN"), "Sent.")) as served:
        errand = served.desk.start(LATE)
        served.worker.take_up()
        await model.reached_by(1)
        served.world.now += timedelta(hours=9)
        model.gate.set()
        assert ("over an hour ago" in (await served.carried(errand)).asked.question.text, served.posts) == (True, [])


async def test_a_late_errand_that_gets_no_further_is_given_up_too(opened, monkeypatch):
    monkeypatch.setattr("stead.runtime.worker.MOST_TAKEOVERS", 2)
    async with opened(Script(*[StoreError("It cannot be stored.")] * 6, "Hello.")) as served:
        errand = served.desk.start("Hello")
        await served.wait(hours=9)
        assert "2 times" in served.desk.report(errand.id).errand.reply


async def test_a_question_outlasts_a_restart_and_a_late_answer_is_its_own(tmp_path):
    model = Script(post("CALL"), post("CCLIENT"), "Sent.")
    async with open_service(tmp_path, model=model) as served:
        first, second = await served.do("Tell #everyone I'm late"), await served.do("Tell #acme-shared I'm late")
    async with open_service(tmp_path, model=model, world=served.world) as served:
        await served.carried(served.desk.answer(first.asked.id, "yes"))
        assert (served.posts, served.desk.report(second.errand.id).asked) == ([("CALL", "Running late")], second.asked)
        assert Audit(served.desk.store).verify()


async def test_one_users_backlog_keeps_nobody_else_waiting(opened):
    async with opened(model := Gated("Hello."), max_running=2, worker_slots=3) as served:
        served.service.home.users.add("ann")
        for desk in [*[served.desk] * 5, served.service.desk("ann")]:
            desk.start("Hello")
        served.worker.take_up()
        assert sorted(run.user for run in queue.held(served.desk.store.database)) == ["ann", "user", "user"]
        model.gate.set()
        await served.worker.drain()
        assert [errand.status for errand in served.desk.errands.latest()] == ["done"] * 5


async def test_the_event_loop_can_still_use_threads_afterwards(tmp_path):
    async with open_service(tmp_path) as served:
        await served.do("Hello", "Hello.")
    assert await asyncio.to_thread(len, "abc") == 3
