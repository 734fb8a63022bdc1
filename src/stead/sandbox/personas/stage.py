"""A world while it is being made: its records so far, its ids, and everyone's accounts."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Literal

from stead.sandbox.ids import mint
from stead.sandbox.personas.cast import Actor, Cast
from stead.sandbox.personas.clock import Clock
from stead.sandbox.personas.dice import Dice
from stead.sandbox.personas.format import Persona, Scene
from stead.sandbox.personas.grammar import expand, parse
from stead.sandbox.personas.library import joined, read_language
from stead.sandbox.records import Account, Activity, Record
from stead.sandbox.world import R

WORK_APPS = ("slack", "lark", "wecom", "notion")
SOCIAL_APPS = ("xiaohongshu", "reddit", "instagram", "discord")
ADDRESSED_APPS = ("gmail", "email", "google-calendar", "contacts")


class Stage:
    def __init__(self, persona: Persona) -> None:
        self.persona = persona
        self.bank = joined(persona)
        self.language = read_language(persona.language)
        self.dice = Dice(persona.seed)
        self.clock = Clock(persona, self.dice)
        self.cast = Cast(persona, self.bank.crowds, self.language, self.clock, self.dice)
        self.me = self.cast.me
        self.founded = self.clock.local(self.clock.at(self.clock.first_day - timedelta(30), 12 * 60))
        """When whatever is older than the history came to be."""
        self.serial = 0
        self.records: dict[tuple[type[Record], str, str], Record] = {}
        self.accounts: dict[tuple[str, Actor], str] = {}
        self.made: dict[tuple[str, ...], str] = {}
        """The ids of things made on first use, such as a direct chat, by whatever tells them apart."""
        self.busy: dict[tuple[Actor, date], list[tuple[int, int]]] = {}
        self._decks: dict[str, list[Scene]] = {}
        for actor in self.cast.actors.values():
            self.put(actor.person)

    def put(self, record: R) -> R:
        self.records[type(record), record.app, record.id] = record
        return record

    def get(self, kind: type[R], app: str, id: str) -> R | None:
        record = self.records.get((kind, app, id))
        return record if isinstance(record, kind) else None

    def new_id(self, app: str, kind: str, at: datetime | None = None) -> str:
        self.serial += 1
        return mint(self.persona.seed, self.serial, app, kind, at or self.founded)

    def first_app(self, among: Sequence[str]) -> str:
        return next((app for app in among if app in self.persona.apps), "")

    def deal(self, topic: str) -> Scene:
        """No scene comes again until all of its topic's have come."""
        if not self._decks.get(topic):
            self._decks[topic] = self.dice.shuffled(self.bank.scenes[topic])
        return self._decks[topic].pop()

    def log(
        self, verb: Literal["browse", "react", "create", "share"], target: Record, at: datetime, topic: str
    ) -> None:
        self.put(Activity(app=target.app, id=str(len(self.records)), at=at, verb=verb, target=target.id, topic=topic))

    def account(self, app: str, actor: Actor) -> str:
        """The id of someone's account, which is opened on first use."""
        if (app, actor) not in self.accounts:
            self.accounts[app, actor] = self.put(self._open(app, actor)).id
        return self.accounts[app, actor]

    def _open(self, app: str, actor: Actor) -> Account:
        person, social, work = actor.person, app in SOCIAL_APPS, app in WORK_APPS
        role = actor.character.role if actor.character.relation == "colleague" else "guest"
        handle = actor.screen_handle if social or app == "telegram" else actor.handle
        if actor is self.me and app in ADDRESSED_APPS:
            handle = next(iter(self.persona.mailboxes))
        return Account(
            app=app,
            id=person.email if app in ADDRESSED_APPS else self.new_id(app, "account"),
            parent=person.id,
            at=self.founded,
            name=handle if app == "reddit" else actor.screen_name if social else person.name,
            handle=handle,
            role=role if work else "member",
            email=person.email if work or app in ADDRESSED_APPS else "",
            bio=expand(parse(self.dice.pick(self.language.bios)), self.dice, str) if social else person.title * work,
            active=not person.left or social or app == "telegram",
        )
