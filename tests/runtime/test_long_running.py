"""What a service meets only when it has run for a while."""

import asyncio
from datetime import timedelta

import pytest
import sqlalchemy as sa

from stead.api import Stead
from stead.config.settings import Settings
from stead.config.whereabouts import Whereabouts, environment
from stead.runtime.chores import CHORES
from stead.store import tables
from stead.store.changes import Changes
from stead.store.database import Database
from tests.support.office import post
from tests.support.scripted import Script
from tests.support.service import open_service

pytestmark = pytest.mark.anyio


async def test_changes_are_still_followed_after_their_numbers_begin_anew(served):
    Changes(served.desk.store).note("errand", "e1")
    async with asyncio.timeout(30):
        assert (await anext(served.desk.changes(after=40))).id == "e1"


async def test_a_stream_of_changes_ends_with_its_token(served, monkeypatch):
    async def revoke_meanwhile(*_):
        served.desk.home.users.revoke_all("user")
        Changes(served.desk.store).note("errand", "elater")
        await asyncio.sleep(0)

    Changes(served.desk.store).note("errand", "esooner")
    monkeypatch.setattr(served.service.pulse, "wait", revoke_meanwhile)
    async with served.client() as client, asyncio.timeout(60):
        sent = (await client.get("/api/v1/events?after=0")).text
    assert ("esooner" in sent, "elater" in sent) == (True, False)


async def test_only_expired_tokens_are_tidied_away(served):
    for label, days in {"over": -1, "valid": 1, "for good": 0}.items():
        served.desk.home.users.issue("user", "session", label, timedelta(days=days))
    await CHORES["tidy"](served.desk, "", served.world.now)
    assert {row.label for row in served.desk.store.select(tables.tokens)} == {"valid", "for good"}


def test_a_service_that_was_started_as_another_user_gets_no_errand_of_the_first(monkeypatch):
    monkeypatch.setenv("STEAD_USER", "ann")
    service = Whereabouts("127.0.0.1", 1, "token", 1, environment())
    assert service.suits_this_command
    monkeypatch.delenv("STEAD_USER")
    assert not service.suits_this_command


async def test_a_callers_time_out_reaches_the_caller_and_leaves_the_errand_to_be_resumed(tmp_path):
    class Slow(Script):
        async def request(self, *_):
            limit.reschedule(0)
            await asyncio.Event().wait()

    async with open_service(tmp_path, model=Slow()) as served:
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(None) as limit:
                await Stead(served.desk, served.worker).do("Hello")
        assert [(errand.status, "stead resume" in errand.reply) for errand in served.desk.errands.latest()] == [
            ("failed", True)
        ]


@pytest.mark.server
async def test_an_errand_ends_once_though_postgres_drops_every_connection(tmp_path, new_postgres_database):
    url = new_postgres_database()
    other = Database.open(Settings(home=tmp_path / "other", database_url=url))
    drop = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database()"

    class Dropping(Script):
        def play(self, request):
            with other.reading() as connection:
                assert connection.execute(sa.text(f"{drop} AND pid <> pg_backend_pid()")).all()
            return super().play(request)

    async with open_service(tmp_path / "home", model=Dropping(post("CDESIGN"), "Sent."), database_url=url) as served:
        report = await served.do("Tell #design that I'm running late")
        assert (report.errand.status, len(served.posts)) == ("done", 1)
        with served.desk.store.database.reading() as connection:
            assert connection.connection.driver_connection.info.get_parameters()["tcp_user_timeout"] == "30000"
    served.desk.store.database.close()
    other.close()
