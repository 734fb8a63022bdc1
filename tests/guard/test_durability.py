"""What has reached the disk by the time that a call goes to its app."""

import pytest
import sqlalchemy as sa

from stead.config.settings import Settings
from stead.store.database import Database, Store
from stead.store.direct import driver_of
from tests.support.office import open_office, post

pytestmark = pytest.mark.anyio

FULL = 2


@pytest.fixture
def store(tmp_path):
    database = Database.open(Settings(home=tmp_path))
    yield Store(database, "user")
    database.close()


async def test_a_write_and_its_reason_wait_for_the_disk_before_it_goes_and_its_outcome_does_not(store):
    commits, statements = [], []

    def note(connection):
        is_durable = driver_of(connection).execute("PRAGMA synchronous").fetchone() == (FULL,)
        tables = {text.split()[2] for text in statements if text.startswith("INSERT")}
        commits.append((len(office.posts), is_durable, tables))
        statements.clear()

    async with open_office(store=store) as office:
        with store.database.reading() as connection:
            driver_of(connection).set_trace_callback(statements.append)
        sa.event.listen(store.database.engine, "commit", note)
        await office.call("Post in #hikers that I'm late", *post("CHIKE", "One"))
        commits.clear()
        await office.call("Post in #hikers that I'm late", *post("CHIKE", "Two"))
    assert commits == [(1, True, {"journal", "audit"}), (2, False, {"results", "audit"})]
