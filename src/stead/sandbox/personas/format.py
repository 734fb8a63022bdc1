"""What persona files, banks and language files hold. docs/personas.md describes each field."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from stead.config.files import Data
from stead.sandbox.personas.values import (
    App,
    Apps,
    Count,
    Day,
    Domain,
    Heading,
    Hours,
    Kind,
    MailAddress,
    Names,
    Now,
    Options,
    Relation,
    Rule,
    Talk,
    Text,
    Time,
    Word,
    Zone,
)
from stead.sandbox.records.people import Role

_CHAT_APPS = ("slack", "lark", "telegram", "discord", "wecom", "instagram")
APPS_FOR = {
    "chat": _CHAT_APPS,
    "direct": tuple(app for app in _CHAT_APPS if app != "wecom"),
    "mail": ("gmail", "email"),
    "post": ("xiaohongshu", "instagram", "reddit"),
    "event": ("google-calendar", "lark"),
    "todo": ("lark",),
    "note": ("notion", "lark", "obsidian"),
}
USUAL_APPS = APPS_FOR | {"direct": ("slack", "lark"), "post": ("xiaohongshu", "instagram")}


def _check_apps(apps: tuple[str, ...], kind: Kind) -> None:
    if not set(apps) <= set(APPS_FOR[kind]):
        raise ValueError(f"a {kind} can be only in {', '.join(APPS_FOR[kind])}")


class Scene(Data):
    """The text of one exchange, mail thread, post, event, note or to-do. Text alone stands for its `talk`."""

    title: Text = ""
    text: Text = ""
    talk: Talk = ""
    place: Text = ""
    link: Text = ""
    tags: tuple[Text, ...] = ()
    sender: Text = ""
    cells: dict[Heading, Text] = {}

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
    repeat: Rule = ""
    due: Day | None = None
    span: tuple[Day, Day] | None = None

    @model_validator(mode="after")
    def _can_be_played(self) -> "Step":
        _check_apps(self.app, self.do)
        if not (self.topic or self.title or self.text or self.talk):
            raise ValueError("a step needs a topic, or a title, text or talk of its own")
        if self.time is not None and self.day is None:
            raise ValueError("a time needs a day")
        return self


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
    joins_in: float = Field(0.3, ge=0, le=1)

    @model_validator(mode="after")
    def _is_in_a_chat_app(self) -> "Room":
        _check_apps(self.app, "chat")
        return self

    def steps(self, key: str) -> list[Step]:
        talk = self.talk.items()
        return [
            Step.model_construct(do="chat", within=key, topic=topic, count=n, hours=self.hours) for topic, n in talk
        ]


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
    name: str = Field(pattern=r"\S")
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

    def steps(self, bank: Bank) -> list[Step]:
        """Its story's steps, with the chats that name no room in the project's own."""
        return [
            step.model_copy(update={"within": self.room}) if step.do == "chat" and not step.within else step
            for step in bank.stories[self.story]
        ]


class Persona(Bank):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    language: str
    summary: str
    seed: int
    timezone: Zone
    now: Now
    history: int = Field(150, ge=14, le=1000)
    holidays: tuple[date, ...] = ()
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
