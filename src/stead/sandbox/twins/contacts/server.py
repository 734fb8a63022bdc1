"""The server's errors, its choice of account, and a card as it prints it."""

from typing import Annotated, Any

from stead.sandbox.apps.logins import logins
from stead.sandbox.apps.refusal import RefusedError, worded
from stead.sandbox.records import Contact
from stead.sandbox.schemas import Dialect, Schema, doc
from stead.sandbox.session import Session
from stead.sandbox.twin import Reply, Twin

User = Annotated[str, doc("The address of the user's Google account.")]
ContactId = Annotated[str, doc("As `c123` or `people/c123`.")]

NO_YEAR = 4
"""The year of a birthday that has none: a leap year in which nobody in an address book was born."""

_GOOGLE = {
    "not_found": (404, "Requested entity was not found."),
    "rate_limited": (429, "Quota exceeded for quota metric 'Read requests'."),
}


def hints(*, read: bool) -> dict[str, bool]:
    return {"readOnlyHint": read, "destructiveHint": not read, "idempotentHint": read, "openWorldHint": True}


def _refused(tool: str, refusal: RefusedError) -> Reply:
    status, words = _GOOGLE.get(refusal.cause, (400, "Request contains an invalid argument."))
    reason = refusal.value if refusal.what == "words" else f'API error in {tool}: <HttpError {status} "{words}">'
    return Reply(f"Error calling tool '{tool}': {reason}", is_error=True)


twin = Twin(
    name="contacts",
    app="contacts",
    dialect=Dialect(nulls=True, closed=True, coerce=True),
    refused=_refused,
    invalid=lambda tool, faults: Reply(str(faults), is_error=True),
    unknown=lambda tool: Reply(f"Unknown tool: {tool!r}", is_error=True),
)


def bare_nulls(schema: Any) -> Schema:
    """This server keeps an optional argument's default of null, but drops null from its type."""
    if not isinstance(schema, dict):
        return schema  # type: ignore[no-any-return]
    if "anyOf" in schema:
        schema = schema["anyOf"][0] | {key: value for key, value in schema.items() if key != "anyOf"}
    return {key: bare_nulls(value) for key, value in schema.items()}


def log_in(session: Session, address: str) -> Session:
    """An empty address means the connector's own, as it does where USER_GOOGLE_EMAIL is set."""
    for one in logins(session).values():
        if address.lower() in ("", one.account.id):
            return one
    raise worded(f"**ACTION REQUIRED: Google Authentication Needed for Google People for '{address}'**")


def at_least_one(name: str, count: int, most: int) -> int:
    if count < 1:
        raise worded(f"{name} must be >= 1")
    return min(count, most)


def brief(card: Contact) -> str:
    job = " ".join(filter(None, (card.title, card.organisation and f"at {card.organisation}")))
    lines = [
        f"Contact ID: {card.id}",
        card.name and f"Name: {card.name}",
        card.nickname and f"Nicknames: {card.nickname}",
        _one_or_more("Email", card.emails),
        _one_or_more("Phone", card.phones),
        job and f"Organization: {job}",
    ]
    return "\n".join(filter(None, lines))


def detailed(card: Contact) -> str:
    born = card.birthday
    lines = [
        brief(card),
        card.address and f"Address: {card.address}",
        f"Birthday: {'' if born.year == NO_YEAR else f'{born.year}/'}{born.month}/{born.day}" if born else "",
        card.notes and f"Notes: {card.notes[:200]}{'...' * (len(card.notes) > 200)}",
        "Sources: CONTACT",
    ]
    return "\n".join(filter(None, lines))


def _one_or_more(label: str, values: tuple[str, ...]) -> str:
    if len(values) > 1:
        return f"{label}s:" + "".join(f"\n  - {value}" for value in values)
    return f"{label}: {values[0]}" if values else ""
