"""What the finders look at, in the same form whatever the app."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from stead.agent.errands import Errand
from stead.config.texts import Texts
from stead.connectors.entities import Entity
from stead.runtime.suggestions.cues import topic_of
from stead.runtime.suggestions.records import Evidence, Need

BACK = timedelta(days=14)
AHEAD = timedelta(days=7)
QUOTE_CHARS, NAME_CHARS = 300, 80


def short(text: str, most: int = NAME_CHARS) -> str:
    """On one line."""
    line = " ".join(text.split()).encode(errors="replace").decode()
    return line if len(line) <= most else line[: most - 1] + "…"


@dataclass(frozen=True, kw_only=True)
class Letter:
    """A mail or a direct message."""

    source: str
    id: str
    at: datetime
    thread: str
    text: str
    subject: str = ""
    mine: bool
    sender: str
    to: tuple[str, ...]
    who: str
    """The other person, as they are shown."""
    known: bool = True
    """The user has written to the sender, or has them in a directory."""

    @property
    def topic(self) -> set[str]:
        return topic_of(f"{self.subject}, {self.text}")

    def evidence(self, quote: str) -> Evidence:
        shown = {"who": short(self.who), "subject": short(self.subject), "quote": short(quote, QUOTE_CHARS)}
        return Evidence(source=self.source, id=self.id, at=self.at, **shown)


@dataclass
class Scene:
    now: datetime
    texts: Texts
    letters: list[Letter] = field(default_factory=list)
    """Oldest first."""
    events: list[Entity] = field(default_factory=list)
    errands: list[Errand] = field(default_factory=list)
    scheduled: list[str] = field(default_factory=list)
    """The requests that have a schedule."""
    addresses: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    """The user's own."""
    unread: dict[str, str] = field(default_factory=dict)
    """The connectors, and the chats as `connector/person`, that could not be read, and why."""

    def is_blind_to(self, need: Need) -> bool:
        return any({source, f"{source}/{need.party}"} & self.unread.keys() for source in need.sources)

    def after(self, letter: Letter) -> Iterator[Letter]:
        return (other for other in self.letters[self.letters.index(letter) + 1 :])
