"""Where a text holds the names of a directory's entries, and where each of those names ends."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from stead.connectors.entities import Entity
from stead.guard.words.names import Names, without_group_noun
from stead.guard.words.tables import Shapes
from stead.guard.words.tokens import TOKEN, Key, fold, is_han, key_of

MAX_NAME_WORDS = 24
_BREAK = re.compile(r"[,;:!?，。；：！？、\n]|\.\s")

Span = tuple[int, int]


class Spotter:
    def __init__(self, text: str, shapes: Shapes, names: Sequence[Names]) -> None:
        self._text, self._shapes, self._names = text, shapes, names
        self._found: dict[int, list[tuple[Key, int]]] = {}

    def names_at(self, begin: int) -> list[tuple[Key, int]]:
        """Each name that starts here, with its end, the longest last."""
        if begin not in self._found:
            self._found[begin] = [pair for pair in self._prefixes(begin) if self._whole(pair[0]) or self._part(pair[0])]
        return self._found[begin]

    def names_in(self, text: str, start: int, end: int) -> Iterator[tuple[Span, list[Entity]]]:
        """Whatever could be an entry's name, in any case, since it only ever raises doubt. `text` may have blanks."""
        past = start
        for token in TOKEN.finditer(text, start, end):
            is_free = token.start() >= past and not self._shapes.everyday.match(text, token.start())
            if is_free and (named := [pair for pair in self.names_at(token.start()) if pair[1] <= end]):
                key, past = named[-1]
                yield (token.start(), past), self._whole(key) + self._part(key)

    def people_in(self, end: int) -> Iterator[tuple[Span, Key, list[Entity]]]:
        """The people whom the text surely names: with a capital, in full, or as the subject that it opens with."""
        past = 0
        for number, token in enumerate(TOKEN.finditer(self._text, 0, end)):
            for key, at in reversed(self.names_at(token.start())) if token.start() >= past else ():
                is_name = not token[0].islower() or len(key) > 1 or (not number and self._is_subject(at))
                if is_name and (people := [entry for entry in self.best(key) if is_person(entry)]):
                    yield (token.start(), past := at), key, people
                    break

    def best(self, key: Key, *, handle: bool = False) -> list[Entity]:
        """An exact name beats a longer one of its kind, unless a stranger gave it to themselves."""
        whole, part = self._whole(key), self._part(key)
        if handle:
            whole += [entry for entry in part if key in map(key_of, entry.aliases)]
        exact = {entry.kind for entry in whole if entry.vouched}
        return whole + [entry for entry in part if entry.kind not in exact]

    def shorter(self, names: Sequence[tuple[Key, int]]) -> list[Entity]:
        """With no spaces, 张伟明天 may be 张伟 or 张伟明."""
        return [fit for key, end in names[:-1] if self._ends(end) for fit in self._whole(key) if is_person(fit)]

    def is_whole(self, fit: Entity, key: Key, begin: int, end: int) -> bool:
        """Whether the name ends here, and is not the start of a longer one that the directory lacks."""
        if self._ends(end) or self._text[begin] in "#@" or "@" in key[0] or without_group_noun(key) != key:
            return True
        after = self._text[end:].lstrip()[:1]
        if is_han(key[-1]):
            goes_on = self._shapes.given_name.match(self._text, end) or self._text[end : end + 1] == key[-1]
            return (len(key) > 2 or not goes_on) if is_person(fit) else not is_han(self._text[end:])
        return is_han(after) or (is_person(fit) and (len(key) > 1 or (self._text[begin].isupper() and after.islower())))

    def _is_subject(self, at: int) -> bool:
        return self._shapes.subject.match(self._text, at) is not None

    def _ends(self, at: int) -> bool:
        return self._shapes.ends.match(self._text, at) is not None

    def _prefixes(self, begin: int) -> Iterator[tuple[Key, int]]:
        key: Key = ()
        end = begin
        for token in islice(TOKEN.finditer(self._text, begin, begin + 400), MAX_NAME_WORDS):
            key = (*key, fold(token[0]))
            if _BREAK.search(self._text, end, token.start()) or not any(key[:2] in n.openings for n in self._names):
                return
            end = token.end()
            yield key, end

    def _whole(self, key: Key) -> list[Entity]:
        return [entry for names in self._names for entry in names.whole.get(key, ())]

    def _part(self, key: Key) -> list[Entity]:
        return [entry for names in self._names for entry in names.part.get(key, ())]


def is_person(entry: Entity) -> bool:
    return entry.kind == "person"
