"""The guard over a world's twins, called directly, so that thousands of calls can be measured with no transport."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from stead.connectors.connector import Connector, Tool
from stead.connectors.profile import load_profile
from stead.connectors.results import Result
from stead.guard.calls import Call
from stead.guard.guard import Guard
from stead.sandbox.records import Connection
from stead.sandbox.twins import load_twin
from stead.sandbox.world import World
from stead.store.database import Store

twin_named = cache(load_twin)


@cache
def _tools(twin: str) -> dict[str, Tool]:
    return {name: Tool(name, tool.description, tool.schema) for name, tool in twin_named(twin).tools.items()}


class DirectConnector(Connector):
    def __init__(self, world: World, connection: Connection) -> None:
        super().__init__(connection.id, load_profile(connection.twin), None, writable=True)
        self._world, self._connection = world, connection

    async def tools(self) -> Mapping[str, Tool]:
        return _tools(self._connection.twin)

    async def wake(self) -> None:
        pass

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> Result:
        reply = twin_named(self._connection.twin).call(self._world, self._connection, tool, arguments)
        return Result(arguments, "\n".join((reply.text, *reply.more)), reply.is_error, reply.structured)


def guard_of(world: World, connections: Iterable[Connection], store: Store) -> Guard:
    connectors = {connection.id: DirectConnector(world, connection) for connection in connections}
    return Guard(store, connectors, world.zone, lambda: world.now)


def call_of(name: str, arguments: Mapping[str, Any]) -> Call:
    connector, _, tool = name.partition("__")
    return Call(connector=connector, tool=tool, arguments=dict(arguments))
