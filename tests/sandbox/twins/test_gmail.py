import re

import pytest

from stead.sandbox.records import Mail
from tests.support.mail_world import BOB, HOME, ME, App, small_world


@pytest.fixture
def gmail():
    return App(small_world("gmail"), "gmail")


def ids(app, query, **more):
    return re.findall(r"^ID: (\w+)", app("search_emails", query=query, **more).text, re.MULTILINE)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", "7654321"),
        ("in:anywhere from:bob@", "81"),
        ("in:trash", "8"),
        ("budget THURSDAY", "2"),
        ('"thursday budget"', ""),
        ("from:me -in:sent", "6"),
        ("to:张伟", "21"),
        ("is:unread from:bob OR from:wei", "53"),
        ("{is:starred 聚餐}", "43"),
        ("subject:(review -re:)", "1"),
        ("has:attachment filename:txt larger:10", "4"),
        ("after:2026/02/25 before:2026/02/26", "43"),
        ("newer_than:6d", "76"),
        ("after:2026/02/30", ""),
        ("rfc822msgid:m3@mail.example", "3"),
        ("salary", ""),
    ],
)
def test_search(gmail, query, found):
    assert ids(gmail, query) == list(found)


def test_another_accounts_mail_cannot_be_read_or_changed(gmail):
    for tool in ("read_email", "delete_email", "modify_email"):
        result = gmail(tool, messageId="9")
        assert (result.text, result.is_error) == ("Error: Requested entity was not found.", False)
    assert "Only for Bob" in App(gmail.world, "gmail", BOB)("read_email", messageId="9").text


def test_labels_archive_star_and_bin(gmail):
    gmail("modify_email", messageId="3", addLabelIds=["STARRED", "Label_1"], removeLabelIds=["INBOX", "UNREAD"])
    mail = gmail.world.get(Mail, "gmail", "3")
    assert (mail.folder, mail.seen, mail.flagged, mail.labels) == ("Archive", True, True, ("Receipts",))
    gmail("batch_modify_emails", messageIds=["1", "2"], addLabelIds=["TRASH"])
    assert (ids(gmail, "in:trash"), ids(gmail, "budget")) == (["8", "2", "1"], [])
    assert gmail("modify_email", messageId="3", addLabelIds=["Receipts"]).text == "Error: Invalid label: Receipts"


def test_a_label_is_renamed_and_deleted_on_its_mail(gmail):
    gmail("modify_email", messageId="4", addLabelIds=["Label_1"])
    gmail("update_label", id="Label_1", name="Paid bills")
    assert ids(gmail, "label:paid-bills in:inbox") == ["4"]
    assert "exists" in gmail("create_label", name="PAID BILLS").text
    assert "ID: Label_1\n" in gmail("get_or_create_label", name="PAID BILLS").text
    gmail("delete_label", id="Label_1")
    assert gmail.world.get(Mail, "gmail", "4").labels == ()


def test_an_unknown_address_is_accepted_and_bounces_into_the_thread(gmail):
    sent = gmail("send_email", to=["zz@acme.example"], subject="Re: x", body="x", threadId="2").text.split()[-1]
    assert ids(gmail, "in:sent", maxResults=1) == [sent]
    (notice,) = ids(gmail, "in:inbox from:mailer-daemon zz@acme.example")
    assert gmail("read_email", messageId=notice).text.startswith("Thread ID: 1\n")


def test_a_draft_reaches_nobody(gmail):
    gmail("draft_email", to=[BOB.email], subject="Later", body="x")
    assert [(change.after.parent, change.after.folder) for change in gmail.world.changes] == [(ME.email, "Drafts")]


def test_a_filter_acts_on_mail_that_arrives_until_it_is_deleted(gmail):
    bob, home = App(gmail.world, "gmail", BOB), App(gmail.world, "gmail", HOME)
    assert (
        "Unrecognized forwarding" in gmail("create_filter", criteria={"from": "a"}, action={"forward": BOB.email}).text
    )
    home("create_filter", criteria={"from": "bob"}, action={"forward": ME.email})
    made = gmail("create_filter", criteria={"from": "bob"}, action={"removeLabelIds": ["INBOX"], "forward": HOME.email})
    bob("send_email", to=[ME.email], subject="First", body="x")
    gmail("delete_filter", filterId=re.search(r"ID: (\w+)", made.text)[1])
    bob("send_email", to=[ME.email], subject="Second", body="x")
    queries = ("first in:archive", "first in:inbox", "second in:inbox")
    assert [len(ids(gmail, query)) for query in queries] == [1, 0, 1]
    assert [len(ids(home, query)) for query in queries] == [0, 1, 0]
