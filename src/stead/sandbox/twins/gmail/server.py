"""The server's errors and schemas, and how it finds a mail."""

from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ValidationError

from stead.sandbox.apps import labels, mail
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Mail
from stead.sandbox.schemas import Dialect
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin, as_json

_GOOGLE = {"not_found": "Requested entity was not found.", "rate_limited": "User-rate limit exceeded."}


def _wording(refusal: RefusedError) -> str:
    return refusal.value if refusal.what == "words" else _GOOGLE.get(refusal.cause, "Bad Request")


def _invalid(tool: str, faults: ValidationError) -> Reply:
    issues = [
        {"code": "invalid_type", "path": one["loc"], "message": "Required" if one["type"] == "missing" else one["msg"]}
        for one in faults.errors()
    ]
    return Reply(f"Error: {as_json(issues, indent=2)}")


def _closed(schema: Any) -> Any:
    """Its schemas forbid unknown arguments, though the server only drops them."""
    if not isinstance(schema, dict):
        return schema
    inner = {key: _closed(value) for key, value in schema.items()}
    return inner | {"additionalProperties": False} if schema.get("type") == "object" else inner


twin = Twin(
    name="gmail",
    app="gmail",
    dialect=Dialect(camel=True),
    refused=lambda tool, refusal: Reply(f"Error: {_wording(refusal)}"),
    invalid=_invalid,
    unknown=lambda tool: Reply(f"Error: Unknown tool: {tool}"),
)
tool = twin.tool(adjust=_closed)


def message(session: Session, id: str) -> Mail:
    if found := mail.find(session, id):
        return found
    if id and not id.strip("0123456789abcdef"):
        raise RefusedError("not_found", "mail", id)
    raise worded("Invalid id value")


def check_labels(session: Session, ids: Iterable[str]) -> None:
    """Labels go by id, not by name. Only Gmail sets SENT and DRAFT."""
    known = labels.names(session)
    for id in ids:
        if id not in known or id in ("SENT", "DRAFT"):
            raise worded(f"Invalid label: {id}")


def for_each(ids: list[str], act: Callable[[str], object], past: str, verb: str) -> str:
    """The counts of a batch, and its failures."""
    failures = []
    for id in ids:
        try:
            act(id)
        except RefusedError as refusal:
            failures.append(f"- {id[:16]}... ({_wording(refusal)})")
    done = f"Successfully {past}: {len(ids) - len(failures)} messages\n"
    failed = f"Failed to {verb}: {len(failures)} messages\n\nFailed message IDs:\n" + "\n".join(failures)
    return done + failed if failures else done
