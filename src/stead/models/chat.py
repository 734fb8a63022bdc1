"""A conversation with a model that calls tools, in forms that belong to no provider and can be stored."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from pydantic import Field, JsonValue

from stead.config.errors import SteadError
from stead.config.files import Data

_output_cap: ContextVar[int | None] = ContextVar("output_cap", default=None)
output_cap = _output_cap.get


@contextmanager
def capping_output_at(tokens: int) -> Iterator[None]:
    token = _output_cap.set(tokens)
    try:
        yield
    finally:
        _output_cap.reset(token)


class UnbilledError(SteadError):
    """A request was turned away or never arrived, so it cost nothing."""


@dataclass(frozen=True)
class ToolOffer:
    name: str
    description: str
    schema: Mapping[str, Any]


class ToolCall(Data):
    id: str
    name: str
    arguments: JsonValue
    """An object, unless the model wrote something malformed."""


class ModelTurn(Data):
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    """Those of the input that the provider had kept, and charges less for."""
    kept_tokens: int = Field(0, exclude=True, repr=False)
    """Those of the input that the provider has just put in its cache, and may charge more for."""
    fault: str = Field("", exclude=True, repr=False)
    """Why it is not a whole answer. Such a turn is paid for, and is neither used nor stored."""
    native: JsonValue = None
    """The provider's own form, which has to go back unchanged where it holds signed reasoning."""


@dataclass(frozen=True)
class UserTurn:
    text: str


@dataclass(frozen=True)
class ToolTurn:
    call: ToolCall
    text: str


Message = UserTurn | ModelTurn | ToolTurn


@runtime_checkable
class ChatModel(Protocol):
    async def request(self, system: str, messages: Sequence[Message], tools: Sequence[ToolOffer]) -> ModelTurn:
        """The model's next turn. Any failure is a `SteadError`."""
        ...
