"""The people of a persona: those that its file names, and crowds made from the language's names."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from itertools import chain

from stead.sandbox.personas.clock import Clock
from stead.sandbox.personas.dice import Dice
from stead.sandbox.personas.format import Character, Crowd, Language, Persona, Standing
from stead.sandbox.personas.grammar import expand, parse
from stead.sandbox.records import Person

ME = "me"


@dataclass(frozen=True, slots=True, eq=False)
class Actor:
    person: Person
    character: Character
    called: str
    handle: str
    screen_name: str
    screen_handle: str
    gone: float
    """The moment from which they do nothing more."""


class Cast:
    def __init__(self, persona: Persona, crowds: Iterable[Crowd], language: Language, clock: Clock, dice: Dice) -> None:
        self._persona, self._language, self._clock, self._dice = persona, language, clock, dice
        self._taken: Counter[str] = Counter()
        self._circles: dict[str, list[Actor]] = defaultdict(list)
        self._leads: dict[str, str] = {}
        self.actors: dict[str, Actor] = {}
        named = " ".join(character.name + character.called for character in persona.people.values())
        self._given = [name for name in language.given if name not in named] or list(language.given)
        self._head = next((key for key, character in persona.people.items() if character.role == "owner"), "")
        for key, character in persona.people.items():
            self._add(key, character)
        for crowd in crowds:
            for _ in range(crowd.count):
                self._add_one_of(crowd)
        self.me = self.actors[ME]

    def among(self, names: Iterable[str]) -> list[Actor]:
        """Everyone in these circles but the user, once each."""
        return list(dict.fromkeys(chain.from_iterable(self._circles.get(name, ()) for name in names)))

    def _add_one_of(self, crowd: Crowd) -> None:
        language = self._language
        given, family = self._dice.pick(self._given), self._dice.pick(list(language.family))
        handle = language.handle.format(given=language.given[given], family=language.family[family])
        standing = {field: getattr(crowd, field) for field in Standing.model_fields}
        character = Character.model_construct(
            name=language.name.format(given=given, family=family),
            called=language.called.format(given=given, family=family),
            handle=handle,
            title=self._dice.pick(crowd.titles),
            manager=self._leads.get(crowd.team, self._head) if crowd.relation == "colleague" else "",
            **standing,
        )
        self._add(f"{handle}-{len(self.actors)}", character)

    def _add(self, key: str, character: Character) -> None:
        handle = self._unique(character.handle or latin(character.name))
        person = self._person(key, character, handle)
        actor = self.actors[key] = Actor(
            person,
            character,
            called=character.called or character.name.split()[0],
            handle=handle,
            screen_name=character.screen_name or self._fill(self._language.screen_names, character.name, handle),
            screen_handle=self._unique(self._fill(self._language.screen_handles, character.name, handle)),
            gone=person.left.timestamp() if person.left else float("inf"),
        )
        if key == ME:
            return
        if character.relation == "colleague" and not person.left:
            self._leads.setdefault(character.team, key)
        for circle in (key, *circles_of(character, self._persona)):
            self._circles[circle].append(actor)
        if key == self._persona.people[ME].manager:
            self._circles["boss"].append(actor)

    def _person(self, key: str, character: Character, handle: str) -> Person:
        persona, clock = self._persona, self._clock
        inside = character.relation == "colleague"
        domain = character.domain or (persona.domain if inside else self._dice.pick(self._language.home_domains))
        left = None if character.left is None else clock.today + timedelta(character.left)
        return Person(
            app="",
            id=key,
            at=clock.local(clock.at(clock.first_day - timedelta(400), len(self.actors) % 1440)),
            name=character.name,
            nicknames=character.nicknames,
            email=next(iter(persona.mailboxes.values())).address if key == ME else f"{handle}@{domain}",
            phone="" if character.relation == "stranger" else self._phone(),
            address=character.address,
            birthday=character.birthday,
            organisation=character.organisation or (persona.organisation if inside else ""),
            team=character.team,
            title=character.title,
            manager=character.manager,
            relation="self" if key == ME else character.relation,
            timezone=character.timezone or persona.timezone,
            language=character.language or persona.language,
            left=clock.local(clock.at(left)) if left else None,
        )

    def _phone(self) -> str:
        """Fictional ranges are small, so each is counted through, and one who comes after its end has no number."""
        pattern = self._dice.pick(self._persona.phones or self._language.phones)
        self._taken[pattern] += 1
        size = 10 ** pattern.count("#")
        digits = iter(str(size + self._taken[pattern] * 7919 % size)[1:])
        return re.sub("#", lambda _: next(digits), pattern) if self._taken[pattern] <= size else ""

    def _fill(self, options: tuple[str, ...], name: str, handle: str) -> str:
        parts = handle.split(".")
        values = {"name": name, "first": parts[0], "last": parts[-1], "number": str(self._dice.between(2, 99))}
        return expand(parse(self._dice.pick(options)), self._dice, values.__getitem__)

    def _unique(self, handle: str) -> str:
        self._taken[handle] += 1
        return handle if self._taken[handle] == 1 else self._unique(f"{handle}{self._taken[handle]}")


def circles_of(standing: Standing, persona: Persona) -> list[str]:
    circles = [standing.relation, standing.team, *standing.circles]
    if standing.relation == "colleague" and standing.team == persona.people[ME].team:
        circles.append("team")
    if standing.role in ("owner", "admin"):
        circles.append("admins")
    return [circle for circle in circles if circle]


def latin(name: str) -> str:
    """A handle from a name: empty where the name has no Latin letters."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return ".".join(re.sub(r"[^a-z0-9 ]", "", plain).split())
