"""The schemas that a version's tools had when it was enabled. It is suspended once one of them differs."""

import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256

from stead.connectors.connector import Connector, UnreachableError
from stead.skills.declared import declared_by, tools_behind
from stead.skills.skill import Skill
from stead.store import tables
from stead.store.database import Store


class Schemas:
    def __init__(self, store: Store) -> None:
        self._store = store

    def changed(self, skill: Skill) -> list[str]:
        """The tools for which it is suspended."""
        return sorted(row.tool for row in self._store.select(tables.skill_tools, hash=skill.hash, changed=True))

    def suspended(self) -> set[str]:
        """The hashes of all versions that are."""
        return {row.hash for row in self._store.select(tables.skill_tools, changed=True)}

    async def accept(self, skill: Skill, connectors: Mapping[str, Connector]) -> None:
        """Take the schemas as they are now."""
        self._store.delete(tables.skill_tools, hash=skill.hash)
        await self.check(skill, connectors)

    async def check(self, skill: Skill, connectors: Mapping[str, Connector]) -> list[str]:
        """The tools that have changed or gone. One that is seen for the first time is noted as it is."""
        digests = await _digests(skill, connectors)
        with self._store.database.transaction():
            self._store.lock()
            known = {row.tool: row.digest for row in self._store.select(tables.skill_tools, hash=skill.hash)}
            for tool, digest in digests.items():
                if tool not in known:
                    self._store.insert(tables.skill_tools, hash=skill.hash, tool=tool, digest=digest, changed=False)
                elif known[tool] != digest:
                    self._store.update(tables.skill_tools, {"changed": True}, hash=skill.hash, tool=tool)
        return self.changed(skill)


async def _digests(skill: Skill, connectors: Mapping[str, Connector]) -> dict[str, str]:
    digests = {}
    for name, tool in sorted(tools_behind(declared_by(skill), connectors)):
        with suppress(UnreachableError):
            found = (await connectors[name].tools()).get(tool)
            digests[f"{name}__{tool}"] = sha256(json.dumps(found and found.schema, sort_keys=True).encode()).hexdigest()
    return digests
