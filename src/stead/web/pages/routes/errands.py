"""Errands: the list, and one with its timeline, the guard's reasons, and what can still be done about it."""

from urllib.parse import quote

from fastapi import Response

from stead.agent.errands import Status
from stead.config.errors import NotFoundError
from stead.guard.audit import Audit, Entry
from stead.runtime.attachments import contents_of
from stead.runtime.spending import Spending
from stead.runtime.undoing import undo_errand
from stead.web.callers import IdPath
from stead.web.pages.fields import Back, Most
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.views.exchanges import exchange_of
from stead.web.pages.views.steps import Step
from stead.web.pages.visits import Visitor

router = page_router()

PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
"""Those that can hold no script. Any other file is only offered for download."""


@router.get("/errands")
async def latest(visit: Visitor, status: Status | None = None, most: Most = 50) -> Response:
    errands = visit.desk.errands
    found = errands.latest(most + 1, status=status) if status else errands.latest(most + 1)
    return page(visit, "errands.html", errands=found[:most], status_shown=status, more=most * 2 * (len(found) > most))


@router.get("/errands/{id}")
async def one(visit: Visitor, id: IdPath) -> Response:
    exchange = exchange_of(visit.desk, visit.desk.errand(id), visit.texts)
    entries = [entry for _, entry in Audit(visit.desk.store).entries(errand=exchange.errand.whole)]
    timeline = [(step, _decisions_on(step, entries)) for step in exchange.progress.steps]
    spent = Spending(visit.desk).of_errand(exchange.errand).spent
    return page(visit, "errand.html", x=exchange, timeline=timeline, spent=spent)


@router.get("/errands/{id}/files/{file}")
async def attached(visit: Visitor, id: IdPath, file: IdPath) -> Response:
    found = next((each for each in visit.desk.errand(id).options.files if each.id == file), None)
    if found is None:
        raise NotFoundError(visit.texts("not_found"))
    how, kind = ("inline", found.type) if found.type in PICTURES else ("attachment", "application/octet-stream")
    headers = {"Content-Disposition": f"{how}; filename*=UTF-8''{quote(found.name)}"}
    return Response(contents_of(visit.desk, file), headers=headers, media_type=kind)


@router.post("/errands/{id}/cancel")
async def cancel(visit: Visitor, id: IdPath, back: Back = "/") -> Response:
    visit.desk.cancel(id)
    return go(back)


@router.post("/errands/{id}/resume")
async def resume(visit: Visitor, id: IdPath, back: Back = "/") -> Response:
    visit.desk.resume(id)
    return go(back)


@router.post("/errands/{id}/undo")
async def undo(visit: Visitor, id: IdPath) -> Response:
    errand = visit.desk.errand(id)
    return page(visit, "undone.html", errand=errand, report=await undo_errand(visit.desk, id))


def _decisions_on(step: Step, entries: list[Entry]) -> list[Entry]:
    """A call that was made again for the same reason has it once."""
    about = (entry for entry in entries if entry.call in step.calls and (entry.reason or entry.decision != "done"))
    return list({(entry.decision, entry.reason): entry for entry in about}.values())
