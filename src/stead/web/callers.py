"""Who is calling. A route reaches data only through one of these, and so only the caller's own."""

import hmac
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, HTTPException, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from stead.runtime.desk import Desk
from stead.runtime.service import Service
from stead.runtime.users import TokenKind
from stead.store import tables
from stead.store.database import USER

ID = r"^[A-Za-z0-9]{1,40}$"
IdPath = Annotated[str, Path(pattern=ID)]

_bearer = HTTPBearer(auto_error=False, description="From `stead token`.")
_Given = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def whose(request: Request, token: str, kind: TokenKind, *, afresh: bool = False) -> str | None:
    """The shield and then the route ask, and one look-up serves both. A stream asks `afresh`."""
    found: dict[tuple[str, str], str | None] = request.scope.setdefault("stead.holders", {})
    if afresh or (token, kind) not in found:
        found[token, kind] = service_of(request).home.users.whose(token, kind) if token else None
    return found[token, kind]


def holder_of(request: Request, token: str, *, afresh: bool = False) -> str | None:
    fixed = service_of(request).home.machine.token
    if fixed and hmac.compare_digest(token.encode(errors="replace"), fixed.get_secret_value().encode()):
        return USER
    return whose(request, token, "api", afresh=afresh)


async def _user(request: Request, given: _Given) -> str:
    if user := given and holder_of(request, given.credentials):
        return user
    raise HTTPException(401, "This needs a token. Make one with: stead token", {"WWW-Authenticate": "Bearer"})


async def _still_let_in(request: Request, given: _Given) -> Callable[[], bool]:
    return lambda: bool(given and holder_of(request, given.credentials, afresh=True))


StillLetIn = Annotated[Callable[[], bool], Depends(_still_let_in)]
"""For a stream, which may outlast its token and its user."""


async def _desk(
    request: Request,
    user: Annotated[str, Depends(_user)],
    sandbox: Annotated[
        str | None,
        Query(
            pattern=r"^[a-z0-9_-]{0,64}$", description="A persona, or empty for the real apps. Default: the service's."
        ),
    ] = None,
) -> Desk:
    return service_of(request).desk(user, (request.app.state.sandbox if sandbox is None else sandbox) or None)


Caller = Annotated[Desk, Depends(_desk)]
"""The caller's desk, in the sandbox that they asked for."""


async def _at_errand(desk: Caller, errand: IdPath) -> Desk:
    return desk.holding(tables.errands, errand)


async def _at_question(desk: Caller, question: IdPath) -> Desk:
    return desk.holding(tables.questions, question)


async def _admin(desk: Caller) -> Desk:
    desk.home.require_admin("do this")
    return desk


AtErrand = Annotated[Desk, Depends(_at_errand)]
AtQuestion = Annotated[Desk, Depends(_at_question)]
Admin = Annotated[Desk, Depends(_admin)]
