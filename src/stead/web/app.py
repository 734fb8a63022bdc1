"""The ASGI application."""

from contextlib import suppress
from importlib.metadata import version
from urllib.parse import urlsplit

import sqlalchemy as sa
from fastapi import FastAPI, Request

from stead.runtime.service import Service
from stead.store.database import StoreError
from stead.web import signing_in
from stead.web.api import router as api
from stead.web.api.watches import deliveries
from stead.web.callers import holder_of, service_of
from stead.web.errors import handle_errors
from stead.web.pages import add_pages
from stead.web.pages.visits import user_at
from stead.web.shield import Shield


def create_app(service: Service, sandbox: str | None = None) -> FastAPI:
    """`sandbox` is where requests go that name none."""
    app = FastAPI(
        title="Stead", version=version("stead"), openapi_url="/api/v1/openapi.json", docs_url=None, redoc_url=None
    )
    app.state.service, app.state.sandbox = service, sandbox
    app.include_router(api, prefix="/api/v1")
    app.include_router(api, prefix="/api", include_in_schema=False)
    app.include_router(deliveries)
    app.include_router(signing_in.router)
    app.get("/healthz", tags=["health"])(alive)
    app.get("/readyz", tags=["health"])(ready)
    add_pages(app)
    handle_errors(app)
    public = urlsplit(service.home.machine.public_url or "").hostname
    app.add_middleware(Shield, names=[public] if public else [], is_known=_is_known)
    return app


def _is_known(request: Request) -> bool:
    with suppress(StoreError):
        return bool(holder_of(request, request.headers.get("authorization", "").partition(" ")[2]) or user_at(request))
    return False


async def alive() -> dict[str, str]:
    """The process answers."""
    return {"status": "ok"}


async def ready(request: Request) -> dict[str, str]:
    """The database answers too."""
    with service_of(request).home.database.reading() as connection:
        connection.execute(sa.select(1))
    return {"status": "ok"}
