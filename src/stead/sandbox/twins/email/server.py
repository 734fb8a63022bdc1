"""The server's envelopes and errors, and the arguments that its tools share."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Annotated, Any

from pydantic import Field

from stead.sandbox.apps import mail
from stead.sandbox.apps.logins import logins
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.schemas import PYDANTIC, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin
from stead.sandbox.twins._indented import indented

AccountName = Annotated[str, doc("An account_name from list_available_accounts.", max_length=256)]
Mailbox = Annotated[str, doc("A folder's name, as list_mailboxes gives it.", max_length=1024)]
Uid = Annotated[str, Field(max_length=10, pattern="^[1-9][0-9]*$")]
Uids = Annotated[list[Uid], doc("email_id values from a listing of the same mailbox.", min_length=1, max_length=100)]

FAILED_WRITE = "provider_failure: mutation provider request failed"

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def hints(*, read: bool = False, destroys: bool = False, repeats: bool = False, local: bool = False) -> dict[str, bool]:
    return {
        "readOnlyHint": read,
        "destructiveHint": destroys,
        "idempotentHint": read or repeats,
        "openWorldHint": not local,
    }


def _failure(tool: str, reason: object) -> Reply:
    return Reply(f"Error executing tool {tool}: {reason}", is_error=True)


def _refused(tool: str, refusal: RefusedError) -> Reply:
    return _failure(tool, refusal.value if refusal.what == "words" else "provider_failure: provider request failed")


twin = Twin(
    name="email",
    app="email",
    dialect=PYDANTIC,
    refused=_refused,
    invalid=_failure,
    unknown=lambda tool: Reply(f"Unknown tool: {tool}", is_error=True),
)


def said(text: str) -> Reply:
    return Reply(text, structured={"result": text})


def shown(value: dict[str, Any]) -> Reply:
    return Reply(indented(value), structured=value)


def listed(items: Sequence[Any]) -> Reply:
    """One text block for each item."""
    first, *more = [item if isinstance(item, str) else indented(item) for item in items] or [""]
    return Reply(first, more=tuple(more), structured={"result": list(items)})


def outcomes(results: Iterable[tuple[str, str]]) -> str:
    """Pairs of a status and a target, as `succeeded: a, b; failed: c`."""
    runs = groupby(results, key=lambda result: result[0])
    return "; ".join(f"{status}: {', '.join(target for _, target in run)}" for status, run in runs)


def log_in(session: Session, account_name: str) -> Session:
    check_filled("account_name", account_name)
    if account_name == session.account.handle:
        return session
    if found := logins(session).get(account_name):
        return found
    raise worded(f"Account {account_name} was not found")


def folder(session: Session, mailbox: str) -> str | None:
    """The folder's own name, if there is one. Only INBOX may be written in any case."""
    check_filled("mailbox", mailbox)
    name = "INBOX" if mailbox.upper() == "INBOX" else mailbox
    return name if name in mail.folders(session) else None


def check_filled(name: str, value: str) -> None:
    if not value.strip():
        raise worded(f"{name} must not be empty")
    check_one_line(name, value)


def check_one_line(name: str, value: str | None) -> None:
    if value and _CONTROL.search(value):
        raise worded(f"{name} must not contain control characters")


def check_uids(ids: list[str]) -> None:
    if any(int(id) >= 2**32 for id in ids):
        raise worded("email_ids item exceeds the maximum IMAP UID")
