"""The web app: server-rendered forms that work by themselves, and one script that keeps them up to date."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from stead.web.pages.routes import ROUTERS


def add_pages(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
