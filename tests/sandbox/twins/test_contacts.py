import re

import pytest

from tests.support.mail_world import BOB, ME, App, small_world


@pytest.fixture
def book():
    app = App(small_world(), "contacts")
    return lambda tool, **arguments: app(tool, **{"user_google_email": ME.email} | arguments).text


def ids(text):
    return re.findall(r"Contact ID: (\w+)", text)


@pytest.mark.parametrize(
    ("query", "found"), [("LEE", ["c1"]), ("nnie", []), ("伟", ["c2"]), ("138-0000", ["c2"]), ("doc", []), ("", [])]
)
def test_search_is_by_the_start_of_a_word(book, query, found):
    assert ids(book("search_contacts", query=query)) == found


def test_pages_follow_one_another(book):
    first = book("list_contacts", page_size=2)
    second = book("list_contacts", page_size=2, page_token=first.split()[-1])
    assert (ids(first), ids(second), "Next page" in second) == (["c1", "c2"], ["c3"], False)


def test_another_persons_book_is_out_of_reach(book):
    assert "Authentication Needed" in book("list_contacts", user_google_email=BOB.email)
    assert "404" in book("manage_contact", action="delete", contact_id="c4")


def test_a_card_is_made_changed_and_deleted(book):
    (id,) = ids(book("manage_contact", action="create", given_name="薇", family_name="章", email="a@x.example"))
    book("manage_contact", action="update", contact_id=id, emails=[{"address": "b@x.example"}], birthday="02-29")
    card = book("get_contact", contact_id=f"people/{id}")
    assert "Name: 章薇\nEmails:\n  - a@x.example\n  - b@x.example\nBirthday: 2/29\n" in card
    fewer = book("manage_contact", action="update", contact_id=id, email="A@x.example", emails_mode="remove")
    assert "Email: b@x.example\n" in fewer
    book("manage_contact", action="delete", contact_id=id)
    assert book("search_contacts", query="章") == f"No contacts found matching '章' for {ME.email}."


def test_a_group_lists_its_members(book):
    id = re.search(r"- Clients\n  ID: (\w+)", book("list_contact_groups"))[1]
    assert book("get_contact_group", group_id=id).endswith("Members (1 shown):\n  - c1\n")
