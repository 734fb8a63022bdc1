"""How a page's route answers: with pages to a plain browser, and with what is left to do to the script."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from stead.config.errors import SteadError
from stead.web.errors import status_of
from stead.web.pages.rendering import bare_page, page
from stead.web.pages.visits import SignedOutError, texts_for, visit_of

FROM_SCRIPT = "stead-script"


def page_router() -> APIRouter:
    return APIRouter(route_class=_PageRoute, include_in_schema=False)


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                response = await handler(request)
            except SteadError as error:
                return _failure(request, 401 if isinstance(error, SignedOutError) else status_of(error), str(error))
            except HTTPException as error:
                return _failure(request, error.status_code, error.detail)
            except (RequestValidationError, ValidationError) as error:
                fault = error.errors()[0]
                field = next(reversed(fault["loc"]), "")
                return _failure(request, 400, texts_for(request)("bad_field", field=field, why=fault["msg"]))
            if response.status_code == 303 and FROM_SCRIPT in request.headers:
                response.status_code = 200  # fetch() would follow it, and the script wants to choose.
            return response

        return handle


def _failure(request: Request, status: int, text: str) -> Response:
    """The script shows the text beside the form, which so keeps what was typed."""
    if FROM_SCRIPT in request.headers:
        return PlainTextResponse(text.encode(errors="replace"), status)
    if status == 401:
        return bare_page(request, "signed_out.html", status, spent=False)
    with suppress(SteadError):  # What failed may be the frame itself, as with a policy that cannot be read.
        if visit := visit_of(request):
            return page(visit, "failure.html", status, text=text, frame="app.html")
    return bare_page(request, "failure.html", status, text=text, frame="bare.html")
