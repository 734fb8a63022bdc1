"""What a request's other words say of whom it addresses: who "her" is, and whether a name is someone else's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from stead.connectors.entities import Entity
from stead.guard.words.spotting import Span, Spotter, is_person
from stead.guard.words.tables import Shapes
from stead.guard.words.tokens import fold, key_of

_SURNAME = re.compile(r" ([A-Z][a-z]+)\b")


@dataclass(frozen=True)
class Referents:
    text: str
    shapes: Shapes
    spotter: Spotter

    def person(self, at: int) -> tuple[Entity, ...]:
        """Whom "her" stands for: the one person who is named before it, where nobody else competes."""
        first = next(self.spotter.people_in(at), None)
        if not first:
            return ()
        (start, _), _, people = first
        return tuple(people) if self.are_alone(people[:1], start, at) else ()

    def are_alone(self, people: Sequence[Entity], start: int, at: int) -> bool:
        """Whoever came up before them counts too, unless they are the subject of their own clause."""
        if self.shapes.spoken_of.search(self.text, 0, start):
            return False
        rest = self.text
        for (first, last), fits in self.spotter.names_in(self.text, 0, at):
            if any(person in fits for person in people):
                rest = rest[:first] + "_" * (last - first) + rest[last:]
            elif any(map(is_person, fits)):
                return False
        is_subject = self.shapes.before_subject.search(rest, 0, start)
        return not self.shapes.someone_else.search(rest, start if is_subject else 0, at)

    def group(self, at: int) -> tuple[Entity, ...]:
        """What "there" stands for: the one group that is named before it."""
        named = (fits for _, fits in self.spotter.names_in(self.text, 0, at))
        groups = [found for fits in named if (found := [fit for fit in fits if not is_person(fit)])]
        return tuple(groups[0]) if groups and all(found == groups[0] for found in groups) else ()

    def namesake(self, text: str, person: Entity) -> Span | None:
        """Where the person's name is given to someone else: "my daughter Ann", or "Ann" with another surname."""
        for (start, end), fits in self.spotter.names_in(text, 0, len(text)):
            if person not in fits:
                continue
            if introduced := self.shapes.introduces.search(text, 0, start):
                return introduced.start(), end
            surname = _SURNAME.match(text, end) if len(key_of(text[start:end])) == 1 else None
            if not surname or self.shapes.ends.match(text, end) or self.spotter.names_at(surname.start(1)):
                continue
            if fold(surname[1]) not in key_of(person.name):
                return start, surname.end()
        return None
