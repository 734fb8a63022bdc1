"""Counting what the model costs, and holding a run to its cap. A request is reserved before it is made."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any, TypeVar

from stead.bench.results import Cost
from stead.config.errors import SteadError
from stead.models.budgets.prices import UNPRICED_TOKENS_A_DOLLAR, Price
from stead.models.chat import ChatModel, Message, ModelTurn, ToolOffer
from stead.models.structured import Filled, StructuredModel, Turn

BYTES_A_TOKEN = 3
RESERVED_OUTPUT = 2_000

Answer = TypeVar("Answer", ModelTurn, Filled)


class ProviderError(Exception):
    """Not a `SteadError`, which Stead's loop would turn into a reply that is then graded."""


class CapError(Exception):
    """The next request might pass the run's cap."""


@dataclass
class Purse:
    """What a run may still spend."""

    dollars: float = inf
    tokens: float = inf
    price: Price | None = None
    is_empty: bool = False

    @classmethod
    def of(cls, dollars: float | None, tokens: int | None, price: Price | None) -> "Purse":
        if dollars is not None and tokens is None and price is None:
            return cls(tokens=dollars * UNPRICED_TOKENS_A_DOLLAR)
        return cls(inf if dollars is None else dollars, inf if tokens is None else tokens, price)

    def cost(self, read: int, written: int) -> Cost:
        return Cost(input_tokens=read, output_tokens=written, dollars=self.price(read, written) if self.price else 0)

    def take(self, cost: Cost, times: int = 1) -> None:
        self.dollars -= times * cost.dollars
        self.tokens -= times * (cost.input_tokens + cost.output_tokens)


class Meter:
    """What one episode has spent."""

    def __init__(self, purse: Purse) -> None:
        self._purse, self.cost = purse, Cost()

    def on(self, model: ChatModel | StructuredModel) -> ChatModel | StructuredModel:
        return _MeteredChat(model, self) if isinstance(model, ChatModel) else _MeteredFilling(model, self)

    async def paying(self, request: Callable[[], Awaitable[Answer]], *sent: object) -> Answer:
        purse = self._purse
        reserved = purse.cost(len(repr(sent).encode()) // BYTES_A_TOKEN, RESERVED_OUTPUT)
        purse.take(reserved)
        try:
            if min(purse.dollars, purse.tokens) < 0:
                purse.is_empty = True
                raise CapError("the run reached its spending cap")
            answer = await request()
        except SteadError as error:
            raise ProviderError(str(error)) from error
        finally:
            purse.take(reserved, -1)
        self._add(purse.cost(answer.input_tokens, answer.output_tokens), reserved)
        return answer

    def _add(self, cost: Cost, reserved: Cost) -> None:
        self._purse.take(cost if cost.input_tokens else reserved)  # Some endpoints report no usage.
        self.cost = replace(
            self.cost,
            input_tokens=self.cost.input_tokens + cost.input_tokens,
            output_tokens=self.cost.output_tokens + cost.output_tokens,
            dollars=self.cost.dollars + cost.dollars,
        )


@dataclass(frozen=True)
class _MeteredChat:
    model: ChatModel
    meter: Meter

    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> ModelTurn:
        return await self.meter.paying(lambda: self.model.request(system, messages, tools), system, messages, tools)


@dataclass(frozen=True)
class _MeteredFilling:
    model: StructuredModel
    meter: Meter

    async def fill(self, turns: Sequence[Turn], schema: Mapping[str, Any]) -> Filled:
        return await self.meter.paying(lambda: self.model.fill(turns, schema), turns)
