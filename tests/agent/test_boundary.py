"""What reaches a hosted model."""

import asyncio
import json
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from stead.config.settings import Settings
from stead.guard.audit import Audit
from stead.guard.masks import Masks
from stead.models.hosted import HostedModel
from stead.sandbox.records import Mail
from stead.store.database import Database, Store
from tests.support.office import ANN, SECRET, mail, office_world, open_office, post, read_mail
from tests.support.scripted import Script, endpoint

MASKED = [
    "+1 415 555 0132",
    "+86 138 0013 8000",
    "13800138000",
    "(415) 555-0199",
    "020 7946 0958",
    "010-65529988",
    "11010519491231002X",
    "078-05-1120",
    "4111 1111 1111 1111",
    "6222021234567890128",
    "GB82 WEST 1234 5698 7654 32",
    "ann@client.example",
    "221B Baker Street",
    "1600 North Maple Ave, Apt 4",
    "北京市朝阳区建国路88号3号楼",
]
PLAIN = [
    "2026-03-04T09:00:00-05:00",
    "1772546400.000100",
    "1772546400000",
    "C0QNY0PFY1W",
    "$1,250.00",
    "5123456789",
    "10:30-11:30",
]
POLICY = """
[connectors.email]
boundary = "masked"
[connectors.google-calendar]
boundary = "local"
[[connectors.slack.resources]]
match = "hikers-leads"
boundary = "local"
"""
LOCAL_ONLY = ["Budget is tight", "hikers-leads", "Design review"]
KEY = "my-mail-password"
CALLS = [
    read_mail("4"),
    ("email__list_emails_metadata", {"account_name": "work"}),
    ("slack__slack_list_channels", {}),
    ("slack__slack_get_channel_history", {"channel_id": "CLEADS"}),
    ("google-calendar__list-events", {"calendarId": "primary"}),
    ("look_up", {"name": "Ann"}),
    ("look_up", {"name": "hikers"}),
    ("read_more", {"handle": 1, "find": "call"}),
    ("find_tools", {"query": "calendar events"}),
    post("CHIKE"),
]


@pytest.fixture(scope="module")
def shared_database():
    return Database.in_memory()


@pytest.fixture
def masks(shared_database, request):
    return Masks(Store(shared_database, request.node.name))


@pytest.mark.parametrize("value", MASKED)
@pytest.mark.parametrize("written", ["Use {}.", "请记下{}，谢谢", "Line\n{}\nmore"])
@pytest.mark.parametrize("envelope", [str, json.dumps])
def test_a_value_is_hidden_in_prose_and_in_json_and_comes_back_whole(masks, value, written, envelope):
    masks.learn(text := envelope(written.format(value)))
    assert (value[-6:] in masks.hide(text), "[[" in masks.hide(text)) == (False, True)
    assert value in masks.restore(masks.hide(text))


@pytest.mark.parametrize("value", PLAIN)
def test_times_ids_and_amounts_are_left_alone(masks, value):
    masks.learn(f"It is {value} here")
    assert masks.hide(value) == value


def test_a_token_stays_the_same_in_a_later_process(store):
    Masks(store).learn("13800138000 and ann@client.example")
    later = Masks(store)
    later.learn("bob@client.example and 13800138000")
    assert later.hide("13800138000 bob@client.example") == "[[phone-2]] [[mail-3]]"


@pytest.mark.anyio
async def test_a_model_uses_a_token_and_the_app_gets_the_real_value():
    async with open_office(policy=POLICY) as office:
        await office.do("Who is Ann Lee?", ("look_up", {"name": "Ann Lee"}), "A client.")
        token = office.model.last_told.partition("id=")[2].split()[0]
        report = await office.do("Email Ann Lee that it is ready", mail(token), f"Sent to {token}.")
        assert (token[:7], office.mails, report.errand.reply) == ("[[mail-", [[ANN.email]], f"Sent to {ANN.email}.")


@pytest.mark.anyio
async def test_a_model_of_the_users_own_sees_what_is_local_only():
    async with open_office(policy=POLICY, hosted=False) as office:
        await office.do("Read it", CALLS[3], "Read.")
        assert "Budget is tight" in office.model.last_told


@pytest.mark.anyio
async def test_a_secret_stays_out_of_the_audit_log():
    async with open_office(secrets=[KEY]) as office:
        await office.call("Tell Zed", *post("U0ZED", f"It is {KEY}"))
        assert Audit(office.loop.store).entries()[0][1].call.arguments["text"] == "It is [secret]"


async def bytes_sent(values, calls, policy):
    world = office_world()
    world.put(replace(world.get(Mail, "email", "4"), body=f"{SECRET}. The key is {KEY}. Call\n" + "; or ".join(values)))
    with endpoint(script := Script(*calls, "That is all.")) as address:
        model = HostedModel.of(Settings(model="stand-in", base_url=address))
        async with open_office(world, model=model, policy=policy, secrets=[KEY] if policy else []) as office:
            await office.loop.run(office.loop.errands.create("Look around, and post in #hikers", world.now).id)
    return json.dumps(script.requests, ensure_ascii=False)


@settings(derandomize=True, max_examples=8, deadline=None, phases=[Phase.generate])
@given(st.lists(st.sampled_from(MASKED), min_size=1, unique=True), st.lists(st.sampled_from(CALLS), max_size=5))
def test_the_bytes_sent_to_a_hosted_model_hold_nothing_masked_local_or_secret(values, calls):
    sent = asyncio.run(bytes_sent(values, [CALLS[0], *calls], POLICY))
    assert SECRET in sent
    assert [value for value in (*values, *LOCAL_ONLY, KEY, ANN.email) if value in sent] == []


def test_without_a_policy_all_of_that_does_reach_the_model():
    sent = asyncio.run(bytes_sent(MASKED, CALLS[:5], ""))
    assert [value for value in (*MASKED, *LOCAL_ONLY, KEY) if value not in sent] == []
