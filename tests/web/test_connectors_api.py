import json

import pytest

pytestmark = pytest.mark.anyio

SECRET = "s3cret-value"


async def test_a_connector_is_added_tested_granted_and_removed_by_its_owner_alone(served, chat_server):
    served.service.home.users.add("bo")
    own, bos, at = served.client(), served.client("bo"), "/api/v1/connectors"
    body = {"name": "chat", "profile": "slack", "command": chat_server.command, "env": {"SLACK_BOT_TOKEN": SECRET}}
    assert [
        (await bos.post(at, json=body)).status_code,
        (await bos.post("/api/v1/presets/fetch", json={})).status_code,
    ] == [403] * 2
    added, tested = await own.post(at, json=body), await own.post(f"{at}/chat/test")
    granted = await own.patch(f"{at}/chat/grant", json={"allow": "write", "confirm": True})
    assert (added.json()["allow"], tested.json()["proved"], granted.json()["grant"]["confirm"]) == ("read", True, True)
    assert SECRET not in added.text + tested.text + (await own.get(at)).text
    assert ((await bos.get(at)).json(), (await bos.delete(f"{at}/chat")).status_code) == ([], 404)
    assert ((await own.delete(f"{at}/chat")).status_code, (await own.get(at)).json()) == (200, [])


async def test_odd_text_is_refused_without_a_server_error(served):
    own = served.client()
    for odd in ("\0", "\ud800", "{", "[", "a" * 5000 + ".yaml", "http://[", "\0.yaml"):
        requests = [
            ("POST", "connectors", {"name": odd, "url": odd}),
            ("POST", "connectors", {"name": "a", "url": "https://a.test", "profile": odd}),
            ("POST", "connectors", {"name": "a", "url": "https://a.test", "headers": {odd: "é"}}),
            ("POST", "presets/filesystem", {"values": {"FOLDER": odd}}),
            ("POST", "presets/xiaohongshu", {"values": {"URL": odd}}),
            ("POST", "connector-imports", {"text": odd}),
            ("PUT", "me/model", {"model": odd, "base_url": odd, "key": odd, "test": False}),
        ]
        for method, path, body in requests:
            reply = await own.request(
                method, f"/api/v1/{path}", content=json.dumps(body), headers={"Content-Type": "application/json"}
            )
            assert reply.status_code in (400, 422), (path, body)
