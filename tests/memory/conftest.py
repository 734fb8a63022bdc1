import pytest

from stead.store.database import Database, Store
from tests.support.memory import memory_in


@pytest.fixture
def memory():
    return memory_in(Store(Database.in_memory(), "user"))


@pytest.fixture
def stored(store):
    """On disk, in each kind of database."""
    return memory_in(store)
