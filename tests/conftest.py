import os

import pytest

from stead.config.settings import Settings
from stead.store import tables
from stead.store.database import Database, Store
from tests.support.command import ChatServer, Stead
from tests.support.postgres import postgres_server

os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"  # Also for the commands that tests start.

_spare = []
"""Emptied databases, since making one takes longer than most tests."""


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Put each database that is in memory on PostgreSQL.")


@pytest.fixture(autouse=True)
def _on_postgres(request, monkeypatch, tmp_path_factory):
    if not request.config.getoption("--postgres"):
        yield
        return
    create, taken = request.getfixturevalue("new_postgres_database"), []

    def on_postgres():
        taken.append(
            _spare.pop()
            if _spare
            else Database.open(Settings(home=tmp_path_factory.mktemp("pg"), database_url=create()))
        )
        return taken[-1]

    monkeypatch.setattr(Database, "in_memory", on_postgres)
    yield
    for database in taken:
        with database.transaction() as connection:
            for table in tables.metadata.sorted_tables:
                connection.execute(table.delete())
        database.close()
    _spare.extend(taken)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def new_postgres_database():
    with postgres_server() as create:
        yield create


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.server)])
def database(request, tmp_path):
    """An empty, migrated database of each kind."""
    url = request.getfixturevalue("new_postgres_database")() if request.param == "postgresql" else None
    database = Database.open(Settings(home=tmp_path / "home", database_url=url))
    yield database
    database.close()


@pytest.fixture
def store(database):
    return Store(database, "user")


@pytest.fixture
async def office():
    from tests.support.office import open_office

    async with open_office() as office:
        yield office


@pytest.fixture
async def served(tmp_path):
    from tests.support.service import open_service

    async with open_service(tmp_path / "served") as served:
        yield served


@pytest.fixture
def stead(tmp_path):
    return Stead(tmp_path / "home")


@pytest.fixture
def chat_server(tmp_path):
    (tmp_path / "chat").mkdir()
    return ChatServer(tmp_path / "chat")
