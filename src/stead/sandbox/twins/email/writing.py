"""Sending, forwarding and drafts."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from stead.sandbox.apps import mail, mail_text
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Address, Mail
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply
from stead.sandbox.twins.email.reading import Tags, Who, Words
from stead.sandbox.twins.email.server import (
    FAILED_WRITE,
    AccountName,
    Mailbox,
    Uid,
    check_filled,
    check_one_line,
    folder,
    hints,
    log_in,
    outcomes,
    said,
    twin,
)

MOST_RECIPIENTS = 100

Recipients = Annotated[list[Who], doc("One address in each item.", min_length=1, max_length=MOST_RECIPIENTS)]
Copies = Annotated[list[Who], Field(max_length=MOST_RECIPIENTS)] | None
Body = Annotated[str, Field(max_length=1_048_576)]
Paths = Annotated[list[Annotated[str, Field(max_length=4096)]], doc("Paths of files.", max_length=20)] | None
InReplyTo = Annotated[Words | None, doc("The message_id of the mail that this answers.")]


@dataclass(frozen=True)
class _Letter:
    """What the caller wrote, before it is checked."""

    recipients: list[str] | None
    subject: str
    body: str
    cc: list[str] | None
    bcc: list[str] | None
    html: bool = False
    attachments: list[str] | None = None
    in_reply_to: str | None = None
    references: str | None = None

    @property
    def everyone(self) -> list[str]:
        return [*(self.recipients or ()), *(self.cc or ()), *(self.bcc or ())]

    def compose(self, session: Session, place: str) -> Mail:
        if len(self.everyone) > MOST_RECIPIENTS:
            raise worded(f"recipient batch must contain at most {MOST_RECIPIENTS} values")
        to, cc, bcc = (tuple(map(_address, values or ())) for values in (self.recipients, self.cc, self.bcc))
        for name in ("subject", "in_reply_to", "references"):
            check_one_line(name, getattr(self, name))
        if self.attachments:  # a twin has no files, and this is all that the server says of a missing one
            raise worded(FAILED_WRITE)
        text = {"subject": mail_text.decode(self.subject), "body": self.body, "html": self.html}
        thread = {"in_reply_to": _bracketed(self.in_reply_to), "references": _bracketed(self.references)}
        return mail.compose(session, place, to=to, cc=cc, bcc=bcc, **text, **thread)


@twin.tool(hints=hints())
def send_email(
    session: Session,
    account_name: AccountName,
    recipients: Recipients,
    subject: Words,
    body: Body,
    cc: Copies = None,
    bcc: Copies = None,
    html: bool = False,
    attachments: Paths = None,
    in_reply_to: InReplyTo = None,
    references: Words | None = None,
    reply_to: Words | None = None,
) -> Reply:
    """Send a mail and keep a copy in Sent. If some recipients are refused, the result says who got it."""
    session = log_in(session, account_name)
    check_one_line("reply_to", reply_to)
    letter = _Letter(recipients, subject, body, cc, bcc, html, attachments, in_reply_to, references)
    composed = replace(letter.compose(session, "Sent"), reply_to=reply_to or "")
    return _send(session, letter, composed, "sent", "delivery")


@twin.tool(hints=hints())
def forward_email(
    session: Session,
    account_name: AccountName,
    email_id: Uid,
    recipients: Recipients,
    source_mailbox: Mailbox = "INBOX",
    body: Annotated[Body, doc("A note to put above the forwarded text.")] = "",
    cc: Copies = None,
    bcc: Copies = None,
    include_attachments: bool = True,
) -> Reply:
    """Forward a mail with its attachments, under the subject "Fwd: " and its own."""
    session = log_in(session, account_name)
    if not (name := folder(session, source_mailbox)):
        raise worded(FAILED_WRITE)
    if not (source := mail.find(session, email_id, name)):
        raise worded(f"Failed to fetch email with UID {email_id}")
    subject = source.subject if source.subject.lower().startswith("fwd:") else f"Fwd: {source.subject}"
    letter = _Letter(recipients, subject, "\n\n".join(filter(None, (body, _quoted(source)))), cc, bcc)
    composed = replace(letter.compose(session, "Sent"), attachments=source.attachments if include_attachments else ())
    return _send(session, letter, composed, "forwarded", "forward")


@twin.tool(hints=hints())
def save_draft(
    session: Session,
    account_name: AccountName,
    subject: Words,
    body: Body,
    recipients: Copies = None,
    cc: Copies = None,
    bcc: Copies = None,
    html: bool = False,
    attachments: Paths = None,
    in_reply_to: InReplyTo = None,
    references: Words | None = None,
) -> Reply:
    """Save a mail in Drafts without sending it."""
    session = log_in(session, account_name)
    letter = _Letter(recipients, subject, body, cc, bcc, html, attachments, in_reply_to, references)
    draft = session.put(replace(letter.compose(session, "Drafts"), seen=False))
    return said(f"Draft save [succeeded: Drafts; Message-Id: {draft.message_id}]")


@twin.tool(hints=hints())
def save_to_mailbox(
    session: Session,
    account_name: AccountName,
    recipients: Recipients,
    subject: Words,
    body: Body,
    mailbox: Mailbox = "Drafts",
    cc: Copies = None,
    bcc: Copies = None,
    html: bool = False,
    attachments: Paths = None,
    in_reply_to: InReplyTo = None,
    references: Words | None = None,
    flags: Annotated[Tags | None, doc("IMAP flags. Default: \\Draft and \\Seen.")] = None,
) -> Reply:
    """Write a mail and store it in a folder without sending it."""
    session = log_in(session, account_name)
    name = folder(session, mailbox)
    letter = _Letter(recipients, subject, body, cc, bcc, html, attachments, in_reply_to, references)
    composed = letter.compose(session, name or "")
    if not name:
        return said(f"Email save [failed: {mailbox}; Message-Id: {composed.message_id}]")
    on = ["\\Seen"] if flags is None else flags
    saved = session.put(replace(composed, seen="\\Seen" in on, flagged="\\Flagged" in on, answered="\\Answered" in on))
    return said(f"Email saved to '{mailbox}' successfully. Message-Id: {saved.message_id}, email_id: {saved.id}")


def _send(session: Session, letter: _Letter, composed: Mail, verb: str, noun: str) -> Reply:
    try:
        # The real server's fault: it writes the subject's line out as ASCII.
        f"Subject: {letter.subject}".encode("ascii", "replace" if session.mended else "strict")
    except UnicodeEncodeError as fault:
        raise worded(str(fault)) from None
    refused = mail.send(session, composed)
    if not refused:
        to = ", ".join(letter.recipients or ())
        return said(f"Email {verb} successfully to {to}. Message-Id: {composed.message_id}")
    results = outcomes(
        ("failed", f"{value} (smtp-recipient-rejected)") if _address(value) in refused else ("succeeded", value)
        for value in letter.everyone
    )
    if len(refused) == len(letter.everyone):
        return said(f"Email {noun} [{results}; sent-copy: skipped]")
    return said(f"Email {noun} [{results}; message-id: {composed.message_id}; sent-copy: succeeded (Sent)]")


def _address(value: str) -> Address:
    check_filled("recipient value", value)
    found = mail_text.parse(value)
    if len(found) != 1:
        raise worded("each recipient value must contain exactly one email address")
    return found[0]


def _bracketed(ids: str | None) -> str:
    return " ".join(f"<{id}>" if "@" in id and id[0] != "<" else id for id in (ids or "").split())


def _quoted(source: Mail) -> str:
    return (
        "---------- Forwarded message ----------\n"
        f"From: {mail_text.show(source.sender)}\n"
        f"Recipients: {mail_text.show_all((*source.to, *source.cc))}\n"
        f"Date: {mail_text.date(source)}\n"
        f"Subject: {source.subject}\n\n{mail_text.plain(source)}"
    )
