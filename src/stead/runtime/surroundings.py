"""What an errand runs among: the user's real connectors and clock, or a sandbox's twins and its virtual one."""

import asyncio
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from functools import partial
from typing import TYPE_CHECKING

from stead.config.secrets import Secrets
from stead.config.settings import Settings
from stead.connectors.connector import Connector
from stead.connectors.policy import Policy, load_policy
from stead.connectors.profile import load_profile
from stead.connectors.registry import Entry, Registry
from stead.runtime.home import Home

if TYPE_CHECKING:
    from mcp.server import Server


@dataclass(frozen=True)
class Surroundings:
    connectors: dict[str, Connector]
    zone: tzinfo
    clock: Callable[[], datetime]
    about: str
    """Who the user is."""
    policy: Policy = field(default_factory=Policy)
    secrets: Secrets = field(default_factory=Secrets)
    pinned: bool = False
    """Whether a changed tool needs the user's review."""

    async def close(self) -> None:
        await asyncio.gather(*(connector.close() for connector in self.connectors.values()))


def surroundings_of(home: Home, sandbox: str | None) -> Surroundings:
    policy = load_policy(home.policy_path(sandbox))
    return _simulated(home.settings, sandbox, policy) if sandbox else _real(home, policy)


def _real(home: Home, policy: Policy) -> Surroundings:
    settings, entries = home.settings, Registry(home.store()).all()
    connectors = {e.name: _saved(home, e, policy) for e in entries}
    keys = [value for name, value in os.environ.items() if name.endswith("_API_KEY")]
    keys += [key.get_secret_value() for key in (settings.api_key, home.machine.api_key) if key]
    secrets = Secrets([*keys, *(value for connector in connectors.values() for value in connector.secrets.values)])
    about = ". ".join(filter(None, (settings.name, settings.about)))
    return Surroundings(connectors, settings.timezone, partial(datetime.now, UTC), about, policy, secrets, pinned=True)


def _saved(home: Home, entry: Entry, policy: Policy) -> Connector:
    from stead.runtime.connecting.starting import saved_connector  # It imports the MCP SDK.

    return saved_connector(home, entry, writable=policy.grant(entry.name).allow == "write")


def _simulated(settings: Settings, persona: str, policy: Policy) -> Surroundings:
    from stead.sandbox.state import Sandbox

    sandbox = Sandbox.open(settings.home, persona)
    world = sandbox.world
    connectors = in_process(
        (found.id, found.profile or found.twin, sandbox.server(found)) for found in sandbox.connections
    )
    about = world.identity.profile or world.user.name
    return Surroundings(connectors, world.zone, lambda: sandbox.world.now, about, policy)


def in_process(servers: Iterable[tuple[str, str, "Server"]]) -> dict[str, Connector]:
    """Connectors, with writing granted, to MCP servers in this process: each a name, a profile's name and a server."""
    from stead.connectors.transports import client_of

    return {
        name: Connector(name, load_profile(profile), partial(client_of, server), writable=True)
        for name, profile, server in servers
    }
