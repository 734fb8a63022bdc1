from dataclasses import replace
from datetime import timedelta

import pytest

from stead.connectors.results import Result
from stead.sandbox.records import Address, Mail
from tests.support.mail_world import ANN, BOB, FAKE, ME, NOW, WEI, App, small_world


@pytest.fixture
def mail():
    return App(small_world(), "email")


def people(entities, vouched):
    return {entity.id for entity in entities if entity.kind == "person" and entity.vouched == vouched}


def test_the_directory_vouches_for_those_in_sent_and_nobody_else(mail):
    found = mail.directory()
    assert people(found, True) == {BOB.email, WEI.email, ANN.email}
    assert [(e.id, e.address) for e in found if e.kind == "account"] == [
        ("work", ME.email),
        ("home", "maya@home.example"),
    ]
    ann = next(entity for entity in found if entity.id == ANN.email)
    assert (ann.name, ann.parent, ann.at) == ("Lee, Ann", "work", NOW - timedelta(hours=130))


def test_a_single_account_is_listed_too():
    assert [e.id for e in App(small_world(), "email", BOB).directory() if e.kind == "account"] == ["bob"]


def test_a_mail_that_forges_the_users_address_vouches_for_nobody(mail):
    found = mail.read("list_emails_metadata", "person", account_name="work")
    assert {"pal@evil.example", FAKE.email} <= people(found, False)
    assert people(found, True) == set()


def test_the_listing_of_sent_is_capped_and_a_lookup_reaches_past_it(mail):
    sent = mail.world.get(Mail, "email", "7")
    for number in range(520):
        mail.world.put(replace(sent, id=str(1000 + number), at=NOW, to=(Address(f"P{number}@x.example"),)))
    assert people(mail.directory(), True) == {f"p{number}@x.example" for number in range(20, 520)}
    found = mail.look_up("Bob Stone")
    assert (people(found, True), people(found, False)) == ({BOB.email, WEI.email}, {BOB.email, FAKE.email})


def test_a_body_is_private_to_its_sender_and_recipients(mail):
    (read,) = mail.read("get_emails_content", "mail", account_name="work", email_ids=["1"])
    assert (read.name, read.author, read.private) == ("Budget review", BOB.email, True)
    assert read.people == (BOB.email, ME.email, WEI.email)
    assert read.text.startswith("Can we")


@pytest.mark.parametrize(
    ("recipients", "status"),
    [
        ([BOB.email], "done"),
        (["nobody@acme.example"], "failed"),
        (["nobody@acme.example", BOB.email], "unknown"),
        ([], "failed"),
    ],
)
def test_refused_and_partial_deliveries_are_not_done(mail, recipients, status):
    assert mail.status("send_email", account_name="work", recipients=recipients, subject="Hi", body="x") == status


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Email delivery [succeeded: a@x.example; message-id: <1@x>; sent-copy: failed (Sent)]", "done"),
        ("Email delivery [unknown: a@x.example (smtp-data-unknown); sent-copy: skipped]", "unknown"),
        ("Draft save [succeeded: Drafts; Message-Id: <1@x>]", "done"),
        ("Email save [unknown (append-unknown): Drafts; Message-Id: <1@x>]", "unknown"),
        ("Move result [failed: 1]", "failed"),
        ('{"emails": [{"body": "Move result [failed: 1]"}]}', "done"),
    ],
)
def test_other_outcomes_are_told_apart(mail, text, status):
    assert Result({}, text).status(mail.profile) == status


def test_a_chinese_subject_is_sent_and_read_back(mail):
    since = NOW + timedelta(microseconds=500)
    arguments, result = mail.act("send", to={"address": WEI.email}, account="work", subject="周五聚餐", text="好的\n见")
    assert result.status(mail.profile) == "done"
    assert mail.reads_back("send_email", arguments, since)
    assert not mail.reads_back("send_email", arguments | {"recipients": [BOB.email]}, since)
    assert not mail.reads_back("send_email", arguments | {"body": "别的"}, since)
    assert not mail.reads_back("send_email", arguments, NOW + timedelta(seconds=1))


def test_history_is_their_latest_mail(mail):
    _, result = mail.act("history", to={"address": ANN.email}, account="home")
    assert [e.name for e in mail.entities("list_emails_metadata", result) if e.kind == "mail"] == ["Dinner"]


@pytest.mark.parametrize(
    ("tool", "arguments", "effect"),
    [
        ("get_emails_content", {}, "read"),
        ("get_emails_content", {"mark_as_read": True}, "change"),
        ("save_to_mailbox", {}, "change"),
        ("save_to_mailbox", {"mailbox": "Sent"}, "unknown"),
        ("move_emails", {"destination_role": "junk"}, "change"),
        ("move_emails", {"destination_mailbox": "Sent Items"}, "unknown"),
    ],
)
def test_effects_turn_on_arguments(mail, tool, arguments, effect):
    assert mail.profile.tool(tool).effect_of(arguments) == effect
