import pytest

from stead.runtime.users import Users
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
