"""What a model's tokens cost: by the user's own price, or by the table that comes with genai-prices."""

from dataclasses import dataclass
from functools import lru_cache, partial
from math import ceil
from typing import Protocol

from stead.config.settings import Settings
from stead.models.budgets.amounts import NANO, Spend

UNPRICED_TOKENS_A_DOLLAR = 50_000
"""Where a limit is in dollars alone. It is dearer than most models, so that the limit errs on the safe side."""


class Price(Protocol):
    def __call__(self, read: int, written: int, cached: int = 0, kept: int = 0, /) -> float:
        """Dollars for one request. The tokens taken from the cache, and those kept in it, are among those read."""
        ...


@lru_cache(maxsize=64)
def price_of(model: str, base_url: str | None) -> Price | None:
    """Nothing is fetched."""
    from genai_prices import Usage, calc_price

    provider, _, name = model.partition(":")

    def price(read: int, written: int, cached: int = 0, kept: int = 0, /) -> float:
        cached = min(cached, read)
        kept = min(kept, read - cached)
        usage = Usage(input_tokens=read, output_tokens=written, cache_read_tokens=cached, cache_write_tokens=kept)
        if base_url:
            return float(calc_price(usage, model, provider_api_url=base_url).total_price)
        return float(calc_price(usage, name, provider_id=provider).total_price)

    try:
        price(1, 1)
    except LookupError:
        return None
    return price


@dataclass(frozen=True)
class Tariff:
    """The terms on which one model is used."""

    model: str = "unnamed"
    base_url: str | None = None
    own_price: tuple[float, float] | None = None
    most_output: int = 8_192
    timeout: float = 300

    @classmethod
    def of(cls, settings: Settings) -> "Tariff":
        own = settings.prices.get(settings.model, (0, 0) if settings.model.partition(":")[0] == "local" else None)
        return cls(settings.model, settings.base_url, own, settings.max_output_tokens, settings.model_timeout)

    def request(self, read: int, written: int, cached: int = 0, kept: int = 0) -> Spend:
        spend = partial(Spend, input_tokens=read, output_tokens=written, model_calls=1)
        if self.own_price:
            return spend(nanodollars=ceil((read * self.own_price[0] + written * self.own_price[1]) * (NANO // 10**6)))
        if (self.base_url or ":" in self.model) and (price := price_of(self.model, self.base_url)):
            return spend(nanodollars=round(price(read, written, cached, kept) * NANO))
        return spend(unpriced_tokens=read + written)
