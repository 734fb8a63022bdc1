"""What holds for all routes of the API. A new route is tried by itself, or fails here until it is given a body."""

import asyncio
import re
from contextlib import suppress

import pytest

from stead.store.tables.columns import owned_tables
from tests.support.filled import PRIVATE, fill

pytestmark = pytest.mark.anyio

OPEN = {"/healthz", "/readyz", "/hooks/{secret}"}
FIXED = {"period": "day", "preset": "slack"}
STREAMS = ("/api/v1/events",)


def bodies(ids):
    """By the end of the route's path."""
    note = {"instruction": "Note it"}
    return {
        "/errands": {"request": "Hello", "continues": True},
        "/answer": {"choice": "yes"},
        "/users": {"name": "cy"},
        "/channels": {"kind": "none", "secrets": {}},
        "/connectors": {"name": "mine", "url": "https://mcp.example/mcp"},
        "/connector-imports": {"text": "{}"},
        "/review": {"digest": "0"},
        "/me/model": {"model": "local", "test": False},
        "/preview": {"when": "every day at 8am"},
        "/schedules": {"when": "every day at 8am", **note},
        "/watches": {"source": {"kind": "app", "connector": ids["name"], "tool": "list"}, **note},
        "/follow-ups": {"errand": ids["errand"], "by": "Friday", **note},
        "/webhooks": note,
    }


async def ask_every_route(served, client, ids):
    """Each route's status, and all the bytes that were sent."""
    app, sent, statuses = client._transport.app, [], {}

    async def overheard(scope, receive, send):
        await app(scope, receive, lambda message: (sent.append(message.get("body", b"")), send(message))[1])

    client._transport.app = overheard
    for path, methods in served.app.openapi()["paths"].items():
        for method in methods if path not in OPEN else ():
            body = next((body for end, body in bodies(ids).items() if path.endswith(end)), {})
            address = path.format(**FIXED, **ids) + "?after=0" * path.endswith("/events")
            with suppress(TimeoutError):
                async with asyncio.timeout(0.3 if path in STREAMS else None):
                    response = await client.request(method, address, json=None if method == "get" else body)
                    statuses[method, path] = response.status_code
    return statuses, b"".join(sent).decode()


def rows_of(store):
    return {table.name: store.select(table) for table in owned_tables()}


@pytest.mark.parametrize("admin", [False, True])
async def test_one_user_gets_nothing_of_anothers_and_changes_nothing(served, sealed_off, admin):
    ids = await fill(served)
    served.service.home.users.add("ann", admin=admin)
    before = rows_of(served.desk.store)
    statuses, sent = await ask_every_route(served, served.client("ann"), ids)

    by_id = {status for (_, path), status in statuses.items() if set(re.findall(r"{(\w+)}", path)) & ids.keys()}
    assert (by_id <= {400, 403, 404}, [route for route, status in statuses.items() if status == 422]) == (True, [])
    successes = re.sub(r'{"error": .*?"}', "", sent)  # An error repeats the id that it was given.
    assert [word for word in (PRIVATE, "Ann Lee", *ids.values()) if word in successes] == []
    assert rows_of(served.desk.store) == before


async def test_the_same_requests_show_the_owner_their_own(served, sealed_off):
    ids = await fill(served)
    reads = [path for path, methods in served.app.openapi()["paths"].items() if "get" in methods]
    client = served.client()
    shown = [(await client.get(path.format(**FIXED, **ids))).text for path in reads if path not in STREAMS]
    assert [word for word in ids.values() if word not in "".join(shown)] == []


async def test_no_route_but_the_open_ones_answers_without_a_token(served, sealed_off):
    statuses, _ = await ask_every_route(served, served.client(None), await fill(served))
    assert (set(statuses.values()), len(statuses) > 50) == ({401}, True)
