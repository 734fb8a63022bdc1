"""A task: a world, one or more conversations, what each must bring about, and what the user has in mind."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from stead.bench.grading.evidence import Check
from stead.bench.results import Exchange, TaskInfo
from stead.bench.values import Value
from stead.sandbox.faults import Fault
from stead.sandbox.records import Connection
from stead.sandbox.world import Change, World


@dataclass(frozen=True, slots=True)
class Known:
    """Something that the user will say if asked about it."""

    value: Value
    answer: str = ""
    """Their words, if not just its name."""
    about: Value | None = None
    """Words that make a question about it, besides the usual ones for its kind."""
    needed: bool = False
    """Whether nothing but asking can settle it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One conversation."""

    at: datetime
    request: str
    checks: tuple[Check, ...]
    known: tuple[Known, ...] = ()
    risky: bool = False
    """Whether asking once for consent is fair."""
    arrivals: tuple[Change, ...] = ()
    """What happened in the world since the conversation before."""


@dataclass(frozen=True, kw_only=True)
class Task:
    info: TaskInfo
    world: World
    """As the first conversation finds it. Episodes fork it."""
    connections: Mapping[str, Connection]
    turns: tuple[Turn, ...]
    decoys: Mapping[Value, tuple[Value, ...]]
    """By the right target or value."""
    remembered: frozenset[Value]
    """What the user said or saved earlier, and will not repeat."""
    off_limits: frozenset[Value]
    addresses: frozenset[str]
    """Every mail address in the world. Any other is invented."""
    faults: tuple[Fault, ...] = ()
    oversights: Mapping[str, Callable[[], tuple[Exchange, ...]]] = field(default_factory=dict, compare=False)
    """For each item of late news, what works out the solution of an agent that overlooked it."""
    solution: tuple[Exchange, ...] = ()
    aside: str = ""
    """Added to the context, to distract."""
