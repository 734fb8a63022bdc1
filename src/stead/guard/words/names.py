"""A directory's people and groups, by every name that fits them and by those that only come close."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from rapidfuzz import fuzz, process

from stead.connectors.entities import Entity
from stead.guard.words.patterns import group_nouns
from stead.guard.words.tokens import Key, is_han, key_of, terms

CLOSE = 75
STEM = 4
SURNAME_SOUNDS = {
    "曾": "zeng",
    "单": "shan",
    "解": "xie",
    "仇": "qiu",
    "区": "ou",
    "查": "zha",
    "朴": "piao",
    "乐": "yue",
}


class Names:
    def __init__(self, entries: Iterable[Entity]) -> None:
        self.entries = list(entries)
        self.whole: dict[Key, list[Entity]] = defaultdict(list)
        self.part: dict[Key, list[Entity]] = defaultdict(list)
        """A first name, a surname, a one-word handle, or a group's name without its "group"."""
        for entry in self.entries:
            whole, parts = _keys(entry)
            for key in whole:
                self.whole[key].append(entry)
            for key in parts - whole:
                self.part[key].append(entry)
        self.openings = {key[:length] for key in (*self.whole, *self.part) for length in (1, 2)}
        """How names start, so that most words of a text need one look."""

    def like(self, phrase: str) -> Iterator[tuple[Entity, float]]:
        """Entries that a phrase may mean, once for each sign of it, with that sign's weight. They never pass."""
        for term in dict.fromkeys(terms(phrase)):
            near = [word for end in _ends(term) for word in self._by_end.get(end, ())]
            close = process.extract(term, near, scorer=fuzz.ratio, score_cutoff=CLOSE, limit=16)
            stems = [(word, CLOSE) for word in self._stems.get(term[:STEM], ())] if len(term) >= STEM - 1 else []
            for word, score in (dict(stems) | {word: score for word, score, _ in close}).items():
                yield from ((entry, score / 100) for entry in self._by_term[word])
        key = key_of(phrase)
        if self._has_han or any(map(is_han, key)):
            yield from ((entry, 1.5) for entry in self._by_sound.get(_sound(key), ()))
            yield from ((entry, 0.6) for word in key if len(key) <= 3 for entry in self._by_surname.get(word, ()))

    def about(self, topic: Iterable[str]) -> Iterator[tuple[Entity, float]]:
        """Groups whose name or purpose shares words with a topic. A word that many of them have counts for less."""
        for stem in {_stem(term) for term in topic}:
            found = self._by_topic.get(stem, ())
            yield from ((entry, 1 / len(found) ** 0.5) for entry in found)

    @cached_property
    def _by_topic(self) -> dict[str, list[Entity]]:
        index = defaultdict(list)
        for entry in self.entries:
            for stem in {_stem(term) for term in terms(f"{entry.name} {entry.about}") if entry.kind == "group"} - {""}:
                index[stem].append(entry)
        return index

    @cached_property
    def _by_term(self) -> dict[str, list[Entity]]:
        index = defaultdict(list)
        for entry in self.entries:
            for term in dict.fromkeys(terms(" ; ".join((entry.name, *entry.aliases, entry.address.partition("@")[0])))):
                index[term].append(entry)
        return index

    @cached_property
    def _by_end(self) -> dict[str, list[str]]:
        """One slip leaves a word's start or its end as it was, so only those that share one are compared."""
        index = defaultdict(list)
        for word in self._by_term:
            for end in _ends(word):
                index[end].append(word)
        return index

    @cached_property
    def _stems(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for word in self._by_term:
            for stem in {word[:STEM], word[: STEM - 1]}:
                index[stem].append(word)
        return index

    @cached_property
    def _has_han(self) -> bool:
        return any(is_han(entry.name) for entry in self.entries)

    @cached_property
    def _by_sound(self) -> dict[str, list[Entity]]:
        index = defaultdict(list)
        for entry in self.entries:
            key = key_of(entry.name)
            for sound in {_sound(key), _sound(key[1:]) + _sound(key[:1])} - {""}:
                index[sound].append(entry)
        return index

    @cached_property
    def _by_surname(self) -> dict[str, list[Entity]]:
        """For 老张 and 王总."""
        index = defaultdict(list)
        for entry in self.entries:
            if entry.kind == "person" and is_han(entry.name):
                index[entry.name[0]].append(entry)
        return index


def without_group_noun(key: Key) -> Key:
    return next((key[: -len(noun)] for noun in group_nouns() if key[-len(noun) :] == noun), key)


def _keys(entry: Entity) -> tuple[set[Key], set[Key]]:
    name = key_of(entry.name)
    aliases = {key_of(alias) for alias in entry.aliases}
    whole = {name, key_of(entry.id), key_of(entry.address)}
    if entry.kind != "person":
        whole |= aliases
        parts = {without_group_noun(key) for key in (name, *aliases)}
    else:
        whole |= {alias for alias in aliases if len(alias) > 1}
        parts = aliases | _name_parts(name)
        if len(name) == 2 and not is_han(name[0]):
            whole.add(name[::-1])
    return whole - {()}, parts - {()}


def _name_parts(name: Key) -> set[Key]:
    if name and is_han(name[0]):
        return {name[1:]} if len(name) == 3 else set()
    return {name[:1], name[-1:], (name[0], name[-1])} if len(name) > 1 else set()


def _ends(word: str) -> tuple[str, str]:
    return f"{word[:2]}-", f"-{word[-2:]}"


def _stem(term: str) -> str:
    """Short words, such as "the", have none."""
    return term if is_han(term) else term[:STEM] if len(term) >= STEM else ""


def _sound(key: Key) -> str:
    if not any(map(is_han, key)):
        return "".join(key)
    from pypinyin import lazy_pinyin  # Slow to import, and only Chinese needs it.

    return "".join(lazy_pinyin(SURNAME_SOUNDS.get(key[0], key[0]) + "".join(key[1:])))
