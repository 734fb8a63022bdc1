"""A profile: data that says what one server's tools mean. docs/profiles.md is the guide to writing one."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from stead.config.errors import BadInputError
from stead.config.files import Data, read_yaml
from stead.connectors.expressions import Expression, Template, evaluate

BUILT_IN = Path(__file__).parent / "profiles"

Effect = Literal["read", "change", "send", "publish", "delete", "unknown"]
"""`change` can be taken back and only the user sees it; `send` reaches chosen people; `publish` reaches anyone."""

ActionName = Literal[
    "send", "history", "unread_mail", "search_mail", "read_mail",
    "my_posts", "saved_posts", "read_post", "publish",
    "events", "busy", "create_event", "tasks",
]  # fmt: skip


class Facts(Data):
    """How to read each of an entity's fields. `Entity` says what they mean."""

    name: Expression | None = None
    aliases: Expression | None = None
    handles: Expression | None = None
    address: Expression | None = None
    about: Expression | None = None
    text: Expression | None = None
    url: Expression | None = None
    at: Expression | None = None
    end: Expression | None = None
    parent: Expression | None = None
    author: Expression | None = None
    people: Expression | None = None
    readers: Expression | None = None
    keys: Expression | None = None
    vouched: Expression | None = None
    guest: Expression | None = None
    public: Expression | None = None
    private: Expression | None = None
    mine: Expression | None = None
    usual: Expression | None = None
    gone: Expression | None = None
    free: Expression | None = None


class Names(Facts):
    """Where a result names entities of one kind."""

    kind: str
    each: Expression
    id: Expression


class Request(Data):
    tool: str
    args: dict[str, Template] = {}


class Listing(Request):
    """A read that lists part of the app's directory."""

    each: str | None = None
    """A kind. The call is made for each entry of that kind listed so far, as `it`."""
    next: dict[str, Expression] = {}
    """The argument that asks for the next page, and its value. A false or empty value ends the listing."""
    pages: int = 300
    names: tuple[Names, ...] | None = None
    """In place of the tool's own."""


class Detail(Request):
    """A read that tells more of one entry, `it`, than the listing did."""

    kind: str
    facts: Facts


class ReadBack(Request):
    """A read that shows a write if it happened. Its templates see the write's `args`, and `since`."""

    match: dict[Literal["id", "name", "text", "parent"], Expression]
    """The fields that an entity of its result must have, from the write's `args`."""


class Target(Data):
    arg: str
    kinds: tuple[str, ...]
    """`address` stands for anyone's mail address, whichever connector knows it."""
    role: Literal["audience", "mention", "thing", "detail", "account"] = "audience"
    pattern: re.Pattern[str] | None = None
    """For targets that stand inside a text: each match's first group is one."""
    occurrence: tuple[re.Pattern[str], str] | None = None
    """Where the id of one occurrence is made from its series': a pattern in it, and what the series has there."""
    usual: tuple[str, ...] = ()
    """Values that mean the user's own default place in any account, such as `primary`."""
    if_absent: Literal["ignore", "ask"] = "ignore"
    """`ask` where the server would fall back to a default of its own."""


class Case(Data):
    when: Expression
    effect: Effect


class Limit(Data):
    """A rule of the app that its schema does not state."""

    when: Expression
    say: str


class Undo(Request):
    when: Expression = "`true`"
    each: Expression | None = None
    """Where the write made several things, their list. The call is made for each, as `it`."""


class ToolProfile(Data):
    effect: Effect
    cases: tuple[Case, ...] = ()
    """Other effects that the tool has for certain `args`. The first that holds counts."""
    does: str = ""
    """A verb phrase for questions and reports, such as `send a message`."""
    targets: tuple[Target, ...] = ()
    names: tuple[Names, ...] = ()
    wire: dict[str, Template] = {}
    """Arguments to respell just before sending, where the server has a fault to get around."""
    key: str | None = None
    """The argument that takes an idempotency key."""
    key_taken: Expression | None = None
    """Whether a failure only says that the key was used before."""
    idempotent: bool = False
    read_back: ReadBack | None = None
    limits: tuple[Limit, ...] = ()
    undo: tuple[Undo, ...] = ()
    """Calls that take the write back. The first whose `when` holds is made."""

    def effect_of(self, arguments: Mapping[str, Any]) -> Effect:
        return next((case.effect for case in self.cases if evaluate(case.when, {"args": arguments})), self.effect)


class Action(Request):
    """How this app does something that skills ask of any app."""

    kinds: tuple[str, ...] = ()
    """The kinds of `to` that it takes."""


class Feed(Request):
    """A read that lists things for memory to keep. Its templates see `it`, `timezone`, and `start` and `end`."""

    label: str
    """What each thing is called, such as `saved post`. No two feeds of a profile share one."""
    kind: str
    each: str | None = None
    """A kind. The call is made for each entry of that kind in the directory, as `it`."""
    next: dict[str, Expression] = {}
    pages: int = 20
    most: int | None = None
    """A last page with so many things may have been cut, so what it lacks is not taken for deleted."""
    newest_first: bool = False
    days: tuple[int, int] | None = None
    """How far `start` lies before now, and `end` after."""
    open: Request | None = None
    """The read that gives the text of one thing, `it`, where the listing does not."""
    reopen: bool = False
    """The listing does not show that a text has changed, so each sync opens everything."""


class Profile(Data):
    version: Literal[1]
    title: str
    called: tuple[str, ...] = ()
    """What a request may call the app."""
    env: tuple[str, ...] = ()
    """The variables, or globs of them, that the server is handed from Stead's own environment."""
    failed: Expression | None = None
    """Whether a result without `isError` is a failure all the same."""
    unsure: Expression | None = None
    """Whether a failed write may have happened."""
    partial: Expression | None = None
    """Whether it reached some of its targets and not others, which reading back would take for success."""
    tools: dict[str, ToolProfile] = {}
    directory: tuple[Listing, ...] = ()
    lookups: tuple[Listing, ...] = ()
    """Searches for one name or address, `query`, in a directory that cannot be listed whole."""
    details: tuple[Detail, ...] = ()
    notes: tuple[Detail, ...] = ()
    """Reads whose `text` is what the user has noted on an entry. They are made only when the agent looks it up."""
    actions: dict[ActionName, tuple[Action, ...]] = {}
    remember: tuple[Feed, ...] = ()

    def tool(self, name: str) -> ToolProfile:
        return self.tools.get(name, _UNKNOWN_TOOL)


_UNKNOWN_TOOL = ToolProfile(effect="unknown")
NO_PROFILE = Profile(version=1, title="")


def profile_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN.glob("*.yaml"))


@cache
def load_profile(name: str) -> Profile:
    """A built-in profile by its app's name, or the user's own by its path."""
    if name in profile_names():
        return read_yaml(BUILT_IN / f"{name}.yaml", Profile)
    if name.endswith((".yaml", ".yml")):
        return read_yaml(Path(name), Profile)
    raise BadInputError(f"There is no profile {name!r}. Give a .yaml file or one of: {', '.join(profile_names())}.")
