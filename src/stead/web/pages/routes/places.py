"""Where the user is: at the first run, among their real apps, or in a persona's sandbox."""

import asyncio

from fastapi import Response

from stead.config.errors import BadInputError
from stead.runtime.chores import enrol
from stead.sandbox.state import Sandbox
from stead.web.pages.fields import Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.views.glimpse import glimpse_of, sandbox_of
from stead.web.pages.views.starters import personas_for
from stead.web.pages.visits import PLACE, SESSION_LASTS, Visitor, set_cookie

router = page_router()


@router.get("/welcome")
async def welcome(visit: Visitor) -> Response:
    return page(visit, "welcome.html", personas=personas_for(visit.desk, visit.texts.language))


@router.get("/sandbox")
async def sandbox(visit: Visitor) -> Response:
    personas = personas_for(visit.desk, visit.texts.language)
    return page(visit, "sandbox.html", glimpse=glimpse_of(visit.desk, 15), personas=personas)


@router.post("/place")
async def switch(visit: Visitor, persona: Text = "") -> Response:
    """With no persona, back to the real apps."""
    if not visit.can_switch:
        raise BadInputError(visit.texts("fixed_place"))
    if persona:
        home = visit.desk.home
        await asyncio.to_thread(Sandbox.open, home.settings.home, persona)
        enrol(home.store(persona))
    response = go("/")
    set_cookie(visit.request, response, PLACE, persona, SESSION_LASTS)
    return response


@router.post("/sandbox/reset")
async def reset(visit: Visitor) -> Response:
    desk, sandbox = visit.desk, sandbox_of(visit.desk)
    if sandbox is None or desk.errands.latest(1, status="running"):
        raise BadInputError(visit.texts("cannot_reset"))
    sandbox.reset()
    desk.home.forget(sandbox.persona)
    enrol(desk.store)
    return go("/sandbox", "reset")


@router.get("/more")
async def more(visit: Visitor) -> Response:
    """What the side rail has, and a phone's bar has no room for."""
    return page(visit, "more.html")
