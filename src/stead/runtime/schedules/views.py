"""A schedule as the commands and the API give it."""

from datetime import datetime

from pydantic import BaseModel, Field

from stead.runtime.desk import Desk
from stead.runtime.schedules.book import Missed, Schedule, Schedules


class ScheduleView(BaseModel):
    id: str
    when: str
    instruction: str
    state: str = Field(description="`on`, `paused` or `ended`.")
    missed: Missed
    coming: list[datetime] = Field(description="The next few times, in the user's time zone.")
    last: str | None = Field(description="The latest errand that it started.")
    skipped: str = Field(description="Why the latest run that was due was not made: `late`, `busy`, or empty.")


def schedule_view(desk: Desk, schedule: Schedule) -> ScheduleView:
    return ScheduleView(**dict(schedule), state=schedule.state, coming=Schedules(desk).coming(schedule))
