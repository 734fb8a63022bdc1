import json

import pytest
from mcp import Client, types

from stead.sandbox.transports import listening
from tests.support.gateway import FormFiller, question_in, text_of
from tests.support.office import post

pytestmark = pytest.mark.anyio
both_revisions = pytest.mark.parametrize("mode", ["legacy", "2026-07-28"])


@both_revisions
async def test_a_form_over_http_has_no_default_and_can_answer_always(site, mode):
    user = FormFiller({"choice": "2", "always": True})
    async with (
        site.server() as server,
        listening({"/mcp": server}, sessions=True) as address,
        Client(f"{address}/mcp", mode=mode, elicitation_callback=user) as host,
    ):
        assert "chose another target" in text_of(await host.call_tool(*post("CLEADS")))
        await host.call_tool(*post("CHIKE", "On my way"))
    [form] = user.forms
    assert "default" not in json.dumps(form.requested_schema)
    assert form.requested_schema["properties"]["choice"]["enum"] == ["1", "2", "no"]
    assert site.apps.posts == [("CHIKE", "Running late"), ("CHIKE", "On my way")]


@both_revisions
async def test_a_declined_form_is_a_no_and_any_other_leaves_the_question_open(site, mode):
    user = FormFiller("cancel", {"choice": "yes please"}, {}, "decline")
    async with site.host(mode=mode, elicitation_callback=user) as host:
        assert len({question_in(await host.call_tool(*post("CHIKE"))) for _ in range(3)}) == 1
        assert text_of(await host.call_tool(*post("CHIKE"))) == "The user has said no to this."
    assert site.apps.posts == []


async def test_a_host_that_fails_to_show_the_form_gets_the_id(site):
    user = FormFiller(types.ErrorData(code=types.INTERNAL_ERROR, message="No window"))
    async with site.host(mode="legacy", elicitation_callback=user) as host:
        assert question_in(await host.call_tool(*post("CHIKE")))


async def test_always_is_offered_only_where_there_is_something_to_remember(site):
    user = FormFiller({"choice": "yes", "always": True})
    async with site.host("Tell #everyone that I am running late", elicitation_callback=user) as host:
        assert not (await host.call_tool(*post("CALL"))).is_error
    assert list(user.forms[0].requested_schema["properties"]) == ["choice"]


async def test_a_filled_form_counts_only_with_its_own_call_from_a_host_that_shows_forms(site):
    id = question_in(await site.call(*post("CHIKE")))
    filled = {id: types.ElicitResult(action="accept", content={"choice": "1"})}
    async with site.host(elicitation_callback=FormFiller("cancel")) as host:
        await host.call_tool(*post("CDESIGN"), input_responses=filled)
    async with site.host() as host:
        assert question_in(await host.call_tool(*post("CHIKE"), input_responses=filled)) == id
    assert site.apps.posts == []
