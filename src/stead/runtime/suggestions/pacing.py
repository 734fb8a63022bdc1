"""When, and how often, a user may be shown a suggestion."""

from dataclasses import dataclass, fields
from datetime import datetime, time

from stead.runtime.desk import Desk


@dataclass(frozen=True)
class Pace:
    """The defaults of the preferences that have these names."""

    quiet_from: time = time(21)
    quiet_until: time = time(8)
    suggestions_a_day: int = 5
    reply_unasked: bool = False

    @classmethod
    def of(cls, desk: Desk) -> "Pace":
        preferences = desk.home.users.get(desk.home.user.name).preferences
        chosen = {field.name: getattr(preferences, field.name) for field in fields(cls)}
        return cls(**{name: value for name, value in chosen.items() if value is not None})

    def is_quiet(self, now: datetime) -> bool:
        start, end = self.quiet_from.replace(tzinfo=None), self.quiet_until.replace(tzinfo=None)
        return start <= now.time() < end if start <= end else not end <= now.time() < start
