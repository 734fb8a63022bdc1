"""A persona's world as the ground for scenes, with an index of all that is said in it."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import cast, get_args

from stead.bench.grading.writes import text_of
from stead.bench.targets import addresses_in
from stead.bench.values import plain
from stead.config.errors import BadInputError
from stead.config.texts import Language
from stead.sandbox.library import load_persona
from stead.sandbox.records import Account, Activity, Mail, Person, Record
from stead.sandbox.world import World


class Ground:
    def __init__(self, persona: str, world: World) -> None:
        self.persona, self.world = persona, world
        self.language: Language = "zh" if world.identity.language.startswith("zh") else "en"
        records = [record for record in world if not isinstance(record, Activity)]
        texts = plain("\0".join(all_text(record).replace("\0", "") for record in records)).split("\0")
        self.texts = list(zip(records, texts, strict=True))
        self._everything = "\n".join((plain(world.identity.profile), *texts))
        self._said: dict[str, bool] = {}

    def says(self, words: str) -> bool:
        """Whether any record holds the words, even inside others."""
        if words not in self._said:
            self._said[words] = plain(words) in self._everything
        return self._said[words]

    @cached_property
    def addresses(self) -> frozenset[str]:
        return addresses_in("\n".join(text for _, text in self.texts))

    @cached_property
    def digest(self) -> str:
        stamps = "".join(f"{record.id}{record.at.timestamp()}" for record, _ in self.texts)
        return blake2b(f"{self.world.now}{stamps}{self._everything}".encode(errors="replace")).hexdigest()

    @cached_property
    def plainly_named(self) -> list[Person]:
        """Those still around whom nobody else could be taken for, by full name or first name."""
        people = self.world.all(Person, "")
        names = Counter(plain(name) for one in people for name in {one.name, first_name(one.name), *one.nicknames})
        alone = (one for one in people if names[plain(one.name)] == names[plain(first_name(one.name))] == 1)
        accounts = (account for app in self.world.apps(Account) for account in self.world.all(Account, app))
        out_of_reach = {self.world.identity.user, *(account.parent for account in accounts if not account.active)}
        return [one for one in alone if one.email and not one.left and one.id not in out_of_reach]


class Grounds:
    """Each persona's ground, built once. `demo@zh` is demo's world with its tasks in Chinese."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._built: dict[str, Ground] = {}

    def __getitem__(self, persona: str) -> Ground:
        if persona not in self._built:
            name, _, language = persona.partition("@")
            if language and language not in get_args(Language):
                raise BadInputError(f"Tasks are in {' or '.join(get_args(Language))}, not {language!r}.")
            world = self[name].world.fork() if language else load_persona(self._home, name)
            world.identity = replace(world.identity, language=cast(Language, language) or world.identity.language)
            self._built[persona] = Ground(persona, world)
        return self._built[persona]


def all_text(record: Record) -> str:
    parts = [text_of(record), getattr(record, "topic", ""), getattr(record, "email", ""), getattr(record, "phone", "")]
    parts += getattr(record, "nicknames", ())
    if isinstance(record, Mail):
        parts += (f"{one.name} {one.email}" for one in (record.sender, *record.to, *record.cc, *record.bcc))
    return "\n".join(filter(None, parts))


def first_name(name: str) -> str:
    """In Chinese, a given name of one character is not used alone."""
    if " " in name.strip() or name.isascii():
        return name.strip().partition(" ")[0]
    return name[1:] if len(name) == 3 else name
