"""Every failure of the API is `{"error": text}`."""

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from stead.config.errors import BadInputError, NotAllowedError, NotFoundError, SteadError
from stead.store.database import StoreError

_STATUS = ((NotFoundError, 404), (NotAllowedError, 403), (BadInputError, 400), (StoreError, 503), (SteadError, 409))


class Failure(BaseModel):
    error: str


def failure(status: int, text: str, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps({"error": text}), status, headers, "application/json")


def status_of(error: SteadError) -> int:
    return next(status for kind, status in _STATUS if isinstance(error, kind))


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(SteadError)
    async def own(request: Request, error: SteadError) -> Response:
        return failure(status_of(error), str(error))

    @app.exception_handler(HTTPException)
    async def http(request: Request, error: HTTPException) -> Response:
        return failure(error.status_code, error.detail, error.headers)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        return failure(422, f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.")
