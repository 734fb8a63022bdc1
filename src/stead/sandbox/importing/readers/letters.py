"""One mail of an mbox, read with the standard library's `email`."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.errors import MessageError
from email.message import EmailMessage, MIMEPart
from email.utils import getaddresses, parsedate_to_datetime
from hashlib import blake2b
from html.parser import HTMLParser

from stead.sandbox.importing.vocabulary import tidy_name
from stead.sandbox.records import Address, Attachment, Mail

MAX_ATTACHED_TEXT = 100_000
_FOLDERS = {
    "trash": "Trash",
    "已删除邮件": "Trash",
    "spam": "Junk",
    "垃圾邮件": "Junk",
    "drafts": "Drafts",
    "draft": "Drafts",
    "草稿": "Drafts",
    "inbox": "INBOX",
    "收件箱": "INBOX",
    "sent": "Sent",
    "已发邮件": "Sent",
    "archived": "Archive",
}
_STATES = re.compile(r"unread|opened|starred|important|category .*|imap_.*|未读|已打开|已加星标|重要", re.I)


@dataclass(frozen=True)
class Letter:
    mail: Mail
    """With no app, id or parent yet, and no folder unless the file names one."""
    references: tuple[str, ...]
    owner: str
    from_gmail: bool

    @property
    def addresses(self) -> list[Address]:
        return [a for a in (self.mail.sender, *self.mail.to, *self.mail.cc, *self.mail.bcc) if a.email]


def read_letter(raw: bytes, encoding: str) -> Letter:
    try:
        return _letter(message_from_bytes(raw, policy=policy.default), encoding)
    except RecursionError as error:
        raise ValueError("parts or comments are nested too deeply") from error
    except (MessageError, IndexError, AttributeError) as error:  # what `email` raises on some malformed headers
        raise ValueError(f"a header is malformed ({error})") from error


def _letter(message: EmailMessage, encoding: str) -> Letter:
    if not any(name in message for name in ("From", "To", "Subject")):
        raise ValueError("there is no From, To or Subject header")
    at, sender = _date(message), (*_addresses(message, "from", encoding), Address(""))[0]
    labels = [label.strip() for label in next(csv.reader([_header(message, "x-gmail-labels", encoding)]), [])]
    marks = {label.lower() for label in labels}
    status = _header(message, "status", encoding) + _header(message, "x-status", encoding)
    subject, body = _header(message, "subject", encoding), _body(message, encoding)
    content = blake2b(f"{at.timestamp()}{sender}{subject}{body}".encode(errors="replace"), digest_size=12).hexdigest()
    mail = Mail(
        app="",
        id="",
        at=at,
        folder=next((folder for mark, folder in _FOLDERS.items() if mark in marks), "Archive" if labels else ""),
        sender=sender,
        to=_addresses(message, "to", encoding),
        cc=_addresses(message, "cc", encoding),
        bcc=_addresses(message, "bcc", encoding),
        subject=subject,
        body=body,
        message_id=(*_ids(message, "message-id"), f"<{content}@mail.example>")[0],
        in_reply_to=(*_ids(message, "in-reply-to"), "")[0],
        seen="R" in status if status else not marks & {"unread", "未读"},
        flagged="F" in status or bool(marks & {"starred", "已加星标"}),
        answered="A" in status,
        labels=tuple(
            label for label in labels if label and label.lower() not in _FOLDERS and not _STATES.fullmatch(label)
        ),
        attachments=tuple(_attachment(part, encoding) for part in message.walk() if part.get_filename()),
    )
    owner = sender if mail.folder == "Sent" else (*_addresses(message, "delivered-to", encoding), Address(""))[0]
    references = (*_ids(message, "references"), *_ids(message, "in-reply-to"))
    return Letter(mail, references, owner.email, from_gmail=bool(labels) or "X-GM-THRID" in message)


def _raw(message: EmailMessage, name: str, encoding: str = "utf-8") -> list[str]:
    values = (value for key, value in message.raw_items() if key.lower() == name)
    return [" ".join(value.encode(errors="surrogateescape").decode(encoding, "replace").split()) for value in values]


def _decoded(text: str) -> str:
    return str(policy.default.header_factory("subject", text)) if "=?" in text else text


def _header(message: EmailMessage, name: str, encoding: str) -> str:
    return " ".join(_decoded((*_raw(message, name, encoding), "")[0]).split())


def _ids(message: EmailMessage, name: str) -> list[str]:
    return re.findall(r"<[^<>\s]+>", " ".join(_raw(message, name)))


def _addresses(message: EmailMessage, name: str, encoding: str) -> tuple[Address, ...]:
    headers = (value.replace(";", ",").strip(", ") for value in _raw(message, name, encoding))
    pairs = getaddresses(list(headers))
    return tuple(Address(email.lower(), tidy_name(_decoded(shown))) for shown, email in pairs if "@" in email)


def _date(message: EmailMessage) -> datetime:
    """The Date header, or else the time on the line that opens the mail."""
    written = (*_raw(message, "date"), "")[0]
    envelope = re.sub(r"([+-]\d{4}) (\d{4})$", r"\2 \1", " ".join((message.get_unixfrom() or "").split()[2:]))
    for text in (written, envelope):
        with suppress(ValueError, OverflowError):
            if 1970 <= (time := parsedate_to_datetime(text)).year < 2200:
                return time if time.tzinfo else time.replace(tzinfo=UTC)
    raise ValueError(f"the Date {written!r} is not a date" if written else "there is no Date header")


def _text(part: MIMEPart, encoding: str) -> str:
    """A mail says what its own encoding is. A byte that does not fit becomes U+FFFD, as in any mail program."""
    charset = part.get_content_charset(encoding)
    payload = part.get_payload(decode=True)
    try:
        return payload.decode(charset, "replace").replace("\r\n", "\n") if isinstance(payload, bytes) else ""
    except LookupError as error:
        raise ValueError(f"the charset {charset!r} is unknown") from error


def _body(message: EmailMessage, encoding: str) -> str:
    part = message.get_body(("plain", "html"))
    if part is None and message.get_content_maintype() == "multipart" and not message.is_multipart():
        raise ValueError("the boundary that Content-Type names never comes")
    text = _text(part, encoding) if part is not None else ""
    if part is not None and part.get_content_subtype() == "html":
        text = _VisibleText.of(text)
    return "\n".join(line.rstrip() for line in text.strip().split("\n"))


def _attachment(part: MIMEPart, encoding: str) -> Attachment:
    size, media_type = len(part.get_payload(decode=True) or b""), part.get_content_type()
    readable = media_type in ("text/plain", "text/markdown", "text/csv") and size <= MAX_ATTACHED_TEXT
    return Attachment(part.get_filename(""), media_type, size, _text(part, encoding) if readable else "")


class _VisibleText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._hidden = False

    @classmethod
    def of(cls, markup: str) -> str:
        parser = cls()
        parser.feed(markup)
        parser.close()
        return re.sub(r" *\n[\n ]*", "\n", "".join(parser._pieces))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden = tag in ("style", "script", "title")
        self._pieces.append("\n" if re.fullmatch(r"br|p|div|tr|li|h\d", tag) else " " if tag == "td" else "")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False

    def handle_data(self, data: str) -> None:
        self._pieces.append("" if self._hidden else re.sub(r"\s+", " ", data))
