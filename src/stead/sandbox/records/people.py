"""People, their accounts in each app, and what they did there."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from stead.sandbox.records.base import Keeping, Record

Role = Literal["owner", "admin", "member", "guest", "bot"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Person(Keeping):
    """One human being, the same in every app."""

    name: str
    nicknames: tuple[str, ...] = ()
    email: str = ""
    phone: str = ""
    address: str = ""
    birthday: date | None = None
    organisation: str = ""
    team: str = ""
    title: str = ""
    manager: str = ""
    """A person's id."""
    relation: Literal["self", "colleague", "client", "vendor", "family", "friend", "stranger"] = "stranger"
    timezone: str = "UTC"
    language: str = "en"
    left: datetime | None = None
    """When they left the organisation."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Account(Record):
    """A login in one app. Its parent is its person, who may have several; a bot's parent is empty.

    In the mail, calendar and contacts apps its id is the mail address.
    """

    name: str
    handle: str
    """The user name. For the user's own mail and calendar accounts, a label such as `work`."""
    role: Role = "member"
    email: str = ""
    bio: str = ""
    active: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Connection(Record):
    """One of the user's connectors. Its id is the connector's name, and its parent is the account it logs in to."""

    twin: str
    """A built-in twin's name, or the path of a generated twin's file."""
    profile: str = ""
    """The guard's profile, where it does not have the twin's name."""
    wide: bool = False
    """Whether its token reaches as far as an administrator's, whatever the account's role."""
    mended: bool = False
    """Whether the twin leaves out a fault of its real server that fails valid calls."""

    @property
    def is_generated(self) -> bool:
        return self.twin.endswith(".yaml")

    @property
    def twin_name(self) -> str:
        """With no path in it, so it is the same on every machine."""
        return self.app if self.is_generated else self.twin


@dataclass(frozen=True, slots=True, kw_only=True)
class Contact(Record):
    """A card in an address book. Its parent is the account that saved it."""

    name: str
    person: str = ""
    account: str = ""
    """In a chat app, the account that the card stands for."""
    nickname: str = ""
    emails: tuple[str, ...] = ()
    phones: tuple[str, ...] = ()
    organisation: str = ""
    title: str = ""
    address: str = ""
    birthday: date | None = None
    notes: str = ""
    groups: tuple[str, ...] = ()
    """The names of its labels."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Activity(Record):
    """One line of the user's behaviour log."""

    verb: Literal["browse", "react", "create", "share"]
    target: str = ""
    """The id of the record that it touched or made, in the same app."""
    topic: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Habit(Record):
    """Something that the user always does, and that their records follow. It is in no app, and its id is its key.

    The keys are `working_hours` (`09:00-17:30`, Monday to Friday), `meeting_minutes`, `sign_off` (how their mails
    end), `mail_account.RELATION` (an address) and `language.PERSON_ID` (where it is not the world's language).
    """

    value: str
    told: bool = False
    """Whether the user's profile says it. If not, only the records show it."""
