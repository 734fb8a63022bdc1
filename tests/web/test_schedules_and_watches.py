import json
from datetime import timedelta

import pytest

from stead.runtime.watches import hooks
from stead.store import tables
from tests.support.service import open_service

pytestmark = pytest.mark.anyio

SCHEDULES, WATCHES = "/api/v1/schedules", "/api/v1/watches"
INBOX = {"kind": "app", "connector": "email", "tool": "list_emails_metadata", "arguments": {"account_name": "work"}}


async def new_hook(client):
    return (await client.post(f"{WATCHES}/webhooks", json={"instruction": "Tell me about the build"})).json()


async def test_a_schedule_is_previewed_saved_run_and_removed(served):
    client, when = served.client(), {"when": "工作日下午六点半"}
    preview = (await client.post(f"{SCHEDULES}/preview", json=when)).json()
    assert (preview["coming"][0], (await client.get(SCHEDULES)).json()) == ("2026-03-04T18:30:00-05:00", [])
    saved = (await client.post(SCHEDULES, json=when | {"instruction": "给我发简报"})).json()
    assert saved["coming"] == preview["coming"]
    path = f"{SCHEDULES}/{saved['id']}"
    assert [(await client.post(f"{path}/{verb}")).json()["state"] for verb in ("pause", "resume")] == ["paused", "on"]
    assert (await client.post(f"{path}/run")).json()["request"] == "给我发简报"
    assert [(await client.delete(path)).status_code for _ in range(2)] == [204, 404]


async def test_one_user_gets_nothing_of_anothers(served):
    served.service.home.users.add("sam")
    own, other = served.client(), served.client("sam")
    for path, body in ((SCHEDULES, {"when": "daily"}), (WATCHES, {"source": INBOX})):
        id = (await own.post(path, json=body | {"instruction": "x"})).json()["id"]
        assert (await other.get(path)).json() == []
        assert [(await ask(f"{path}/{id}")).status_code for ask in (other.get, other.delete, own.get)] == [
            404,
            404,
            200,
        ]


async def test_odd_input_is_refused_or_kept_on_either_database(tmp_path, database):
    odd, page = "a\0\ud800", {"kind": "page", "url": "http://localhost/"}
    bodies = [
        (SCHEDULES, {"when": "daily", "instruction": odd}, 201),
        (SCHEDULES, {"when": f"daily {odd}", "instruction": "x"}, 400),
        (SCHEDULES, {"when": "9999-12-31 23:59", "instruction": "x"}, 400),
        (WATCHES, {"source": INBOX, "instruction": odd}, 201),
        (WATCHES, {"source": INBOX, "instruction": "x", "minutes": 10**30}, 400),
        (WATCHES, {"source": INBOX | {"arguments": {"a": odd}}, "instruction": "x"}, 400),
        (WATCHES, {"source": page | {"url": "ftp://localhost/"}, "instruction": "x"}, 400),
        (WATCHES, {"source": page | {"selector": "p[["}, "instruction": "x"}, 400),
        (WATCHES, {"source": {"kind": "log", "path": "/a\0"}, "instruction": "x"}, 400),
        (WATCHES, {"source": {"kind": "log", "path": "/a", "pattern": "("}, "instruction": "x"}, 400),
    ]
    async with open_service(tmp_path / "a", database) as served:
        client, headers = served.client(), {"Content-Type": "application/json"}
        for path, body, status in bodies:
            assert (await client.post(path, content=json.dumps(body), headers=headers)).status_code == status, body
            assert (await client.get(path)).status_code == 200


async def test_a_webhook_starts_one_errand_for_each_delivery(served):
    hook, sender = await new_hook(served.client()), served.client(None)

    async def deliver(body, **headers):
        return (await sender.post(hook["address"], content=body, headers=headers)).json()["status"]

    assert [await deliver("failed"), await deliver("failed")] == ["accepted", "repeated"]
    assert await deliver("failed", **{"Webhook-Id": "1"}) == "accepted"
    served.world.now += timedelta(days=1)
    assert [await deliver("other", **{"Webhook-Id": "1"}), await deliver("failed")] == ["repeated", "accepted"]
    errands = served.desk.errands.latest()
    assert [(e.request, e.options.material[-6:]) for e in errands] == [("Tell me about the build", "failed")] * 3
    assert hook["address"].split("/")[-1] not in str(served.desk.store.select(tables.watches))


async def test_a_webhook_keeps_to_its_limits(served, monkeypatch):
    monkeypatch.setattr(hooks, "CAPS", {timedelta(hours=1): 2})
    client, sender = served.client(), served.client(None)
    hook = await new_hook(client)

    async def status(body, address=hook["address"]):
        return (await sender.post(address, content=body)).status_code

    assert [await status("a", "/hooks/wrong"), await status("x" * (hooks.MAX_BODY_BYTES + 1))] == [404, 413]
    assert [await status(body) for body in (b"\xff\0", "b", "c", "b")] == [202, 202, 429, 202]
    await client.post(f"{WATCHES}/{hook['watch']['id']}/pause")
    assert await status("d") == 409
    await client.delete(f"{WATCHES}/{hook['watch']['id']}")
    assert (await status("d"), len(served.desk.errands.latest())) == (404, 2)
