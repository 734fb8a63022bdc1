"""One thing remembered, with where it came from and who wrote it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Row

from stead.connectors.policy import BOUNDARIES, Boundary

MAX_TEXT_CHARS = 100_000
YEARS = range(1900, 2200)

Kind = Literal["fact", "errand", "conversation", "synced"]
"""A fact is about the user or someone they know: profile, preferences, people."""
Author = Literal["user", "agent", "other"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: str
    text: str
    kind: Kind
    author: Author
    source: str
    """`user`, `errand`, `file:NAME` or `app:CONNECTOR`."""
    at: datetime | None = None
    mark: Boundary = "free"
    speaker: str = ""
    thread: str | None = None
    errand: str | None = None
    """The errand in which it was said or found."""
    topic: str | None = None
    """What a fact settles, such as where the user lives. A newer fact on the same topic replaces it."""
    replaced_by: str | None = None
    details: dict[str, Any] = field(default_factory=dict)
    """`label` says what it is, such as `saved post`; `entity` is what its app said of it."""

    @classmethod
    def of(cls, row: Row[Any]) -> "Item":
        values = row._mapping
        return cls(**{name: values[name] for name in cls.__slots__})

    def as_row(self) -> dict[str, Any]:
        row = {name: getattr(self, name) for name in self.__slots__}
        return row | {"text": storable(self.text), "speaker": storable(self.speaker)}

    @property
    def label(self) -> str:
        return str(self.details.get("label", ""))

    @property
    def is_told(self) -> bool:
        """Whether the user said it to be kept in mind, and not only to have something done or answered."""
        return self.author == "user" and (self.kind == "fact" or bool(self.details.get("told")))

    @property
    def url(self) -> str:
        return str(self.details.get("url", ""))

    @property
    def apps(self) -> list[str]:
        """The connectors that its text may come from."""
        return [self.connector] if self.connector else list(self.details.get("apps", ()))

    @property
    def connector(self) -> str | None:
        return self.source.removeprefix("app:") if self.source.startswith("app:") else None


def storable(text: str) -> str:
    """PostgreSQL's text refuses NUL, and neither database takes half a surrogate pair."""
    return text.replace("\0", "\ufffd").encode(errors="replace").decode()


def strictest(*marks: Boundary) -> Boundary:
    return max(marks, key=BOUNDARIES.index, default="free")
