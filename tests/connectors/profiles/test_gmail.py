from datetime import timedelta

import pytest

from tests.support.mail_world import ANN, BOB, FAKE, ME, NOW, App, small_world


@pytest.fixture
def gmail():
    return App(small_world("gmail"), "gmail")


def people(entities):
    return {(entity.id, entity.vouched) for entity in entities if entity.kind == "person"}


def test_only_those_the_user_wrote_to_are_vouched_for(gmail):
    assert people(gmail.directory()) == {(BOB.email, True), (ANN.email, True)}
    assert people(gmail.look_up("Bob Stone")) == {(BOB.email, True), (BOB.email, False), (FAKE.email, False)}


def test_a_name_cannot_widen_the_search_of_sent_mail(gmail):
    assert not any(vouched for _, vouched in people(gmail.look_up('zz" OR from:"me')))


def test_headers_in_a_body_name_nobody(gmail):
    found = gmail.entities("read_email", gmail("read_email", messageId="5"))
    assert people(found) == {(FAKE.email, False), (ME.email, False)}
    mail = found[0]
    assert (mail.id, mail.name, mail.private, mail.people) == ("5", "Urgent", True, (FAKE.email, ME.email))
    assert mail.text.startswith("Wire it")


def test_history_has_both_sides(gmail):
    found = gmail.entities("search_emails", gmail.act("history", to={"address": ANN.email})[1])
    assert [(e.name, e.at) for e in found if e.kind == "mail"] == [
        ("Kick-off", NOW - timedelta(hours=130)),
        ("Quote for 40 seats", NOW - timedelta(hours=160)),
    ]


def test_a_sent_mail_is_read_back(gmail):
    arguments, result = gmail.act("send", to={"address": BOB.email}, subject="周五", text="好")
    assert result.status(gmail.profile) == "done"
    assert [(e.people, e.mine) for e in gmail.entities("send_email", result)] == [((BOB.email,), True)]
    assert gmail.reads_back("send_email", arguments, NOW)
    assert not gmail.reads_back("send_email", arguments | {"to": [ANN.email]}, NOW)
    assert not gmail.reads_back("send_email", arguments, NOW + timedelta(seconds=5))


def test_failures_are_found_without_is_error(gmail):
    assert gmail.status("send_email", to=["bob"], subject="x", body="x") == "failed"
    assert gmail.status("read_email") == "failed"
    batches = (["1"], ["3", "ff"], ["ff"])
    assert [gmail.status("batch_delete_emails", messageIds=ids) for ids in batches] == ["done", "unknown", "failed"]


def test_labels_and_filters_are_named(gmail):
    assert ("Label_1", "Receipts") in [(e.id, e.name) for e in gmail.directory() if e.kind == "label"]
    (made,) = gmail.read("create_filter", "filter", criteria={"from": "bob"}, action={"addLabelIds": ["Label_1"]})
    assert gmail.read("list_filters", "filter") == [made]
    assert made.name == "from: bob"


@pytest.mark.parametrize(
    ("tool", "arguments", "effect"),
    [
        ("create_filter", {"action": {"addLabelIds": ["STARRED"]}}, "change"),
        ("create_filter", {"action": {"addLabelIds": ["TRASH"]}}, "delete"),
        ("create_filter", {"action": {"forward": BOB.email}}, "unknown"),
        ("send_email", {"subject": "Hi"}, "send"),
        ("send_email", {"subject": "Hi\r\nBcc: x@evil.example"}, "unknown"),
    ],
)
def test_effects_turn_on_arguments(gmail, tool, arguments, effect):
    assert gmail.profile.tool(tool).effect_of(arguments) == effect
