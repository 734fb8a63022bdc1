"""What a chat platform has to do for Stead. Who may speak, and what is said where and when, is none of its business."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from stead.config.errors import SteadError


class RefusedError(SteadError):
    """The platform said no, and would again."""


class UnreachableError(SteadError):
    """Trying again cannot deliver it twice. After any error but these three, it may have arrived."""


class RateLimitedError(SteadError):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"The platform asks for a pause of {seconds:g} seconds.")
        self.seconds = seconds


@dataclass(frozen=True)
class Limits:
    text: int = 4_000
    """In one message, counted in UTF-16 units."""
    label: int = 40
    gap: float = 1.0
    """Seconds between two messages to one chat."""


@dataclass(frozen=True)
class Bot:
    id: str
    name: str


@dataclass(frozen=True)
class Place:
    chat: str
    thread: str = ""


@dataclass(frozen=True)
class File:
    handle: str
    """Whatever `fetch` needs."""
    name: str
    size: int = 0
    """0 where the platform does not say."""


@dataclass(frozen=True)
class Said:
    """A message to the bot: in a direct chat, or in a group with the bot named."""

    id: str
    """The same when it is delivered again, and never that of another event."""
    person: str
    """The platform's id of the sender. Never a name that they can choose."""
    place: Place
    text: str
    """Only what they wrote themselves."""
    at: datetime | None = None
    group: bool = False
    quoted: str = ""
    """What they forwarded or quoted."""
    reply_to: str = ""
    """The id of the message that it answers, of the kind that `send` gives."""
    files: tuple[File, ...] = ()


@dataclass(frozen=True)
class Pressed:
    id: str
    person: str
    button: str
    at: datetime | None = None


@dataclass(frozen=True)
class Button:
    id: str
    """Up to 32 ASCII characters."""
    label: str


Event = Said | Pressed
Handler = Callable[[Event], Awaitable[bool]]
"""Says whether the person is paired. When it returns, the event is stored and may be acknowledged."""
Rows = Sequence[Sequence[Button]]


class Channel(ABC):
    """All text that it is given is plain, and must trigger no markup, mention or link preview."""

    secrets: ClassVar[tuple[str, ...]] = ()
    """The names of the values that an administrator has to give."""
    public_address: ClassVar[str] = ""
    limits: ClassVar[Limits] = Limits()

    def __init__(self, values: Mapping[str, str], address: str) -> None:
        self.values, self.address = values, address

    @abstractmethod
    def open(self) -> AbstractAsyncContextManager[Bot]:
        """Check the secrets. The other methods are called only inside it."""

    @abstractmethod
    async def receive(self, handle: Handler) -> None:
        """Until cancelled. If it returns or raises, the channel is opened anew."""

    @abstractmethod
    async def send(self, to: Place, text: str, key: str) -> str:
        """Gives the message's id. `key` is the same at each try, for a platform that can drop repeats."""

    @abstractmethod
    async def ask(self, to: Place, text: str, buttons: Rows, key: str) -> str:
        """As `send`, with rows of buttons."""

    @abstractmethod
    async def close(self, to: Place, message: str, text: str) -> None:
        """Give a question's message this text, and no buttons."""

    async def fetch(self, file: File) -> bytes:
        raise RefusedError("This channel takes no files.")

    async def quoted(self, said: Said) -> str:
        """For a platform where that takes a request of its own, which is not made for a stranger."""
        return said.quoted
