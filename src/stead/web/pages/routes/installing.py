"""What a browser needs to install the app. None of it is private."""

from pathlib import Path

from fastapi import Response
from fastapi.responses import FileResponse

from stead.web.pages.routing import page_router

router = page_router()


@router.get("/worker.js")
async def worker() -> Response:
    """At the root, since a service worker serves only what is below it."""
    return FileResponse(Path(__file__).parents[1] / "static" / "worker.js", media_type="text/javascript")
