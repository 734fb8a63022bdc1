"""Accounts, folders, listings and bodies."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import to_jsonable_python

from stead.sandbox.apps import mail, mail_text
from stead.sandbox.apps.logins import logins
from stead.sandbox.apps.mail_search import Test, containing
from stead.sandbox.apps.refusal import worded
from stead.sandbox.records import Mail, kept
from stead.sandbox.schemas import doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply
from stead.sandbox.twins.email.server import (
    AccountName,
    Mailbox,
    Uid,
    check_filled,
    check_one_line,
    check_uids,
    folder,
    hints,
    listed,
    log_in,
    shown,
    twin,
)

Words = Annotated[str, Field(max_length=65_536)]
Who = Annotated[str, Field(max_length=1024)]
Tags = Annotated[list[Annotated[str, Field(max_length=128)]], Field(max_length=100)]

_NOT_SPILLED = {"content_omitted": False} | dict.fromkeys(
    ("output_file_path", "output_media_type", "output_bytes", "output_sha256", "output_lifetime")
)


@twin.tool(hints=hints(read=True, local=True))
def list_available_accounts(session: Session) -> Reply:
    """List the user's mail accounts. The other tools take an account's account_name."""
    kind, can = {"account_type": "email", "description": ""}, {"can_receive": True, "can_send": True}
    found = logins(session).items()
    return listed([{"account_name": name, **kind, "email_address": one.account.id, **can} for name, one in found])


@twin.tool(hints=hints(read=True, local=True))
def list_allowed_recipients(session: Session) -> Reply:
    """List the patterns of the addresses that mail may be sent to."""
    return listed(["*"])


@twin.tool(hints=hints(read=True, local=True))
def list_allowed_senders(session: Session) -> Reply:
    """List the patterns of the senders whose mail may be read. An empty list means everyone."""
    return listed([])


@twin.tool(hints=hints(read=True))
def list_mailboxes(
    session: Session,
    account_name: AccountName,
    pattern: Annotated[str, doc("`*` matches anything, and `%` anything but the delimiter.", max_length=1024)] = "*",
    reference: Annotated[str, doc("Put before the pattern.", max_length=1024)] = "",
) -> Reply:
    """List an account's folders. Flags such as \\Sent and \\Trash mark the special ones."""
    check_filled("mailbox pattern", pattern)
    names = mail.folders(log_in(session, account_name))
    found = [name for name in names if _fits(name, reference + pattern)]
    return listed([{"name": name, "delimiter": ".", "flags": _flags(name, names)} for name in found])


@twin.tool(hints=hints(read=True))
def list_emails_metadata(
    session: Session,
    account_name: AccountName,
    page: Annotated[int, Field(ge=1)] = 1,
    page_size: Annotated[int, Field(ge=1, le=100)] = 10,
    before: Annotated[datetime | None, doc("Only mail before this time, which needs an offset.")] = None,
    since: Annotated[datetime | None, doc("Only mail from this time on, which needs an offset.")] = None,
    subject: Words | None = None,
    from_address: Annotated[Who | None, doc("Part of the sender's name or address.")] = None,
    to_address: Annotated[Who | None, doc("Part of a name or address in To.")] = None,
    order: Literal["asc", "desc"] = "desc",
    mailbox: Mailbox = "INBOX",
    seen: bool | None = None,
    flagged: bool | None = None,
    answered: bool | None = None,
    body: Words | None = None,
    text: Annotated[Words | None, doc("Looked for in the headers and the body.")] = None,
    has_attachment: bool | None = None,
    semantic_tags: Annotated[Tags | None, doc("Tags that the user set up for the account.")] = None,
    tag_match: Literal["all", "any"] = "all",
) -> Reply:
    """List or search one folder, newest first, without bodies. Each text filter matches as one piece, in any case.

    An email_id holds only in its own mailbox. Read bodies and attachment names with get_emails_content.
    """
    _check_times(before=before, since=since)
    tests = _text_tests(subject=subject, from_address=from_address, to_address=to_address, body=body, text=text)
    session = log_in(session, account_name)
    if semantic_tags:
        raise worded(f"Unknown configured email tag: {semantic_tags[0]}")
    if not (name := folder(session, mailbox)):
        raise worded("provider_failure: metadata provider request failed")
    found = [one for one in mail.mails(session) if one.folder == name]
    if before or since:
        found = [one for one in found if (not since or one.at >= since) and (not before or one.at < before)]
    for flag, state in (("seen", seen), ("flagged", flagged), ("answered", answered), ("attachments", has_attachment)):
        if state is not None:
            found = [one for one in found if bool(getattr(one, flag)) == state]
    for test in tests:
        found = list(filter(test, found))
    emails = (found[::-1] if order == "desc" else found)[(page - 1) * page_size : page * page_size]
    asked = {"page": page, "page_size": page_size, "before": before, "since": since, "subject": subject}
    return shown(to_jsonable_python(asked) | {"emails": [_metadata(one) for one in emails], "total": len(found)})


@twin.tool(hints=hints(repeats=True))
def get_emails_content(
    session: Session,
    account_name: AccountName,
    email_ids: Annotated[list[Uid], doc("From a listing of the same mailbox.", min_length=1, max_length=500)],
    mailbox: Mailbox = "INBOX",
    mark_as_read: bool = False,
    body_offset: Annotated[int, doc("Where to go on from, in a body that ended in [TRUNCATED].", ge=0)] = 0,
    max_body_length: Annotated[int, Field(ge=1, le=100_000)] = 20_000,
) -> Reply:
    """Read mails with their bodies. Ids that are not in the mailbox come back in failed_ids."""
    check_uids(email_ids)
    session = log_in(session, account_name)
    name = folder(session, mailbox) or ""
    found = [one for id in email_ids if (one := mail.find(session, id, name))]
    for one in found if mark_as_read else ():
        session.put(replace(one, seen=True))
    batch = {
        "emails": [_content(one, body_offset, max_body_length) for one in found],
        "requested_count": len(email_ids),
        "retrieved_count": len(found),
        "failed_ids": [id for id in email_ids if not mail.find(session, id, name)],
    }
    return shown(batch | _NOT_SPILLED)


def _check_times(**times: datetime | None) -> None:
    for name, time in times.items():
        if time and time.tzinfo is None:
            raise worded(f"{name} must include a timezone offset")


def _text_tests(**filters: str | None) -> list[Test]:
    for name, wanted in filters.items():
        check_one_line(f"{name} query", wanted)
    return [containing(name.removesuffix("_address"), wanted) for name, wanted in filters.items() if wanted]


def _fits(name: str, pattern: str) -> bool:
    glob = re.sub(r"[?[]", r"[\g<0>]", pattern).replace("%", "*")
    deep_enough = "*" in pattern or name.count(".") == pattern.count(".")
    return deep_enough and fnmatchcase(name, glob.upper() if name == "INBOX" else glob)


def _flags(name: str, names: list[str]) -> list[str]:
    children = "\\HasChildren" if any(other.startswith(f"{name}.") for other in names) else "\\HasNoChildren"
    return [children, f"\\{name}"] if name in mail.STANDARD_FOLDERS and name != "INBOX" else [children]


def _metadata(one: Mail) -> dict[str, Any]:
    """A listing reads only headers, so it never shows attachments."""
    sender, recipients, date = _headers(one)
    return {
        "email_id": one.id,
        "message_id": one.message_id,
        "subject": one.subject,
        "sender": sender,
        "recipients": list(recipients),
        "date": date,
        "attachments": [],
        "provider_keywords": [],
        "semantic_tags": [],
    }


@kept
def _headers(one: Mail) -> tuple[str, tuple[str, ...], str]:
    recipients = tuple(map(mail_text.show, (*one.to, *one.cc)))
    return mail_text.show(one.sender), recipients, one.at.astimezone(UTC).isoformat()[:19] + "Z"


def _content(one: Mail, offset: int, length: int) -> dict[str, Any]:
    body = mail_text.plain(one)
    return _metadata(one) | {
        "attachments": [attachment.name for attachment in one.attachments],
        "in_reply_to": one.in_reply_to or None,
        "references": one.references or None,
        "body": body[offset : offset + length] + ("...[TRUNCATED]" if len(body) > offset + length else ""),
    }
