from pathlib import Path

import pytest
import sqlalchemy as sa

from stead.config.errors import BadInputError
from stead.config.settings import Settings
from stead.runtime.home import Home
from stead.store.tables.columns import owned_tables
from tests.support.memory import found, memory_in, said, texts
from tests.support.office import SECRET, open_office, read_mail


def on_disk(database):
    """The bytes of SQLite's files, or of PostgreSQL's memory tables and indexes."""
    if database.engine.name == "sqlite":
        return b"".join(path.read_bytes() for path in Path(database.engine.url.database).parent.glob("stead.db*"))
    with database.transaction() as connection:
        connection.execute(sa.text("CHECKPOINT"))
        files = "SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class WHERE relname LIKE 'memor%'"
        return b"".join(connection.scalars(sa.text(files)))


def test_forgetting_clears_the_item_its_history_the_index_and_the_bytes(stored):
    stored.shelf.put(said(str(n), f"filler {n}") for n in range(300))
    stored.add("My locker code is zqxwvold")
    new = stored.add("My locker code is jkqzvnew").item
    assert b"qxwvold" in on_disk(stored.store.database)
    assert len(stored.forget([new.id])) == 2
    left = on_disk(stored.store.database)
    assert (b"qxwvold" in left, b"kqzvnew" in left) == (False, False)
    assert (found(stored, "locker"), found(stored, "filler 7")[0], stored.shelf.index.size) == ([], "7", 300)


def test_an_unknown_id_forgets_nothing(memory):
    kept = memory.add("I am vegan").item
    with pytest.raises(BadInputError, match="no item 'nope'"):
        memory.forget([kept.id, "nope"])
    assert memory.facts() == [kept]


def test_a_sandbox_is_forgotten_with_its_index_and_the_user_is_not(database, tmp_path):
    home = Home.over(Settings(home=tmp_path), database)
    user, sandbox = memory_in(home.store()), memory_in(home.store("demo"))
    user.add("walrus"), sandbox.add("walrus")
    home.forget("demo")
    assert (texts(sandbox), len(sandbox.shelf.index.holding(["walrus"])["walrus"])) == ([], 0)
    assert len(found(user, "walrus")) == 1


@pytest.mark.anyio
async def test_what_errands_made_of_a_fact_goes_with_it(store):
    async with open_office(store=store) as office:
        keep = "remember", {"fact": "my locker code is zqxwv4417"}
        await office.do("Remember that my locker code is zqxwv4417", keep, "Noted: zqxwv4417.")
        await office.do("What is my locker code?", "It is zqxwv4417.")
        await office.do("Hello", "Good morning.")
    memory = memory_in(store)
    memory.forget([memory.facts()[0].id])
    rows = [row for table in owned_tables() for row in store.select(table)]
    assert "qxwv4417" not in str(rows)
    assert b"qxwv4417" not in on_disk(store.database)
    assert texts(memory) == ["What is my locker code?", "Hello", "Good morning."]


@pytest.mark.anyio
async def test_forgetting_a_mail_clears_the_errand_that_read_it(store):
    async with open_office(store=store) as office:
        await office.do("What did the board decide?", read_mail("4"), f"Bob wrote: {SECRET}")
    memory = memory_in(store)
    memory.forget_source("app:email")
    assert "merger" not in str([row for table in owned_tables() for row in store.select(table)])
