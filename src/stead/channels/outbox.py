"""What is to be said in a chat, and what has been. A button is only a pointer to a row here, which is one owner's."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa

from stead.channels.interface import Button, Limits, Place
from stead.channels.splitting import shortened, split
from stead.config.files import Data
from stead.config.texts import Language, Texts
from stead.store import tables
from stead.store.database import Store, id_for, new_id

NOTE_CHARS = 120
_ROOM_FOR_NOTE = 2 * NOTE_CHARS + 2
_TABLE = tables.outbox

State = Literal["queued", "sending", "sent", "closing", "dropped"]
Deed = Literal["choose", "always", "edit", "keep", "cancel", "accept", "dismiss", "share", "repeat"]


class Action(Data):
    label: str
    deed: Deed
    value: str = ""


class Content(Data):
    version: Literal[1] = 1
    to: Place
    text: str
    language: Language
    public: bool = False
    """Whether it goes to a group, where no trouble is ever reported."""
    actions: tuple[tuple[Action, ...], ...] = ()
    """Rows of buttons."""
    edited: str | None = None
    """The user's text, which a choice here sends in place of the question's."""
    note: str = ""
    """What became of it, shown in place of the buttons."""

    @property
    def texts(self) -> Texts:
        return Texts(__file__, self.language)

    def but(self, **changes: object) -> "Content":
        return self.model_copy(update=changes)


@dataclass(frozen=True)
class Letter:
    """One message."""

    owner: str
    channel: str
    id: str
    number: int
    due: datetime
    state: State
    about: str
    """`KIND:ID` of what its buttons settle."""
    live: bool
    """Whether that is still to be settled."""
    content: Content
    message: str | None

    @classmethod
    def of(cls, row: sa.Row[Any]) -> "Letter":
        return cls(**{**row._mapping, "content": Content.model_validate(row.content)})

    @property
    def kind(self) -> str:
        return self.about.partition(":")[0]

    @property
    def subject(self) -> str:
        return self.about.partition(":")[2]

    @property
    def actions(self) -> dict[str, Action]:
        """By the button's id."""
        rows = enumerate(self.content.actions)
        return {f"{self.id}.{y}.{x}": action for y, row in rows for x, action in enumerate(row)}

    def buttons(self, limits: Limits) -> list[list[Button]]:
        ids = iter(self.actions)
        return [[Button(next(ids), shortened(a.label, limits.label)) for a in row] for row in self.content.actions]


@dataclass(frozen=True)
class Outbox:
    store: Store
    channel: str
    limits: Limits

    def add(self, content: Content, due: datetime, *, about: str = "", once: str = "") -> None:
        """A long text becomes several letters, and the last has the buttons."""
        parts, key = split(content.text, self.limits.text - _ROOM_FOR_NOTE), once or new_id("")
        with self.store.database.transaction() as connection:
            self.store.lock()
            if self.find(id=id_for("l", f"{key} 1")):
                return
            last = connection.scalar(sa.select(sa.func.max(_TABLE.c.number)).filter_by(owner=self.store.owner)) or 0
            for number, part in enumerate(parts, 1):
                own = (content if number == len(parts) else content.but(actions=(), edited=None)).but(text=part)
                row = {"id": id_for("l", f"{key} {number}"), "number": last + number, "due": due, "state": "queued"}
                row |= {"about": about, "live": bool(about), "content": own.model_dump(mode="json")}
                self.store.insert(_TABLE, channel=self.channel, **row)

    def all(self, **where: Any) -> list[Letter]:
        return list(map(Letter.of, self.store.select(_TABLE, _TABLE.c.number, channel=self.channel, **where)))

    def find(self, **where: Any) -> Letter | None:
        return next(iter(self.all(**where)), None)

    def change(self, letter: Letter, **values: Any) -> bool:
        """Only if its state is still the one that was read."""
        return self.store.update(_TABLE, values, channel=self.channel, id=letter.id, state=letter.state) > 0

    def close(self, about: str, note: str, /, **values: object) -> None:
        """What has not gone yet never goes, and what has loses its buttons. `note` is a key of the texts."""
        with self.store.database.transaction():
            self.store.lock()
            for letter in self.all(live=True, about=about):
                content = letter.content.but(note=shortened(letter.content.texts(note, **values), NOTE_CHARS))
                after = {"queued": "dropped", "sent": "closing" if content.actions else "sent"}
                state = after.get(letter.state, letter.state)
                self.change(letter, live=False, state=state, content=content.model_dump(mode="json"))

    def delivered(self, letter: Letter, message: str, now: datetime) -> None:
        """It may have been settled while it was on its way."""
        with self.store.database.transaction():
            self.store.lock()
            if latest := self.find(id=letter.id):
                state = "closing" if latest.content.actions and not latest.live else "sent"
                self.change(latest, state=state, message=message, due=now)

    def put_back(self, letter: Letter) -> None:
        """For another try, unless it has been settled in the meantime."""
        with self.store.database.transaction():
            self.store.lock()
            if latest := self.find(id=letter.id, state="sending"):
                self.change(latest, state="dropped" if latest.content.note else "queued")

    def doubt(self, letter: Letter, now: datetime) -> None:
        """It may have arrived, so it goes again only if the user asks."""
        with self.store.database.transaction():
            if self.change(letter, state="dropped") and letter.kind != "doubt" and not letter.content.public:
                texts = letter.content.texts
                again = ((Action(label=texts("send_again"), deed="repeat"),),)
                notice = Content(to=letter.content.to, text=texts("doubt"), language=texts.language, actions=again)
                self.add(notice, now, about=f"doubt:{letter.id}")
