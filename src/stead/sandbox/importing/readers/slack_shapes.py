"""The parts of a Slack export's JSON that are read."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from stead.sandbox.importing.files import File, json_objects
from stead.sandbox.importing.source import Options, Sighting, broken
from stead.sandbox.importing.vocabulary import tidy_name
from stead.sandbox.records.people import Role
from stead.sandbox.storage import cause_of


def _six_places(ts: str) -> str:
    seconds, _, fraction = ts.partition(".")
    return f"{seconds}.{fraction:0<6}"


Ts = Annotated[str, Field(pattern=r"^[0-9]{1,10}(\.[0-9]{1,6})?$"), AfterValidator(_six_places)]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]


class _Shape(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class Profile(_Shape):
    real_name: str = ""
    display_name: str = ""
    email: str = ""
    phone: str = ""
    title: str = ""


class User(_Shape):
    id: Id
    name: str = ""
    real_name: str = ""
    tz: str = ""
    profile: Profile = Field(default_factory=Profile)
    deleted: bool = False
    is_bot: bool = False
    is_owner: bool = False
    is_admin: bool = False
    is_restricted: bool = False
    is_ultra_restricted: bool = False

    @property
    def automated(self) -> bool:
        return self.is_bot or self.id == "USLACKBOT"

    @property
    def role(self) -> Role:
        if self.automated:
            return "bot"
        if self.is_restricted or self.is_ultra_restricted:
            return "guest"
        return "owner" if self.is_owner else "admin" if self.is_admin else "member"

    @property
    def sighting(self) -> Sighting:
        profile = self.profile
        name = tidy_name(profile.real_name or self.real_name or profile.display_name)
        return Sighting(
            key=f"slack {self.id}",
            name=name,
            nicknames=(profile.display_name,) if profile.display_name not in ("", name, self.name) else (),
            handle=self.name,
            emails=(profile.email.strip().lower(),) if "@" in profile.email else (),
            phones=(profile.phone,) if profile.phone else (),
            title=profile.title,
            timezone=self.tz,
            colleague=self.role != "guest",
        )


class _Described(_Shape):
    value: str = ""


class _Pin(_Shape):
    id: str = ""


class Channel(_Shape):
    id: Id
    name: str = ""
    created: float = Field(0, ge=0, lt=1e10)
    members: list[Id] = []
    topic: _Described = Field(default_factory=_Described)
    purpose: _Described = Field(default_factory=_Described)
    pins: list[_Pin] = []
    is_private: bool = False
    is_archived: bool = False
    is_ext_shared: bool = False


class _Edit(_Shape):
    ts: Ts


class _Reaction(_Shape):
    name: str = Field(min_length=1)
    users: list[Id] = []


class _Upload(_Shape):
    name: str = ""
    mimetype: str = "application/octet-stream"
    size: int = 0


class _Card(_Shape):
    text: str = ""
    fallback: str = ""


class Post(_Shape):
    ts: Ts
    thread_ts: Ts | None = None
    subtype: str = ""
    user: Id | None = None
    bot_id: Id | None = None
    username: str = ""
    user_profile: Profile | None = None
    text: str = ""
    edited: _Edit | None = None
    reactions: list[_Reaction] = []
    files: list[_Upload] = []
    attachments: list[_Card] = []
    pinned_to: list[str] = []

    @property
    def author(self) -> str:
        return self.user or self.bot_id or "USLACKBOT"

    @model_validator(mode="after")
    def _has_author(self) -> "Post":
        if not (self.user or self.bot_id or self.subtype):
            raise ValueError("the message has no user")
        return self


S = TypeVar("S", bound=_Shape)


def parse(file: File, shape: type[S], options: Options) -> list[S]:
    found = []
    for line, entry in json_objects(file.label, file.text(options.encoding)):
        try:
            found.append(shape.model_validate(entry))
        except ValidationError as error:
            raise broken(file.label, line, f"in the entry that starts here, {cause_of(error)}") from error
    return found
