"""The guard over one twin, with no transport between them."""

from benchmarks.guard.direct import guard_of
from stead.sandbox.records import Connection
from stead.store.database import Database, Store
from tests.support import chat_world


def chat_guard(twin):
    office = chat_world.office(twin)
    connection = Connection(app=twin, id=twin, parent=office["ana"], at=chat_world.NOW, twin=twin)
    return office, guard_of(office.world, [connection], Store(Database.in_memory(), "user"))
