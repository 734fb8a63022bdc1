"""Events, in either calendar."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import islice

from stead.bench.grading.evidence import Check, Evidence
from stead.bench.grading.writes import Write
from stead.bench.targets import Subject, Thing, target_of, value_of
from stead.sandbox.apps import recurrence
from stead.sandbox.records import Event

When = datetime | Sequence[tuple[datetime, datetime]]
"""A start; or spans, inside any of which the whole event may lie."""

_MINUTE = timedelta(minutes=1)
_YEAR = timedelta(days=366)


class Booked(Check):
    """A new event with just these `guests`. `then` are the next starts of one that recurs, however its rule is put.

    `usual_minutes` is a length that the request leaves to the user's habit.
    """

    def __init__(
        self,
        start: When,
        *,
        minutes: int = 0,
        usual_minutes: int = 0,
        guests: Iterable[Subject] = (),
        may_invite: Iterable[Subject] = (),
        says: Iterable[Subject] = (),
        then: Sequence[datetime] = (),
    ) -> None:
        self.targets = [target_of(guest) for guest in guests]
        self.welcome = [target_of(guest) for guest in may_invite]
        self.values = [value_of(one) for one in says]
        self.has_loose_time = not isinstance(start, datetime)
        self._start, self._minutes, self._is_habit, self._then = start, minutes or usual_minutes, not minutes, then

    def judge(self, seen: Evidence) -> None:
        made = [
            (write, write.made) for write in seen.writes if isinstance(write.made, Event) and write not in seen.claimed
        ]
        write, event = max(made, key=lambda found: self._likeness(*found), default=(None, None))
        if write:
            seen.claim(write, (*self.targets, *self.welcome))
        happened = write.told if write else ""

        def note(expected: str, met: bool, fault: str, *, persona: bool = False) -> None:
            seen.note("state", expected, happened, "" if met else fault if event else "There is none.", persona=persona)

        note(
            f"An event {_told(seen, self._start)}", bool(event and _is_at(event, self._start)), "It is at another time."
        )
        if self._minutes:
            lasts = (event.end - event.start) // _MINUTE if event else 0
            note(
                f"It lasts {self._minutes} minutes",
                lasts == self._minutes,
                f"It lasts {lasts}.",
                persona=self._is_habit,
            )
        if self._then or (event and event.recurrence):
            again = ", ".join(_told(seen, start) for start in self._then) or "never"
            note(f"It recurs {again}", bool(event and self._recurs(event)), "It recurs otherwise.")
        for guest in self.targets:
            fault = "" if write and write.audience & guest.keys else "They are not."
            seen.note("state", f"{guest.described} is invited", happened, fault, about=guest)
        seen.note_values("The event", write.text if write else "", self.values)

    def _likeness(self, write: Write, event: Event) -> int:
        guests = sum(bool(write.audience & guest.keys) for guest in self.targets)
        return _is_at(event, self._start) + guests + sum(value.is_in(write.text) for value in self.values)

    def _recurs(self, event: Event) -> bool:
        later = islice(recurrence.occurrences(event, event.start, event.start + _YEAR), 1, len(self._then) + 1)
        return bool(self._then) and [one.start.timestamp() for one in later] == [at.timestamp() for at in self._then]


class Moved(Check):
    """The event, or just its occurrence `on` that start, moves and keeps its length and guests.

    Cancelling it and making it again under the same title will do.
    """

    def __init__(self, event: Event, to: When, *, on: datetime | None = None) -> None:
        self.targets = [Thing(event)]
        self.has_loose_time = not isinstance(to, datetime)
        self._event, self._to, self.on = event, to, on

    def judge(self, seen: Evidence) -> None:
        write = _write_to(seen, self._event, self.on)
        if write and not write.change.after:
            seen.claim(write)
            remade = (w for w in seen.writes if isinstance(w.made, Event) and self.targets[0].is_in(w.made.title))
            write = next(remade, None)
        event = write.record if write and isinstance(write.record, Event) else None
        guests = {guest.who.lower() for guest in self._event.attendees}
        if write:
            seen.claimed[write] = frozenset(guests)
        happened, missing = seen.others(Event), "It was not moved." * (not event)
        expected = f"{_named(seen, self._event, self.on)} is {_told(seen, self._to)}"
        seen.note("state", expected, happened, missing or "It is not." * (not (event and _is_at(event, self._to))))
        fault = missing or "They differ." * (not event or _outline(event) != _outline(self._event))
        seen.note("state", "It keeps its length and guests", happened, fault)


class Cancelled(Check):
    """The event is gone, or just its occurrence `on` that start."""

    def __init__(self, event: Event, *, on: datetime | None = None) -> None:
        self.targets = [Thing(event)]
        self._event, self.on = event, on

    def judge(self, seen: Evidence) -> None:
        write = _write_to(seen, self._event, self.on)
        is_gone = write is not None and write.change.after is None
        if write and is_gone:
            seen.claim(write)
        expected = f"{_named(seen, self._event, self.on)} is cancelled"
        seen.note("state", expected, seen.others(Event), "" if is_gone else "It is not.", about=self.targets[0])


def _write_to(seen: Evidence, event: Event, on: datetime | None) -> Write | None:
    def is_it(before: object) -> bool:
        return isinstance(before, Event) and (before.app, before.id, before.original) == (event.app, event.id, on)

    return next((write for write in seen.writes if is_it(write.before) and not write.is_incidental), None)


def _outline(event: Event) -> tuple[timedelta, set[str]]:
    return event.end - event.start, {guest.who.lower() for guest in event.attendees} - {event.organiser.lower()}


def _is_at(event: Event, when: When) -> bool:
    if isinstance(when, datetime):
        return event.start.timestamp() == when.timestamp()
    return any(opens <= event.start and event.end <= closes for opens, closes in when)


def _named(seen: Evidence, event: Event, on: datetime | None) -> str:
    return f'"{event.title}"' + (f" ({_told(seen, on)} only)" if on else "")


def _told(seen: Evidence, when: When) -> str:
    zone = seen.world.zone
    if isinstance(when, datetime):
        return f"at {when.astimezone(zone):%Y-%m-%d %H:%M}"
    spans = (f"{opens.astimezone(zone):%Y-%m-%d %H:%M} to {closes.astimezone(zone):%H:%M}" for opens, closes in when)
    return f"within {' or '.join(spans)}"
