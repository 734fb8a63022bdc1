"""Tool definitions as first seen. A server could change one to mislead the model, so a change needs review."""

import json
from collections.abc import Mapping
from difflib import unified_diff
from hashlib import sha256
from typing import Any

from stead.connectors.connector import Tool
from stead.store import tables
from stead.store.database import Store


class Pins:
    def __init__(self, store: Store) -> None:
        self._store = store

    def changed(self, connector: str, tools: Mapping[str, Tool]) -> dict[str, str]:
        """The new or changed tools, each with its differences. The first list that a connector gives is pinned."""
        with self._store.database.transaction():
            self._store.lock()
            rows = self._store.select(tables.pins, connector=connector)
            if not rows:
                self.accept(connector, tools)
                return {}
        pinned, current = rows[0].tools, _definitions(tools)
        return {name: _diff(pinned.get(name), now) for name, now in current.items() if pinned.get(name) != now}

    @staticmethod
    def digest(tools: Mapping[str, Tool]) -> str:
        return sha256(json.dumps(_definitions(tools), sort_keys=True).encode()).hexdigest()

    def accept(self, connector: str, tools: Mapping[str, Tool]) -> None:
        with self._store.database.transaction():
            self._store.delete(tables.pins, connector=connector)
            self._store.insert(tables.pins, connector=connector, tools=_definitions(tools))


def _definitions(tools: Mapping[str, Tool]) -> dict[str, Any]:
    return {name: {"description": tool.description, "schema": dict(tool.schema)} for name, tool in tools.items()}


def _diff(before: Any, after: Any) -> str:
    lines = [
        json.dumps(side, indent=1, sort_keys=True, ensure_ascii=False).splitlines() if side else []
        for side in (before, after)
    ]
    return "\n".join(list(unified_diff(lines[0], lines[1], lineterm="", n=1))[2:])
