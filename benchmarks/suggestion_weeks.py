"""A persona's last week, played again as it came, with needs and distractors planted in it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import Any, Literal

from stead.config.files import Data
from stead.sandbox.personas import build
from stead.sandbox.records import Account, Address, Attendee, Connection, Conversation, Event, Mail, Message, Record
from stead.sandbox.world import World

DAYS = 7
WEEKDAYS = {
    "en": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    "zh": ["周一", "周二", "周三", "周四", "周五", "周六", "周日"],
}
Addresses = tuple[Address, ...]
How = Literal["in", "stranger", "robot", "cc", "both", "colleague", "out", "elsewhere", "out_other", "dm", "dm_out"]
"""A mail from someone known, from a stranger, from a no-reply address, with the user in Cc, to the user and a
colleague, or from that colleague. The user's mail in the thread, in a new one on the same matter, or on another
matter. A direct message to the user, or from them."""


class Case(Data):
    model_config = Data.model_config | {"alias_generator": lambda name: "is" if name == "label" else name}

    label: str
    subject: str = ""
    steps: tuple[tuple[How, str], ...] = ()
    events: tuple[tuple[str, int, int] | tuple[str, int, int, str], ...] = ()
    errands: tuple[tuple[int, time, str], ...] = ()


class Script(Data):
    names: tuple[str, ...]
    cases: tuple[Case, ...]


@dataclass
class Week:
    world: World
    start: datetime
    coming: list[Record]
    """What has yet to happen, in order."""
    planted: dict[str, int] = field(default_factory=dict)
    """The case of each planted record, by the record's id."""

    def move_to(self, now: datetime) -> None:
        self.world.now = now
        while self.coming and self.coming[0].at <= now:
            self.world.put(self.coming.pop(0))


def week_of(persona: str, script: Script) -> Week:
    whole = build(persona)
    start = datetime.combine(whole.now.date() - timedelta(days=DAYS), time(), whole.zone)
    records, dice = list(whole), random.Random(persona)
    planted: dict[str, int] = {}
    for number, case in enumerate(script.cases):
        at = start + timedelta(days=dice.randrange(4), hours=dice.randrange(10, 14), minutes=dice.randrange(60))
        made = list(_Planter(whole, script, number, start).records(case, at))
        records += made
        planted |= {record.id: number for record in made if isinstance(record, Mail | Message | Event)}
    coming = sorted((r for r in records if isinstance(r, Mail | Message) and r.at > start), key=lambda r: r.at)
    past = [record for record in records if not isinstance(record, Mail | Message) or record.at <= start]
    return Week(World(whole.identity, start, past, whole.serial), start, list(coming), planted)


@dataclass(frozen=True)
class _Planter:
    """Each case has people of its own, so that no case answers another."""

    world: World
    script: Script
    number: int
    start: datetime

    def records(self, case: Case, at: datetime) -> Iterator[Record]:
        day = WEEKDAYS[self.world.identity.language][(at.weekday() + 2) % 7]
        people = {"me": self.world.user.name, "them": self._name(0), "other": self._name(1)}
        called = {role: name.split()[0] if " " in name else name[-2:] for role, name in people.items()}
        steps = [(how, text.format(day=day, **called)) for how, text in case.steps]
        if steps:
            yield from self._mails(case.subject, steps, at) if case.subject else self._messages(steps, at)
        for title, after, length, *state in case.events:
            yield self._event(title, after, length, "".join(state))

    def _name(self, which: int) -> str:
        return self.script.names[(self.number + which) % len(self.script.names)]

    def _login(self, *apps: str) -> Connection:
        found = [one for app in apps for one in self.world.all(Connection, app)]
        return found[self.number % len(found)]

    def _mails(self, subject: str, steps: list[tuple[How, str]], at: datetime) -> Iterator[Mail]:
        login, first = self._login("gmail", "email"), steps[0][0]
        me = Address(login.parent, self.world.user.name)
        them = Address(f"{'no-reply' if first == 'robot' else 'p'}@firm{self.number}.example", self._name(0))
        other = Address(f"c{self.number}@{me.email.partition('@')[2]}", self._name(1))

        def mail(when: datetime, subject: str, body: str, sender: Address, to: Addresses, cc: Addresses = ()) -> Mail:
            id = self.world.new_id(login.app, "mail", when)
            fields: dict[str, Any] = {"sender": sender, "to": to, "cc": cc, "subject": subject, "body": body}
            folder = "Sent" if sender == me else "INBOX"
            return Mail(app=login.app, id=id, parent=me.email, at=when, folder=folder, message_id=f"<{id}@x>", **fields)

        if first not in ("stranger", "robot"):
            yield mail(self.start - timedelta(days=20), "Hello", "Good to meet you.", me, (them,))
        heads: dict[str, Any] = {
            "cc": (them, (other,), (me,)),
            "both": (them, (me, other)),
            "colleague": (other, (them, me)),
        }
        heads |= dict.fromkeys(("out", "elsewhere", "out_other"), (me, (them,)))
        for index, (how, text) in enumerate(steps):
            title = text[:12] if how in ("elsewhere", "out_other") else f"Re: {subject}" if index else subject
            yield mail(at + index * timedelta(minutes=50), title, text, *heads.get(how, (them, (me,))))

    def _messages(self, steps: list[tuple[How, str]], at: datetime) -> Iterator[Record]:
        app, me, them = "telegram", self._login("telegram").parent, str(7_000_000_000 + self.number)
        chat = self.world.new_id(app, "direct", at)
        yield Account(app=app, id=them, at=self.start, name=self._name(0), handle=f"friend{self.number}")
        yield Conversation(app=app, id=chat, at=self.start, kind="direct", members=(me, them), private=True)
        for index, (how, text) in enumerate(steps):
            when, author = at + index * timedelta(minutes=10), me if how == "dm_out" else them
            id = self.world.new_id(app, "message", when)
            yield Message(app=app, id=id, parent=chat, at=when, author=author, text=text)

    def _event(self, title: str, after: int, length: int, state: str) -> Event:
        """Early or late in the day, where the persona has few of their own."""
        app, me = "google-calendar", self.world.all(Connection, "google-calendar")[0].parent
        day = self.start + timedelta(days=2 + self.number % 5)
        start = day if state == "all_day" else day + timedelta(hours=(5, 20)[self.number % 2], minutes=after)
        return Event(
            app=app,
            id=self.world.new_id(app, "event", start),
            parent=me,
            at=self.start,
            title=title,
            start=start,
            end=start + timedelta(minutes=length or 24 * 60),
            timezone=self.world.zone.key,
            all_day=state == "all_day",
            busy=state != "free",
            organiser=me,
            attendees=(Attendee(me, "declined"),) if state == "declined" else (),
        )
