import re
from datetime import timedelta

import pytest

from stead.runtime.links import sign_in_link
from stead.web.pages.routes import ROUTERS
from tests.support.office import post
from tests.support.pages import ORIGIN, Reader, fields_of, signed_in
from tests.support.service import open_service

pytestmark = pytest.mark.anyio

OPEN = {"/sign-in", "/worker.js"}
ROUTES = [(method, route.path) for router in ROUTERS for route in router.routes for method in route.methods]
PRIVATE = [(method, path) for method, path in ROUTES if path not in OPEN]


async def test_a_link_outlasts_previews_and_signs_in_once(served):
    link = sign_in_link(served.service.home, ORIGIN)
    preview, user = await Reader.of(served.app).open(link), await Reader.of(served.app).open(link)
    assert not preview.client.cookies
    assert (await user.press("Sign in")).texts("h1") == ["Chat"]
    assert (await preview.press("Sign in")).response.status_code == 401
    assert not preview.client.cookies


async def test_only_a_fresh_link_is_a_link(served):
    users = served.service.home.users
    for token in (users.issue("user", "link", lasts=timedelta(seconds=-1)), users.issue("user", "api"), "\0"):
        assert (await Reader.of(served.app).client.post("/sign-in", data={"token": token})).status_code == 401


async def test_behind_https_the_cookie_is_secure_and_the_link_is_public(tmp_path):
    async with open_service(tmp_path / "home", public_url="https://stead.example") as served:
        reader = await Reader.of(served.app, "https://stead.example").open(sign_in_link(served.service.home, ORIGIN))
        cookie = (await reader.press("Sign in")).response.history[0].headers["set-cookie"]
        assert {"HttpOnly", "SameSite=lax", "Secure"} <= set(cookie.split("; "))


async def test_every_page_needs_a_session_and_every_form_its_token_and_origin(served):
    stranger, user = Reader.of(served.app), await signed_in(served)
    form = fields_of(user.page.select_one("#composer"))
    for method, path in PRIVATE:
        path = re.sub(r"{\w+}", "x", path)
        assert (await stranger.client.request(method, path)).status_code == 401, path
        if method == "POST":
            assert (await user.client.post(path, data=form | {"csrf": "é"})).status_code == 403, path
            assert (await user.client.post(path, data=form, headers={"Origin": "null"})).status_code == 403, path
    assert (await user.client.get("/api/v1/errands")).status_code == 401


async def test_another_device_signs_in_by_the_code_and_is_signed_out_from_here(served):
    desktop, program = await signed_in(served), served.client()
    [link] = (await (await desktop.open("/settings")).press("Sign in another device")).texts("pre")
    phone = await (await Reader.of(served.app).open(link)).press("Sign in")
    assert phone.response.status_code == 200
    await (await desktop.open("/settings")).press("Sign out everywhere")
    assert [(await each.open("/")).response.status_code for each in (desktop, phone)] == [401, 401]
    assert (await program.get("/api/v1/errands")).status_code == 200


async def test_one_user_gets_nothing_of_anothers(served):
    served.service.home.users.add("bo")
    report = await served.do("Tell the group about the heron", ("slack__slack_list_channels", {}), post("CHIKE"))
    bo = await signed_in(served, "bo")
    form = fields_of(bo.page.select_one("form")) | {"choice": "1", "by": "tomorrow", "instruction": "Ask"}
    for method, path in PRIVATE:
        if re.match(r"/(errands|questions)/{", path):
            path = re.sub(r"{\w+}", report.asked.id if "questions" in path else report.errand.id, path)
            assert (await bo.client.request(method, path, data=form)).status_code in (400, 404), path
        elif method == "GET" and "{" not in path and path != "/live":
            response = await bo.client.get(path)
            assert (response.status_code, "heron" in response.text) == (200, False), path
    assert (await bo.client.post("/settings/model", data=form | {"provider": "local"})).status_code == 403
    assert served.desk.report(report.errand.id) == report
