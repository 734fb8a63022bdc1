"""Connectors: adding, testing, granting and signing in. Only their grants exist in a sandbox."""

from typing import Annotated, Literal

from fastapi import Form, Response

from stead.config.errors import BadInputError, NotFoundError
from stead.connectors.policy import Boundary, Level
from stead.connectors.policy_file import set_grant
from stead.connectors.registry import ConnectorSpec
from stead.runtime.connecting.checkup import Checkup
from stead.runtime.connecting.connections import Connections, Review
from stead.runtime.connecting.importing import import_servers
from stead.runtime.connecting.presets import preset_named, presets
from stead.web.pages.fields import Flag, NamePath, Text
from stead.web.pages.rendering import go, page
from stead.web.pages.routing import page_router
from stead.web.pages.views.grants import level_of
from stead.web.pages.visits import Visit, Visitor
from stead.web.signing_in import begin_sign_in

router = page_router()

Allow = Annotated[Literal["read", "write"], Form()]


@router.get("/connectors")
async def listed(visit: Visitor) -> Response:
    around = visit.desk.around
    offered = [each for each in presets().values() if visit.desk.home.user.admin or not each.needs_admin]
    connectors = [(each, level_of(around, name)) for name, each in around.connectors.items()]
    return page(visit, "connectors.html", connectors=connectors, presets=offered)


@router.get("/presets/{id}")
async def preset(visit: Visitor, id: NamePath) -> Response:
    return page(visit, "preset.html", preset=preset_named(id))


@router.post("/presets/{id}")
async def add_preset(visit: Visitor, id: NamePath, name: Text, allow: Allow, replace: Flag = False) -> Response:
    form = await visit.request.form()
    values = {field.name: str(form.get(f"value.{field.name}", "")) for field in preset_named(id).fields}
    added = await _real(visit).add_preset(id, values, name=name.strip(), allow=allow, replace=replace)
    return await test(visit, added.name)


@router.post("/connectors")
async def add_address(visit: Visitor, name: Text, url: Text, allow: Allow, token: Text = "") -> Response:
    headers = {"Authorization": f"Bearer {token.strip()}"} if token.strip() else {}
    added = await _real(visit).add(ConnectorSpec(name=name.strip(), url=url.strip(), headers=headers), allow=allow)
    return await test(visit, added.name)


@router.post("/connector-imports")
async def add_from_file(visit: Visitor, text: Text) -> Response:
    return page(visit, "imported.html", report=await import_servers(_real(visit), text))


@router.get("/connectors/{name}")
async def one(visit: Visitor, name: NamePath) -> Response:
    return await _show(visit, name)


@router.post("/connectors/{name}/test")
async def test(visit: Visitor, name: NamePath) -> Response:
    mine = _real(visit)
    checkup = await mine.test(name, visit.texts.language)
    return await _show(visit, name, checkup, await mine.review(name) if checkup.cause == "changed" else None)


@router.post("/connectors/{name}/review")
async def accept_tools(visit: Visitor, name: NamePath, digest: Text) -> Response:
    await _real(visit).review(name, accept=digest)
    return go(f"/connectors/{name}", "saved")


@router.post("/connectors/{name}/grant")
async def grant(
    visit: Visitor,
    name: NamePath,
    allow: Annotated[Level, Form()],
    boundary: Annotated[Boundary, Form()],
    confirm: Flag = False,
) -> Response:
    _require(visit, name)
    with visit.desk.home.editing_policy(visit.desk.sandbox) as path:
        set_grant(path, name, allow=allow, confirm=confirm, boundary=boundary)
    return go(f"/connectors/{name}", "saved")


@router.post("/connectors/{name}/sign-in")
async def sign_in(visit: Visitor, name: NamePath) -> Response:
    _real(visit)
    response = Response(status_code=303)
    response.headers["Location"] = await begin_sign_in(visit.desk, name, visit.request, response)
    return response


@router.post("/connectors/{name}/sign-out")
async def sign_out(visit: Visitor, name: NamePath) -> Response:
    await _real(visit).sign_out(name)
    return go(f"/connectors/{name}", "saved")


@router.post("/connectors/{name}/remove")
async def remove(visit: Visitor, name: NamePath) -> Response:
    await _real(visit).remove(name)
    return go("/connectors", "removed")


async def _show(visit: Visit, name: str, checkup: Checkup | None = None, review: Review | None = None) -> Response:
    _require(visit, name)
    around, mine = visit.desk.around, Connections(visit.desk.home)
    saved = None if visit.desk.sandbox else next((each for each in mine.all() if each.name == name), None)
    return page(
        visit,
        "connector.html",
        connector=around.connectors[name],
        saved=saved,
        signed_in=saved and await mine.sign_in_state(name),
        level=level_of(around, name),
        grant=around.policy.grant(name),
        standing=[each for each in around.policy.standing if each.connector == name],
        checkup=checkup,
        review=review,
    )


def _require(visit: Visit, name: str) -> None:
    if name not in visit.desk.around.connectors:
        raise NotFoundError(visit.texts("not_found"))


def _real(visit: Visit) -> Connections:
    """A sandbox's `slack` must never be taken for the real one."""
    if visit.desk.sandbox:
        raise BadInputError(visit.texts("not_in_sandbox"))
    return Connections(visit.desk.home)
