"""What needs the user, what Stead proposes, and what it did by itself."""

from typing import Annotated

from fastapi import Form, Response

from stead.runtime.reports import all_waiting
from stead.runtime.suggestions import Reason, accept, dismiss, open_suggestions
from stead.web.callers import IdPath
from stead.web.pages.fields import Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routes.conversation import ORIGIN
from stead.web.pages.routing import page_router
from stead.web.pages.views.cards import card_of
from stead.web.pages.views.exchanges import reply_of
from stead.web.pages.views.waiting import MOST_WAITING, results_for
from stead.web.pages.visits import SESSION_LASTS, Visitor, set_cookie

router = page_router()


@router.get("/inbox")
async def inbox(visit: Visitor) -> Response:
    desk = visit.desk
    questions = [(r.errand, card_of(r.asked)) for r in all_waiting(desk.store, MOST_WAITING) if r.asked]
    results = [(errand, reply_of(errand)) for errand in results_for(desk)]
    seen = results[0][0].id if results else ""
    response = page(
        visit, "inbox.html", seen=seen, questions=questions, suggestions=open_suggestions(desk), results=results
    )
    set_cookie(visit.request, response, visit.seen_cookie, seen, SESSION_LASTS)
    return response


@router.post("/suggestions/{id}/accept")
async def take(visit: Visitor, id: IdPath, words: Text = "") -> Response:
    return go("/#end" if accept(visit.desk, id, words, origin=ORIGIN).errand else "/schedules")


@router.post("/suggestions/{id}/dismiss")
async def leave(visit: Visitor, id: IdPath, reason: Annotated[Reason, Form()] = "unwanted") -> Response:
    dismiss(visit.desk, id, reason)
    return go("/inbox")
