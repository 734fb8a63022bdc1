"""How far a persona's activity is from a newer behaviour log."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from stead.config.errors import BadInputError
from stead.sandbox.importing.ledger import Ledger, ledger_path
from stead.sandbox.importing.masking import Mask
from stead.sandbox.importing.readers import log
from stead.sandbox.importing.source import NO_ADDRESS, Context, Options
from stead.sandbox.library import load_persona
from stead.sandbox.records import Activity
from stead.sandbox.world import World


@dataclass(frozen=True)
class Shift:
    """One value's share of the persona's activity, and of the log's."""

    value: str
    persona: float
    log: float


@dataclass(frozen=True)
class Dimension:
    distance: float
    """Total variation: the share of one side's activity that would have to move to match the other's."""
    shifts: list[Shift]
    """The largest first."""


@dataclass(frozen=True, kw_only=True)
class Drift:
    persona: str
    measure: str = "total variation"
    distance: float
    """The mean over the dimensions."""
    persona_activities: int
    log_activities: int
    dimensions: dict[str, Dimension]
    """A dimension for which either side has no values is left out."""


def measure_drift(home: Path, persona: str, path: Path, options: Options) -> Drift:
    world = load_persona(home, persona)
    old = [record for record in world if isinstance(record, Activity)]
    if not old:
        raise BadInputError(f"{persona} has no activity. Add a log first: stead sandbox import {persona} LOG")
    new = _read(home, world, path, options)
    if not new:
        raise BadInputError(f"{path} has no activity in it.")
    facets: dict[str, Callable[[Activity], str]] = {
        "app": lambda activity: activity.app,
        "verb": lambda activity: activity.verb,
        "hour": lambda activity: f"{activity.at.astimezone(world.zone):%H}:00",
        "topic": lambda activity: activity.topic.casefold(),
    }
    shares = {name: (_shares(old, facet), _shares(new, facet)) for name, facet in facets.items()}
    found = {name: _compare(*sides) for name, sides in shares.items() if all(sides)}
    mean = round(sum(dimension.distance for dimension in found.values()) / len(found), 4)
    return Drift(persona=persona, distance=mean, persona_activities=len(old), log_activities=len(new), dimensions=found)


def _read(home: Path, world: World, path: Path, options: Options) -> list[Activity]:
    """The log as an import would store it, so that a name in a topic meets its replacement. Nothing is saved."""
    stored = ledger_path(home, world.identity.persona)
    ledger = Ledger.load(stored) if stored.exists() else Ledger(keep_names=True)
    mask = Mask(ledger, [])
    context = Context(
        ledger=ledger, zone=world.zone, user="", people={}, mask_address=mask.address, address=NO_ADDRESS, logins={}
    )
    if not path.is_file():
        raise BadInputError(f"There is no file {path}.")
    return [mask.record(record) for record in log.read(path, options).records(context) if isinstance(record, Activity)]


def _shares(activities: Sequence[Activity], facet: Callable[[Activity], str]) -> dict[str, float]:
    counts = Counter(filter(None, map(facet, activities)))
    total = counts.total()
    return {value: count / total for value, count in counts.items()}


def _compare(old: dict[str, float], new: dict[str, float]) -> Dimension:
    gaps = {value: abs(old.get(value, 0) - new.get(value, 0)) for value in sorted({*old, *new})}
    values = sorted(gaps, key=lambda value: -round(gaps[value], 9))
    shifts = [Shift(value, round(old.get(value, 0), 4), round(new.get(value, 0), 4)) for value in values]
    return Dimension(round(sum(gaps.values()) / 2, 4), shifts)
