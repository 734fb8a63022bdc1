"""A model that answers a conversation with one JSON object of a given shape."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

MAX_OUTPUT_TOKENS = 1500


@dataclass(frozen=True)
class Turn:
    role: Literal["system", "user", "assistant"]
    text: str
    stable: bool = False
    """Whether this turn opens many conversations unchanged, so that a model may keep its reading of it."""


@dataclass(frozen=True)
class Filled:
    value: dict[str, Any]
    input_tokens: int
    output_tokens: int


class StructuredModel(Protocol):
    async def fill(self, turns: Sequence[Turn], schema: Mapping[str, Any]) -> Filled:
        """The assistant's next turn, as an object that fits the JSON `schema`."""
        ...
