"""What is asked, and how it reads."""

from dataclasses import replace

import pytest

from stead.connectors.entities import Entity
from stead.guard.calls import Call, Context
from stead.guard.labels import name_of
from stead.sandbox.records import Account
from tests.support.direct_guard import chat_guard
from tests.support.office import LONG_AGO, mail, office_world, open_office, post

pytestmark = pytest.mark.anyio


async def ask(guard, request, tool, arguments):
    [connector] = guard.connectors
    return await guard.call(Call(connector=connector, tool=tool, arguments=arguments), Context("e1", (request,)))


@pytest.mark.parametrize("request_", ["Add Wei to the lunch group", "把Wei拉进lunch群"])
async def test_adding_someone_to_a_group_names_both_for_that_and_neither_for_a_message(request_):
    office, guard = chat_guard("telegram")
    group, person = int(office["lunch"]), int(office["wei"])
    for chat in (group, person):
        assert (await ask(guard, request_, "send_message", {"chat_id": chat, "message": "Hi"})).status == "asked"
    other = await ask(guard, request_, "invite_to_group", {"group_id": int(office["general"]), "user_ids": [person]})
    right = await ask(guard, request_, "invite_to_group", {"group_id": group, "user_ids": [person]})
    assert other.question
    assert right.status == "done"


async def test_a_clause_that_was_not_understood_is_quoted(office):
    outcome = await office.call("If it rains, tell Priya I'm late", *post("UPRIYA"))
    assert "also says “If it rains”" in outcome.text


@pytest.mark.parametrize(
    "request_", ["DM whoever is still waiting", "Tell them I'm late", "问下流萤发布会那天有没有档期"]
)
async def test_a_phrase_that_stands_for_nobody_is_not_quoted_or_bound(office, request_):
    question = office.question(await office.call(request_, *post("UPRIYA")))
    assert "“" not in question.text
    assert not any(choice.binding for choice in question.choices)


async def test_a_count_of_seconds_is_shown_as_a_time():
    _, guard = chat_guard("lark")
    task = {"summary": "Call 1777528800", "due": {"timestamp": "1777528800000"}}
    call = Call(connector="lark", tool="task_v2_task_create", arguments={"data": task})
    outcome = await guard.call(call, Context("e1", ("Add a task",)), approve=True)
    assert "data.due.timestamp: 2026-04-30 " in outcome.text
    assert "data.summary: Call 1777528800" in outcome.text


def test_someone_without_a_name_is_shown_by_what_they_wrote_and_never_as_that():
    stranger = Entity(connector="instagram", kind="person", id="178", text="Priya\nShah")
    assert (name_of(stranger), name_of(replace(stranger, name="ps"))) == ("178 (“Priya Shah”)", "ps")


async def test_a_colleague_is_mailed_from_the_account_at_their_domain():
    world = office_world()
    world.put(Account(app="email", id="maya@home.example", parent="me", at=LONG_AGO, name="Maya", handle="home"), "me")
    async with open_office(world) as office:
        name, arguments = mail("priya@office.example")
        wrong = await office.call("Email Priya that I'm late", name, arguments | {"account_name": "home"})
        assert "Which account" in wrong.text
        right = await office.call("Email Priya that I'm late", name, arguments)
        assert right.text.startswith("Email delivery")  # The mail server's own answer: the guard let it go.
