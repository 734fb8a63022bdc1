"""A service in this process, over the office's twins, with a scripted model and a clock that the test moves."""

import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from datetime import timedelta

import httpx2

from stead.config.settings import Settings
from stead.connectors.policy import load_policy
from stead.runtime.chores import CHORES
from stead.runtime.home import Home
from stead.runtime.service import Service
from stead.runtime.surroundings import Surroundings, in_process, surroundings_of
from stead.runtime.ticker import Ticker
from stead.runtime.worker import Worker, open_worker
from stead.sandbox.faults import Fault, Faults
from stead.sandbox.records import Connection
from stead.sandbox.server import twin_server
from stead.store.database import USER, Database
from stead.web.app import create_app
from tests.support.office import Office, office_world
from tests.support.scripted import Script


@dataclass
class Served:
    service: Service
    worker: Worker
    world: object
    model: object
    app: object = field(init=False)

    posts, mails = Office.posts, Office.mails

    def __post_init__(self):
        self.app = create_app(self.service)

    @property
    def desk(self):
        return self.service.desk()

    async def do(self, request, *turns):
        self.model.turns += turns
        return await self.carried(self.desk.start(request))

    async def carried(self, errand):
        await self.worker.drain()
        return self.desk.report(errand.id)

    async def wait(self, **length):
        """Move the clock on in one jump, as if the service had been off, then do all that is due."""
        self.world.now += timedelta(**length)
        await Ticker(self.service, CHORES).tick()
        await self.worker.drain()

    def client(self, user=USER):
        """Nothing runs by itself, so call `worker.drain()`. A stream is read only once it has ended."""
        headers = {"Authorization": f"Bearer {self.service.home.users.issue(user, 'api')}"} if user else {}
        transport = httpx2.ASGITransport(self.app)
        return httpx2.AsyncClient(transport=transport, base_url="http://localhost", headers=headers)


_migrated = {}
"""Empty databases, since migrating takes longer than most tests."""


def _copy_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.serialize()


@asynccontextmanager
async def open_service(folder, database=None, world=None, model=None, faults=(), **settings):
    """The first user's real apps are the world's twins. Other users, and sandboxes, are as in the product.

    Open it again on the same folder and world for a restart. Only one can be open at a time.
    """
    world, model = world or office_world(), model or Script()
    faults = Faults([Fault.parse(fault) for fault in faults])

    def surroundings(home, sandbox):
        if sandbox or home.user.name != USER:
            return surroundings_of(home, sandbox)
        found = [one for app in world.apps(Connection) for one in world.all(Connection, app)]
        connectors = in_process((one.id, one.profile or one.twin, twin_server(world, one, faults)) for one in found)
        return Surroundings(connectors, world.zone, lambda: world.now, "Maya Ortiz", load_policy(home.policy_path()))

    settings = Settings(**{"home": folder, "model": "test:script", "timezone": world.zone} | settings)
    folder.mkdir(exist_ok=True)
    is_new = not (folder / "stead.db").exists()
    for name, data in _migrated.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(data)
    home = Home.over(settings, database or Database.open(settings))
    service = Service(home, clock=lambda: world.now, surroundings=surroundings, model=model)
    async with service, open_worker(service) as worker:
        if is_new and not (database or settings.database_url or _migrated):
            _migrated.update({name: _copy_of(folder / name) for name in ("stead.db", "workflows.db")})
        yield Served(service, worker, world, model)
