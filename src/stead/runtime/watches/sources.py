"""What a watch can look at, and what one look gives."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from stead.config.errors import BadInputError
from stead.config.files import Data

MOST_KEPT = 5_000
"""Things that a watch remembers having seen."""

Address = Annotated[str, Field(max_length=2_000)]
Name = Annotated[str, Field(min_length=1, max_length=200)]

Seen = dict[str, Any]
"""What a source keeps from one look for the next."""


class App(Data):
    kind: Literal["app"] = "app"
    connector: Name
    tool: Name
    arguments: dict[str, Any] = {}

    def __str__(self) -> str:
        return f"{self.connector}__{self.tool} {self.arguments or ''}".strip()


class Feed(Data):
    kind: Literal["feed"] = "feed"
    url: Address

    def __str__(self) -> str:
        return self.url


class Page(Data):
    kind: Literal["page"] = "page"
    url: Address
    selector: str = Field("", max_length=500)

    def __str__(self) -> str:
        return f"{self.url} {self.selector}".strip()


class Log(Data):
    kind: Literal["log"] = "log"
    path: Address
    pattern: str = Field("", max_length=500)

    def __str__(self) -> str:
        return f"{self.path} {self.pattern}".strip()


class Webhook(Data):
    kind: Literal["webhook"] = "webhook"

    def __str__(self) -> str:
        return "POST /hooks/…"


class Awaited(Data):
    """A follow-up: the answer to what an errand sent."""

    kind: Literal["follow-up"] = "follow-up"
    errand: str
    who: dict[str, str]
    """The labels of those whose answer is awaited, by their ids."""
    deadline: datetime

    def __str__(self) -> str:
        return ", ".join(self.who.values())


Polled = App | Feed | Page | Log
Source = Annotated[Polled | Webhook | Awaited, Field(discriminator="kind")]


@dataclass(frozen=True)
class Look:
    seen: Seen
    news: list[str] = field(default_factory=list)


class SourceError(BadInputError):
    """A source cannot be read. It carries the key of a text, since only its watch knows the user's language."""

    def __init__(self, cause: str, detail: object = "") -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause, self.detail = cause, str(detail)[:300]
