"""What a service does by itself, by the kind of timer."""

from datetime import UTC, datetime, timedelta

from stead.runtime.attachments import drop_file
from stead.runtime.desk import Desk
from stead.runtime.memory_sync import keep_in_step
from stead.runtime.schedules.book import run_schedule
from stead.runtime.suggestions.looking import suggest
from stead.runtime.ticker import Chore
from stead.runtime.timers import Timers
from stead.runtime.watches.checking import check_watch
from stead.store.changes import Changes
from stead.store.database import Store

CHANGES_KEPT = timedelta(days=30)


async def _tidy(desk: Desk, id: str, now: datetime) -> datetime:
    Changes(desk.store).drop_before(datetime.now(UTC) - CHANGES_KEPT)
    desk.home.users.drop_expired_tokens()
    return now + timedelta(days=1)


CHORES: dict[str, Chore] = {
    "tidy": _tidy,
    "file": drop_file,
    "schedule": run_schedule,
    "watch": check_watch,
    "sync": keep_in_step,
    "suggest": suggest,
}
STANDING = {
    "tidy": timedelta(hours=1),
    "sync": timedelta(minutes=5),
    "suggest": timedelta(minutes=10),
}
"""Those that every user has, and how long after enrolment each is first due."""


def enrol(store: Store, now: datetime | None = None) -> None:
    timers = Timers(store)
    for kind, delay in STANDING.items():
        if timers.due(kind, "") is None:
            timers.set(kind, "", (now or datetime.now(UTC)) + delay)
