import pytest

from stead.config.settings import Settings
from stead.runtime.connecting.connections import Connections
from stead.runtime.home import Home
from stead.store.database import Database


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return Home.over(Settings(home=tmp_path / "home"), Database.in_memory())


@pytest.fixture
def mine(home):
    return Connections(home)


@pytest.fixture
def bos(home):
    """Of a user who is not an administrator."""
    return Connections(home.of(home.users.add("bo").name))


@pytest.fixture
def stored(home):
    """All that the database and the home's files hold, as text."""

    def read():
        with home.database.reading() as connection:
            rows = connection.connection.driver_connection.serialize().decode(errors="replace")
        return rows + "".join(p.read_text(errors="replace") for p in home.machine.home.rglob("*") if p.is_file())

    return read
