"""Who is at the browser. A page reaches data only through a `Visit`, and so only that user's."""

import hmac
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response

from stead.config.errors import NotAllowedError, SteadError
from stead.config.texts import Language, Texts
from stead.runtime.desk import Desk
from stead.sandbox.library import persona_names
from stead.web.callers import service_of, whose

SESSION, PLACE, THEME = "stead_session", "stead_place", "stead_theme"
SESSION_LASTS = timedelta(days=30)


class SignedOutError(SteadError):
    pass


@dataclass(frozen=True)
class Visit:
    request: Request
    desk: Desk

    @property
    def texts(self) -> Texts:
        return texts_for(self.request, self.desk.home.user.preferences.language)

    @property
    def csrf(self) -> str:
        """Made from the session's token, which no other site can read."""
        return hmac.new(self.request.cookies[SESSION].encode(), b"csrf", "sha256").hexdigest()

    @property
    def seen_cookie(self) -> str:
        """It holds the latest result that the inbox has shown."""
        return f"stead_seen_{self.desk.sandbox or ''}"

    @property
    def can_switch(self) -> bool:
        return self.request.app.state.sandbox is None


def texts_for(request: Request, chosen: Language | None = None) -> Texts:
    asked_for: Language = "zh" if request.headers.get("accept-language", "").lower().startswith("zh") else "en"
    return Texts(__file__, chosen or asked_for)


def user_at(request: Request, *, afresh: bool = False) -> str | None:
    return whose(request, request.cookies.get(SESSION, ""), "session", afresh=afresh)


def visit_of(request: Request) -> Visit | None:
    if (user := user_at(request)) is None:
        return None
    service, place = service_of(request), request.cookies.get(PLACE)
    chosen = place if place and place in persona_names(service.home.of(user).settings.home) else None
    return Visit(request, service.desk(user, request.app.state.sandbox or chosen))


def require_own_origin(request: Request) -> None:
    """A proxy may have changed the Host header, so the public address counts too."""
    host, public = request.headers["host"], urlsplit(service_of(request).home.machine.public_url or "")
    own = (f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}")
    if request.headers.get("origin") not in own:
        raise NotAllowedError(texts_for(request)("foreign_form"))


def set_cookie(request: Request, response: Response, name: str, value: str, lasts: timedelta) -> None:
    """Lax, since an app's consent page and a link in a chat must arrive signed in. No GET needs more."""
    secure = (service_of(request).home.machine.public_url or str(request.url)).startswith("https:")
    response.set_cookie(name, value, int(lasts.total_seconds()), secure=secure, httponly=True, samesite="lax")


async def _visit(request: Request) -> Visit:
    if (visit := visit_of(request)) is None:
        raise SignedOutError(texts_for(request)("signed_out"))
    if request.method == "POST":
        await _check_form(visit)
    return visit


async def _check_form(visit: Visit) -> None:
    """Another tab may have left the sandbox since this form was shown. It must not then act on real apps."""
    require_own_origin(visit.request)
    form = await visit.request.form()
    if not hmac.compare_digest(str(form.get("csrf")).encode(errors="replace"), visit.csrf.encode()):
        raise NotAllowedError(visit.texts("foreign_form"))
    if form.get("place", "") != (visit.desk.sandbox or ""):
        raise SteadError(visit.texts("place_changed"))


Visitor = Annotated[Visit, Depends(_visit)]
