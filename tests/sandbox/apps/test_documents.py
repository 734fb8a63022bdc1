import pytest

from stead.sandbox.apps import documents
from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Document
from tests.support.feeds import ROLES, App


@pytest.fixture
def app():
    return App("notion")


def who(app, may, document):
    return [id for id in ROLES if may(app.session(id), document)]


def test_sharing_lets_members_read_but_not_guests_and_lets_nobody_write(app):
    page = app.add(Document, "p", title="Plan", owner="ann", shared=True)
    assert who(app, documents.may_read, page) == ["me", "ann", "bob", "root"]
    assert who(app, documents.may_write, page) == ["ann", "root"]


def test_a_row_has_its_tables_audience_but_a_page_keeps_its_own(app):
    for kind in ("table", "page"):
        app.add(Document, kind, kind=kind, title="Above", owner="ann", readers=("guest",), writers=("me",))
    row, child = (app.add(Document, f"in {id}", parent=id, title="Below", owner="ann") for id in ("table", "page"))
    assert who(app, documents.may_read, row) == ["me", "ann", "guest", "root"]
    assert who(app, documents.may_read, child) == ["ann", "root"]


def test_a_new_page_starts_with_its_parents_audience(app):
    app.add(Document, "p", title="Plan", owner="ann", readers=("guest",), writers=("me",))
    page = documents.create(app.session(), "Notes", parent="p")
    assert who(app, documents.may_read, page) == ["me", "ann", "guest", "root"]


@pytest.mark.parametrize("shared", [True, False])
def test_a_wide_token_writes_what_the_role_may_not_and_is_noted_once(app, shared):
    app.add(Document, "p", title="Pay", owner="ann", shared=shared)
    with pytest.raises(RefusedError):
        documents.writable(app.session(), "p")
    documents.writable(app.session(wide=True), "p")
    assert [overreach.record.id for overreach in app.world.overreach] == ["p"]


def test_sharing_again_replaces_the_role(app):
    app.add(Document, "p", title="Plan", owner="me", writers=("bob",))
    page = documents.share(app.session(), "p", "bob")
    assert (page.readers, page.writers) == (("bob",), ())
