"""Valid arguments: from the seed file, else from earlier results, else made up."""

import posixpath
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import JsonValue

from stead.config.files import Data
from stead.connectors.inferring.arguments import Argument
from stead.connectors.inferring.words import nouns, vocabulary
from stead.probe.exploring.catalogue import Catalogue, is_destination, is_id
from stead.probe.exploring.inventing import MARK, Inventor, is_address
from stead.probe.exploring.sightings import Sighting
from stead.probe.exploring.tools import Probed
from stead.probe.words import WORDS, ends, has
from stead.sandbox.learned.conditions import ADDRESS
from stead.sandbox.learned.state import FOLDER
from stead.sandbox.learned.values import as_text, leaves


class Seed(Data):
    """What the user knows to be valid."""

    version: Literal[1]
    values: dict[str, JsonValue] = {}
    """By an argument's name, for every tool."""
    tools: dict[str, dict[str, JsonValue]] = {}
    skip: tuple[str, ...] = ()

    def of(self, tool: str) -> dict[str, JsonValue]:
        return self.values | self.tools.get(tool, {})


@dataclass
class Draft:
    tool: Probed
    args: dict[str, Any] = field(default_factory=dict)
    about: dict[str, Sighting] = field(default_factory=dict)
    """By kind, the entities that it refers to."""
    guessed: str = ""
    """An argument that needs an id, and for which none was known."""

    @property
    def target(self) -> Sighting | None:
        return next(iter(self.about.values()), None)


def is_own(sighting: Sighting) -> bool:
    """Whether the probe made it: its key is marked, or most of a text of its is."""
    texts = [sighting.key, *(value for value in sighting.fields.values() if isinstance(value, str))]
    return any(MARK.search(text[:30]) for text in map(posixpath.basename, texts))


class Maker:
    def __init__(self, catalogue: Catalogue, inventor: Inventor, seed: Seed) -> None:
        self.catalogue, self.inventor, self.seed = catalogue, inventor, seed
        self._random = inventor.random

    def references(self, tool: Probed) -> list[tuple[Argument, str]]:
        """The required arguments that name an entity which must exist, the innermost first."""
        found = [(a, kind) for a in tool.needed if (kind := self.catalogue.kind_for(tool, a))]
        existing = [(a, kind) for a, kind in found if not self.is_new(tool, a, kind)]
        return sorted(existing, key=lambda pair: -self.catalogue.depth(pair[1]))

    def is_new(self, tool: Probed, argument: Argument, kind: str) -> bool:
        """Whether it names what the call makes."""
        if self.catalogue.has_tree and kind in ("file", FOLDER):
            return tool.operation == "create" or is_destination(argument) or has(tool.name, vocabulary().overwrites)
        return tool.operation == "create" and kind == tool.subject and not is_id(argument)

    def is_ready(self, tool: Probed) -> bool:
        """Whether every id that it needs has been seen."""
        return not self.draft(tool).guessed

    def draft(self, tool: Probed, also: Collection[str] = (), about: Sighting | None = None) -> Draft:
        """The required arguments, those in `also`, and those that say where the entities referred to are."""
        draft = Draft(tool)
        if about:
            self._refer(draft, about)
        self._choose(draft)
        seeded = self.seed.tools.get(tool.name, {})
        for argument in tool.top:
            says_where = self.catalogue.kind_for(tool, argument) in draft.about and not is_destination(argument)
            if argument.required or says_where or argument.name in also or argument.name in seeded:
                draft.args[argument.name] = self._value(draft, argument)
        draft.args = {name: value for name, value in draft.args.items() if value is not None}
        return draft

    def _choose(self, draft: Draft) -> None:
        tool = draft.tool
        kinds = [kind for argument, kind in self.references(tool) if not is_destination(argument)]
        by_fields = (
            tool.subject in self.catalogue.examples and len(self.catalogue.examples[tool.subject].key_fields) > 1
        )
        if by_fields and tool.operation == "delete":
            kinds.insert(0, tool.subject)
        for index, kind in enumerate(kinds):
            known = self.catalogue.of(kind)
            if index == 0 and kind not in WORDS.selves and (tool.destroys or tool.operation == "update"):
                known = [s for s in known if is_own(s) and self.catalogue.identify(s) not in self.catalogue.original]
            if known and kind not in draft.about:
                self._refer(draft, self._random.choice(known))

    def _refer(self, draft: Draft, sighting: Sighting) -> None:
        draft.about.setdefault(sighting.kind, sighting)
        for kind, key in self.catalogue.above(sighting).items():
            if found := next((s for s in self.catalogue.of(kind) if s.key == key), None):
                draft.about.setdefault(kind, found)

    def _value(self, draft: Draft, argument: Argument) -> Any:
        tool, seed = draft.tool, self.seed.of(draft.tool.name)
        if argument.path[-1] in seed:
            return seed[argument.name]
        if tool.is_withheld(argument):
            return None
        inside = [a for a in tool.arguments if a.path[:-1] == argument.path and a.required]
        if argument.type == "object":
            return {a.path[-1]: value for a in inside if (value := self._value(draft, a)) is not None}
        if argument.type == "array":
            return [value for a in inside if (value := self._value(draft, a)) is not None]
        if kind := self.catalogue.kind_for(tool, argument):
            return self._reference(draft, argument, kind)
        borrowed = self._borrowed(draft, argument)
        if borrowed is None and is_id(argument) and argument in tool.needed and not has(argument.name, _OWN_KEYS):
            draft.guessed = ".".join(argument.path)
        return self.inventor.value(argument) if borrowed is None else borrowed

    def _reference(self, draft: Draft, argument: Argument, kind: str) -> Any:
        if self.is_new(draft.tool, argument, kind):
            return self.unused(argument, kind)
        others = [s for s in self.catalogue.of(kind) if s != draft.about.get(kind)]
        chosen = None if is_destination(argument) else draft.about.get(kind)
        if not chosen and others and (is_destination(argument) or argument not in draft.tool.needed):
            chosen = self._random.choice(others)
        if not chosen:
            draft.guessed = ".".join(argument.path)
            return self.unused(argument, kind)
        key = chosen.fields.get("name", chosen.key) if ends(argument.name, _NAME) else chosen.key
        return int(key) if argument.type != "string" and str(key).isdecimal() else key

    def unused(self, argument: Argument, kind: str | None) -> Any:
        """A value that names nothing, spelt as the server's own are."""
        if self.catalogue.has_tree and kind in ("file", FOLDER):
            folders = self.catalogue.of(FOLDER) or [self.catalogue.examples[FOLDER]]
            folder = self._random.choice([folders[0], *filter(is_own, folders[1:6])])
            return posixpath.join(folder.key, self.inventor.word() + ("" if kind == FOLDER else ".txt"))
        example = self.catalogue.examples.get(kind or "")
        if example and example.key.isdecimal() and argument.type == "string":
            return str(self._random.randrange(900_000_000, 999_999_999))
        return self.inventor.value(argument)

    def _borrowed(self, draft: Draft, argument: Argument) -> Any:
        """A value from an earlier result, for an argument that is no entity's key."""
        tool, known = draft.tool, list(self.catalogue.present.values())
        if is_address(argument) and (own := self.own_addresses()):
            return own[0]
        if argument.choices or argument.type != "string":
            return None
        held = _field(draft.about.values(), argument)
        if held and (tool.operation in ("read", "delete") or is_id(argument) or ends(argument.name, WORDS.cursors)):
            return self._random.choice(held)
        if draft.target and not tool.reads and has(argument.name, WORDS.old):
            return as_text(draft.target.fields.get("content", ""))[:11] or None
        if tool.reads and known and ends(argument.name, WORDS.searches) and "default" not in argument.schema:
            chosen = self._random.choice(known)
            return as_text(chosen.fields.get("name") or chosen.fields.get("title") or chosen.key)[:40]
        if tool.reads and (held := _field(known, argument)):
            return self._random.choice(held)
        return None

    def own_addresses(self) -> list[str]:
        selves = [s for kind in sorted(WORDS.selves) for s in self.catalogue.of(kind)]
        return [v for s in selves for _, v in leaves(s.fields) if isinstance(v, str) and ADDRESS.fullmatch(v)]


_NAME = frozenset({"name"})
_OWN_KEYS = frozenset({"idempotency", "request", "client"})


def _field(among: Collection[Sighting], argument: Argument) -> list[str]:
    """The values of the fields that have the argument's name."""
    wanted = nouns(argument.name)
    fields: list[Mapping[str, Any]] = [sighting.fields for sighting in among]
    named = [value for each in fields for name, value in each.items() if nouns(name) == wanted]
    return [value for _, value in leaves(named) if isinstance(value, str) and value]
