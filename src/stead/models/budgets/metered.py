"""Models whose every request is reserved in a budget first, and settled after."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from stead.config.errors import SteadError
from stead.models.budgets.amounts import Spend
from stead.models.budgets.budget import Budget, Reservation, Spender
from stead.models.budgets.standing import OverLimitError
from stead.models.chat import ChatModel, Message, ModelTurn, ToolOffer, UnbilledError, capping_output_at
from stead.models.structured import MAX_OUTPUT_TOKENS, Filled, StructuredModel, Turn

LEAST_OUTPUT = 1_024
"""With less room than this an answer would often be cut off, and paid for all the same."""
PREAMBLE_TOKENS = 600
"""What a provider may add to a request, to tell the model how to call tools."""

Answer = TypeVar("Answer", ModelTurn, Filled)


def metered(model: ChatModel | StructuredModel, budget: Budget, spender: Spender) -> ChatModel | StructuredModel:
    return _Chat(model, budget, spender) if isinstance(model, ChatModel) else _Filling(model, budget, spender)


@dataclass(frozen=True)
class _Chat:
    model: ChatModel
    budget: Budget
    spender: Spender

    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> ModelTurn:
        most, read = self.budget.tariff.most_output, PREAMBLE_TOKENS + _most_tokens(system, messages, tools)
        reservation = await self.budget.reserve(self.spender, read, min(LEAST_OUTPUT, most), most)
        with capping_output_at(cap := reservation.spend.output_tokens):
            turn = await _paying(self.budget, reservation, lambda: self.model.request(system, messages, tools))
        if reservation.short and turn.output_tokens >= cap:  # Half an answer is not acted on.
            raise OverLimitError(reservation.short)
        if turn.fault:
            raise SteadError(turn.fault)
        return turn


@dataclass(frozen=True)
class _Filling:
    model: StructuredModel
    budget: Budget
    spender: Spender

    async def fill(self, turns: Sequence[Turn], schema: Mapping[str, Any]) -> Filled:
        reservation = await self.budget.reserve(self.spender, _most_tokens(turns), MAX_OUTPUT_TOKENS, MAX_OUTPUT_TOKENS)
        return await _paying(self.budget, reservation, lambda: self.model.fill(turns, schema), SteadError)


async def _paying(
    budget: Budget,
    reservation: Reservation,
    request: Callable[[], Awaitable[Answer]],
    unbilled: type[SteadError] = UnbilledError,
) -> Answer:
    """A request that timed out, broke off or was cancelled may have been billed in full."""
    spent = reservation.spend
    try:
        answer = await request()
        spent = _cost(budget, reservation.spend, answer)
    except unbilled:
        spent = Spend()
        raise
    finally:
        budget.settle(reservation, spent)
    return answer


def _cost(budget: Budget, reserved: Spend, answer: ModelTurn | Filled) -> Spend:
    if not answer.input_tokens:  # Some endpoints report no usage.
        return budget.tariff.request(reserved.input_tokens, min(_most_tokens(answer), reserved.output_tokens))
    cached = (answer.cached_tokens, answer.kept_tokens) if isinstance(answer, ModelTurn) else (0, 0)
    return budget.tariff.request(answer.input_tokens, answer.output_tokens, *cached)


def _most_tokens(*sent: object) -> int:
    """No token is shorter than a byte, and the names of the fields stand for the marks between messages."""
    return len(repr(sent).encode(errors="replace"))
