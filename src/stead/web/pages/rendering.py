"""Templates, and what every one of them is given."""

import json
from collections.abc import Callable
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from stead.config.texts import Texts
from stead.web.pages.views.reasons import reason_of
from stead.web.pages.views.waiting import count_waiting
from stead.web.pages.visits import THEME, Visit, texts_for

THEMES = ("auto", "light", "dark")

# No HTML, links or pictures: a reply can repeat others' words, and a link's text can hide where it leads.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(["newline", "list", "emphasis", "backticks", "fence", "table"])


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters["prose"] = lambda text: Markup(_MARKDOWN.render(text))
    templates.filters["spelt"] = partial(json.dumps, ensure_ascii=False, indent=2)
    templates.filters["dollars"] = lambda amount: f"${amount:,.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"
    templates.filters["commas"] = "{:,}".format
    templates.filters["percent"] = "{:.0%}".format
    return templates


def page(visit: Visit, template: str, /, status: int = 200, seen: str = "", **values: object) -> HTMLResponse:
    texts, done = visit.texts, f"done_{visit.request.query_params.get('done')}"
    frame = {
        "visit": visit,
        "desk": visit.desk,
        "waiting": count_waiting(visit.desk, seen or visit.request.cookies.get(visit.seen_cookie, "")),
        "notice": texts(done) if done in texts else "",
        "when": _dater(visit.desk.now(), texts),
        "app": lambda title: texts(key) if (key := f"app {title}") in texts else title,
        "reason": partial(reason_of, texts=texts),
    }
    return _render(visit.request, texts, template, status, frame | values)


def bare_page(request: Request, template: str, /, status: int = 200, **values: object) -> HTMLResponse:
    """For someone who may not be signed in."""
    return _render(request, texts_for(request), template, status, values)


def go(path: str, done: str = "") -> Response:
    """`done` names the notice that the next page shows: a text whose key is `done_` and it."""
    path, mark, fragment = path.partition("#")
    return RedirectResponse(path + (f"?{urlencode({'done': done})}" if done else "") + mark + fragment, 303)


def _render(request: Request, texts: Texts, template: str, status: int, values: dict[str, object]) -> HTMLResponse:
    theme = request.cookies.get(THEME)
    common = {"t": texts, "path": request.url.path, "theme": theme if theme in THEMES else "auto"}
    html = _templates().get_template(template).render(common | values)
    return HTMLResponse(html.encode(errors="replace"), status)


def _dater(now: datetime, texts: Texts) -> Callable[[datetime], str]:
    def when(moment: datetime) -> str:
        at = moment.astimezone(now.tzinfo)
        near = {-1: "at_yesterday", 0: "at_today", 1: "at_tomorrow"}.get((at.date() - now.date()).days)
        return texts(near or ("at_date" if at.year == now.year else "at_year"), at=at)

    return when
