"""Whether some spending fits the limits that it falls under."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Literal

from stead.config.errors import SteadError
from stead.models.budgets.amounts import NANO, Limits, Measure, Period, Spend
from stead.models.budgets.prices import UNPRICED_TOKENS_A_DOLLAR


@dataclass(frozen=True)
class Standing:
    """An errand's, a day's or a month's, with what is reserved counted as spent."""

    period: Period | Literal["part"]
    scope: str
    """Where its limits are raised."""
    limits: Limits
    spent: Spend
    share: float = 1

    def overruns(self, wanted: Spend) -> Iterator["Overrun"]:
        """Time cannot be reserved, and a share only keeps one part from starving the rest. Those stop once used up."""
        spent, after = self._measured(self.spent), self._measured(self.spent + wanted)
        for measure in spent:
            if (limit := getattr(self.limits, measure)) is None:
                continue
            if self.period == "part":
                is_over = spent[measure] > limit * self.share
            elif measure == "seconds":
                is_over = spent[measure] >= limit
            else:
                is_over = after[measure] > max(limit, spent[measure])
            if is_over:
                yield Overrun(self, measure, limit, after[measure] / self.share)

    def _measured(self, spend: Spend) -> dict[Measure, float]:
        guessed = spend.unpriced_tokens * (NANO // UNPRICED_TOKENS_A_DOLLAR) if self.limits.tokens is None else 0
        return (spend + Spend(nanodollars=guessed)).measures


@dataclass(frozen=True)
class Overrun:
    standing: Standing
    measure: Measure
    limit: float
    needed: float

    @property
    def more(self) -> float | None:
        """The limit that the user is offered instead. None where it is an administrator's."""
        if self.standing.period == "month":
            return None
        most = max(2 * self.limit, self.needed)
        return ceil(round(most * 100, 6)) / 100 if self.measure == "dollars" else max(ceil(most), 1)


class OverLimitError(SteadError):
    def __init__(self, overrun: Overrun) -> None:
        period, measure = overrun.standing.period, overrun.measure.replace("_", " ")
        super().__init__(f"The {period}'s limit on {measure} is reached. `stead budget` shows the limits.")
        self.overrun = overrun
