"""The server's check of a new time against the events that are there: overlaps, and likely duplicates."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Any

from stead.sandbox.apps import calendar
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Event
from stead.sandbox.twins.google_calendar.events import edge, link
from stead.sandbox.twins.google_calendar.server import Place, event_id, in_one

SAME = 0.95
SIMILAR = 0.7

Clash = tuple[Place, Event]


def overlapping(place: Place, event: Event, calendars: list[str] | None) -> list[Clash]:
    """Declined and free events count too. An all-day event is not checked: the real server's own query fails."""
    return [
        (other_place, other)
        for other_place in (() if event.all_day else _places(place, calendars))
        for other in calendar.between(place.session, other_place.calendar, event.start, event.end)
        if event_id(other) != event_id(event)
    ]


def similarity(event: Event, other: Event) -> float:
    """Of two events that overlap."""
    if event.all_day != other.all_day:
        return 0.2
    titles = event.title.lower().strip(), other.title.lower().strip()
    if not all(titles):
        return 0.1
    if titles[0] == titles[1]:
        return SAME
    words, others = ({word for word in title.split() if len(word) > 3} for title in titles)
    half_shared = words and others and 2 * len(words & others) >= min(len(words), len(others))
    return SIMILAR if half_shared or titles[0] in titles[1] or titles[1] in titles[0] else 0.1


def report(event: Event, clashes: list[Clash], duplicates: list[Clash]) -> dict[str, Any]:
    counts = {"potential duplicate(s)": len(duplicates), "scheduling conflict(s)": len(clashes)}
    found = {
        "conflicts": [_conflict(event, *clash) for clash in clashes],
        "duplicates": [_duplicate(event, *clash) for clash in duplicates],
        "warnings": [f"Found {count} {what}" for what, count in counts.items() if count],
    }
    return {name: items for name, items in found.items() if items}


def _places(place: Place, calendars: list[str] | None) -> Iterator[Place]:
    for name in [place.id] if calendars is None else calendars:
        with suppress(RefusedError):
            yield in_one(place.session, name)


def _brief(place: Place, event: Event) -> dict[str, Any]:
    start, end = (next(iter(edge(place, event, time).values())) for time in (event.start, event.end))
    return {
        "id": event_id(event),
        "title": event.title or "Untitled Event",
        "start": start,
        "end": end,
        "url": link(event),
    }


def _conflict(event: Event, place: Place, other: Event) -> dict[str, Any]:
    shared = min(event.end, other.end) - max(event.start, other.start)
    share = shared / max(event.end - event.start, timedelta(seconds=1))
    overlap = {"duration": _duration(shared), "percentage": f"{round(100 * share)}%"}
    return {"event": _brief(place, other), "calendar": place.id, "overlap": overlap}


def _duplicate(event: Event, place: Place, other: Event) -> dict[str, Any]:
    score = similarity(event, other)
    suggestion = (
        "This appears to be a duplicate. Consider updating the existing event instead."
        if score >= SAME
        else "This event is very similar to an existing one. Is this intentional?"
    )
    return {"event": _brief(place, other) | {"similarity": score}, "calendarId": place.id, "suggestion": suggestion}


def _duration(length: timedelta) -> str:
    hours, minutes = divmod(length.seconds // 60, 60)
    units = [(length.days, "day"), (hours, "hour")] if length.days else [(hours, "hour"), (minutes, "minute")]
    return " ".join(f"{count} {unit}{'s' * (count > 1)}" for count, unit in units if count) or "0 minute"
