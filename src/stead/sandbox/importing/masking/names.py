"""Which words are people's names, and what stands in for each.

A name is replaced part by part, so namesakes stay namesakes, relatives share a surname, and a first name alone still
points to the same people.
"""

import re
from itertools import count, permutations

from stead.sandbox.importing.ledger import Ledger
from stead.sandbox.importing.source import Sighting
from stead.sandbox.importing.vocabulary import UNSPACED, WORD, fold, is_role, is_unspaced, words

MAX_UNSPACED_NAME = 8
_PARTS = re.compile(f"{WORD}|[{UNSPACED}]+")


class Names:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.issued = {fold(name) for name in ledger.table("names").values()}
        self._real: set[str] = set()
        self._drawn = count(len(self.issued))

    def get(self, word: str) -> str | None:
        """The replacement of a word. A full name is found by its words run together, and comes back with a space."""
        return self._ledger.get("names", fold(word))

    def may_start(self, char: str) -> bool:
        return self._ledger.get("initials", char) is not None

    def learn(self, sightings: list[Sighting]) -> None:
        people = [sighting for sighting in sightings if not _is_organisation(sighting)]
        self._real = {fold(part) for person in people for part in _PARTS.findall(person.name)}
        for person in people:
            for name in (person.name, *person.nicknames):
                self._learn_name(name)
        for person in people:
            self._learn_handles(person)

    def invent(self, style: str = "given") -> str:
        """A name that nobody has been given, and that none of the people being imported has."""
        while True:
            name = _compose(style, next(self._drawn))
            if fold(name) not in self.issued and fold(name) not in self._real and not self.get(name):
                self.issued.add(fold(name))
                return name

    def _learn_name(self, name: str) -> None:
        parts = [part for part in _PARTS.findall(name) if len(part) > 1 and fold(part) not in words("generic")]
        spaced = [part for part in parts if not is_unspaced(part)][:6]
        for part in filter(is_unspaced, parts):
            self._learn_unspaced(part)
        for place, part in enumerate(spaced):
            self._learn_word(part, "family" if place else "given")
        for start, rest in re.findall(rf"\b(\w)['’]({WORD})", name):  # O'Neil is oneil in a link
            if new := self.get(rest):
                self._add(start + rest, new)
        for first, second in permutations(spaced, 2):
            self._add(first + second, f"{self.get(first)} {self.get(second)}")

    def _learn_handles(self, person: Sighting) -> None:
        """A user name counts as a name. So does the start of an address, where it is plainly made from one."""
        named = [fold(part) for part in _PARTS.findall(person.name) if len(part) > 2]
        parts = _PARTS.findall(person.handle)
        for address in person.emails:
            local = _PARTS.findall(address.partition("@")[0].partition("+")[0])
            if not is_role(address):
                unnamed = not person.name and len(local) == 2
                parts += [part for part in local if unnamed or any(name in part for name in named)]
        for part in parts:
            self._learn_name(part)

    def _learn_word(self, word: str, style: str) -> str:
        return self.get(word) or self._add(word, self.invent(style))

    def _learn_unspaced(self, name: str) -> None:
        if name.endswith(words("organisations")):
            return
        titled = re.fullmatch(f"[老小](.)|(..?)(?:{'|'.join(words('titles'))})", name)
        if titled and len(bare := titled[1] or titled[2]) == 1:
            self._learn_surname(bare)
        elif titled and bare not in words("generic"):
            self._learn_chinese(bare)
        elif len(name) <= 4:
            self._learn_chinese(name)
        else:
            for start in range(0, len(name), MAX_UNSPACED_NAME):
                self._learn_word(name[start : start + MAX_UNSPACED_NAME], "chinese")

    def _learn_chinese(self, name: str) -> None:
        if self.get(name):
            return
        cut = 2 if name[:2] in words("compound_surnames") and len(name) > 2 else 1
        surname, given = name[:cut], name[cut:]
        new_surname = self._learn_surname(surname)
        # One character alone is too often part of another word to be replaced in text.
        new_given = self._learn_word(given, "chinese") if len(given) > 1 else self._learn_word(f"-{given}", "chinese")
        self._add(name, new_surname + new_given)
        real, new = _pinyin(surname, given), _pinyin(new_surname, new_given)
        self._add(real[0] + real[1], f"{new[0]} {new[1]}")
        self._add(real[1] + real[0], f"{new[1]} {new[0]}")

    def _learn_surname(self, surname: str) -> str:
        choices = [choice for choice in words("chinese_surnames") if choice != surname]
        new = self._ledger.assign("surnames", surname, lambda place: choices[(place - 1) % len(choices)])
        for form in ("老{}", "小{}", *("{}" + title for title in words("titles"))):
            self._add(form.format(surname), form.format(new))
        return new

    def _add(self, real: str, replacement: str) -> str:
        if is_unspaced(real):
            self._ledger.put("initials", real[0], "")
        self.issued.add(fold(replacement))
        return self._ledger.assign("names", fold(real), lambda place: replacement)


def _is_organisation(sighting: Sighting) -> bool:
    """A sender such as "Acme <noreply@...>". Such an address may carry a person's name too, as GitHub's do."""
    parts = fold(re.split(r"\(| via ", sighting.name)[0]).split()
    personal = is_unspaced(sighting.name) or (len(parts) in (2, 3) and not set(parts) & set(words("generic")))
    return bool(sighting.emails) and all(map(is_role, sighting.emails)) and not personal and not sighting.key


def _compose(style: str, number: int) -> str:
    if style == "chinese":
        starts = ends = words("chinese_given")
    else:
        starts, ends = words(f"{style}_starts"), words(f"{style}_ends")
    rest, pair = divmod(number, len(starts) * len(ends))
    end, start = divmod(pair * 173 % (len(starts) * len(ends)), len(starts))  # a stride, so that neighbours differ
    name = starts[start] + ends[end]
    while rest:
        rest, end = divmod(rest - 1, len(ends))
        name += ends[end]
    return name


def _pinyin(surname: str, given: str) -> tuple[str, str]:
    from pypinyin import lazy_pinyin

    as_surname = {"曾": "zeng", "单": "shan", "解": "xie", "仇": "qiu", "查": "zha", "区": "ou", "朴": "piao"}
    return (as_surname.get(surname) or "".join(lazy_pinyin(surname))).title(), "".join(lazy_pinyin(given)).title()
