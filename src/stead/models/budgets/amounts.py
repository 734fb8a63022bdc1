"""What is spent, and limits on it."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, Field

from stead.config.files import Data

NANO = 10**9
MAX_COUNT = 10**12

Measure = Literal["dollars", "tokens", "model_calls", "tool_calls", "seconds"]
Period = Literal["errand", "day", "month"]
"""The month's limits are an administrator's, and the others the user's own."""


def in_dollars(amount: float) -> str:
    return f"${amount:,.{2 if amount >= 1 or round(amount, 2) == amount else 4}f}"


@dataclass(frozen=True)
class Spend:
    """In whole numbers, so that reserving and releasing leave nothing behind."""

    nanodollars: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    unpriced_tokens: int = 0
    model_calls: int = 0
    tool_calls: int = 0
    millis: int = 0

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))

    def __sub__(self, other: "Spend") -> "Spend":
        return self + Spend(*(-count for count in vars(other).values()))

    @property
    def measures(self) -> dict[Measure, float]:
        return {
            "dollars": self.nanodollars / NANO,
            "tokens": self.input_tokens + self.output_tokens,
            "model_calls": self.model_calls,
            "tool_calls": self.tool_calls,
            "seconds": self.millis / 1000,
        }


class Limits(Data):
    """Null is no limit."""

    model_config = ConfigDict(defer_build=False)  # FastAPI takes it as a body.

    dollars: float | None = Field(None, ge=0, le=1_000_000, allow_inf_nan=False)
    tokens: int | None = Field(None, ge=0, le=MAX_COUNT)
    model_calls: int | None = Field(None, ge=0, le=MAX_COUNT)
    tool_calls: int | None = Field(None, ge=0, le=MAX_COUNT)
    seconds: int | None = Field(None, ge=0, le=MAX_COUNT, description="Of work, not of waiting for an answer.")
    at_once: int | None = Field(None, ge=1, le=1_000, description="Model requests under way. The rest wait.")


DEFAULTS: dict[Period, Limits] = {
    "errand": Limits(dollars=10, tokens=4_000_000, model_calls=1_000, tool_calls=2_000, seconds=14_400, at_once=8),
    "day": Limits(dollars=50, tokens=50_000_000),
    "month": Limits(),
}
