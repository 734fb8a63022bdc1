"""Mailboxes: IMAP and Gmail."""

from dataclasses import dataclass

from stead.sandbox.records.base import Attachment, Keeping, Record


@dataclass(frozen=True, slots=True)
class Address:
    email: str
    name: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Folder(Record):
    """A folder or Gmail label that the user made. Its parent is its account.

    INBOX, Sent, Drafts, Archive, Junk and Trash always exist and have no record.
    """

    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Mail(Keeping):
    """One account's copy of a mail. Its parent is that account. In the `email` app its id is the IMAP UID."""

    folder: str = "INBOX"
    sender: Address
    to: tuple[Address, ...] = ()
    cc: tuple[Address, ...] = ()
    bcc: tuple[Address, ...] = ()
    subject: str = ""
    body: str = ""
    message_id: str
    """The RFC 5322 header, with its angle brackets."""
    in_reply_to: str = ""
    thread: str = ""
    """The id of the thread's first mail in this account; empty for that mail."""
    seen: bool = False
    flagged: bool = False
    answered: bool = False
    labels: tuple[str, ...] = ()
    """The names of its Gmail labels."""
    attachments: tuple[Attachment, ...] = ()
    html: bool = False
    """Whether the body is HTML."""
    references: str = ""
    reply_to: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Filter(Record):
    """A Gmail rule for mail that arrives. Its parent is its account."""

    query: str
    """The mail that it applies to, as a search."""
    criteria: str = ""
    """The same, as the app shows it."""
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    """The ids of labels, as are those of `add`."""
    forward: str = ""
