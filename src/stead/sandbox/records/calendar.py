"""Calendars, events and to-dos: Google Calendar and Lark."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from stead.sandbox.records.base import Record

Response = Literal["needsAction", "accepted", "declined", "tentative"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Calendar(Record):
    """Its parent is the account that owns it. A primary Google calendar's id is its owner's address.

    Anyone else with an account in the app sees only when a primary calendar is busy.
    """

    name: str
    timezone: str
    primary: bool = False
    readers: tuple[str, ...] = ()
    writers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Attendee:
    who: str
    """An account id; in Google Calendar, any mail address."""
    response: Response = "needsAction"
    optional: bool = False
    comment: str = ""
    left: bool = False
    """Whether they took the event off their own calendar."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Event(Record):
    """Its parent is the organiser's calendar. It also shows in each attendee's primary calendar."""

    title: str
    start: datetime
    end: datetime
    timezone: str
    """Where it recurs by the clock, and where an all-day event's midnights are."""
    all_day: bool = False
    organiser: str
    attendees: tuple[Attendee, ...] = ()
    description: str = ""
    place: str = ""
    recurrence: str = ""
    """An RFC 5545 rule, such as `FREQ=WEEKLY;BYDAY=TU`."""
    skipped: tuple[datetime, ...] = ()
    """The starts of occurrences that were cancelled or moved."""
    private: bool = False
    busy: bool = True
    key: str = ""
    """The creator's idempotency key."""
    series: str = ""
    """For one occurrence of a recurring event, that event's id."""
    original: datetime | None = None
    """When that occurrence was to start, before any move."""
    updated: datetime | None = None
    details: str = ""
    """A JSON object of the fields that an app stores and hands back without acting on them, such as reminders."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Todo(Record):
    """A Lark task. Its parent is the account that made it."""

    title: str
    description: str = ""
    due: datetime | None = None
    assignees: tuple[str, ...] = ()
    followers: tuple[str, ...] = ()
    done: datetime | None = None
    key: str = ""
    updated: datetime | None = None
    details: str = ""
    """As an event's."""
