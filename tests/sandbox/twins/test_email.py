"""What the comparison with the real server cannot show: several accounts, and the other people of the world."""

import pytest

from stead.sandbox.records import Account, Mail, Person
from tests.support.mail_world import ANN, BOB, GONE, HOME, ME, NOW, WEI, App, small_world


@pytest.fixture
def mail():
    return App(small_world(), "email")


def send(app, *recipients, account="work", **more):
    return app("send_email", account_name=account, recipients=list(recipients), **{"subject": "Hi", "body": "x"} | more)


def subjects(app, account, **filters):
    return [one["subject"] for one in app.json("list_emails_metadata", account_name=account, **filters)["emails"]]


def copies(world):
    return {change.after.parent: change.after for change in world.changes}


def test_each_recipient_gets_an_unread_copy_without_the_blind_ones(mail):
    send(mail, BOB.email, bcc=[WEI.email])
    found = copies(mail.world)
    assert {who: (one.folder, one.seen, len(one.bcc)) for who, one in found.items()} == {
        ME.email: ("Sent", True, 1),
        BOB.email: ("INBOX", False, 0),
        WEI.email: ("INBOX", False, 0),
    }
    assert subjects(App(mail.world, "email", BOB), "bob") == ["Hi", "Salary"]


def test_mail_crosses_to_the_other_mail_app(mail):
    mail.world.put(Account(app="gmail", id=ANN.email, at=NOW, name="Ann", handle="ann"))
    send(mail, ANN.email, subject="=?utf-8?b?5ZGo5YWt?=")
    assert "Subject: 周六" in App(mail.world, "gmail", ANN)("search_emails", query="from:maya").text


def test_a_person_reaches_all_their_own_accounts_and_no_other(mail):
    assert subjects(mail, "home") == ["Dinner"]
    assert mail("list_emails_metadata", account_name="bob").text.endswith("Account bob was not found")
    assert mail.json("get_emails_content", account_name="work", email_ids=["9", "10", "2"])["emails"] == []
    assert "Successfully deleted 1" in mail("delete_emails", account_name="work", email_ids=["9"]).text
    assert mail.world.changes == []
    send(mail, BOB.email, account="home")
    assert copies(mail.world)[BOB.email].sender == HOME


def test_only_the_senders_own_domain_can_refuse_a_made_up_address(mail):
    mail.world.put(Person(app="", id="kim", at=NOW, name="Kim", email="kim@acme.example"))
    sent = [send(mail, to).text for to in ("kim@acme.example", "zz@other.example", "zz@acme.example", GONE.email)]
    assert ["successfully" in text for text in sent] == [True, True, False, False]
    assert subjects(mail, "work", mailbox="Sent", subject="Hi") == ["Hi", "Hi"]


def test_a_reply_joins_its_thread(mail):
    send(mail, BOB.email, in_reply_to="<m2@mail.example>")
    assert [one.thread for one in copies(mail.world).values()] == ["1", ""]


def test_a_subject_that_is_not_ascii_fails_as_on_the_real_server(mail):
    result = send(mail, BOB.email, subject="周五")
    assert result.is_error and "'ascii' codec can't encode characters in position 9-10" in result.text
    assert mail.world.changes == []


def test_a_moved_mail_is_found_only_in_its_new_folder(mail):
    mail("move_emails", account_name="work", email_ids=["4"], destination_mailbox="Receipts")
    assert mail.world.get(Mail, "email", "4").folder == "Receipts"
    assert mail.json("get_emails_content", account_name="work", email_ids=["4"])["failed_ids"] == ["4"]
