"""Shares with 95% intervals that allow for families.

Tasks of one family rise and fall together, so eight of them tell less than eight unrelated ones would.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

Z = 1.96


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float
    episodes: int
    families: int


def share(outcomes: Iterable[tuple[str, float]]) -> Estimate:
    """Of (family, value from 0 to 1) pairs: Wilson's interval, on as many episodes as the families are worth."""
    families = _by_family(outcomes)
    count, mean = sum(map(len, families)), fmean(value for family in families for value in family)
    variance = _clustered_variance(families, mean)
    # With no spread between families to go by, each is taken to be worth one episode.
    worth = min(count, max(len(families), mean * (1 - mean) / variance)) if variance > 1e-12 else len(families)
    centre = (mean + Z**2 / (2 * worth)) / (1 + Z**2 / worth)
    reach = Z * sqrt(mean * (1 - mean) / worth + Z**2 / (4 * worth**2)) / (1 + Z**2 / worth)
    return Estimate(mean, max(0, min(mean, centre - reach)), min(1, max(mean, centre + reach)), count, len(families))


def difference(changes: Iterable[tuple[str, float]]) -> Estimate:
    """Of (family, paired difference) pairs. A single family's tasks are all that there is to compare."""
    families = _by_family(changes)
    count, mean = sum(map(len, families)), fmean(value for family in families for value in family)
    units = families if len(families) > 1 else [[value] for value in families[0]]
    reach = _student(len(units) - 1) * sqrt(_clustered_variance(units, mean)) if len(units) > 1 else 2
    return Estimate(mean, max(-1, mean - reach), min(1, mean + reach), count, len(families))


def _by_family(pairs: Iterable[tuple[str, float]]) -> list[list[float]]:
    families = defaultdict(list)
    for family, value in pairs:
        families[family].append(float(value))
    return list(families.values())


def _clustered_variance(families: list[list[float]], mean: float) -> float:
    if len(families) < 2:
        return 0
    spread = sum((sum(family) - mean * len(family)) ** 2 for family in families)
    return spread * len(families) / (len(families) - 1) / sum(map(len, families)) ** 2


def _student(freedom: int) -> float:
    """Student's t at 97.5%: exact for one and two degrees of freedom, and then by its series in 1/freedom."""
    series = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2) + 2.9 / freedom**3
    return {1: 12.71, 2: 4.30}.get(freedom, series)
