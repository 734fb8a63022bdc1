"""The web app: server-rendered forms that work by themselves, and one script that keeps them up to date."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from stead.web.pages.routes import ROUTERS


def add_pages(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", _Static(directory=Path(__file__).with_name("static")))


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """A browser may keep these, unlike a page, if it asks whether they have changed."""
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response
