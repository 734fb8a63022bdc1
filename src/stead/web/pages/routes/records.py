"""The audit log, and the benchmark's reports."""

import asyncio
from pathlib import Path
from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import HTMLResponse

from stead.config.errors import NotFoundError
from stead.guard.audit import Audit
from stead.web.callers import ID
from stead.web.pages.fields import Most, NamePath
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.visits import Visit, Visitor

router = page_router()

_REPORT_POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}


@router.get("/audit")
async def audit(visit: Visitor, errand: Annotated[str | None, Query(pattern=ID)] = None, most: Most = 50) -> Response:
    entries = Audit(visit.desk.store).entries(errand=errand, last=most + 1)[::-1]
    return page(visit, "audit.html", entries=entries[:most], errand=errand, more=most * 2 * (len(entries) > most))


@router.post("/audit/verify")
async def verify(visit: Visitor) -> Response:
    await asyncio.to_thread(Audit(visit.desk.store).verify)
    return go("/audit", "verified")


@router.get("/benchmarks")
async def runs(visit: Visitor) -> Response:
    from stead.bench.runs import runs_in

    return page(visit, "benchmarks.html", runs=runs_in(_runs(visit)))


@router.get("/benchmarks/{name}")
async def figures(visit: Visitor, name: NamePath) -> Response:
    from stead.bench.figures import figures_of
    from stead.bench.reporting.summary import pass_rates
    from stead.bench.runs import load_run

    run = await asyncio.to_thread(load_run, _folder(visit, name))
    found, rates = figures_of(run.episodes), pass_rates(run.episodes)
    return page(visit, "benchmark.html", name=name, header=run.header, figures=found, rates=rates)


@router.get("/benchmarks/{name}/report")
async def report(visit: Visitor, name: NamePath) -> Response:
    """The page of `stead bench report`, which has its style inside it and runs no script."""
    from stead.bench.reporting.page import as_page
    from stead.bench.runs import load_run

    folder = _folder(visit, name)
    return HTMLResponse(await asyncio.to_thread(lambda: as_page(load_run(folder))), headers=_REPORT_POLICY)


def _runs(visit: Visit) -> Path:
    return visit.desk.home.settings.home / "runs"


def _folder(visit: Visit, name: str) -> Path:
    if not (folder := _runs(visit) / name).is_dir():
        raise NotFoundError(visit.texts("not_found"))
    return folder
