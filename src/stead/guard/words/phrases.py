"""The phrase that stands at one place in a request, and the entries that it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from stead.connectors.entities import Entity
from stead.guard.words.names import Names, without_group_noun
from stead.guard.words.patterns import Form
from stead.guard.words.referents import Referents
from stead.guard.words.spotting import is_person
from stead.guard.words.tables import Cue
from stead.guard.words.tokens import ADDRESS, TOKEN, Key, fold, is_han, key_of, simplified, terms

MAX_LISTED = 50
MAX_PHRASE_CHARS = 48
ANY_ADDRESSEE = Form(Cue(pattern=""), re.compile(""))
_QUOTES = {'"': '"', "”": "“", "」": "「", "』": "『", "》": "《"}
_ADDRESS = re.compile(ADDRESS)


@dataclass(frozen=True)
class Addressee:
    phrase: str
    """As the user wrote it."""
    key: Key
    """The same without "the" or "my": what a binding goes by."""
    fits: tuple[Entity, ...] = ()
    """The entries that it names, all equally well."""
    group: bool = False
    app: str = ""
    """What the user called the app to reach them in, if they named one."""
    end: int = 0
    lasting: bool = True
    """False for "her", which means someone else next time, and so cannot be bound."""
    joins: bool = False
    """Named for being added to something, or added to, and not for a message."""
    includes: bool = False
    """Named for a meeting or for access, and not for a message."""
    unclear: str = ""
    """A clause of the same request that was not understood, and that may bear on whether they are meant."""

    @property
    def telling(self) -> str:
        """The part that could tell one entry from another. "The group" has none."""
        return " ".join(without_group_noun(self.key))

    @property
    def query(self) -> str:
        """Its first word, spelt as the user did, for an app's own search."""
        if is_han(self.key[0]):
            return "".join(self.key[:2])
        return next((word for word in TOKEN.findall(self.phrase) if fold(word) == self.key[0]), "")


class Phrases:
    def __init__(self, written: str, referents: Referents, names: Sequence[Names]) -> None:
        self._written, self._referents, self._names = written, referents, names
        self._text, self._shapes, self._spotter = referents.text, referents.shapes, referents.spotter

    def listed(self, start: int, form: Form) -> list[Addressee]:
        """One addressee or several. Past a mere comma, what follows has to show that the message has not begun."""
        shapes, text = self._shapes, self._text
        if both := self._both(start):
            return both
        listed, certain, has_comma = [self._one(start, form.cue)], 1, False
        while (joiner := shapes.joiner.match(text, listed[-1].end)) and len(listed) < MAX_LISTED:
            kind = joiner.lastgroup
            if kind == "loose" and (form.cue.weak or not form.then or not listed[-1].fits):
                break
            listed.append(latest := self._one(joiner.end(), form.cue))
            has_comma = has_comma or kind == "comma"
            closer = {"comma": shapes.list_ends, "loose": form.then}.get(kind or "", shapes.ends if has_comma else None)
            if latest.fits and (closer is None or closer.match(text, latest.end)):
                certain = len(listed)
            elif kind and not (latest.fits or latest.phrase[:1].isupper()):
                break
        began_message = not form.then and shapes.goes_on.match(text, listed[certain - 1].end)
        return listed[: 1 if began_message else certain]

    def _one(self, start: int, cue: Cue) -> Addressee:
        if cue.implied:
            fits = self._referents.person(start)
            name = fits[0].name if fits else ""
            return Addressee(name, key_of(name), fits, end=start, lasting=False)
        if myself := self._shapes.myself.match(self._text, start):
            mine = [entry for names in self._names for entry in names.entries if entry.mine and is_person(entry)]
            return Addressee(myself[0], key_of(myself[0]), tuple(mine), end=myself.end())
        if pronoun := self._shapes.pronoun.match(self._text, start):
            fits = self._referents.person(start)
            return Addressee(pronoun[0], key_of(pronoun[0]), fits, end=pronoun.end(), lasting=False)
        if (there := self._shapes.same_place.match(self._text, start)) and (fits := self._referents.group(start)):
            return Addressee(there[0], key_of(there[0]), fits, group=True, end=there.end(), lasting=False)
        opened = self.skip(self._shapes.opening, start)
        for begin in range(start, opened + 1):
            if (begin == start or self._begins_word(begin)) and (named := self._named(start, begin, cue)):
                return named
        if (first := self._shapes.qualifier_first.match(self._text, opened)) and (
            named := self._named(start, first.end(), cue)
        ):
            return replace(named, fits=_qualified(named.fits, captured(first)))
        return self._unnamed(start, cue)

    def _both(self, at: int) -> list[Addressee]:
        """Whom "them" stands for: people who were named together before it."""
        plural = self._shapes.plural.match(self._text, at)
        if not (plural and (first := next(self._spotter.people_in(at), None))):
            return []
        start = first[0][0]
        listed = [self._one(start, ANY_ADDRESSEE.cue)]
        while (joiner := self._shapes.joiner.match(self._text, listed[-1].end)) and joiner.lastgroup != "loose":
            if not (joiner.end() < at and (following := self._one(joiner.end(), ANY_ADDRESSEE.cue)).fits):
                break
            listed.append(following)
        if len(listed) < 2 or not self._referents.are_alone([fit for each in listed for fit in each.fits], start, at):
            return []
        return [replace(each, end=plural.end()) for each in listed]

    def _named(self, start: int, begin: int, cue: Cue) -> Addressee | None:
        """The longest name at `begin`, if the directories have one."""
        spotter, matches = self._spotter, self._spotter.names_at(begin)
        if not matches:
            return None
        key, end = matches[-1]
        noun = self._shapes.group_noun.match(self._text, end)
        group = cue.groups or noun is not None or self._text[begin] == "#"
        fits = spotter.best(key, handle=self._text[begin] == "@") + (spotter.shorter(matches) if is_han(key[0]) else [])
        owns = (cue.replies and self._shapes.their_message) or (cue.meets and self._shapes.their_meeting)
        title = self._shapes.title.match(self._text, end) if any(key_of(f.name) == key for f in fits) else None
        closed = noun or title or (owns and owns.match(self._text, end))
        fits = [f for f in fits if not (group and is_person(f)) and (closed or spotter.is_whole(f, key, begin, end))]
        if self._shapes.role.search(self._text, start, begin) and not self._shapes.after_role.match(self._text, end):
            return None
        end = closed.end() if closed else end + self._closes_quote(start, end)
        if not fits or self._shapes.belongs.match(self._text, end):
            return None
        if qualifier := self._shapes.qualifier.match(self._text, end):
            fits, end = list(_qualified(fits, captured(qualifier))), qualifier.end()
        return Addressee(self._written[start:end].strip(), key_of(self._text[begin:end]), tuple(fits), group, end=end)

    def _unnamed(self, start: int, cue: Cue) -> Addressee:
        begin = self.skip(self._shapes.determiner, start)
        if address := _ADDRESS.match(self._text, begin):
            return Addressee(address[0], key_of(address[0]), end=address.end())
        stop = self._shapes.phrase_ends.search(self._text, begin + 1, begin + MAX_PHRASE_CHARS)
        end = stop.start() if stop else min(len(self._text), begin + MAX_PHRASE_CHARS)
        key = key_of(self._text[begin:end])
        group = cue.groups or without_group_noun(key) != key or self._text[begin : begin + 1] == "#"
        phrase = self._written[start:end].strip()
        return Addressee(phrase, key, group=group, end=end, lasting=not self._shapes.no_party.match(simplified(phrase)))

    def _closes_quote(self, start: int, end: int) -> bool:
        opener = _QUOTES.get(self._text[end : end + 1])
        return opener is not None and opener in self._text[start:end]

    def _begins_word(self, at: int) -> bool:
        before, here = self._text[at - 1], self._text[at : at + 1]
        return bool(here.strip()) and (is_han(before) or is_han(here) or not (before.isalnum() or before in "#@"))

    def skip(self, pattern: re.Pattern[str], start: int) -> int:
        """Past the pattern. Where one language's form matches nothing, the next match at that place is the other's."""
        matches = islice(pattern.finditer(self._text, start, start + 200), 2)
        return max((match.end() for match in matches if match.start() == start), default=start)

    def is_someone(self, addressee: Addressee) -> bool:
        """True of "send my accountant the news", and not of "send the news"."""
        is_role = self._shapes.role.search(f"{addressee.phrase} ")
        return bool(
            addressee.fits
            or _ADDRESS.fullmatch(addressee.phrase)
            or addressee.phrase[:1] == "@"
            or is_role
            or (addressee.key and not addressee.telling)
        )


def captured(match: re.Match[str]) -> str:
    return next(filter(None, match.groupdict().values()), "")


def _qualified(fits: Sequence[Entity], which: str) -> tuple[Entity, ...]:
    """Those whose title or address bears out "from sales" or 市场部的."""
    wanted = terms(which)
    described = [(fit, fold(f"{fit.about} {fit.address}")) for fit in fits]
    return tuple(fit for fit, description in described if any(term in description for term in wanted))
