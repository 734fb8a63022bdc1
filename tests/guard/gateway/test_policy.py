import re

import pytest
from mcp import MCPError

from stead.config.secrets import Secrets
from stead.guard.masks import Masks
from tests.support.gateway import FormFiller, question_in, text_of
from tests.support.office import mail, post, read_mail

pytestmark = pytest.mark.anyio


async def names(host):
    return {tool.name for tool in (await host.list_tools()).tools}


async def test_only_granted_tools_are_offered_and_a_changed_policy_holds_at_once(site):
    async with site.host("Tell #hikers that I am late") as host:
        tools = {tool.name: tool.annotations.read_only_hint for tool in (await host.list_tools()).tools}
        assert {name.split("__")[0] for name in tools} == {"slack", "email", "google-calendar"}
        assert (tools["slack__slack_post_message"], tools["slack__slack_get_users"]) == (False, True)
        site.set_policy('[connectors.slack]\nallow = "read"\n[connectors.email]\nboundary = "local"')
        assert "read-only" in text_of(await host.call_tool(*post("CHIKE")))
        assert "local only" in text_of(await host.call_tool(*read_mail("2")))
        left = await names(host)
        assert "slack__slack_get_users" in left
        assert not {"slack__slack_post_message", "email__get_emails_content"} & left


async def test_a_broken_policy_stops_calls_until_it_is_mended_and_is_not_quoted(site):
    async with site.host() as host:
        site.set_policy('[connectors.hush-hush]\nallow = "maybe"')
        result = await host.call_tool(*read_mail("2"))
        assert result.is_error and "hush" not in text_of(result) and "hush" in site.log[0]
        with pytest.raises(MCPError):
            await host.list_tools()
        site.set_policy("")
        assert not (await host.call_tool(*read_mail("2"))).is_error


@pytest.mark.parametrize("name", ["answer", "stead__answer", "slack__", "slack__slack_post_message", ""])
async def test_a_call_that_makes_no_sense_is_a_tool_error(site, name):
    assert (await site.call(name, {"channel_id": ["CHIKE"], "choice": "1"})).is_error
    assert (site.waiting, site.log) == ([], [])


async def test_masks_cover_results_forms_and_notices_and_are_restored_in_arguments(site):
    site.set_policy('[connectors.email]\nboundary = "masked"')
    site.secrets = Secrets(["do better"])
    read = text_of(await site.call(*read_mail("2")))
    [token] = Masks(site.home.store()).hide(["ann@client.example"])
    user = FormFiller({"choice": "1"})
    async with site.host(elicitation_callback=user) as host:
        sent = text_of(await host.call_tool(*mail(token)))
    assert site.apps.mails == [["ann@client.example"]]
    assert token in read and "[secret]" in read and "stead questions" in user.forms[0].message
    assert not re.search("@|do better", read + sent + user.forms[0].model_dump_json())


@pytest.mark.parametrize(
    "limit", ['boundary = "local"', 'deny_tools = ["*users"]', 'resources = [{match = "UBOB", allow = "none"}]']
)
async def test_the_model_gets_only_a_questions_id_where_the_policy_keeps_anything_from_it(site, limit):
    site.set_policy(f"[connectors.slack]\n{limit}")
    held = await site.call(*mail("ann@client.example"))
    assert question_in(held) and "Ann Lee" not in text_of(held)
    assert "Ann Lee" in site.waiting[0].asked.question.in_full
