"""Errands and their events. The events are an errand's whole state, so any process can carry it on."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter
from sqlalchemy import Row, bindparam, select

from stead.config.errors import BadInputError
from stead.config.files import Data
from stead.guard.calls import Outcome
from stead.memory.items import Item
from stead.models.budgets.amounts import Measure
from stead.models.chat import ModelTurn, ToolCall
from stead.store import tables
from stead.store.changes import Changes
from stead.store.database import Store, new_id

MAX_REQUEST_CHARS = 20_000
Status = Literal["running", "waiting", "done", "failed", "cancelled"]


class Attachment(Data):
    id: str
    name: str
    type: str
    size: int
    path: str
    """Where connectors on this machine find it."""
    text: str = ""
    """How a text file begins."""


class Part(Data):
    """What a part of an errand was given."""

    number: int
    tools: tuple[str, ...]
    share: float
    """Of the errand's limits."""


class Options(Data):
    model: str | None = None
    """The model that was chosen for this errand alone."""
    dry_run: bool = False
    unattended: bool = False
    follows: str | None = None
    """The first errand of the conversation that this one continues."""
    words: tuple[str, ...] | None = None
    """Where Stead or a model wrote the request: the user's own words behind it, which alone the guard goes by."""
    material: str = ""
    """Others' text that comes with the request, such as what a watch saw. It is never taken for the user's."""
    files: tuple[Attachment, ...] = ()
    stream: bool = False
    """Someone is watching, so the model's text is passed on as it comes."""
    part: Part | None = None


@dataclass(frozen=True)
class Errand:
    id: str
    at: datetime
    request: str
    options: Options
    status: Status
    reply: str
    origin: str = ""
    """Where the request came from, and so where its reply goes: `web`, `schedule:ID`, a chat. Empty for a command."""
    parent: str | None = None
    """The errand that this one is a part of."""

    @property
    def whole(self) -> str:
        """The id under which the guard knows it. A part has no parts of its own."""
        return self.parent or self.id

    @property
    def said(self) -> str:
        """The request, if the user has just said it themselves."""
        return self.request if self.options.words is None and not self.options.unattended else ""


class Picked(Data):
    """A skill was chosen, and its steps take the turns from here on."""

    kind: Literal["picked"] = "picked"
    skill: str | None
    arguments: dict[str, str]
    versions: dict[str, str] = {}
    """The hash of the skill and of each that it runs, by name. The errand keeps to them."""
    by: Literal["small model", "model", "user"] = "small model"
    final: bool = False
    """The model that called it has left the reply to it."""
    input_tokens: int = 0
    output_tokens: int = 0


class Wrote(Data):
    """The model's text for a skill's step."""

    kind: Literal["wrote"] = "wrote"
    key: str
    text: str
    input_tokens: int = 0
    output_tokens: int = 0


class Ended(Data):
    """A skill that the model called is over, and this is the call's outcome."""

    kind: Literal["ended"] = "ended"
    outcome: Outcome


class Opened(Data):
    """The next call has a skill's instructions for its outcome."""

    kind: Literal["opened"] = "opened"
    skill: str
    hash: str
    tools: tuple[str, ...]
    text: str


class Turned(Data):
    kind: Literal["turn"] = "turn"
    turn: ModelTurn
    approve: bool = False


class Held(Data):
    """The next call waits on a question."""

    kind: Literal["held"] = "held"
    question: str


class Returned(Data):
    """The next call has its outcome. A turn's calls are made in order."""

    kind: Literal["returned"] = "returned"
    outcome: Outcome
    typed: str = ""
    """What the user typed in answer, which counts as their own words."""


class Recalled(Data):
    """What memory gave, as it was shown: before the first turn, or as the outcome of the next call."""

    kind: Literal["recalled"] = "recalled"
    items: tuple[Item, ...] = ()
    conversation: tuple[Item, ...] = ()
    searched: bool = False

    def without(self, ids: set[str]) -> "Recalled":
        items, said = (tuple(item for item in part if item.id not in ids) for part in (self.items, self.conversation))
        return Recalled(items=items, conversation=said, searched=self.searched)


class Corrected(Data):
    """A reply was held back, and the model was told why."""

    kind: Literal["corrected"] = "corrected"
    text: str


class Resumed(Data):
    """The caps on steps and tokens count from here."""

    kind: Literal["resumed"] = "resumed"


class Delayed(Data):
    """It was taken up long after it was asked for, so nothing is sent until the user has been asked again."""

    kind: Literal["delayed"] = "delayed"


class Paused(Data):
    """It has come to a limit, and waits on a question."""

    kind: Literal["paused"] = "paused"
    question: str
    scope: str
    measure: Measure
    more: float | None
    """What a yes raises the limit to."""


class Unpaused(Data):
    kind: Literal["unpaused"] = "unpaused"


class Relayed(Data):
    """What one of its parts has just done, for those who follow the errand."""

    kind: Literal["relayed"] = "relayed"
    part: int
    calls: tuple[ToolCall, ...] = ()
    news: str = ""


Event = Annotated[
    Picked
    | Wrote
    | Ended
    | Opened
    | Turned
    | Held
    | Returned
    | Recalled
    | Corrected
    | Resumed
    | Delayed
    | Relayed
    | Paused
    | Unpaused,
    Field(discriminator="kind"),
]
_EVENT: TypeAdapter[Event] = TypeAdapter(Event)
_EVENTS = (
    select(tables.events.c.event)
    .filter_by(owner=bindparam("owner"), errand=bindparam("errand"))
    .where(tables.events.c.number > bindparam("after"))
    .order_by(tables.events.c.number)
)


class Errands:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(
        self,
        request: str,
        at: datetime,
        options: Options | None = None,
        *,
        id: str = "",
        origin: str = "",
        parent: str | None = None,
    ) -> Errand:
        request = checked_request(request)
        errand = Errand(id or new_id("e"), at, request, options or Options(), "running", "", origin, parent)
        row = vars(errand) | {"options": errand.options.model_dump(mode="json"), "created": datetime.now(UTC)}
        with self._store.database.transaction():
            self._store.insert(tables.errands, **row)
            Changes(self._store).note("errand", errand.id)
        return errand

    def get(self, id: str) -> Errand | None:
        return next(map(_errand, self._store.select(tables.errands, id=id)), None)

    def latest(self, limit: int | None = None, *, parent: str | None = None, **where: str) -> list[Errand]:
        """`where` may give a status or an origin."""
        newest = tables.errands.c.created.desc()
        return list(map(_errand, self._store.select(tables.errands, newest, limit=limit, parent=parent, **where)))

    def root_of(self, errand: Errand) -> Errand:
        parent = self.get(errand.parent) if errand.parent else None
        return self.root_of(parent) if parent else errand

    def family_of(self, errand: Errand) -> list[Errand]:
        """The errand, and then its parts."""
        return [errand, *(each for part in self.latest(parent=errand.id)[::-1] for each in self.family_of(part))]

    def set_options(self, id: str, options: Options) -> None:
        self._store.update(tables.errands, {"options": options.model_dump(mode="json")}, id=id)

    def age(self, id: str) -> timedelta:
        """By the real clock, even in a sandbox."""
        created: datetime = self._store.select(tables.errands, id=id)[0].created
        return datetime.now(UTC) - created

    def mark(self, id: str, status: Status, reply: str = "") -> None:
        with self._store.database.transaction():
            self._store.lock()
            self._store.update(tables.errands, {"status": status, "reply": reply}, id=id)
            Changes(self._store).note("errand", id)

    def events(self, id: str, after: int = 0) -> list[Event]:
        """They are numbered from 1."""
        with self._store.database.reading() as connection:
            stored = connection.scalars(_EVENTS, {"owner": self._store.owner, "errand": id, "after": after})
            return list(map(_EVENT.validate_python, stored))

    def append(self, id: str, event: Event) -> None:
        self._store.append(tables.events, id, event=event.model_dump(mode="json"))


def checked_request(request: str) -> str:
    request = request.strip().encode(errors="replace").decode()
    if not request:
        raise BadInputError("The request is empty. Say what you would like done.")
    if len(request) > MAX_REQUEST_CHARS:
        raise BadInputError(f"A request may have up to {MAX_REQUEST_CHARS:,} characters.")
    return request


def _errand(row: Row[Any]) -> Errand:
    options = Options.model_validate(row.options)
    return Errand(row.id, row.at, row.request, options, row.status, row.reply, row.origin, row.parent)
