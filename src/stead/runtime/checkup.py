"""Trying a connector out: does it start, does its profile cover its tools, and can its directory be listed?"""

from dataclasses import dataclass

from stead.config.settings import Settings
from stead.connectors.connector import UnreachableError
from stead.connectors.registry import ConnectorSpec
from stead.guard.directory import Directory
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

    def __str__(self) -> str:
        found = f"{len(self.tools)} tools, {self.entries} people and groups" if self.tools else "no tools"
        unknown = [f"Not in its profile, so asked about each time: {', '.join(self.unprofiled)}"] * bool(
            self.unprofiled
        )
        return "\n  ".join([f"{self.name}: {'works' if self.ok else 'FAILED'}, {found}.", *self.troubles, *unknown])


async def check(spec: ConnectorSpec, settings: Settings) -> Checkup:
    connector = connect(spec, settings)
    try:
        tools = tuple(await connector.tools())
        directory = Directory(connector, settings.timezone)
        await directory.refresh()
    except UnreachableError as error:
        return Checkup(spec.name, ok=False, troubles=(str(error),))
    finally:
        await connector.close()
    unprofiled = tuple(tool for tool in tools if tool not in connector.profile.tools)
    troubles = tuple(dict.fromkeys(directory.gaps.values()))
    return Checkup(spec.name, not troubles, troubles, tools, unprofiled, len(directory.names.entries))
