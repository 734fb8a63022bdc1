"""Spending by day, as bars."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from math import floor, log10

from stead.runtime.spending import Spent

DAYS = 30


@dataclass(frozen=True)
class Chart:
    in_dollars: bool
    """Or in tokens, where some model has no known price or none cost anything."""
    top: float
    days: dict[date, float]
    """Every day, the earliest first."""


def chart_of(spent: Mapping[date, Spent], today: date) -> Chart | None:
    costs = [each.dollars for each in spent.values()]
    in_dollars = any(costs) and None not in costs
    amounts = {day: s.priced_dollars if in_dollars else s.input_tokens + s.output_tokens for day, s in spent.items()}
    if not any(amounts.values()):
        return None
    days = (today - timedelta(days=back) for back in reversed(range(DAYS)))
    return Chart(in_dollars, _round_above(max(amounts.values())), {day: amounts.get(day, 0) for day in days})


def _round_above(amount: float) -> float:
    """One whose half is round too."""
    unit = 10.0 ** floor(log10(amount))
    return next(step * unit for step in (1, 2, 4, 6, 8, 10) if step * unit >= amount)
