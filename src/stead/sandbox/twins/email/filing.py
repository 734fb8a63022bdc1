"""Flags, moves, deletion and new folders. As in IMAP, an id that names no mail counts as done."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from stead.sandbox.apps import mail
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Mail
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply
from stead.sandbox.twins.email.reading import Who
from stead.sandbox.twins.email.server import (
    FAILED_WRITE,
    AccountName,
    Mailbox,
    Uids,
    check_uids,
    folder,
    hints,
    log_in,
    outcomes,
    said,
    shown,
    twin,
)

Flag = Literal["\\Seen", "\\Flagged", "\\Answered", "\\Draft"]


@twin.tool(hints=hints(repeats=True))
def set_email_flags(
    session: Session,
    account_name: AccountName,
    email_ids: Uids,
    operation: Literal["add", "remove"],
    flags: Annotated[list[Flag], Field(min_length=1, max_length=4)],
    mailbox: Mailbox = "INBOX",
) -> Reply:
    """Add or remove flags. Removing \\Seen marks a mail unread, and \\Flagged is its star."""
    if len(set(flags)) < len(flags):
        raise worded("flags must not contain duplicates")
    fields: dict[str, Any] = {flag[1:].lower(): operation == "add" for flag in flags if flag != "\\Draft"}
    _change(log_in(session, account_name), email_ids, mailbox, lambda one: replace(one, **fields))
    verb, preposition = ("added", "to") if operation == "add" else ("removed", "from")
    return said(f"Successfully {verb} {', '.join(flags)} {preposition} {len(email_ids)} email(s)")


@twin.tool(hints=hints(repeats=True))
def mark_emails_as_read(
    session: Session, account_name: AccountName, email_ids: Uids, mailbox: Mailbox = "INBOX"
) -> Reply:
    """Mark mails as read."""
    _change(log_in(session, account_name), email_ids, mailbox, lambda one: replace(one, seen=True))
    return said(f"Successfully marked {len(email_ids)} email(s) as read")


@twin.tool(hints=hints(destroys=True))
def delete_emails(session: Session, account_name: AccountName, email_ids: Uids, mailbox: Mailbox = "INBOX") -> Reply:
    """Delete mails for good. They do not go to Trash."""
    session = log_in(session, account_name)
    for one in _selected(session, email_ids, mailbox):
        session.remove(one)
    return said(f"Successfully deleted {len(email_ids)} email(s)")


@twin.tool(hints=hints(destroys=True))
def move_emails(
    session: Session,
    account_name: AccountName,
    email_ids: Uids,
    destination_mailbox: Who | None = None,
    source_mailbox: Mailbox = "INBOX",
    destination_role: Literal["junk"] | None = None,
) -> Reply:
    """Move mails to another folder. Give either destination_mailbox or destination_role."""
    if (destination_mailbox is None) == (destination_role is None):
        raise worded("Specify exactly one of destination_mailbox or destination_role")
    destination = "Junk" if destination_mailbox is None else destination_mailbox
    if failed := _move(log_in(session, account_name), email_ids, source_mailbox, destination):
        return said(f"Move result [{outcomes(('failed' if id in failed else 'succeeded', id) for id in email_ids)}]")
    return said(f"Successfully moved {len(email_ids)} email(s) to {destination}")


@twin.tool(hints=hints(destroys=True))
def archive_emails(session: Session, account_name: AccountName, email_ids: Uids, mailbox: Mailbox = "INBOX") -> Reply:
    """Move mails to the account's archive folder."""
    if mailbox == "Archive":
        raise worded("No distinct Archive folder found (looked for the RFC 6154 \\Archive flag and common names)")
    _move(log_in(session, account_name), email_ids, mailbox, "Archive")
    return said(f"Successfully archived {len(email_ids)} email(s) to Archive")


@twin.tool(hints=hints(repeats=True))
def create_mailbox(
    session: Session,
    account_name: AccountName,
    mailbox: Annotated[str, doc("The new folder's name.", min_length=1, max_length=1024)],
) -> Reply:
    """Make a folder, unless it exists."""
    if "*" in mailbox or "%" in mailbox:
        raise worded("mailbox must not contain IMAP LIST wildcards '*' or '%'")
    session = log_in(session, account_name)
    status = "already_exists" if folder(session, mailbox) else "created"
    if status == "created":
        mail.create_folder(session, mailbox)
    return shown({"mailbox": mailbox, "status": status, "reconciliation_needed": False})


def _selected(session: Session, ids: list[str], mailbox: str) -> list[Mail]:
    check_uids(ids)
    if len(set(ids)) < len(ids):
        raise worded("email_ids must not contain duplicates")
    if not (name := folder(session, mailbox)):
        raise worded(FAILED_WRITE)
    return [one for id in ids if (one := mail.find(session, id, name))]


def _change(session: Session, ids: list[str], mailbox: str, change: Callable[[Mail], Mail]) -> None:
    for one in _selected(session, ids, mailbox):
        session.put(change(one))


def _move(session: Session, ids: list[str], source: str, destination: str) -> list[str]:
    """Returns the ids of the mails that had nowhere to go."""
    name = folder(session, destination)
    if source == destination or (name and name == folder(session, source)):
        raise worded("source_mailbox and destination_mailbox must differ")
    if name is None:
        return [one.id for one in _selected(session, ids, source)]
    _change(session, ids, source, lambda one: replace(one, folder=name))
    return []
