"""The fork that a scene plants in: its dice, its clock, its language, and ways to clear a space."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import TypeVar
from zlib import crc32

from stead.bench.errors import BrokenTaskError, UnfitError
from stead.bench.ground import Ground
from stead.bench.targets import APP_NAMES
from stead.bench.values import Words
from stead.sandbox.connections import connections_of
from stead.sandbox.personas.dice import Dice
from stead.sandbox.records import (
    Comment,
    Contact,
    Conversation,
    Document,
    Event,
    Habit,
    Mail,
    Message,
    Post,
    Record,
    Todo,
)
from stead.sandbox.world import R

T = TypeVar("T")
Wording = str | Sequence[str]
"""A text, or several to draw from. In a text, `[this|that|]` is one of them."""

_CHOICE = re.compile(r"\[([^][]*\|[^][]*)\]")
_HUSHED = (Message, Mail, Post, Comment, Event, Document, Todo)


class Plot:
    def __init__(self, ground: Ground, name: str) -> None:
        self.ground, self.language = ground, ground.language
        self.world = ground.world.fork()
        self.dice = Dice(crc32(name.encode()))
        self._word_dice = Dice(crc32(name.encode(), 1))  # Apart, so that both languages draw the same facts.
        self.connections = {c.id: replace(c, wide=False, mended=True) for c in connections_of(self.world)}
        self.apps_used: set[str] = set()

    @property
    def now(self) -> datetime:
        return self.world.now

    def t(self, en: Wording, zh: Wording) -> str:
        """The text in the task's language."""
        wording = zh if self.language == "zh" else en
        text = wording if isinstance(wording, str) else self._word_dice.pick(wording)
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda choice: self._word_dice.pick(choice[1].split("|")), text)
        return text

    def pick(self, *options: T) -> T:
        return self.dice.pick(options)

    def has(self, app: str) -> bool:
        return any(connection.app == app for connection in self.connections.values())

    def app(self, among: str | Sequence[str]) -> str:
        """One of these apps that the persona has."""
        wanted = [among] if isinstance(among, str) else among
        if not (held := [app for app in wanted if self.has(app)]):
            raise UnfitError(f"it has none of {', '.join(wanted)}")
        self.apps_used.add(app := self.dice.pick(held))
        return app

    def app_name(self, app: str) -> str:
        return self.t(*APP_NAMES[app])

    def habit(self, key: str) -> str:
        if (habit := self.world.get(Habit, "", key)) is None:
            raise UnfitError(f"it has no habit {key}")
        return habit.value

    def at(self, days: int, clock: str = "12:00") -> datetime:
        """A time on the user's clock, so many days from today."""
        return datetime.combine(self.now.date() + timedelta(days), time.fromisoformat(clock), self.world.zone)

    def workday(self, days: int, clock: str = "12:00") -> datetime:
        """As `at`, counting only Monday to Friday."""
        step = 1 if days > 0 else -1
        offsets = [step * n for n in range(1, 2 * abs(days) + 3) if (self.now.weekday() + step * n) % 7 < 5]
        return self.at(offsets[abs(days) - 1] if days else 0, clock)

    def ago(self, *, days: float = 0, hours: float = 0, minutes: float = 0) -> datetime:
        """About that long ago: a few minutes more, so that it does not look planted."""
        return self.now - timedelta(days, self.dice.between(1, 400), hours=hours, minutes=minutes)

    def new_id(self, app: str, kind: str, at: datetime | None = None) -> str:
        return self.world.new_id(app, kind, at)

    def put(self, record: R) -> R:
        """Plant or replace any record."""
        if record.at > self.now:
            raise BrokenTaskError(f"A {type(record).__name__} is planted at {record.at}, which is yet to come.")
        return self.world.put(record)

    def remove(self, record: Record) -> None:
        """Take a record out, with all that hangs on it."""
        self.world.remove(record)
        if isinstance(record, Message):
            replies = self.world.children(Message, record.app, record.parent)
            for reply in (reply for reply in replies if reply.reply_to == record.id):
                self.remove(reply)
        elif isinstance(record, Conversation | Post | Document):
            for kind in (Message, Comment, Document):
                for child in self.world.children(kind, record.app, record.id):
                    self.world.remove(child)

    def hush(self, *words: str) -> None:
        """Take out whatever of the persona's own mentions any of the words, so that only the scene speaks of them."""
        if not (said := [word for word in words if self.ground.says(word)]):
            return
        topic = Words(*said)
        for record in (record for record, text in self.ground.texts if topic.spans(text)):
            if isinstance(record, _HUSHED) or (isinstance(record, Conversation) and record.kind == "group"):
                self.remove(record)
            elif isinstance(record, Contact) and self.world.get(Contact, record.app, record.id) == record:
                self.world.put(replace(record, notes=""))
