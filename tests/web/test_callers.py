import asyncio

import pytest

from stead.runtime.users import Users
from stead.store.changes import Changes
from stead.web.pages.visits import SESSION

pytestmark = pytest.mark.anyio


async def test_a_token_is_looked_up_once_a_request_and_again_for_the_next(served, monkeypatch):
    users, asked, whose = served.service.home.users, [], Users.whose
    program, browser = served.client(), served.client(None)
    browser.cookies.set(SESSION, users.issue("user", "session"))
    monkeypatch.setattr(Users, "whose", lambda self, token, kind: asked.append(kind) or whose(self, token, kind))

    async def statuses():
        return [(await program.get("/api/v1/errands")).status_code, (await browser.get("/errands")).status_code]

    assert (await statuses(), asked) == ([200, 200], ["api", "session"])
    users.revoke_all("user")
    assert 200 not in await statuses()


async def test_a_pages_stream_ends_when_its_session_is_revoked(served, monkeypatch):
    users, browser, last = served.service.home.users, served.client(None), Changes.last
    browser.cookies.set(SESSION, users.issue("user", "session"))

    def revoking(changes):
        users.revoke_all("user")
        return last(changes)

    monkeypatch.setattr(Changes, "last", revoking)
    assert "event: change" in (await asyncio.wait_for(browser.get("/live"), 20)).text
