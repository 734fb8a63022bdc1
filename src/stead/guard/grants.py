"""The policy, the pins and each connector's own grant, as answers about one tool or one entry."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stead.connectors.connector import Connector, Tool
from stead.connectors.entities import Entity
from stead.connectors.pins import Pins
from stead.connectors.policy import LEVELS, Grant, Level, Policy
from stead.connectors.profile import Effect
from stead.guard.cutting import marks_of
from stead.guard.directories import Directories


@dataclass
class Grants:
    policy: Policy
    directories: Directories
    pins: Pins | None = None
    """None in a sandbox, whose twins change only with Stead itself."""
    _reviewed: dict[str, tuple[Mapping[str, Tool], dict[str, str]]] = field(default_factory=dict)
    _hidden: dict[str, tuple[tuple[int, Grant], set[str]]] = field(default_factory=dict)

    def why_not(self, connector: Connector, tool: str, effect: Effect) -> str | None:
        grant = self.policy.grant(connector.name)
        if grant.allow == "none" and grant.boundary == "local":
            return f"The connector {connector.name} is local only, so a hosted model may not use it."
        if not grant.has_tool(tool):
            return f"The user's policy does not grant {tool} of {connector.name}."
        if effect != "read" and not (connector.writable and grant.allow in (None, "write")):
            why = "is not understood, so it counts as a write" if effect == "unknown" else "writes"
            return (
                f"{tool} {why}, and the connector {connector.name} is read-only. "
                f"The user can grant writing: stead policy allow {connector.name} write"
            )
        return None

    def unreviewed(self, connector: Connector, tools: Mapping[str, Tool]) -> Mapping[str, str]:
        """What awaits review is looked up each time, since the user may have reviewed it in another process."""
        if self.pins and self._reviewed.get(connector.name) != (tools, {}):
            self._reviewed[connector.name] = tools, self.pins.changed(connector.name, tools)
        return self._reviewed[connector.name][1] if self.pins else {}

    async def offered(self, connector: Connector) -> list[Tool]:
        """The tools of which some call could be granted."""
        if self.policy.grant(connector.name).allow == "none":
            return []
        tools = await connector.tools()
        unreviewed = self.unreviewed(connector, tools)

        def is_granted(name: str) -> bool:
            profile = connector.profile.tool(name)
            effects = (profile.effect, *(case.effect for case in profile.cases))
            return any(self.why_not(connector, name, effect) is None for effect in effects)

        return [tool for name, tool in tools.items() if name not in unreviewed and is_granted(name)]

    def level(self, entity: Entity) -> Level:
        """How far the policy lets the agent go with an entry: no further than with the chat or folder that holds it."""
        grant = self.policy.grant(entity.connector)
        if grant.allow == "none" or not grant.resources:
            return "none" if grant.allow == "none" else "write"
        directory = self.directories.of[entity.connector]
        holders = directory.identified(entity.parent) if entity.parent else []
        unlisted = (
            [Entity(connector=entity.connector, kind="", id=entity.parent)] if entity.parent and not holders else []
        )
        listed = [entry for entry in directory.identified(entity.id) if entry.kind == entity.kind]
        found = filter(None, map(grant.resource, (*(listed or [entity]), *holders, *unlisted)))
        return min((resource.allow for resource in found), key=LEVELS.index, default="write")

    def shows(self, entity: Entity) -> bool:
        return self.level(entity) != "none"

    def hidden(self, connector: str) -> set[str]:
        """The marks of a directory's restricted entries. Finding them walks it all, so it is done once a listing."""
        directory = self.directories.of[connector]
        state = directory.edition, self.policy.grant(connector)
        if connector not in self._hidden or self._hidden[connector][0] != state:
            self._hidden[connector] = state, marks_of(entry for entry in directory.entries if not self.shows(entry))
        return self._hidden[connector][1]
