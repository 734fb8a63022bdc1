"""Planting in either calendar."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from stead.bench.errors import UnfitError
from stead.bench.kit.people import People
from stead.bench.kit.plot import Plot
from stead.bench.targets import Who
from stead.sandbox.apps import recurrence
from stead.sandbox.records import Attendee, Calendar, Event, Todo


class Calendars:
    def __init__(self, plot: Plot, people: People) -> None:
        self._plot, self._people, self._world = plot, people, plot.world

    def event(
        self,
        app: str,
        title: str,
        start: datetime,
        minutes: int = 30,
        *,
        guests: Iterable[Who] = (),
        by: Who | None = None,
        **fields: Any,
    ) -> Event:
        """An event of the user's, or `by` someone else, who has the user there only as one of the `guests`.

        `fields` are an `Event`'s, such as `recurrence="FREQ=WEEKLY"`.
        """
        organiser = self._people.account(by or self._people.me, app)
        calendar = next((one for one in self._world.children(Calendar, app, organiser) if one.primary), None)
        if calendar is None:
            raise UnfitError(f"{organiser} has no calendar in {app}")
        invited = [self._attendee(app, who) for who in guests]
        event = Event(
            app=app,
            id=self._plot.new_id(app, "event"),
            parent=calendar.id,
            at=min(start, self._plot.now) - timedelta(days=6),
            title=title,
            start=start,
            end=start + timedelta(minutes=minutes),
            timezone=calendar.timezone,
            organiser=organiser,
            attendees=tuple(
                Attendee(who, "accepted") for who in dict.fromkeys([organiser, *invited] if invited else [])
            ),
        )
        return self._plot.put(replace(event, **fields))

    def todo(self, title: str, owner: Who, **fields: Any) -> Todo:
        """A Lark task that its owner made and is to do. `fields` are a `Todo`'s."""
        id, account = self._plot.new_id("lark", "todo"), self._people.account(owner, "lark")
        todo = Todo(app="lark", id=id, parent=account, at=self._plot.ago(days=9), title=title, assignees=(account,))
        return self._plot.put(replace(todo, **fields))

    def clear(self, start: datetime, end: datetime, *others: Who) -> None:
        """Free the user and these others for the span, in every calendar app. Do it before planting there."""
        keys = frozenset().union(*(who.keys for who in (self._people.me, *others)))
        for event in (event for app in self._world.apps(Event) for event in self._world.all(Event, app)):
            if event.start >= end or (event.end <= start and not event.recurrence):
                continue
            if keys.isdisjoint(who.lower() for who in (event.organiser, *(guest.who for guest in event.attendees))):
                continue
            if event.recurrence:
                gaps = (one.start for one in recurrence.occurrences(event, start, end))
                self._world.put(replace(event, skipped=(*event.skipped, *gaps)))
            else:
                self._world.remove(event)

    def _attendee(self, app: str, who: Who) -> str:
        is_outsider = app == "google-calendar" and who.person.relation not in ("colleague", "self")
        return who.email if is_outsider else self._people.account(who, app)
