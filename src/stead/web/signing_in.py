"""A browser's round trip to a connector's authorization server.

A cookie ties the way back to the browser that began it, so nobody can have another sign in to a connector of theirs.
"""

import secrets
from typing import Annotated

from fastapi import APIRouter, Cookie, Request, Response
from fastapi.responses import HTMLResponse

from stead.config.errors import BadInputError, NotFoundError
from stead.config.texts import Texts
from stead.connectors.oauth import CALLBACK_PATH
from stead.runtime.connecting import connections as connecting
from stead.runtime.connecting.connections import Connections
from stead.runtime.desk import Desk
from stead.web.callers import service_of

COOKIE, COOKIE_SECONDS = "stead_sign_in", 1200

# A redirect would still count as coming from the other site, and the browser would hold back its strict cookies.
_BACK = """<!doctype html><meta http-equiv="refresh" content="0; url=/connectors"><title>Stead</title>
<a href="/connectors">{}</a>"""

router = APIRouter(include_in_schema=False)


async def begin_sign_in(desk: Desk, name: str, request: Request, response: Response) -> str:
    """The address to send the browser to. `response` gets the cookie, so it must be the one that is sent."""
    base, session = desk.home.machine.public_url or str(request.base_url), secrets.token_urlsafe(24)
    address = await Connections(desk.home).begin_sign_in(name, base, session)
    value = f"{desk.home.user.name}.{name}.{session}"
    response.set_cookie(COOKIE, value, COOKIE_SECONDS, path="/oauth", httponly=True, secure=base.startswith("https:"))
    return address


@router.get(CALLBACK_PATH)
async def come_back(request: Request, stead_sign_in: Annotated[str, Cookie()] = "") -> HTMLResponse:
    """Open to anyone: it does nothing without both the cookie's secret and the `state` that were issued together."""
    user, name, session = [*stead_sign_in.split("."), "", ""][:3]
    refusal = BadInputError("This browser began no such sign-in, or it has expired. Begin again.")
    if not (session and session.isascii()):
        raise refusal
    try:
        home = service_of(request).home.of(user)
        await Connections(home).finish_sign_in(name, str(request.url), session)
    except NotFoundError:
        raise refusal from None
    response = HTMLResponse(
        _BACK.format(Texts(connecting.__file__, home.user.preferences.language or "en")("signed_in"))
    )
    response.delete_cookie(COOKIE, path="/oauth")
    return response
