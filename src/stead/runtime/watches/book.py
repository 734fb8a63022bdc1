"""An owner's watches, with their webhooks and follow-ups."""

from datetime import datetime, timedelta
from typing import Literal

from stead.config.errors import BadInputError
from stead.config.texts import Texts
from stead.guard.journal import Entry, Journal
from stead.guard.words.tokens import contains, key_of
from stead.runtime.schedules.orders import Order, Orders
from stead.runtime.schedules.reading import read_deadline
from stead.runtime.watches.sources import Awaited, Polled, Seen, Source, SourceError, Webhook
from stead.runtime.watches.vetting import vet
from stead.store import tables
from stead.store.database import new_id

USUAL_MINUTES = {"app": 10, "feed": 30, "page": 30, "log": 1}
MOST_MINUTES = 7 * 24 * 60
MAX_MATERIAL_CHARS = 12_000


class Watch(Order):
    source: Source
    minutes: int = 0
    """Between looks."""
    seen: Seen | None = None
    """None until the first look has taken a baseline."""
    looks: int = 0
    checked: datetime | None = None
    failures: int = 0
    trouble: str = ""
    held: tuple[str, ...] = ()
    """Changes that wait, because it has started as many errands as it may for now."""
    started: tuple[datetime, ...] = ()
    """When it started the errands of the last day."""
    outcome: Literal["", "answered", "reminded", "asked"] = ""
    """How a follow-up ended."""

    @property
    def state(self) -> str:
        """`on`, `paused`, `failing`, `capped`, or a follow-up's outcome."""
        if self.outcome or self.paused:
            return self.outcome or "paused"
        return "failing" if self.failures else "capped" if self.held else "on"

    @property
    def texts(self) -> Texts:
        return Texts(__file__, self.language)

    def explain(self, error: SourceError) -> str:
        return self.texts(error.cause, detail=error.detail)

    def started_within(self, length: timedelta, now: datetime) -> tuple[datetime, ...]:
        return tuple(at for at in self.started if now - at < length)


class Watches(Orders[Watch]):
    kind, table = "watch", tables.watches

    def draft(self, source: Polled | Webhook, instruction: str, minutes: int | None = None) -> Watch:
        """Checked, and not yet saved. Nothing is read."""
        watch = self._new(source, instruction)
        if isinstance(source, Webhook):
            return watch
        if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
            raise BadInputError(watch.texts("bad_step"))
        try:
            vet(source, self.desk)
        except SourceError as error:
            raise BadInputError(watch.explain(error)) from None
        return watch.but(minutes=minutes or USUAL_MINUTES[source.kind], next=watch.created)

    def add(self, source: Polled, instruction: str, minutes: int | None = None) -> Watch:
        """Its first look, which only takes a baseline, is due at once."""
        return self.save(self.draft(source, instruction, minutes))

    def draft_follow_up(self, errand: str, by: str, instruction: str, who: str = "") -> Watch:
        """`who` narrows it to some of those whom the errand wrote to."""
        deadline = read_deadline(by, self.now())
        reached = {to.id: to.label for entry in self.sent_by(errand) for to in entry.write.targets}
        named = {
            id: label for id, label in reached.items() if not who or contains(key_of(f"{label} {id}"), key_of(who))
        }
        watch = self._new(Awaited(errand=errand, who=named, deadline=deadline), instruction)
        if not named:
            raise BadInputError(watch.texts("not_sent_to" if reached else "nothing_sent", detail=who))
        return watch.but(next=deadline)

    def sent_by(self, errand: str) -> list[Entry]:
        """The messages of an errand and its parts, but for those that were taken back."""
        done = [entry for entry in Journal(self.desk.store).of(self.desk.errand(errand).id) if entry.status == "done"]
        undone = {entry.write.undoes for entry in done}
        return [entry for entry in done if entry.write.addressed and entry.number not in undone]

    def set_off(self, watch: Watch, key: str, news: str) -> Watch:
        """Start its errand, once for the key. The caller stores the result in the same transaction."""
        now, is_long = self.desk.service.clock(), len(news) > MAX_MATERIAL_CHARS
        lead = watch.texts("source", kind=watch.source.kind, detail=watch.source)
        material = f"{lead}\n{news[:MAX_MATERIAL_CHARS]}\n{watch.texts('cut') if is_long else ''}"
        errand = self.start(watch, key, material.strip().encode(errors="replace").decode())
        return watch.but(last=errand.id, started=(*watch.started_within(timedelta(days=1), now), now))

    def _new(self, source: Polled | Webhook | Awaited, instruction: str) -> Watch:
        now = self.desk.service.clock()
        return Watch(id=new_id("w"), created=now, instruction=self._checked(instruction), source=source)

    def parsed(self, record: object) -> Watch:
        return Watch.model_validate(record)

    def _resumed(self, order: Watch) -> Watch:
        """What changed in the meantime is passed over."""
        if isinstance(order.source, Awaited):
            return order.but(next=None if order.outcome else order.source.deadline)
        if isinstance(order.source, Webhook):
            return order
        return order.but(next=self.desk.service.clock(), seen=None, held=(), looks=order.looks + 1)
