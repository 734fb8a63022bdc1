import json
from types import SimpleNamespace

import pytest

from stead.web import shield
from tests.support.office import post

pytestmark = pytest.mark.anyio

VAGUE = "Tell the group that I'm running late"


def events_in(response):
    blocks = [dict(line.split(": ", 1) for line in block.splitlines()) for block in response.text.strip().split("\n\n")]
    return [(block["event"], json.loads(block["data"])) for block in blocks]


async def asking(served, client):
    served.model.turns += [("slack__slack_list_channels", {}), post("CHIKE"), "Sent."]
    id = (await client.post("/api/v1/errands", json={"request": VAGUE})).json()["id"]
    await served.worker.drain()
    return (await client.get(f"/api/v1/errands/{id}")).json()


async def test_an_errand_is_started_answered_and_followed(served):
    client = served.client()
    errand = await asking(served, client)
    assert (await client.get("/api/v1/questions")).json() == [errand]
    [choice] = [c["id"] for c in errand["question"]["choices"] if c["label"].startswith("#hikers ")]
    await client.post(f"/api/v1/questions/{errand['question']['id']}/answer", json={"choice": choice})
    await served.worker.drain()
    *steps, (last, ended) = events_in(await client.get(f"/api/v1/errands/{errand['id']}/events"))
    assert [step["text"].split()[0] for _, step in steps] == ["slack__slack_list_channels", "slack__slack_post_message"]
    assert (last, ended["status"], served.posts) == ("errand", "done", [("CHIKE", "Running late")])


async def test_cancelling_withdraws_the_question_and_resuming_puts_it_again(served):
    client = served.client()
    errand = await asking(served, client)
    cancelled = (await client.post(f"/api/v1/errands/{errand['id']}/cancel")).json()
    assert (cancelled["status"], cancelled["cancelled"], cancelled["question"]) == ("failed", True, None)
    late = await client.post(f"/api/v1/questions/{errand['question']['id']}/answer", json={"choice": "1"})
    assert (late.status_code, "no longer open" in late.json()["error"]) == (400, True)
    await client.post(f"/api/v1/errands/{errand['id']}/resume")
    await served.worker.drain()
    assert ((await client.get("/api/v1/questions")).json(), served.posts) == ([errand], [])


async def test_a_request_sent_twice_under_one_key_starts_one_errand(served):
    client = served.client()
    for _ in range(2):
        await client.post("/api/errands", json={"request": "Hello"}, headers={"Idempotency-Key": "a"})
    assert len((await client.get("/api/errands")).json()) == 1


async def test_health_is_open_and_data_needs_a_token(served):
    stranger = served.client(None)
    codes = [(await stranger.get(path)).status_code for path in ("/healthz", "/readyz", "/api/errands")]
    wrong = await stranger.get("/api/errands", headers={"Authorization": "Bearer stead_x"})
    assert (*codes, wrong.status_code) == (200, 200, 401, 401)


async def test_another_name_for_the_service_is_refused(served):
    assert (await served.client().get("/api/errands", headers={"Host": "pages.example"})).status_code == 421


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ('{"request": " "}', 400, "empty"),
        ('{"request": "Hi", "dry": true}', 422, "dry"),
        (json.dumps({"request": "x" * 30_000}), 400, "20,000"),
        (json.dumps({"request": "x" * 50_000_000}), 413, "50,000,000"),
        ("[" * 100_000, 400, "body"),
    ],
    ids=["empty", "unknown field", "long", "huge", "deep"],
)
async def test_bad_input_is_refused_with_its_cause(served, body, status, words):
    response = await served.client().post("/api/errands", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, words in response.json()["error"]) == (status, True)
    assert served.desk.errands.latest() == []


async def test_a_made_up_token_gets_no_more_room_and_no_count_of_its_own(served, monkeypatch):
    stranger, known = served.client(None), served.client()
    large = await stranger.post(
        "/api/errands", json={"request": "x" * 2_000_000}, headers={"Authorization": "Bearer a"}
    )
    monkeypatch.setattr(shield, "MOST_A_MINUTE", 2)
    monkeypatch.setattr(shield, "time", SimpleNamespace(monotonic=lambda: 60))
    tries = [await stranger.get("/api/errands", headers={"Authorization": f"Bearer {n}"}) for n in range(3)]
    statuses = [response.status_code for response in (large, *tries, await known.get("/api/errands"))]
    assert statuses == [413, 401, 401, 429, 200]
