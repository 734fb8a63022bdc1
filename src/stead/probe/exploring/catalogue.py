"""The entities seen so far, how they nest, and which arguments refer to them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from stead.connectors.inferring.arguments import Argument
from stead.connectors.inferring.words import nouns
from stead.probe.exploring.sightings import FILE, Sighting
from stead.probe.exploring.tools import Probed
from stead.probe.words import WORDS, ends, has
from stead.sandbox.learned.state import FOLDER

Identity = tuple[str, str, str]
"""A kind, the parent's key, and the entity's own."""

_KEY_WORDS = WORDS.ids | {"name"}


class Catalogue:
    def __init__(self) -> None:
        self.present: dict[Identity, Sighting] = {}
        self.gone: dict[Identity, Sighting] = {}
        self.examples: dict[str, Sighting] = {}
        """The first seen of each kind."""
        self.parents: dict[str, str] = {}
        self.original: set[Identity] = set()
        """What was there before the first write. It is never changed, even if it comes to quote the probe."""

    def add(self, found: Iterable[Sighting]) -> list[Identity]:
        identities = []
        for sighting in found:
            self._learn(sighting)
            identity = self.identify(sighting)
            old = self.present.get(identity)
            self.present[identity] = replace(old, fields={**old.fields, **sighting.fields}) if old else sighting
            self.gone.pop(identity, None)
            identities.append(identity)
        return identities

    def forget(self, identities: Iterable[Identity]) -> None:
        for identity in list(identities):
            if sighting := self.present.pop(identity, None):
                self.gone[identity] = sighting

    def of(self, kind: str) -> list[Sighting]:
        return [sighting for (held, _, _), sighting in self.present.items() if held == kind]

    def identify(self, sighting: Sighting) -> Identity:
        parent = self.above(sighting).get(self.parents.get(sighting.kind, ""))
        if parent is None and sighting.kind in self.parents:
            parent = next((p for kind, p, key in self.present if (kind, key) == (sighting.kind, sighting.key)), "")
        return sighting.kind, parent or "", sighting.key

    def above(self, sighting: Sighting) -> Mapping[str, str]:
        """By kind, the keys of the entities under which it was shown."""
        named = {self.kind_named(name): value for name, value in sighting.context}
        return {kind: value for kind, value in named.items() if kind and kind != sighting.kind and not sighting.is_path}

    def depth(self, kind: str) -> int:
        return 1 + self.depth(self.parents[kind]) if kind in self.parents else 0

    def kind_named(self, name: str) -> str | None:
        """`mailbox` for `source_mailbox`, `entity` for `entityNames`."""
        words = nouns(name)
        subject = words[:-1] if ends(name, _KEY_WORDS) else words
        return subject[-1] if subject and subject[-1] in self.examples else None

    def kind_for(self, tool: Probed, argument: Argument) -> str | None:
        """The kind of entity that an argument refers to."""
        if argument.type not in ("string", "integer", "number") or argument.choices or tool.is_withheld(argument):
            return None
        words = nouns(argument.name)
        is_end = len(words) == 1 and has(argument.name, WORDS.sources | WORDS.destinations)
        if self.has_tree and (ends(argument.name, WORDS.paths) or is_end):
            return FOLDER if has(tool.name, WORDS.folders) else FILE
        if len(words) == 1 and words[0] in _KEY_WORDS:
            outer = [step for step in argument.path if step != "*"][:-1]
            named = [*(nouns(outer[-1]) if outer else ()), tool.subject, *nouns(tool.name)]
            keyed = [kind for kind, seen in self.examples.items() if nouns(seen.key_fields[0]) == words]
            fallback = keyed[0] if len(keyed) == 1 and tool.operation != "create" else None
            return next((kind for kind in named if kind in keyed), fallback)
        kind = self.kind_named(argument.name)
        is_bare = not ends(argument.name, _KEY_WORDS)
        is_content = is_bare and (
            (kind == tool.subject and tool.operation == "send") or ends(argument.name, WORDS.addresses)
        )
        return None if is_content or (kind and len(self.examples[kind].key_fields) > 1) else kind

    @property
    def has_tree(self) -> bool:
        return FOLDER in self.examples and self.examples[FOLDER].is_path

    def _learn(self, sighting: Sighting) -> None:
        self.examples.setdefault(sighting.kind, sighting)
        above = [kind for kind in self.above(sighting) if not self._is_under(kind, sighting.kind)]
        if above and sighting.kind not in self.parents and not sighting.one:
            self.parents[sighting.kind] = max(above, key=self.depth)

    def _is_under(self, kind: str, other: str) -> bool:
        return kind == other or (kind in self.parents and self._is_under(self.parents[kind], other))


def is_id(argument: Argument) -> bool:
    return argument.type in ("string", "integer", "number") and not argument.choices and ends(argument.name, WORDS.ids)


def is_destination(argument: Argument) -> bool:
    return has(argument.name, WORDS.destinations | {"to"})
