"""Searching, reading, sending and deleting mail."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, Literal

from stead.sandbox.apps import mail, mail_search, mail_text
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Address, Mail, kept
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twins._grouped import grouped
from stead.sandbox.twins.gmail.server import for_each, message, tool

MOST_RESULTS = 500
DAEMON = Address("mailer-daemon@googlemail.example", "Mail Delivery Subsystem")


@dataclass(kw_only=True)
class Letter:
    to: Annotated[list[str], doc("Bare addresses, with no names.")]
    subject: str
    body: str
    html_body: str | None = None
    mime_type: Literal["text/plain", "text/html", "multipart/alternative"] = "text/plain"
    cc: list[str] | None = None
    bcc: list[str] | None = None
    thread_id: Annotated[str | None, doc("To answer in a thread: the Thread ID that read_email shows.")] = None
    in_reply_to: Annotated[str | None, doc("The Message-ID header of the mail that this answers.")] = None
    attachments: Annotated[list[str] | None, doc("Paths of files.")] = None


@tool
def search_emails(session: Session, query: str, max_results: float | None = None) -> str:
    """Search in Gmail's language, newest first: words, from:, to:, subject:, in:sent, is:unread, after:2026/03/01.

    Gives 10 mails unless maxResults says otherwise, and no further page. Read a body with read_email.
    """
    most = int(max_results or 10)
    if most < 1:
        raise worded("Invalid maxResults")
    found = mail_search.search(session, query, reversed(mail.mails(session)))
    return "\n".join(map(_entry, islice(found, min(most, MOST_RESULTS))))


@tool
def read_email(session: Session, message_id: Annotated[str, doc("An ID from search_emails.")]) -> str:
    """Read a mail. It stays unread."""
    one = message(session, message_id)
    note = "[Note: This email is HTML-formatted. Plain text version not available.]\n\n" if one.html else ""
    return (
        f"Thread ID: {one.thread or one.id}\nSubject: {one.subject}\nFrom: {mail_text.show(one.sender)}\n"
        f"To: {mail_text.show_all(one.to)}\nDate: {mail_text.date(one)}\n\n{note}{one.body}{_attachments(one)}"
    )


@tool
@grouped
def send_email(session: Session, letter: Letter) -> str:
    """Send a mail. If an address does not exist, a notice comes to the inbox."""
    if not (letter.to or letter.cc or letter.bcc):
        raise worded("Recipient address required")
    sent = session.put(_compose(session, letter, "Sent"))
    for address in mail.send(session, sent):
        mail.receive(session, _bounce(session, sent, address), may_forward=False)
    return f"Email sent successfully with ID: {sent.id}"


@tool
@grouped
def draft_email(session: Session, letter: Letter) -> str:
    """Save a draft. The ID that comes back is the draft's, which no other tool takes: search in:drafts for the mail."""
    session.put(_compose(session, letter, "Drafts"))
    return f"Email draft created successfully with ID: r{int(session.new_id('draft'), 16) >> 1}"


@tool
def delete_email(session: Session, message_id: str) -> str:
    """Delete a mail for good. To move it to the bin instead, add the label TRASH with modify_email."""
    session.remove(message(session, message_id))
    return f"Email {message_id} deleted successfully"


@tool
def batch_delete_emails(session: Session, message_ids: list[str], batch_size: float = 50) -> str:
    """Delete several mails for good."""
    counts = for_each(message_ids, lambda id: delete_email(session, id), "deleted", "delete")
    return f"Batch delete operation complete.\n{counts}"


@kept
def _entry(one: Mail) -> str:
    return f"ID: {one.id}\nSubject: {one.subject}\nFrom: {mail_text.show(one.sender)}\nDate: {mail_text.date(one)}\n"


def _compose(session: Session, letter: Letter, folder: str) -> Mail:
    for address in letter.to:
        if not re.fullmatch(r"[^\s@]+@[^\s@][^\s@.]*\.[^\s@]+", address):
            raise worded(f"Recipient email address is invalid: {address}")
    if letter.attachments:  # a twin has no files
        raise worded(f"File does not exist: {letter.attachments[0]}")
    first = message(session, letter.thread_id) if letter.thread_id else None
    return mail.compose(
        session,
        folder,
        to=_header("To", letter.to),
        cc=_header("Cc", letter.cc),
        bcc=_header("Bcc", letter.bcc),
        subject=mail_text.decode(" ".join(letter.subject.splitlines())),
        body=letter.body,
        html=letter.mime_type == "text/html" and not letter.html_body,
        in_reply_to=letter.in_reply_to or "",
        references=letter.in_reply_to or "",
        thread=(first.thread or first.id) if first else "",
    )


def _header(name: str, values: list[str] | None) -> tuple[Address, ...]:
    found = tuple(mail_text.parse(", ".join(values or ())))
    if (values and not found) or any("@" not in address.email for address in found):
        raise worded(f"Invalid {name} header")
    return found


def _bounce(session: Session, sent: Mail, address: Address) -> Mail:
    body = f"Address not found\n\nYour message wasn't delivered to {address.email}: the address couldn't be found."
    fields = {"subject": "Delivery Status Notification (Failure)", "body": body, "in_reply_to": sent.message_id}
    return replace(mail.compose(session, "INBOX", to=(sent.sender,), **fields), sender=DAEMON)


def _attachments(one: Mail) -> str:
    lines = [
        f"- {file.name} ({file.media_type}, {round(file.size / 1024)} KB, ID: ANGjdJ{one.id}{number})"
        for number, file in enumerate(one.attachments)
    ]
    return f"\n\nAttachments ({len(lines)}):\n" + "\n".join(lines) if lines else ""
