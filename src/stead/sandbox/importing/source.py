"""What passes between a reader and the rest of an import."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Literal
from zoneinfo import ZoneInfo

from stead.config.errors import BadInputError
from stead.sandbox.importing.ledger import Ledger
from stead.sandbox.records import Account, Connection, Record

Kind = Literal["slack", "mbox", "ical", "vcard", "contacts", "vault", "log"]
DateOrder = Literal["dmy", "mdy"]
MailApp = Literal["gmail", "email"]

UNDATED = datetime(2000, 1, 1, tzinfo=UTC)
"""The time of a record whose file gives it none."""
NO_ADDRESS = "me@me.example"
"""The address of a user whom no file gives one."""


@dataclass(frozen=True, kw_only=True)
class Options:
    kind: Kind | None = None
    me: tuple[str, ...] = ()
    keep_names: bool = False
    encoding: str = "utf-8"
    date_order: DateOrder | None = None
    timezone: str = ""
    mail_app: MailApp | None = None

    def __post_init__(self) -> None:
        try:
            "a".encode(self.encoding)
        except (LookupError, UnicodeError) as error:
            raise BadInputError(f"--encoding {self.encoding!r} is unknown. Try gb18030, cp1252 or utf-16.") from error


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """A person as one file shows them."""

    key: str = ""
    """The file's own lasting id for them, if it has one."""
    name: str = ""
    nicknames: tuple[str, ...] = ()
    handle: str = ""
    emails: tuple[str, ...] = ()
    phones: tuple[str, ...] = ()
    organisation: str = ""
    team: str = ""
    title: str = ""
    address: str = ""
    birthday: date | None = None
    timezone: str = ""
    colleague: bool = False


@dataclass(frozen=True, kw_only=True)
class Context:
    """What is known once every file has been read."""

    ledger: Ledger
    zone: ZoneInfo
    user: str
    people: Mapping[Sighting, str]
    """The id of the person behind each sighting."""
    mask_address: Callable[[str], str]
    address: str
    """The user's main address as it is stored."""
    logins: Mapping[str, str]
    """By app, the account that the user has from an earlier import."""

    def mine(self, sightings: Iterable[Sighting]) -> list[Sighting]:
        return [sighting for sighting in sightings if self.people[sighting] == self.user]

    def local(self, time: datetime) -> datetime:
        return time if time.tzinfo else time.replace(tzinfo=self.zone)

    def login(self, app: str, id: str) -> list[Record]:
        """The user's account in an app, and its connector. A second account's connector is numbered."""
        number = self.ledger.number(f"login {app}", id)
        name = app if number == 1 else f"{app}-{number}"
        email = id if "@" in id else ""
        return [
            Account(app=app, id=id, parent=self.user, at=UNDATED, name="", handle=name, email=email),
            Connection(app=app, id=name, parent=id, at=UNDATED, twin=app),
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class Cancelled(Record):
    """Stands for an event that an earlier import may have brought, and that is now off."""


@dataclass(kw_only=True)
class Source:
    """One path, read and checked. Its records come later, since they depend on who the user is."""

    records: Callable[[Context], Iterable[Record]]
    people: list[Sighting] = field(default_factory=list)
    owner: Sighting | None = None
    """Whose export it is, where that is plain."""
    needs_user: bool = False
    """Whether it makes no sense without knowing which of its people the user is."""
    timezone: str = ""
    notes: list[str] = field(default_factory=list)


def broken(file: object, line: int, cause: object) -> BadInputError:
    return BadInputError(f"{file}, line {line}: {str(cause).rstrip('.')[:400]}.")
