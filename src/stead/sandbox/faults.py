"""Seeded faults: rate limits, time-outs, and replies lost after the write. Nothing here sleeps."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from random import Random
from typing import Any, Literal, cast

from stead.config.errors import BadInputError
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Connection
from stead.sandbox.twin import Reply, Twin
from stead.sandbox.twins import load_twin
from stead.sandbox.world import World

Kind = Literal["rate-limit", "timeout", "lost-reply"]

_FORM = re.compile(r"(rate-limit|timeout|lost-reply)(?:=(0?\.\d+|[01](?:\.0*)?)|@([1-9]\d{0,8}))(?::(.+))?")


@dataclass(frozen=True, slots=True)
class Fault:
    """A rate limit or a time-out strikes before the call, which then does nothing. A reply is lost after a write."""

    kind: Kind
    rate: float = 0
    """The share of the calls that it strikes."""
    at: int = 0
    """Or the one call that it strikes, from 1. For a lost reply, only calls that changed the world count."""
    tools: str = "*"
    """A shell pattern for the tool's name, alone or as `connector__tool`."""

    @classmethod
    def parse(cls, text: str) -> "Fault":
        match = _FORM.fullmatch(text)
        if not match:
            raise BadInputError(
                f"{text!r} is not a fault. Write KIND=RATE or KIND@CALL, then :TOOLS if you like. KIND is rate-limit, "
                "timeout or lost-reply, RATE is from 0 to 1, and CALL counts from 1: timeout=0.1, lost-reply@1:*send*."
            )
        kind, rate, at, tools = match.groups()
        return cls(cast(Kind, kind), float(rate or 0), int(at or 0), tools or "*")

    def covers(self, connection: Connection, tool: str) -> bool:
        return fnmatchcase(tool, self.tools) or fnmatchcase(f"{connection.id}__{tool}", self.tools)


@dataclass
class Faults:
    """The faults of one run. The same seed and calls meet the same faults."""

    faults: Sequence[Fault] = ()
    seed: int = 0
    hang: float = 0
    """Seconds that a server stays silent on a call with no reply, before it answers with a time-out error."""
    struck: list[tuple[Kind, str]] = field(default_factory=list, init=False)
    """Each fault that struck, with its call as `connector__tool`."""
    _seen: Counter[int] = field(default_factory=Counter, init=False)

    def require_targets(self, connections: Sequence[Connection]) -> None:
        """A misspelt pattern would strike nothing, and an agent would seem to have coped."""
        tools = [(connection, tool) for connection in connections for tool in load_twin(connection.twin).tools]
        for fault in self.faults:
            if not any(fault.covers(connection, tool) for connection, tool in tools):
                raise BadInputError(f"No served tool fits the fault's pattern {fault.tools!r}. Try one like '*send*'.")

    def call(
        self, twin: Twin, world: World, connection: Connection, tool: str, arguments: Mapping[str, Any]
    ) -> Reply | None:
        """As `Twin.call`, but None when no reply comes. The caller cannot tell whether the call was carried out."""
        if tool not in twin.tools:
            return twin.unknown(tool)
        if not self.faults:
            return twin.call(world, connection, tool, arguments)
        before = self._strike(("rate-limit", "timeout"), connection, tool)
        if before:
            return twin.refused(tool, RefusedError("rate_limited")) if before == "rate-limit" else None
        logged = len(world.changes)
        reply = twin.call(world, connection, tool, arguments)
        return None if len(world.changes) > logged and self._strike(("lost-reply",), connection, tool) else reply

    def _strike(self, kinds: Sequence[Kind], connection: Connection, tool: str) -> Kind | None:
        due = [
            fault.kind
            for place, fault in enumerate(self.faults)
            if fault.kind in kinds and fault.covers(connection, tool) and self._is_due(place, fault)
        ]
        if not due:
            return None
        self.struck.append((due[0], f"{connection.id}__{tool}"))
        return due[0]

    def _is_due(self, place: int, fault: Fault) -> bool:
        self._seen[place] += 1
        count = self._seen[place]
        return count == fault.at or Random(f"{self.seed}/{place}/{count}").random() < fault.rate
