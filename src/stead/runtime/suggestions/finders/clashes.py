"""Two coming events that both need the user."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from stead.connectors.entities import Entity
from stead.runtime.suggestions.cues import has
from stead.runtime.suggestions.records import Evidence, Need
from stead.runtime.suggestions.scene import AHEAD, Scene, short

LEAST_OVERLAP = timedelta(minutes=10)
LONGEST = timedelta(hours=8)
"""A longer event is a day's setting, such as a trip or a conference, and others take place within it."""


@dataclass(frozen=True)
class _Slot:
    event: Entity
    start: datetime
    end: datetime

    @property
    def title(self) -> str:
        return short(self.event.name)

    @property
    def evidence(self) -> Evidence:
        event, quote = self.event, f"{self.start:%H:%M}-{self.end:%H:%M} {short(self.event.about)}".strip()
        return Evidence(source=event.connector, id=event.id, at=self.start, subject=self.title, quote=quote)


def find(scene: Scene) -> Iterator[Need]:
    slots = _slots(scene)
    for index, first in enumerate(slots):
        for second in slots[index + 1 :]:
            if second.start > scene.now and min(first.end, second.end) - second.start >= LEAST_OVERLAP:
                yield _need(first, second, scene)


def _slots(scene: Scene) -> list[_Slot]:
    """In order. An event that is in two calendars counts once."""
    zone, slots = scene.now.tzinfo, {}
    for event in scene.events:
        if not (event.at and event.end) or event.free or has("own_block", event.name):
            continue
        if event.end - event.at < LONGEST and scene.now < event.end and event.at < scene.now + AHEAD:
            slots[event.at, event.name.casefold()] = _Slot(event, event.at.astimezone(zone), event.end.astimezone(zone))
    return [slots[key] for key in sorted(slots)]


def _need(first: _Slot, second: _Slot, scene: Scene) -> Need:
    return Need(
        kind="clash",
        key=" ".join(f"{slot.event.id} {slot.start.timestamp()}" for slot in (first, second)),
        title=scene.texts("title_clash", first=first.title, second=second.title, when=second.start),
        language=scene.texts.language,
        due=first.start,
        evidence=(first.evidence, second.evidence),
        subject=" / ".join(sorted((first.title, second.title))),
    )
