"""Schedules, watches, webhooks and follow-ups."""

from typing import Annotated, Literal

from fastapi import Form, Response

from stead.runtime.schedules.book import Schedules
from stead.runtime.schedules.orders import shown_time
from stead.runtime.watches.book import Watches
from stead.runtime.watches.checking import check
from stead.runtime.watches.hooks import add_hook
from stead.runtime.watches.sources import Feed, Page
from stead.web.callers import IdPath
from stead.web.pages.fields import Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.visits import Visit, Visitor

router = page_router()

Action = Annotated[Literal["pause", "resume", "remove", "now"], Form()]


@router.get("/schedules")
async def listed(visit: Visitor) -> Response:
    """Timers go by the real clock, which a sandbox's is not, so their times are given whole."""
    desk, language = visit.desk, visit.texts.language
    return page(
        visit,
        "schedules.html",
        schedules=Schedules(desk).all(),
        watches=Watches(desk).all(),
        whole=lambda moment: shown_time(moment.astimezone(desk.around.zone), language),
    )


@router.post("/schedules")
async def add_schedule(visit: Visitor, when: Text, instruction: Text) -> Response:
    Schedules(visit.desk).add(when, instruction)
    return _changed(visit)


@router.post("/schedules/{id}")
async def change_schedule(visit: Visitor, id: IdPath, action: Action) -> Response:
    schedules = Schedules(visit.desk)
    if action == "now":
        return go(f"/errands/{schedules.run_now(id).id}")
    getattr(schedules, action)(id)
    return _changed(visit)


@router.post("/watches")
async def add_watch(
    visit: Visitor, kind: Annotated[Literal["page", "feed"], Form()], url: Text, instruction: Text
) -> Response:
    Watches(visit.desk).add(Page(url=url.strip()) if kind == "page" else Feed(url=url.strip()), instruction)
    return _changed(visit)


@router.post("/webhooks")
async def add_webhook(visit: Visitor, instruction: Text) -> Response:
    return page(visit, "webhook.html", address=add_hook(visit.desk, instruction)[1])


@router.post("/errands/{id}/follow-up")
async def add_follow_up(visit: Visitor, id: IdPath, by: Text, instruction: Text) -> Response:
    watches = Watches(visit.desk)
    watches.save(watches.draft_follow_up(id, by, instruction))
    return _changed(visit)


@router.post("/watches/{id}")
async def change_watch(visit: Visitor, id: IdPath, action: Action) -> Response:
    if action == "now":
        await check(visit.desk, id)
    else:
        getattr(Watches(visit.desk), action)(id)
    return _changed(visit)


def _changed(visit: Visit) -> Response:
    visit.desk.beat()
    return go("/schedules", "saved")
