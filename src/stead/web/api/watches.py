"""Watches, follow-ups and webhooks."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Request
from pydantic import BaseModel, Field

from stead.runtime.desk import Desk
from stead.runtime.watches import hooks
from stead.runtime.watches.book import Watch, Watches
from stead.runtime.watches.checking import check
from stead.runtime.watches.sources import Polled
from stead.runtime.watches.views import WatchView, watch_view
from stead.web.api.bodies import Body
from stead.web.callers import ID, Caller, IdPath, service_of

router = APIRouter(prefix="/watches", tags=["watches"])
deliveries = APIRouter(include_in_schema=False)
"""Outside the API, since a webhook's address is its only credential."""


class Instruction(Body):
    instruction: str


class NewWatch(Instruction):
    source: Annotated[Polled, Field(discriminator="kind")]
    minutes: int | None = Field(None, description="Between looks. Default: by the kind of source.")


class NewFollowUp(Instruction):
    errand: str = Field(pattern=ID, description="The errand that sent the message.")
    by: str = Field(description="The deadline, in plain words.")
    who: str = Field("", max_length=200, description="One recipient, if not all.")


class NewHook(BaseModel):
    watch: WatchView
    address: str = Field(description="Shown only now.")


@router.post("", status_code=201)
async def add_watch(desk: Caller, body: NewWatch) -> WatchView:
    """Only an administrator can watch a log, or reach a private address."""
    return _changed(desk, Watches(desk).add(body.source, body.instruction, body.minutes))


@router.post("/follow-ups", status_code=201)
async def add_follow_up(desk: Caller, body: NewFollowUp) -> WatchView:
    watches = Watches(desk)
    return _changed(desk, watches.save(watches.draft_follow_up(body.errand, body.by, body.instruction, body.who)))


@router.post("/webhooks", status_code=201)
async def add_webhook(desk: Caller, body: Instruction) -> NewHook:
    watch, address = hooks.add_hook(desk, body.instruction)
    return NewHook(watch=_changed(desk, watch), address=address)


@router.get("")
async def list_watches(desk: Caller) -> list[WatchView]:
    return list(map(watch_view, Watches(desk).all()))


@router.get("/{watch}")
async def one_watch(desk: Caller, watch: IdPath) -> WatchView:
    return watch_view(Watches(desk).get(watch))


@router.post("/{watch}/check")
async def check_watch(desk: Caller, watch: IdPath) -> WatchView:
    """Look now. A change starts its errand."""
    return _changed(desk, await check(desk, watch))


@router.post("/{watch}/pause")
async def pause_watch(desk: Caller, watch: IdPath) -> WatchView:
    return _changed(desk, Watches(desk).pause(watch))


@router.post("/{watch}/resume")
async def resume_watch(desk: Caller, watch: IdPath) -> WatchView:
    """It takes a new baseline."""
    return _changed(desk, Watches(desk).resume(watch))


@router.delete("/{watch}", status_code=204)
async def remove_watch(desk: Caller, watch: IdPath) -> None:
    Watches(desk).remove(watch)
    desk.beat()


@deliveries.post("/hooks/{secret}", status_code=202)
async def deliver(request: Request, secret: str) -> dict[str, str]:
    desk, id = hooks.find_hook(service_of(request), secret)
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > hooks.MAX_BODY_BYTES:
            raise HTTPException(413, f"A delivery may have up to {hooks.MAX_BODY_BYTES:,} bytes.")
    try:
        return {"status": "accepted" if hooks.deliver(desk, id, body, request.headers) else "repeated"}
    except hooks.TooOftenError as error:
        raise HTTPException(429, str(error), {"Retry-After": "3600"}) from error


def _changed(desk: Desk, watch: Watch) -> WatchView:
    desk.beat()
    return watch_view(watch)
