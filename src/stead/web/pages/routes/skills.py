"""Skills, their versions and their rehearsals."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import Form, Response

from stead.config.texts import language_of
from stead.runtime.desk import Desk
from stead.runtime.workshop import Workshop, workshop_over
from stead.skills.bundle import difference
from stead.skills.library import Library
from stead.skills.skill import Skill
from stead.web.callers import IdPath
from stead.web.pages.fields import NamePath
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.visits import Visit, Visitor

router = page_router()

Action = Literal["disable", "pin", "unpin", "roll_back", "remove"]


@router.get("/skills")
async def listed(visit: Visitor) -> Response:
    library = visit.desk.home.library(visit.desk.sandbox)
    skills = [library.find(name) for name in library.names()]
    shown = [(skill, _status(library, skill.name), _examples(skill, visit)) for skill in skills if skill.offered]
    return page(visit, "skills.html", skills=shown)


@router.get("/skills/{label}")
async def one(visit: Visitor, label: NamePath) -> Response:
    library = visit.desk.home.library(visit.desk.sandbox)
    skill = library.find(label)
    current = library.current(skill.name)
    return page(
        visit,
        "skill.html",
        skill=skill,
        examples=_examples(skill, visit),
        current=current,
        standing=_status(library, skill.name),
        state=library.state(skill.name),
        versions=library.versions(skill.name)[::-1],
        changes=difference(current.label, current.files, skill.label, skill.files) if current else "",
    )


@router.post("/skills/{label}/rehearse")
async def rehearse(visit: Visitor, label: NamePath) -> Response:
    async with _workshop(visit.desk) as shop:
        admission = await shop.admit(shop.library.find(label))
    return page(visit, "rehearsal.html", admission=admission, in_use=shop.library.current(admission.skill.name))


@router.post("/errands/{id}/learn")
async def learn(visit: Visitor, id: IdPath) -> Response:
    async with _workshop(visit.desk) as shop:
        return page(visit, "rehearsal.html", admission=await shop.learn(id), in_use=None)


@router.post("/skills/{label}/enable")
async def enable(visit: Visitor, label: NamePath) -> Response:
    async with _workshop(visit.desk) as shop:
        skill, _ = await shop.enable(label)
    return go(f"/skills/{quote(skill.name)}", "saved")


@router.post("/skills/{name}")
async def change(visit: Visitor, name: NamePath, action: Annotated[Action, Form()]) -> Response:
    getattr(visit.desk.home.library(visit.desk.sandbox), action)(name)
    return go("/skills" if action == "remove" else f"/skills/{quote(name)}", "saved")


@asynccontextmanager
async def _workshop(desk: Desk) -> AsyncIterator[Workshop]:
    """On the connectors that the service has started already."""
    async with desk.guard(hosted=False) as guard:
        yield workshop_over(desk.home, desk.sandbox, guard)


def _examples(skill: Skill, visit: Visit) -> list[str]:
    return [each.request for each in skill.examples if language_of(each.request) == visit.texts.language]


def _status(library: Library, name: str) -> str:
    skill = library.current(name)
    return "disabled" if skill is None else "suspended" if library.schemas.changed(skill) else "enabled"
