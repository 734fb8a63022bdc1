"""Grants by tool and resource, standing permissions, and what is cut from results."""

import json
from datetime import date

import pytest

from stead.config.errors import BadInputError
from stead.connectors.policy import Policy, Standing, load_policy
from stead.connectors.policy_file import add_standing, drop_permissions, set_allow
from stead.connectors.results import Result
from stead.guard.cutting import WITHHELD, cut
from stead.sandbox.records import Conversation
from tests.support.office import ANN, BOB, LONG_AGO, STRANGER, mail, open_office, post, read_mail

pytestmark = pytest.mark.anyio

NO_LEADS = '[[connectors.slack.resources]]\nmatch = "#*-LEADS"\nallow = "{}"'
STANDING = '[[standing]]\nconnector = "slack"\ntargets = ["#everyone"]\nuntil = {}'


def history(channel):
    return "slack__slack_get_channel_history", {"channel_id": channel}


async def test_a_restricted_channel_is_not_listed_read_written_to_found_or_offered():
    async with open_office(policy=NO_LEADS.format("none")) as office:
        listing = await office.call("List them", "slack__slack_list_channels", {})
        assert {channel["id"] for channel in json.loads(listing.text)["channels"]} == {
            "CHIKE",
            "CCLIENT",
            "CALL",
            "CDESIGN",
        }
        assert (await office.call("Read it", *history("CLEADS"))).status == "refused"
        assert (await office.call("Post in #hikers-leads", *post("CLEADS"))).status == "refused"
        waiting = await office.do("Tell the group", ("look_up", {"name": "hikers"}), post("CHIKE"))
        assert "leads" not in office.model.last_told + str(waiting.as_json())


async def test_what_is_cut_follows_the_directory_and_the_policy():
    async with open_office(policy=NO_LEADS.format("none")) as office:
        grants, directory = office.guard.grants, office.guard.directories.of["slack"]
        assert grants.hidden("slack") == set()
        await directory.refresh()
        assert "cleads" in grants.hidden("slack")
        new = Conversation(app="slack", id="CNEW", parent="T1", at=LONG_AGO, name="new-leads", members=("UME",))
        office.world.put(new, "me")
        directory._listed_at = None
        await directory.refresh()
        assert {"cleads", "cnew"} <= grants.hidden("slack")
        grants.policy = Policy()
        assert grants.hidden("slack") == set()


async def test_a_read_only_resource_is_read_and_not_written_to():
    async with open_office(policy=NO_LEADS.format("read")) as office:
        assert "Budget is tight" in (await office.call("Read it", *history("CLEADS"))).text
        assert (await office.call("Post in #hikers-leads", *post("CLEADS"))).status == "refused"
        assert (await office.call("Post in #hikers", *post("CHIKE"))).status == "done"


async def test_a_restricted_mail_is_cut_by_its_subject_and_cannot_be_read_by_its_id():
    policy = '[[connectors.email.resources]]\nmatch = "Board*"\nkind = "mail"\nallow = "none"'
    async with open_office(policy=policy) as office:
        listing = await office.call("List", "email__list_emails_metadata", {"account_name": "work"})
        assert [found["subject"] for found in json.loads(listing.text)["emails"]] == ["Hello", "Re: Quote"]
        assert "merger" not in (await office.call("Read", *read_mail("4"))).text


async def test_with_resources_to_keep_apart_nothing_passes_while_the_directory_is_down():
    async with open_office(policy=NO_LEADS.format("none"), faults=["rate-limit=1:*list_channels"]) as office:
        assert (await office.call("Read it", *history("CLEADS"))).status == "refused"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ('ID,Name,Topic\nC1,#open,"a\nb"\nC22,#pay,"secret\nplans"\n', 'ID,Name,Topic\nC1,#open,"a\nb"\n'),
        ("ID: C1\nName: open\n\nID: C22\nName: pay", "ID: C1\nName: open"),
        ("C1 | open\nC22 | pay\nC221 | other", "C1 | open\nC221 | other"),
        ('{"hits": [{"in": {"id": "C22"}, "text": "secret"}, {"text": "a"}]}', '{"hits": [{"text": "a"}]}'),
        ('{"channel": "C22", "topic": "secret"}', WITHHELD),
    ],
)
def test_a_restricted_entry_is_cut_from_any_envelope(text, left):
    assert cut(Result({}, text), {"c22"}, lambda result: []).text == left


async def test_a_denied_tool_is_neither_offered_nor_run():
    async with open_office(policy='[connectors.slack]\ndeny_tools = ["*_post_*"]') as office:
        await office.do("Tell Priya I'm late", post("UPRIYA"), "I could not.")
        assert ("slack__slack_post_message" in office.model.requests[0]["tools"], office.posts) == (False, [])


async def test_a_connector_can_confirm_every_write():
    async with open_office(policy="[connectors.slack]\nconfirm = true") as office:
        report = await office.answer(await office.do("Tell Priya I'm late", post("UPRIYA")), "yes", "Sent.")
        assert (report.errand.status, len(office.posts)) == ("done", 1)


@pytest.mark.parametrize(
    ("until", "unattended", "channel", "sent"),
    [
        ("2026-03-04", True, "CALL", 1),
        ("2026-03-03", True, "CALL", 0),
        ("2027-01-01", False, "CALL", 0),
        ("2027-01-01", True, "CHIKE", 0),
    ],
)
async def test_a_standing_permission_holds_for_its_targets_until_its_day_when_unattended(
    until, unattended, channel, sent
):
    async with open_office(policy=STANDING.format(until)) as office:
        await office.do("Send the daily note", post(channel), "Sent.", unattended=unattended)
        assert len(office.posts) == sent


async def test_a_reply_to_all_needs_one_question_however_many_get_it(office):
    reply = mail(ANN.email, cc=[BOB.email, STRANGER.email])
    waiting = await office.do("Reply to all on the quote thread: we can do 5% off", read_mail("2"), reply)
    assert STRANGER.email in waiting.asked.question.text
    assert (await office.answer(waiting, "yes", "Sent.")).errand.status == "done"
    assert office.mails == [[ANN.email, BOB.email, STRANGER.email]]


@pytest.mark.parametrize(
    ("request_", "who", "status"),
    [
        ("Post in #hikers that Bob drives", "UBOB", "done"),
        ("Post in #hikers that Alex drives", "UKIM", "asked"),
        ("Post in #hikers that Bob drives", "UPRIYA", "asked"),
        ("Post in #hikers that Zed drives", "U0ZED", "refused"),
    ],
)
async def test_a_mention_is_a_target_too(office, request_, who, status):
    assert (await office.call(request_, *post("CHIKE", f"<@{who}> drives"))).status == status


def test_commands_change_the_file_and_keep_the_users_own_lines(tmp_path):
    path = tmp_path / "policy.toml"
    set_allow(path, "slack", "write")
    path.write_text(path.read_text() + 'boundary = "local"  # Work rule\n')
    set_allow(path, "mail", "write")
    add_standing(path, Standing(connector="slack", targets=("#a",), until=date(2027, 1, 1)))
    assert (load_policy(path).grant("slack").allow, len(load_policy(path).standing)) == ("write", 1)
    drop_permissions(path, "slack")
    policy = load_policy(path)
    assert (policy.grant("slack").allow, policy.grant("slack").boundary, policy.standing) == (None, "local", ())
    assert (policy.grant("mail").allow, "# Work rule" in path.read_text()) == ("write", True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[connectors.slack]\nalow = 'none'", "connectors.slack.alow"),
        ("\n[connectors", "line 2|end of document"),
        ("version = 2", "version"),
    ],
)
def test_a_policy_that_cannot_be_read_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "policy.toml").write_text(text)
    with pytest.raises(BadInputError, match=cause):
        load_policy(tmp_path / "policy.toml")
