"""Tools that are added to the loop from outside, such as one that makes schedules."""

from typing import TYPE_CHECKING, Any, Protocol

from stead.agent.errands import Event
from stead.agent.transcript import Transcript
from stead.guard.questions import Asked
from stead.models.chat import ToolOffer

if TYPE_CHECKING:
    from stead.agent.loop import Loop

FOR_LATER = ("schedule", "watch", "follow_up")
"""Those that put work off. A reply may say that it is set up, though nothing has been written."""


class Extra(Protocol):
    @property
    def name(self) -> str: ...

    def offered(self, transcript: Transcript) -> list[ToolOffer]:
        """Nothing where it is of no use, since every offer costs tokens in every request."""
        ...

    async def use(self, arguments: dict[str, Any], transcript: Transcript, asked: Asked | None, loop: "Loop") -> Event:
        """`Returned`, or `Held` on a question. It is then called again with that question, and after any crash."""
        ...
