"""Settings. A section is a template in `templates/settings/`, and a line in `SECTIONS`."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import cache
from typing import Annotated, Literal
from zoneinfo import available_timezones

from fastapi import Form, Response

from stead.channels.managing import Channels
from stead.channels.platforms import SECRETS
from stead.config.errors import SteadError
from stead.runtime.connecting.model_choice import choose_model
from stead.runtime.suggestions.pacing import Pace
from stead.runtime.users import Preferences
from stead.web.pages.fields import Back, Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.visits import THEME, Visit, Visitor, set_cookie

router = page_router()

_zones = cache(lambda: sorted(available_timezones()))

SECTIONS: dict[str, Callable[[Visit], Mapping[str, object]]] = {
    "you": lambda visit: {"zones": _zones()},
    "model": lambda visit: {},
    "suggestions": lambda visit: {"pace": Pace.of(visit.desk)},
    "channels": lambda visit: {"channels": Channels(visit.desk).all(), "kinds": SECRETS},
    "devices": lambda visit: {},
}
"""In the page's order: a template's name, and what it is given as `section`. Its title is the text `settings_NAME`."""


@router.get("/settings")
async def settings(visit: Visitor) -> Response:
    return page(visit, "settings.html", sections={name: values(visit) for name, values in SECTIONS.items()})


@router.post("/settings/you")
async def prefer(
    visit: Visitor,
    name: Text = "",
    about: Text = "",
    timezone: Text = "",
    language: Text = "",
    theme: Annotated[Literal["auto", "light", "dark"], Form()] = "auto",
) -> Response:
    """The theme is this browser's alone."""
    given = {"name": name, "about": about, "timezone": timezone, "language": language}
    visit.desk.home.prefer(Preferences.model_validate({key: value.strip() or None for key, value in given.items()}))
    response = go("/settings", "saved")
    set_cookie(visit.request, response, THEME, theme, timedelta(days=365))
    return response


@router.post("/settings/model")
async def choose(
    visit: Visitor,
    provider: Annotated[Literal["anthropic", "openai", "address", "local"], Form()],
    back: Back = "/settings",
    name: Text = "",
    base_url: Text = "",
    key: Text = "",
) -> Response:
    """Fields that the provider does not take are hidden, and so are left out."""
    home, model = visit.desk.home, {"local": "local", "address": name}.get(provider, f"{provider}:{name.strip()}")
    address = base_url if provider == "address" else ""
    checked = await choose_model(home, model, base_url=address, key="" if provider == "local" else key)
    if not checked.ok:
        raise SteadError(checked.detail)
    if home.of(home.user.name).settings.model != checked.model:
        raise SteadError(visit.texts("model_overruled"))
    return go(back, "model")


@router.post("/settings/suggestions")
async def pace(visit: Visitor, suggestions_a_day: Text, quiet_from: Text, quiet_until: Text) -> Response:
    given = {"suggestions_a_day": suggestions_a_day, "quiet_from": quiet_from, "quiet_until": quiet_until}
    visit.desk.home.prefer(Preferences.model_validate(given))
    return go("/settings", "saved")
