"""What persona files, banks and language files hold. docs/personas.md describes each field."""

import re
from datetime import date
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, NaiveDatetime, model_validator

from stead.config.files import Data
from stead.sandbox.personas.grammar import parse, script
from stead.sandbox.records.people import Role


def _minutes(value: object) -> int:
    """YAML reads an unquoted 17:30 as the number 1050, and 09:30 as text."""
    if isinstance(value, str) and (found := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", value)):
        return int(found[1]) * 60 + int(found[2])
    if isinstance(value, int) and 60 <= value < 24 * 60:
        return value
    raise ValueError("write a time of day as HH:MM")


def _text(text: str) -> str:
    parse(text)
    return text


def _talk(talk: str) -> str:
    for line in script(talk):
        parse(line.text)
    return talk


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, OSError) as error:
        raise ValueError(f"{name!r} is not a time zone, such as Europe/London") from error


def _reserved(place: str) -> str:
    if not re.fullmatch(r"([\w.+-]+@)?([a-z0-9-]+\.)*(example|example\.(com|org|net))", place):
        raise ValueError(f"{place!r} is not in a reserved domain, such as acme.example")
    return place


def _split(value: object) -> object:
    return [part.strip() for part in re.split(r"\s\|\s", str(value))] if isinstance(value, str | int) else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


App = Literal[
    "slack", "lark", "xiaohongshu", "reddit", "instagram", "telegram", "discord", "wecom",
    "gmail", "email", "notion", "obsidian", "google-calendar", "contacts",
]  # fmt: skip
Relation = Literal["colleague", "client", "vendor", "family", "friend", "stranger"]
Hours = Literal["work", "free", "any"]
Kind = Literal["chat", "direct", "mail", "post", "event", "note", "todo"]
Time = Annotated[int, BeforeValidator(_minutes)]
Day = Annotated[int, Field(ge=-1000, le=1000)]
Count = Annotated[int, Field(ge=0, le=2000)]
Text = Annotated[str, AfterValidator(_text)]
Zone = Annotated[str, AfterValidator(_zone)]
Domain = Annotated[str, Field(pattern="^[^@]+$"), AfterValidator(_reserved)]
MailAddress = Annotated[str, Field(pattern="@"), AfterValidator(_reserved)]
Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Apps = Annotated[tuple[App, ...], BeforeValidator(_listed)]
Options = Annotated[tuple[Text, ...], BeforeValidator(_split), Field(min_length=1)]
Word = Annotated[tuple[Text | dict[str, Text], ...], BeforeValidator(_split), Field(min_length=1)]


class Scene(Data):
    """The text of one exchange, mail thread, post, event, note or to-do. Text alone stands for its `talk`."""

    title: Text = ""
    text: Text = ""
    talk: Annotated[str, AfterValidator(_talk)] = ""
    place: Text = ""
    link: Text = ""
    tags: tuple[Text, ...] = ()
    sender: Text = ""
    cells: dict[str, Text] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_talk(cls, value: Any) -> Any:
        return {"talk": value} if isinstance(value, str) else value


class Step(Scene):
    """Something that happens: once on its `day`, or `count` times. Its text is its own, or a scene of its `topic`."""

    do: Kind
    app: Apps = ()
    within: str = Field("", alias="in")
    people: Names = Field((), alias="with")
    topic: str = ""
    count: Count = 1
    day: Day | None = None
    time: Time | None = None
    hours: Hours = "work"
    by: Literal["me", "a"] = "me"
    hidden: bool = False
    private: bool = False
    save: float = Field(0.05, ge=0, le=1)
    unread: bool = False
    guests: int = Field(1, ge=0, le=100)
    minutes: int | None = Field(None, ge=5, le=1440)
    days: int = Field(0, ge=0, le=60)
    repeat: str = ""
    due: Day | None = None


class Room(Data):
    app: Apps
    name: str
    about: str = ""
    server: str = ""
    members: Names
    talk: dict[str, Count] = {}
    hours: Hours = "work"
    hidden: bool = False
    private: bool = False
    admin_only: bool = False
    read_only: bool = False
    archived: Day | None = None


class Forum(Data):
    about: str = ""
    rules: tuple[str, ...] = ()
    access: Literal["public", "restricted", "private"] = "public"


class Standing(Data):
    """How someone stands to the user."""

    relation: Relation = "colleague"
    team: str = ""
    organisation: str = ""
    domain: Domain | None = None
    circles: Names = ()
    role: Role = "member"
    left: Day | None = None
    timezone: Zone | None = None


class Character(Standing):
    name: str = Field(min_length=1)
    called: str = ""
    handle: str = Field("", pattern=r"^[a-z0-9._-]*$")
    screen_name: str = ""
    nicknames: Names = ()
    title: str = ""
    manager: str = ""
    language: str = ""
    birthday: date | None = None
    address: str = ""
    notes: str = ""


class Crowd(Standing):
    count: Count
    titles: Options = ("",)


class Bank(Data):
    """A part of a life, such as a trade or a hobby."""

    version: Literal[1]
    words: dict[str, Word] = {}
    scenes: dict[str, Annotated[tuple[Scene, ...], Field(min_length=1)]] = {}
    stories: dict[str, tuple[Step, ...]] = {}
    crowds: tuple[Crowd, ...] = ()
    rooms: dict[str, Room] = {}
    communities: dict[str, Forum] = {}
    steps: tuple[Step, ...] = ()


class Mailbox(Data):
    app: Literal["gmail", "email"]
    address: MailAddress
    serves: tuple[Relation, ...] = Field((), alias="for")


class Habits(Data):
    working_hours: tuple[Time, Time]
    meeting_minutes: int = Field(ge=5, le=120)
    sign_off: str = Field(min_length=1)
    told: tuple[Literal["working_hours", "meeting_minutes", "sign_off", "mail_account", "language"], ...] = ()

    @model_validator(mode="after")
    def _is_a_day(self) -> "Habits":
        start, end = self.working_hours
        if start < 5 * 60 or end > 22 * 60 or end - start < 4 * 60:
            raise ValueError("working hours last at least four hours, between 05:00 and 22:00")
        return self


class Project(Data):
    story: str
    start: Day
    room: str = ""
    cast: dict[str, str] = {}
    words: dict[str, Word] = {}


class Persona(Bank):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    language: str
    summary: str
    seed: int
    timezone: Zone
    now: NaiveDatetime
    history: int = Field(150, ge=14, le=1000)
    profile: str
    organisation: str
    domain: Domain
    phones: Options | None = None
    apps: tuple[App, ...]
    twins: dict[Literal["slack"], Literal["slack", "slack-korotovsky"]] = {}
    wide: tuple[App, ...] = ()
    mailboxes: dict[str, Mailbox] = Field(min_length=1)
    habits: Habits
    banks: tuple[str, ...]
    people: dict[str, Character]
    projects: tuple[Project, ...] = ()


class Language(Data):
    """How a language writes names, dates and letters."""

    version: Literal[1]
    given: dict[str, str]
    family: dict[str, str]
    name: str
    called: str
    handle: str
    screen_names: Options
    screen_handles: Options
    bios: Options
    phones: Options
    home_domains: tuple[Domain, ...]
    months: tuple[str, ...] = Field(min_length=12, max_length=12)
    weekdays: tuple[str, ...] = Field(min_length=7, max_length=7)
    date: str
    greetings: Options
    closings: Options
    reply_prefix: str
    reactions: Options
    relations: dict[Relation, str]
    languages: dict[str, str]
    told: dict[str, str]
