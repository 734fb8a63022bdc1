"""What Stead remembers, and the phrases that are tied to a target."""

import asyncio
from typing import Annotated

from fastapi import Form, Query, Response

from stead.config.errors import NotFoundError, SteadError
from stead.connectors.policy import Boundary
from stead.guard.bindings import Bindings
from stead.memory.citing import excerpted, source_of
from stead.memory.memory import Memory
from stead.memory.syncing import sync
from stead.runtime.desk import Desk
from stead.runtime.memories import memory_over
from stead.web.pages.fields import Most, Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.visits import Visitor

router = page_router()

SHOWN_BYTES = 400


@router.get("/memory")
async def remembered(visit: Visitor, q: Annotated[str, Query(max_length=500)] = "", most: Most = 30) -> Response:
    memory, zone = _memory(visit.desk), visit.desk.now().tzinfo
    if q.strip():
        found = [hit.item for hit in await asyncio.to_thread(memory.search, q, most + 1)]
    else:
        found = list(
            {i.id: i for i in (*memory.facts(), *memory.shelf.where(limit=most + 1, replaced_by=None))}.values()
        )
    items = [excerpted(item, q, SHOWN_BYTES, zone) for item in found[:most]]
    return page(
        visit,
        "memory.html",
        q=q,
        items=[(item, source_of(item, visit.texts.language)) for item in items],
        more=most * 2 * (len(found) > most),
        bindings=Bindings(visit.desk.store).all().values(),
    )


@router.post("/memory")
async def add(visit: Visitor, text: Text, mark: Annotated[Boundary, Form()] = "free") -> Response:
    _memory(visit.desk).add(text, mark=mark)
    return go("/memory", "remembered")


@router.post("/memory/forget")
async def forget(visit: Visitor, id: Text) -> Response:
    _memory(visit.desk).forget([id])
    return go("/memory", "forgotten")


@router.post("/memory/sync")
async def read_apps(visit: Visitor) -> Response:
    async with visit.desk.guard(hosted=False) as guard:
        reports = await sync(_memory(visit.desk), guard, quick=True)
    if troubles := [f"{report.connector}: {trouble}" for report in reports for trouble in report.troubles]:
        raise SteadError("\n".join([visit.texts("sync_troubles"), *troubles]))
    return go("/memory", "synced")


@router.post("/bindings/remove")
async def unbind(visit: Visitor, phrase: Text) -> Response:
    if not Bindings(visit.desk.store).remove(phrase):
        raise NotFoundError(visit.texts("not_found"))
    return go("/memory", "unbound")


def _memory(desk: Desk) -> Memory:
    return memory_over(desk.store, desk.now, desk.service.sense)
