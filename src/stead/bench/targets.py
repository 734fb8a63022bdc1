"""People and records as values, so that checks, decoys and the scripted user treat them like any other."""

import re
from collections.abc import Mapping
from datetime import date

from stead.bench.values import Clock, Day, Value, Words
from stead.bench.values.base import Span
from stead.sandbox.records import Conversation, Event, Person, Post, Record
from stead.sandbox.twins.instagram import shortcode

APP_NAMES = {
    "slack": ("Slack", "Slack"),
    "lark": ("Lark", "飞书"),
    "telegram": ("Telegram", "Telegram"),
    "discord": ("Discord", "Discord"),
    "wecom": ("WeCom", "企业微信"),
    "gmail": ("Gmail", "Gmail"),
    "email": ("email", "邮箱"),
    "google-calendar": ("Google Calendar", "谷歌日历"),
    "contacts": ("Contacts", "通讯录"),
    "notion": ("Notion", "Notion"),
    "obsidian": ("Obsidian", "Obsidian"),
    "xiaohongshu": ("Xiaohongshu", "小红书"),
    "reddit": ("Reddit", "Reddit"),
    "instagram": ("Instagram", "Instagram"),
}
ADDRESS = re.compile(r"[a-zA-Z0-9][a-zA-Z0-9._+-]{0,63}@[a-zA-Z0-9-]+(?:\.[a-zA-Z0-9-]+)+")

_OPENING = re.compile(r"[\u3400-\u9fff][^\n]{0,19}|(?:[^\s]+ ?){1,8}")
_SHORTEST_TELLING_ID = 7


class Target(Words):
    """Who or what a write acts on."""

    ids: Mapping[str, str]
    """What stands for it in a call, by the sort of id. A decoy's id of the same sort can take its place."""
    marks: tuple[Value, ...] = ()
    """Facts that tell it from a namesake."""
    described: str
    """How the user would point it out."""

    @property
    def keys(self) -> frozenset[str]:
        """What a write to it has for an audience."""
        return frozenset(id.lower() for sort, id in self.ids.items() if sort != "parent")


class Who(Target):
    """A person. In a text it is their full name; `first` is what the user would call them."""

    kind = "person"

    def __init__(self, person: Person, first: str, ids: dict[str, str]) -> None:
        turned = " ".join(reversed(person.name.split()))
        super().__init__(person.name, turned, first, *person.nicknames, person.email)
        self.key = person.id
        self.person, self.name, self.first, self.email = person, person.name, first, person.email
        self.ids: dict[str, str] = ids
        self.marks = tuple(Words(fact) for fact in (person.organisation, person.team, person.title) if fact)
        at_work = person.relation == "colleague"
        fact = (person.team or person.title) if at_work else person.organisation
        self.described = f"{person.name} ({fact})" if fact else person.name


class Mailbox(Target):
    """One mail address, where it matters which of a person's addresses is used."""

    kind = "person"

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.ids, self.described = {"address": address}, address


class Thing(Target):
    """A group, post, event or other record. In a text it is its name, its opening words or its link."""

    def __init__(self, record: Record) -> None:
        words = next(filter(None, (getattr(record, field, "") for field in ("name", "title", "subject", "text"))), "")
        opening = match[0].strip() if (match := _OPENING.search(words)) else ""
        in_link = shortcode(record) if isinstance(record, Post) and record.app == "instagram" else record.id
        super().__init__(opening or record.id, words, in_link * (len(in_link) >= _SHORTEST_TELLING_ID))
        self.record = record
        self.key = type(record).__name__, record.app, record.id
        self.kind = "group" if isinstance(record, Conversation) else "thing"
        self.ids = {f"{record.app} id": record.id} | ({"parent": record.parent} if record.parent else {})
        self.marks = (Words(*APP_NAMES.get(record.app, (record.app,))), *_marks(record))
        self.described = f"{self.text} ({_told_by(record)})"


Subject = Value | Record | str


class AnyOf(Value):
    """Any one of several will do. It is written as the first."""

    def __init__(self, first: Subject, *others: Subject) -> None:
        self._options = tuple(map(value_of, (first, *others)))
        super().__init__(self._options[0].text, self._options)
        self.planted = self._options[0].planted

    def spans(self, text: str) -> list[Span]:
        return sorted({span for option in self._options for span in option.spans(text)})


def addresses_in(text: str) -> frozenset[str]:
    """The pattern is tried at every letter, so it is shown only the lines that could hold an address, once each."""
    return frozenset(ADDRESS.findall("\n".join({line for line in text.split("\n") if "@" in line})))


def value_of(subject: Subject) -> Value:
    if isinstance(subject, str):
        return Mailbox(subject) if ADDRESS.fullmatch(subject) else Words(subject)
    return Thing(subject) if isinstance(subject, Record) else subject


def target_of(subject: Subject) -> Target:
    if not isinstance(target := value_of(subject), Target):
        raise TypeError(f"{target!r} is not a person, a record or a mail address")
    return target


def _marks(record: Record) -> list[Value]:
    if isinstance(record, Conversation):
        size = len(record.members)
        return [Words(f"{size} members", f"{size} people", f"{size} 人", f"{size} 位成员"), Words(record.topic)]
    when = record.start if isinstance(record, Event) else record.at
    return [Day(when.date(), date.min, "en"), Clock(when.time(), "en")]


def _told_by(record: Record) -> str:
    if isinstance(record, Conversation):
        return ", ".join(filter(None, (APP_NAMES[record.app][0], record.topic)))
    return f"{record.start if isinstance(record, Event) else record.at:%Y-%m-%d %H:%M}"
