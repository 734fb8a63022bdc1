"""One playing of a scene: who has which part, and the facts that all of its lines share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from stead.config.errors import BadInputError
from stead.sandbox.personas.cast import ME, Actor
from stead.sandbox.personas.clock import shift
from stead.sandbox.personas.format import Project, Step
from stead.sandbox.personas.grammar import Line, expand, parse, script
from stead.sandbox.personas.stage import Stage
from stead.sandbox.records import Attachment

LETTERS = ("a", "b", "c", "d", "e")
NUMBER = re.compile(r"(\d{1,9})-(\d{1,9})")
DATE = re.compile(r"(date|weekday|iso|month)([+-]\d{1,3})?")
PERSON_FIELDS = ("name", "title", "team", "organisation", "email", "phone", "address")
MAX_WORD_DEPTH = 12
MAX_WORD_LENGTH = 10_000
_FILE = re.compile(r"\s*<<(.+?)>>")
# Not `mimetypes`, whose answers differ between hosts.
_MEDIA_TYPES = {"pdf": "application/pdf", "png": "image/png", "jpg": "image/jpeg", "zip": "application/zip"}

Play = Iterator[int]
"""Makes a scene's records. Before each it yields the moment, and is resumed when the world has come to it."""


@dataclass(frozen=True, slots=True)
class Setting:
    """What the steps of one story share. Steps outside a story have one each, with no project."""

    project: Project | None = None
    start: date | None = None
    facts: dict[str, str] = field(default_factory=dict)


class Take:
    def __init__(self, stage: Stage, step: Step, setting: Setting, app: str, moment: int, until: int) -> None:
        self.stage, self.step, self.setting, self.app = stage, step, setting, app
        self.moment, self.until = moment, until
        self.scene = stage.deal(step.topic) if step.topic else step
        self.day = stage.clock.local(moment).date()
        self.parts: dict[str, Actor] = {ME: stage.me}
        self.pool: Sequence[Actor] = ()
        """Who may be given a lettered part."""
        self._facts: dict[str, str] = {}
        self._entries: dict[str, str | dict[str, str]] = {}
        self._depth = 0

    def invite(self, actors: Sequence[Actor]) -> bool:
        """Say who can take part. False if all of them have left."""
        self.pool = [actor for actor in actors if actor.gone > self.moment + 14 * 86400]
        return bool(self.pool)

    def named(self) -> list[Actor]:
        """Whom the step is `with`."""
        cast = self.setting.project.cast if self.setting.project else {}
        return self.stage.cast.among(cast.get(name, name) for name in self.step.people)

    def speakers(self, among: Sequence[Actor]) -> list[Actor]:
        """Those who write the world's language, and any others whom the step names by key."""
        language, keys = self.stage.persona.language, self.step.people
        return [actor for actor in among if actor.person.language == language or actor.person.id in keys]

    def actor(self, part: str) -> Actor:
        if part not in self.parts:
            self.parts[part] = self._draw() if part in LETTERS else self.stage.cast.actors[self._key(part)]
        return self.parts[part]

    def author(self) -> Actor:
        return self.actor(self.step.by)

    def lines(self) -> list[Line]:
        return [line for line in script(self.scene.talk) if not line.optional or self.stage.dice.chance(0.55)]

    def say(self, text: str) -> str:
        return expand(parse(text), self.stage.dice, self._value)

    def say_with_files(self, text: str) -> tuple[str, tuple[Attachment, ...]]:
        said = self.say(text)
        if "<<" not in said:
            return said, ()
        return _FILE.sub("", said).strip(), tuple(map(self._file, _FILE.findall(said)))

    def _file(self, name: str) -> Attachment:
        media_type = _MEDIA_TYPES.get(name.rpartition(".")[2], "application/octet-stream")
        return Attachment(name, media_type, self.stage.dice.between(20_000, 900_000))

    def _draw(self) -> Actor:
        pool, taken = self.pool or [self.stage.me], set(self.parts.values())
        return self.stage.dice.pick([actor for actor in pool if actor not in taken] or pool)

    def _key(self, part: str) -> str:
        if self.setting.project and part in self.setting.project.cast:
            return self.setting.project.cast[part]
        return self.stage.me.person.manager if part == "boss" else part

    def _value(self, slot: str) -> str:
        if slot[0].isupper():
            value = self._value(slot[0].lower() + slot[1:])
            return value[:1].upper() + value[1:]
        if slot[0].isdigit() and (span := NUMBER.fullmatch(slot)):
            return str(self.stage.dice.between(int(span[1]), int(span[2])))
        if slot not in self._facts:
            self._facts[slot] = self._fact(slot)
        return self._facts[slot]

    def _fact(self, slot: str) -> str:
        name, _, detail = slot.partition(".")
        word, project = name.partition("#")[0], self.setting.project
        if project and word in project.words:
            if slot not in self.setting.facts:
                self.setting.facts[slot] = self._word(name, detail, project.words[word])
            return self.setting.facts[slot]
        if word in self.stage.bank.words:
            return self._word(name, detail, self.stage.bank.words[word])
        if found := DATE.fullmatch(slot):
            return self._date(found[1], int(found[2] or 0))
        if name == "org":
            return self.stage.persona.domain if detail else self.stage.persona.organisation
        return str(getattr(self.actor(name).person, detail)) if detail else self.actor(name).called

    def _word(self, name: str, detail: str, entries: Sequence[str | dict[str, str]]) -> str:
        if name not in self._entries:
            unused = [entry for entry in entries if entry not in self._entries.values()] if "#" in name else entries
            self._entries[name] = self.stage.dice.pick(unused or entries)
        entry = self._entries[name]
        self._depth += 1
        if self._depth > MAX_WORD_DEPTH:
            raise BadInputError(f"The word {name!r} of the persona {self.stage.persona.id} is made of itself.")
        said = self.say(entry if isinstance(entry, str) else entry[detail or "name"])
        self._depth -= 1
        if len(said) > MAX_WORD_LENGTH:
            raise BadInputError(f"The word {name!r} comes to more than {MAX_WORD_LENGTH:,} characters.")
        return said

    def _date(self, form: str, offset: int) -> str:
        day = shift(self.setting.start or self.day, offset, self.step.hours)
        language = self.stage.language
        forms = {"weekday": language.weekdays[day.weekday()], "month": language.months[day.month - 1], "iso": str(day)}
        return language.date.format(day=day.day, **forms) if form == "date" else forms[form]
