"""Looking at one connector: whether it works, what its profile says, and how its tools have changed."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from stead.config.errors import BadInputError
from stead.connectors.connector import Connector, UnreachableError
from stead.connectors.inferring import profile_yaml
from stead.connectors.pins import Pins
from stead.connectors.registry import ConnectorSpec, Registry
from stead.guard.directory import Directory
from stead.runtime.home import Home
from stead.runtime.surroundings import connect


@dataclass(frozen=True)
class Checkup:
    name: str
    ok: bool
    troubles: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    unprofiled: tuple[str, ...] = ()
    entries: int = 0
    """The people and groups in its directory."""
    guessed: Mapping[str, str] = field(default_factory=dict)
    """With no profile, the effect that Stead takes each tool to have."""

    def __str__(self) -> str:
        found = f"{len(self.tools)} tools, {self.entries} people and groups" if self.tools else "no tools"
        unknown = [f"Not in its profile, so asked about each time: {', '.join(self.unprofiled)}"] * bool(
            self.unprofiled
        )
        guesses = [f"Guessed: {tool}: {effect}" for tool, effect in self.guessed.items()]
        return "\n  ".join(
            [f"{self.name}: {'works' if self.ok else 'FAILED'}, {found}.", *self.troubles, *unknown, *guesses]
        )


async def check(home: Home, spec: ConnectorSpec) -> Checkup:
    try:
        async with _started(home, spec) as connector:
            tools = await connector.tools()
            directory = Directory(connector, home.settings.timezone)
            await directory.refresh()
    except UnreachableError as error:
        return Checkup(spec.name, ok=False, troubles=(str(error),))
    unprofiled = tuple(tool for tool in tools if tool not in connector.profile.tools)
    troubles = list(dict.fromkeys(directory.gaps.values()))
    if changed := Pins(home.store()).changed(spec.name, tools):
        troubles.append(f"New or changed: {', '.join(changed)}. Review them: stead connect review {spec.name}")
    guessed = {name: tool.effect for name, tool in connector.profile.tools.items() if connector.is_guessed}
    return Checkup(
        spec.name, not troubles, tuple(troubles), tuple(tools), unprofiled, len(directory.names.entries), guessed
    )


async def profile_text(home: Home, name: str) -> str:
    async with _started(home, Registry(home.store()).get(name)) as connector:
        if connector.is_guessed:
            await connector.tools()
        return profile_yaml(connector.profile)


def save_profile(home: Home, name: str, text: str) -> Path:
    registry, path = Registry(home.store()), (home.settings.home / "profiles" / f"{name}.yaml").resolve()
    if path.exists():
        raise BadInputError(f"{path} is there already, and may hold your corrections. Move it away first.")
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    registry.replace(registry.get(name).model_copy(update={"profile": str(path)}))
    return path


async def review_tools(home: Home, name: str, *, accept: bool) -> dict[str, str]:
    async with _started(home, Registry(home.store()).get(name)) as connector:
        tools = await connector.tools()
    pins = Pins(home.store())
    changed = pins.changed(name, tools)
    if accept:
        pins.accept(name, tools)
    return changed


@asynccontextmanager
async def _started(home: Home, spec: ConnectorSpec) -> AsyncIterator[Connector]:
    connector = connect(spec, home.settings)
    try:
        yield connector
    finally:
        await connector.close()
