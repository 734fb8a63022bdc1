import os
from contextlib import asynccontextmanager

import httpx2
import pytest

from stead.guard.gateway.callers import can_tell_accounts, only_the_user
from stead.sandbox.transports import listening

pytestmark = pytest.mark.anyio
HELLO = {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}


@asynccontextmanager
async def port(site, token=None):
    async def status(**headers):
        message = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": HELLO}
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        reply = await http.post(
            f"{address}/mcp", json=message, headers={"accept": "application/json, text/event-stream"} | headers
        )
        return reply.status_code

    async with (
        site.server() as server,
        listening({"/mcp": server}, sessions=True, wrap=lambda app: only_the_user(app, token)) as address,
        httpx2.AsyncClient(trust_env=False) as http,
    ):
        yield status


async def test_a_plain_client_is_served_and_a_web_page_is_not(site):
    async with port(site) as status:
        assert await status() == await status(x_forwarded_for="127.0.0.2") == 200
        assert await status(origin="https://page.example") == 403
        assert await status(host="page.example") == 421


@pytest.mark.skipif(not can_tell_accounts(), reason="This system does not list who owns a socket.")
async def test_another_account_is_turned_away(site, monkeypatch):
    other = os.getuid() + 1
    monkeypatch.setattr(os, "getuid", lambda: other)
    async with port(site) as status:
        assert await status() == 403


async def test_a_token_once_set_is_required(site):
    async with port(site, "open-sesame") as status:
        assert await status() == await status(authorization="Bearer open") == 401
        assert await status(authorization="Bearer open-sesame") == 200
