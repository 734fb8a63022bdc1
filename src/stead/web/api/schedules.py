"""Schedules."""

from datetime import datetime

from fastapi import APIRouter
from pydantic import BaseModel, Field

from stead.runtime.desk import Desk
from stead.runtime.schedules.book import Missed, Schedule, Schedules
from stead.runtime.schedules.views import ScheduleView, schedule_view
from stead.web.api.bodies import Body
from stead.web.api.errands import ErrandView, view_of
from stead.web.callers import Caller, IdPath

router = APIRouter(prefix="/schedules", tags=["schedules"])


class When(Body):
    when: str = Field(
        description="Plain words in English or Chinese, or a line of cron.", examples=["every day at 8am"]
    )


class NewSchedule(When):
    instruction: str
    missed: Missed = Field("once", description="For runs over an hour late: make one for them all, or none.")


class Preview(BaseModel):
    zone: str
    coming: list[datetime]


@router.post("/preview")
async def preview_schedule(desk: Caller, body: When) -> Preview:
    """The next few times that these words mean. Nothing is saved."""
    return Preview(zone=str(desk.around.zone), coming=Schedules(desk).preview(body.when))


@router.post("", status_code=201)
async def add_schedule(desk: Caller, body: NewSchedule) -> ScheduleView:
    return _changed(desk, Schedules(desk).add(body.when, body.instruction, body.missed))


@router.get("")
async def list_schedules(desk: Caller) -> list[ScheduleView]:
    return [schedule_view(desk, schedule) for schedule in Schedules(desk).all()]


@router.get("/{schedule}")
async def one_schedule(desk: Caller, schedule: IdPath) -> ScheduleView:
    return schedule_view(desk, Schedules(desk).get(schedule))


@router.post("/{schedule}/pause")
async def pause_schedule(desk: Caller, schedule: IdPath) -> ScheduleView:
    return _changed(desk, Schedules(desk).pause(schedule))


@router.post("/{schedule}/resume")
async def resume_schedule(desk: Caller, schedule: IdPath) -> ScheduleView:
    """Times that passed while it was paused are not made up for."""
    return _changed(desk, Schedules(desk).resume(schedule))


@router.post("/{schedule}/run", status_code=201)
async def run_schedule(desk: Caller, schedule: IdPath) -> ErrandView:
    """Start its errand now, besides its set times."""
    return view_of(desk.report(Schedules(desk).run_now(schedule).id))


@router.delete("/{schedule}", status_code=204)
async def remove_schedule(desk: Caller, schedule: IdPath) -> None:
    Schedules(desk).remove(schedule)
    desk.beat()


def _changed(desk: Desk, schedule: Schedule) -> ScheduleView:
    desk.beat()
    return schedule_view(desk, schedule)
