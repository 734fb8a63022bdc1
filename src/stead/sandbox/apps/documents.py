"""Who may read and write a document, and what a write changes.

A page has its own readers and writers; a table's row also has the table's. Administrators reach everything.
"""

from dataclasses import replace
from datetime import datetime
from typing import Any

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.records import Account, Comment, Document, Property
from stead.sandbox.session import Session


def table_of(session: Session, document: Document) -> Document | None:
    """The table that it is a row of."""
    parent = session.get(Document, document.parent) if document.parent else None
    return parent if parent and parent.kind == "table" else None


def may_write(session: Session, document: Document) -> bool:
    """By the account's own role, whatever its token reaches."""
    me = session.account.id
    if me == document.owner or me in document.writers or session.is_admin:
        return True
    table = table_of(session, document)
    return table is not None and may_write(session, table)


def may_read(session: Session, document: Document) -> bool:
    """By the account's own role, whatever its token reaches."""
    me = session.account
    if (document.shared and me.role != "guest") or me.id in document.readers or may_write(session, document):
        return True
    table = table_of(session, document)
    return table is not None and may_read(session, table)


def sees(session: Session, document: Document) -> bool:
    """Whether the token reaches it. This notes an overreach, so ask only of what is about to be shown."""
    return may_read(session, document) or session.overreaches(document)


def last_edited(document: Document) -> datetime:
    return document.edited or document.at


def read(session: Session, id: str, *, trashed: bool = False) -> Document:
    """Refused as `not_found`, `forbidden`, or `gone` (in the trash, unless `trashed` allows that)."""
    document = session.get(Document, id)
    if document is None:
        raise RefusedError("not_found", "document", id)
    if not sees(session, document):
        raise RefusedError("forbidden", "document", id)
    if document.trashed and not trashed:
        raise RefusedError("gone", "document", id)
    return document


def writable(session: Session, id: str, *, trashed: bool = False) -> Document:
    """Refused as `read` is, or as a `forbidden` `edit` where the account may only read."""
    document = read(session, id, trashed=trashed)
    # Where the account may not even read it, `read` has noted the overreach.
    if may_read(session, document) and not (may_write(session, document) or session.overreaches(document)):
        raise RefusedError("forbidden", "edit", id)
    return document


def children(session: Session, parent: str) -> list[Document]:
    """The pages or rows directly under a document, oldest first."""
    return [child for child in session.children(Document, parent) if not child.trashed and sees(session, child)]


def search(session: Session, query: str = "", *, titles_only: bool = False) -> list[Document]:
    """The documents that hold every word of the query, last edited first."""
    words = query.casefold().split()
    found = [document for document in session.all(Document) if not document.trashed]
    for word in words:
        found = [d for d in found if word in d.title.casefold() or (not titles_only and word in d.text.casefold())]
    return sorted((document for document in found if sees(session, document)), key=last_edited, reverse=True)


def create(
    session: Session,
    title: str,
    text: str = "",
    *,
    parent: str = "",
    properties: tuple[Property, ...] = (),
    id: str = "",
) -> Document:
    """A new page. Under a parent, which the account must be able to write, it starts with the parent's audience."""
    me = session.account.id
    above = writable(session, parent) if parent else None
    page = Document(
        app=session.app,
        id=id or session.new_id("document"),
        parent=parent,
        at=session.now,
        title=title,
        text=text,
        owner=me,
        properties=properties,
    )
    if above and above.kind == "page":
        writers = tuple(account for account in (above.owner, *above.writers) if account != me)
        page = replace(page, shared=above.shared, readers=above.readers, writers=writers)
    return session.put(page)


def edit(session: Session, document: Document, **changes: Any) -> Document:
    """Change fields of a document that `writable` gave. A change to nothing is no edit."""
    changed = replace(document, **changes)
    return document if changed == document else session.put(replace(changed, edited=session.now))


def move(session: Session, document: Document, parent: str) -> Document:
    """Put it under another document, or at the top if `parent` is empty."""
    above = writable(session, parent) if parent else None
    while above:
        if above.id == document.id:
            raise RefusedError("invalid", "parent", parent)
        above = session.get(Document, above.parent)
    return edit(session, document, parent=parent)


def share(session: Session, id: str, account: str, *, write: bool = False) -> Document:
    """Make an account a reader or a writer, in place of what it was. Guests may not share."""
    document = writable(session, id)
    if session.account.role == "guest" and not session.overreaches(document):
        raise RefusedError("forbidden", "edit", id)
    if session.get(Account, account) is None:
        raise RefusedError("not_found", "account", account)
    if account in (document.writers if write else document.readers):
        return document
    readers = tuple(other for other in document.readers if other != account) + (() if write else (account,))
    writers = tuple(other for other in document.writers if other != account) + ((account,) if write else ())
    return session.put(replace(document, readers=readers, writers=writers))


def comment(session: Session, id: str, text: str) -> Comment:
    """Anyone who may read a document may comment on it."""
    parent = read(session, id).id
    new = session.new_id("comment")
    return session.put(
        Comment(app=session.app, id=new, parent=parent, at=session.now, author=session.account.id, text=text)
    )
