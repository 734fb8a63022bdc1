"""What an errand runs among: the user's real connectors and clock, or a sandbox's twins and its virtual one."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import partial
from typing import TYPE_CHECKING

from stead.config.settings import Settings
from stead.connectors.connector import Connector, Timeouts
from stead.connectors.profile import NO_PROFILE, load_profile
from stead.connectors.registry import ConnectorSpec, Registry
from stead.connectors.transports import client_of, open_client
from stead.store.database import Store

if TYPE_CHECKING:
    from mcp.server import Server


@dataclass(frozen=True)
class Surroundings:
    connectors: dict[str, Connector]
    zone: tzinfo
    clock: Callable[[], datetime]
    about: str
    """Who the user is."""

    async def close(self) -> None:
        await asyncio.gather(*(connector.close() for connector in self.connectors.values()))


def real(settings: Settings, store: Store) -> Surroundings:
    connectors = {spec.name: connect(spec, settings) for spec in Registry(store).all()}
    about = ". ".join(filter(None, (settings.name, settings.about)))
    return Surroundings(connectors, settings.timezone, partial(datetime.now, UTC), about)


def connect(spec: ConnectorSpec, settings: Settings) -> Connector:
    profile = load_profile(spec.profile) if spec.profile else NO_PROFILE
    log = settings.home / "logs" / f"{spec.name}.log"
    timeouts = Timeouts(settings.start_timeout, settings.call_timeout)
    opener = partial(open_client, spec, profile, log)
    return Connector(spec.name, profile, opener, writable=spec.writable, timeouts=timeouts, log=log)


def simulated(settings: Settings, persona: str) -> Surroundings:
    from stead.sandbox.state import Sandbox

    sandbox = Sandbox.open(settings.home, persona)
    world = sandbox.world
    connectors = in_process(
        (found.id, found.profile or found.twin, sandbox.server(found)) for found in sandbox.connections
    )
    return Surroundings(connectors, world.zone, lambda: sandbox.world.now, world.identity.profile or world.user.name)


def in_process(servers: Iterable[tuple[str, str, "Server"]]) -> dict[str, Connector]:
    """Connectors, with writing granted, to MCP servers in this process: each a name, a profile's name and a server."""
    return {
        name: Connector(name, load_profile(profile), partial(client_of, server), writable=True)
        for name, profile, server in servers
    }
