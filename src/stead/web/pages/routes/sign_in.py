"""Signing in by a one-time link, and out again."""

import segno
from fastapi import Request, Response

from stead.runtime.links import LINK_MINUTES, sign_in_link
from stead.web.callers import service_of
from stead.web.pages.fields import Flag, Text
from stead.web.pages.rendering import bare_page, go, page
from stead.web.pages.routing import page_router
from stead.web.pages.visits import SESSION, SESSION_LASTS, Visitor, require_own_origin, set_cookie, user_at

router = page_router()


@router.get("/sign-in")
async def offer(request: Request, token: str = "") -> Response:
    """It only shows a button, so a chat app's preview of the link does not use it up."""
    token = token.strip().rpartition("token=")[2]  # An installed app has no address bar, so a link can be pasted.
    if user := service_of(request).home.users.whose(token, "link"):
        return bare_page(request, "sign_in.html", token=token, user=user)
    return go("/") if user_at(request) else bare_page(request, "signed_out.html", 401, spent=bool(token))


@router.post("/sign-in")
async def spend(request: Request, token: Text) -> Response:
    require_own_origin(request)
    users = service_of(request).home.users
    user = users.whose(token, "link")
    if user is None or not users.revoke(token):
        return bare_page(request, "signed_out.html", 401, spent=True)
    users.revoke(request.cookies.get(SESSION, ""))
    response = go("/")
    set_cookie(request, response, SESSION, users.issue(user, "session", lasts=SESSION_LASTS), SESSION_LASTS)
    return response


@router.post("/sign-out")
async def sign_out(visit: Visitor, everywhere: Flag = False) -> Response:
    home = visit.desk.home
    if everywhere:
        home.users.revoke_browsers(home.user.name)
    home.users.revoke(visit.request.cookies[SESSION])
    response = go("/sign-in")
    response.delete_cookie(SESSION)
    return response


@router.post("/settings/device")
async def for_another_device(visit: Visitor) -> Response:
    link = sign_in_link(visit.desk.home, visit.request.headers["origin"])
    rows = segno.make(link, error="l").matrix
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    is_local = link.startswith(("http://localhost", "http://127.", "http://[::1]"))
    return page(visit, "device.html", link=link, squares=squares, size=len(rows), minutes=LINK_MINUTES, local=is_local)
