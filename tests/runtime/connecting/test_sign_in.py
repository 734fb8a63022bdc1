"""OAuth from end to end, against the SDK's own server on loopback."""

import asyncio

import httpx2
import pytest

from stead.config.errors import BadInputError
from stead.connectors.connector import SignInNeededError
from stead.connectors.registry import ConnectorSpec
from stead.runtime.connecting.checkup import started
from stead.runtime.connecting.connections import Connections
from stead.runtime.service import Service
from stead.store import tables
from stead.web.app import create_app
from tests.support.oauth_server import READ, WRITE, browse, oauth_server
from tests.support.service import open_service

pytestmark = pytest.mark.anyio


@pytest.fixture
async def server(mine, request):
    async with oauth_server(*getattr(request, "param", ())) as server:
        await mine.add(ConnectorSpec(name="notes", url=server.url))
        yield server


def running(mine):
    return started(mine.home, mine.registry.get("notes"))


async def test_a_sign_in_is_refreshed_when_it_expires_and_asked_for_again_once_revoked(mine, server, stored):
    assert (await mine.test("notes")).cause == "sign_in"
    await mine.sign_in_here("notes", browse)
    async with running(mine) as notes:
        server.expire()
        result = await notes.read("list_notes", {})
        assert (result.text, server.refreshes) == ("Buy milk. Read with [secret]", 1)
        assert not any(token in stored() for token in server.issued)
        server.revoke_all()
        with pytest.raises(SignInNeededError, match="stead connect login notes"):
            await notes.call("add_note", {"text": "lost?"})
        assert (await mine.sign_in_state("notes"), len(server.asked)) == ("expired", 1)
        await mine.sign_in_here("notes", browse)
        assert "Buy milk" in (await notes.read("list_notes", {})).text


async def test_only_a_grant_to_write_asks_for_the_scope_to_write(mine, server):
    for allow in ("read", "write", "read"):
        mine.grant("notes", allow=allow)
        await mine.sign_in_here("notes", browse)
    assert server.asked == [[READ], [READ, WRITE], [READ]]


@pytest.mark.parametrize("server", [([READ],)], indirect=True)
async def test_a_scope_that_a_call_lacked_is_asked_for_at_the_next_sign_in(mine, server):
    mine.grant("notes", allow="write")
    await mine.sign_in_here("notes", browse)
    async with running(mine) as notes:
        with pytest.raises(SignInNeededError, match="does not cover this"):
            await notes.call("add_note", {"text": "one"})
        await mine.sign_in_here("notes", browse)
        await notes.call("add_note", {"text": "two"})
    assert (server.asked, server.notes) == ([[READ], [READ, WRITE]], ["two"])


async def test_workers_that_all_find_the_token_expired_spend_the_refresh_token_once(mine, server):
    await mine.sign_in_here("notes", browse)
    async with running(mine) as one, running(mine) as two, running(mine) as three:
        await asyncio.gather(one.tools(), two.tools(), three.tools())
        server.expire()
        results = await asyncio.gather(*(worker.call("list_notes", {}) for worker in (one, two, three)))
    assert (all("Buy milk" in result.text for result in results), server.refreshes) == (True, 1)


async def test_removing_a_connector_revokes_its_tokens_and_leaves_nothing(mine, server):
    await mine.sign_in_here("notes", browse)
    assert await mine.remove("notes")
    assert (server.access, server.refresh, mine.home.store().select(tables.secrets)) == ({}, {}, [])


async def test_a_refused_header_is_named_as_the_cause(mine, server):
    await mine.add(ConnectorSpec(name="keyed", url=server.url, headers={"Authorization": "Bearer wrong-token"}))
    assert (await mine.test("keyed")).cause == "secret"
    with pytest.raises(BadInputError, match="has no sign-in"):
        await mine.sign_in_here("keyed", browse)


async def test_in_the_service_only_the_browser_that_began_can_finish_and_only_with_its_state(home, server):
    transport, token = httpx2.ASGITransport(create_app(Service(home))), home.users.issue("user", "api")
    own, other = (httpx2.AsyncClient(transport=transport, base_url="http://127.0.0.1") for _ in range(2))
    begun = await own.post("/api/v1/connectors/notes/sign-in", headers={"Authorization": f"Bearer {token}"})
    back = httpx2.URL((await browse(begun.json()["address"], follow=False)).headers["location"])
    refused = [
        await other.get(back),
        await other.get(back, headers={"Cookie": "stead_sign_in=user.notes.guessed"}),
        await own.get(back.copy_set_param("state", "another")),
    ]
    assert ([reply.status_code for reply in refused], server.issued) == ([400] * 3, [])
    assert (await own.get(back)).status_code == 200
    assert (await Connections(home).test("notes")).ok


@pytest.mark.server
async def test_an_errand_with_a_revoked_sign_in_is_told_how_to_sign_in_again(tmp_path):
    async with oauth_server() as server, open_service(tmp_path / "served") as served:
        desk = served.service.desk(served.service.home.users.add("bo").name)
        bos = Connections(desk.home, at_host=True)
        await bos.add(ConnectorSpec(name="notes", url=server.url))
        await bos.sign_in_here("notes", browse)
        served.model.turns += [("notes__list_notes", {}), "Milk.", ("notes__list_notes", {}), "I cannot see them."]
        for _ in range(2):
            desk.start("What is in my notes?")
            await served.worker.drain()
            server.revoke_all()
    assert ("stead connect login notes" in served.model.last_told, len(server.asked)) == (True, 1)
