"""What schedules and watches share: an instruction that is kept for later, in a row that has a timer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Generic, Literal, Self, TypeVar

import sqlalchemy as sa

from stead.agent.errands import Errand, Options, checked_request
from stead.config.errors import BadInputError, NotFoundError
from stead.config.files import Data
from stead.config.texts import Language, Texts, language_of
from stead.config.whereabouts import Whereabouts
from stead.runtime.desk import Desk
from stead.runtime.timers import Timers
from stead.store.changes import Changes

MOST_ORDERS = 200
"""Of each kind, for one owner."""


class Order(Data):
    version: Literal[1] = 1
    id: str
    created: datetime
    instruction: str
    words: tuple[str, ...] | None = None
    """Where a model wrote the instruction: the user's own words, which alone the guard goes by."""
    origin: str = ""
    """That of the errand that made it."""
    paused: bool = False
    next: datetime | None = None
    last: str | None = None
    """The latest errand that it started."""

    @property
    def language(self) -> Language:
        return language_of(self.words[0] if self.words else self.instruction)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


R = TypeVar("R", bound=Order)


@dataclass(frozen=True)
class Orders(ABC, Generic[R]):
    desk: Desk

    kind: ClassVar[str]
    """Of its timers and changes, and the start of its errands' origin."""
    table: ClassVar[sa.Table]

    def all(self) -> list[R]:
        rows = self.desk.store.select(self.table, self.table.c.created, self.table.c.id)
        return [self.parsed(row.record) for row in rows]

    def find(self, id: str) -> R | None:
        rows = self.desk.store.select(self.table, id=id) if id.isalnum() else []
        return self.parsed(rows[0].record) if rows else None

    def get(self, id: str) -> R:
        if order := self.find(id):
            return order
        raise NotFoundError(f"There is no {self.kind} {id!r}. `stead {self.table.name} list` shows them.")

    def save(self, draft: R) -> R:
        """A draft that is saved twice is kept once."""
        store = self.desk.store
        with store.database.transaction():
            store.lock()
            if kept := self.find(draft.id):
                return kept
            if len(store.select(self.table, limit=MOST_ORDERS)) == MOST_ORDERS:
                raise BadInputError(Texts(__file__, draft.language)("too_many", most=MOST_ORDERS))
            store.insert(self.table, id=draft.id, created=draft.created, record={})
            return self.put(draft)

    def pause(self, id: str) -> R:
        with self.desk.store.database.transaction():
            self.desk.store.lock()
            return self.put(self.get(id).but(paused=True, next=None))

    def resume(self, id: str) -> R:
        with self.desk.store.database.transaction():
            self.desk.store.lock()
            order = self.get(id)
            return self.put(self._resumed(order).but(paused=False)) if order.paused else order

    def remove(self, id: str) -> R:
        """Errands that it has started go on."""
        with self.desk.store.database.transaction():
            self.desk.store.lock()
            order = self.put(self.get(id).but(next=None))
            self.desk.store.delete(self.table, id=id)
        return order

    def put(self, order: R, *, quietly: bool = False) -> R:
        """The row and its timer change together."""
        store = self.desk.store
        with store.database.transaction():
            store.update(self.table, {"record": order.model_dump(mode="json")}, id=order.id)
            if order.next:
                Timers(store).set(self.kind, order.id, order.next)
            else:
                Timers(store).clear(self.kind, order.id)
            if not quietly:
                Changes(store).note(self.kind, order.id)
        return order

    def start(self, order: R, key: str, material: str = "") -> Errand:
        """Once for each key. One that was made in a chat answers there."""
        options = Options(unattended=True, words=order.words, material=self.desk.around.secrets.hide(material))
        origin = order.origin if ":" in order.origin else f"{self.kind}:{order.id}"
        return self.desk.start(order.instruction, options, origin=origin, once=f"{self.kind} {order.id} {key}")

    def now(self) -> datetime:
        """By the clock that drives timers, which a sandbox's is not, and in the user's time zone."""
        return self.desk.service.clock().astimezone(self.desk.around.zone)

    def _checked(self, instruction: str) -> str:
        return checked_request(self.desk.around.secrets.hide(checked_request(instruction)))

    @abstractmethod
    def parsed(self, record: object) -> R: ...

    @abstractmethod
    def _resumed(self, order: R) -> R: ...


def service_warning(desk: Desk, language: Language) -> str:
    """Empty if `stead serve` is running."""
    return "" if Whereabouts.running(desk.home.machine.home) else Texts(__file__, language)("no_service")


def shown_time(moment: datetime, language: Language) -> str:
    texts = Texts(__file__, language)
    return texts("time", at=moment, weekday=texts("weekdays").split()[moment.weekday()])
