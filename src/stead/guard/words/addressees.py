"""Who stands in each of a request's slots, given the directories."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from stead.connectors.entities import Entity
from stead.guard.words.framing import Framing, Span
from stead.guard.words.names import Names, without_group_noun
from stead.guard.words.patterns import Cue, Patterns
from stead.guard.words.slots import MAX_READ_CHARS, Slot, blanked, find_slots, unquoted
from stead.guard.words.tokens import ADDRESS, TOKEN, Key, fold, is_han, key_of, simplified, terms

MAX_NAME_WORDS = 24
MAX_PHRASE_CHARS = 48
_BREAK = re.compile(r"[,;:!?，。；：！？、\n]|\.\s")
_SENTENCE = re.compile(r"(?:(?!, and )[^.!?;。；！？\n])+")
_ADDRESS = re.compile(ADDRESS)
_ANY_ADDRESSEE = Cue(pattern="")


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


@dataclass(frozen=True)
class Wording:
    """What the user's own words say about audiences."""

    addressees: tuple[Addressee, ...] = ()
    excluded: tuple[Entity, ...] = ()
    withheld: bool = False
    accounts: tuple[Key, ...] = ()
    """Phrases that may name the account or calendar to use."""
    corrected: bool = False


def read_wording(words: Sequence[str], patterns: Patterns, names: Sequence[Names]) -> Wording:
    """`words` holds the request and then what the user typed in answer to questions, which may be a bare name."""
    addressees: list[Addressee] = []
    excluded: list[Entity] = []
    voices: list[str] = []
    for index, text in enumerate(words):
        reader = Reader(text, patterns, names)
        addressees += reader.addressees() or (reader.answer() if index else [])
        excluded += (entry for _, ruled_out in reader.excluded for entry in ruled_out.fits)
        voices.append(reader.voice)
    accounts = [key_of(_group(found)) for voice in voices for found in patterns.shapes.account_named.finditer(voice)]
    withheld = any(patterns.shapes.withheld.search(voice) for voice in voices)
    corrected = any(patterns.shapes.corrected.search(voice) for voice in voices)
    return Wording(tuple(addressees), tuple(excluded), withheld, tuple(accounts), corrected)


class Reader:
    def __init__(self, text: str, patterns: Patterns, names: Sequence[Names]) -> None:
        self._written, self._text = text, simplified(text[: MAX_READ_CHARS + 1])
        self._patterns, self._shapes, self._names = patterns, patterns.shapes, names
        self.voice = unquoted(text, self._shapes)

    def addressees(self) -> list[Addressee]:
        found: list[Addressee] = []
        orders: list[Span] = []
        slots = find_slots(self.voice, self._patterns)
        for slot, following in zip(slots, [*slots[1:], None], strict=False):
            shares_clause = following is not None and following.clause < slot.start
            if slot.cue.joins or not (found and found[-1].fits and slot.clause < found[-1].end):
                listed = self._listed(slot)
                is_doubtful = shares_clause or slot.cue.weak or self._shapes.no_name.match(self._text, slot.start)
                if listed[0].key and (not is_doubtful or self._is_someone(listed[0])):
                    found += listed
                    orders.append((slot.clause, listed[-1].end))
        unclear = self._unclear(orders, found) if found else ""
        return [replace(addressee, unclear=unclear) for addressee in found if addressee.key]

    def _unclear(self, orders: Sequence[Span], found: Sequence[Addressee]) -> str:
        if len(self._written) > MAX_READ_CHARS:
            return "…" + self._written[-MAX_PHRASE_CHARS:]
        addressed = {fit.id for addressee in found for fit in addressee.fits}
        text = blanked(self._text, self._shapes)

        def others(start: int, end: int) -> list[tuple[Span, bool]]:
            named = ((span, fits) for span, fits in self._names_in(text, start, end))
            return [(span, any(map(_human, fits))) for span, fits in named if not addressed & {fit.id for fit in fits}]

        ruled_out = [(start, each.end) for start, each in self.excluded if each.fits]
        span = Framing(text, self._patterns.signs, orders, ruled_out, others).unclear()
        return self._written[slice(*span)].strip() if span else ""

    def _names_in(self, text: str, start: int, end: int) -> Iterator[tuple[Span, list[Entity]]]:
        """Whatever could be an entry's name, in any case: more than `mentions`, since it only ever raises doubt."""
        past = start
        for token in TOKEN.finditer(text, start, end):
            if token.start() >= past:
                named = [
                    (at, self._whole(key) + self._part(key)) for key, at in self._prefixes(token.start()) if at <= end
                ]
                if named := [pair for pair in named if pair[1]]:
                    past, fits = named[-1]
                    yield (token.start(), past), fits

    def _is_someone(self, addressee: Addressee) -> bool:
        """True of "send my accountant the news", and not of "send the news"."""
        is_role = self._shapes.role.search(f"{addressee.phrase} ")
        return bool(
            addressee.fits
            or _ADDRESS.fullmatch(addressee.phrase)
            or addressee.phrase[:1] == "@"
            or is_role
            or (addressee.key and not addressee.telling)
        )

    def bare(self) -> list[Addressee]:
        """The text as nothing but addressees."""
        return [addressee for addressee in self._listed(Slot(_ANY_ADDRESSEE, 0, 0)) if addressee.key]

    def answer(self) -> list[Addressee]:
        """The text as a typed answer, which may be about anything: it addresses only a name that it starts with."""
        found = [each for each in self.bare() if self._is_someone(each)]
        unclear = self._unclear([(0, found[-1].end)], found) if found else ""
        return [replace(addressee, unclear=unclear) for addressee in found]

    @cached_property
    def excluded(self) -> list[tuple[int, Addressee]]:
        """Those who must not get it, each with the start of the words that say so."""
        slots = (Slot(_ANY_ADDRESSEE, *cue.span()) for cue in self._shapes.excluded.finditer(self.voice))
        return [(slot.clause, addressee) for slot in slots for addressee in self._listed(slot)]

    def _listed(self, slot: Slot) -> list[Addressee]:
        """One addressee, or several joined by "and"."""
        listed, certain = [self._one(slot.start, slot.cue)], 1
        while (joiner := self._shapes.joiner.match(self._text, listed[-1].end)) and len(listed) < 50:
            listed.append(self._one(joiner.end(), slot.cue))
            if not joiner["comma"] and listed[-1].fits:
                certain = len(listed)
        if certain > 1 and self._shapes.goes_on.match(self._text, listed[certain - 1].end):
            certain = 1
        app = self._app(slot.clause, listed[certain - 1].end)
        return [replace(addressee, app=app, joins=slot.cue.joins) for addressee in listed[:certain]]

    def _one(self, start: int, cue: Cue) -> Addressee:
        if cue.implied:
            fits = self._referent(start)
            return (
                Addressee(fits[0].name, key_of(fits[0].name), fits, end=start, lasting=False)
                if fits
                else Addressee("", (), end=start)
            )
        if myself := self._shapes.myself.match(self._text, start):
            mine = [entry for names in self._names for entry in names.entries if entry.mine and entry.kind == "person"]
            return Addressee(myself[0], key_of(myself[0]), tuple(mine), end=myself.end())
        if pronoun := self._shapes.pronoun.match(self._text, start):
            return Addressee(pronoun[0], key_of(pronoun[0]), self._referent(start), end=pronoun.end(), lasting=False)
        opened = self._skip(self._shapes.opening, start)
        for begin in dict.fromkeys((start, *range(start + 1, opened + 1))):
            if (begin == start or self._begins_word(begin)) and (named := self._named(start, begin, cue)):
                return named
        if (first := self._shapes.qualifier_first.match(self._text, opened)) and (
            named := self._named(start, first.end(), cue)
        ):
            return replace(named, fits=_qualified(named.fits, _group(first)))
        return self._unnamed(start, cue)

    def _referent(self, at: int) -> tuple[Entity, ...]:
        """Whom "her" stands for: the one person who is named before it, where nobody else comes up at all."""
        mentions = list(self.mentions(at))
        if len({mention.key[:1] for mention in mentions}) != 1 or self._shapes.someone_else.search(self._text, 0, at):
            return ()
        return mentions[0].fits

    def mentions(self, end: int = MAX_READ_CHARS) -> Iterator[Addressee]:
        """The people whom the text names, in whatever role."""
        past = 0
        for token in TOKEN.finditer(self._text, 0, min(end, MAX_READ_CHARS)):
            if token.start() >= past and not token[0].islower():
                keys = [pair for pair in islice(self._prefixes(token.start()), 4) if self._people(pair[0])]
                if keys:
                    key, past = keys[-1]
                    yield Addressee(self._text[token.start() : past], key, self._people(key), end=past)

    def redirected(self) -> Iterator[Entity]:
        """The first person of each sentence that sends their messages elsewhere: "Ann's go to Bo instead"."""
        for sentence in _SENTENCE.findall(self._text[:MAX_READ_CHARS]):
            if self._shapes.redirects.search(sentence):
                for mention in islice(Reader(sentence, self._patterns, self._names).mentions(), 1):
                    yield from mention.fits

    def _people(self, key: Key) -> tuple[Entity, ...]:
        return tuple(filter(_human, self._best(key, handle=False)))

    def _named(self, start: int, begin: int, cue: Cue) -> Addressee | None:
        """The longest name at `begin`, if the directories have one."""
        matches = [(key, end) for key, end in self._prefixes(begin) if self._whole(key) or self._part(key)]
        if not matches:
            return None
        key, end = matches[-1]
        noun = self._shapes.group_noun.match(self._text, end)
        group = cue.groups or noun is not None or self._text[begin] == "#"
        fits = self._best(key, handle=self._text[begin] == "@")
        if is_han(key[0]):  # With no spaces, 张伟明天 may be 张伟 or 张伟明.
            fits += [fit for short, at in matches[:-1] if self._ends(at) for fit in self._whole(short) if _human(fit)]
        owns = (cue.replies and self._shapes.their_message) or (cue.meets and self._shapes.their_meeting)
        closed = noun or (owns and owns.match(self._text, end))
        fits = [fit for fit in fits if not (group and _human(fit)) and (closed or self._is_whole(fit, key, begin, end))]
        if self._shapes.role.search(self._text, start, begin) and not self._shapes.after_role.match(self._text, end):
            return None
        end = closed.end() if closed else end
        if not fits or self._shapes.belongs.match(self._text, end):
            return None
        if qualifier := self._shapes.qualifier.match(self._text, end):
            fits, end = list(_qualified(fits, _group(qualifier))), qualifier.end()
        return Addressee(self._written[start:end].strip(), key_of(self._text[begin:end]), tuple(fits), group, end=end)

    def _unnamed(self, start: int, cue: Cue) -> Addressee:
        begin = self._skip(self._shapes.determiner, start)
        if address := _ADDRESS.match(self._text, begin):
            return Addressee(address[0], key_of(address[0]), end=address.end())
        stop = self._shapes.phrase_ends.search(self._text, begin + 1, begin + MAX_PHRASE_CHARS)
        end = stop.start() if stop else min(len(self._text), begin + MAX_PHRASE_CHARS)
        key = key_of(self._text[begin:end])
        group = cue.groups or without_group_noun(key) != key or self._text[begin : begin + 1] == "#"
        phrase = self._written[start:end].strip()
        return Addressee(phrase, key, group=group, end=end, lasting=not self._shapes.no_party.match(simplified(phrase)))

    def _prefixes(self, begin: int) -> Iterator[tuple[Key, int]]:
        key: Key = ()
        end = begin
        for token in islice(TOKEN.finditer(self._text, begin, begin + 400), MAX_NAME_WORDS):
            if _BREAK.search(self._text, end, token.start()):
                return
            key, end = (*key, fold(token[0])), token.end()
            yield key, end

    def _whole(self, key: Key) -> list[Entity]:
        return [entry for names in self._names for entry in names.whole.get(key, ())]

    def _part(self, key: Key) -> list[Entity]:
        return [entry for names in self._names for entry in names.part.get(key, ())]

    def _best(self, key: Key, *, handle: bool) -> list[Entity]:
        """An exact name beats a longer one of its kind, unless a stranger gave it to themselves."""
        whole, part = self._whole(key), self._part(key)
        if handle:
            whole += [entry for entry in part if key in map(key_of, entry.aliases)]
        exact = {entry.kind for entry in whole if entry.vouched}
        return whole + [entry for entry in part if entry.kind not in exact]

    def _is_whole(self, fit: Entity, key: Key, begin: int, end: int) -> bool:
        """Whether the name ends here, and is not the start of a longer one that the directory lacks."""
        if self._ends(end) or self._text[begin] in "#@" or "@" in key[0] or without_group_noun(key) != key:
            return True
        if is_han(key[-1]):
            return _human(fit) and len(key) > 2
        after = self._text[end:].lstrip()[:1]
        return _human(fit) and (len(key) > 1 or is_han(after) or (self._text[begin].isupper() and after.islower()))

    def _ends(self, at: int) -> bool:
        return self._shapes.ends.match(self._text, at) is not None

    def _begins_word(self, at: int) -> bool:
        before, here = self._text[at - 1], self._text[at : at + 1]
        return bool(here.strip()) and (is_han(before) or is_han(here) or not (before.isalnum() or before in "#@"))

    def _skip(self, pattern: re.Pattern[str], start: int) -> int:
        """Past the pattern. Where one language's form matches nothing, the next match at that place is the other's."""
        matches = islice(pattern.finditer(self._text, start, start + 200), 2)
        return max((match.end() for match in matches if match.start() == start), default=start)

    def _app(self, clause: int, end: int) -> str:
        named = self._shapes.app_named.search(self.voice, clause, self._skip(self._shapes.trailer, end))
        named = named or self._shapes.app_before.search(self.voice, 0, clause)
        return _group(named).lower() if named else ""


def _human(entry: Entity) -> bool:
    return entry.kind == "person"


def _group(match: re.Match[str]) -> str:
    return next(filter(None, match.groupdict().values()), "")


def _qualified(fits: Sequence[Entity], which: str) -> tuple[Entity, ...]:
    """Those whose title or address bears out "from sales" or 市场部的."""
    wanted = terms(which)
    described = [(fit, fold(f"{fit.about} {fit.address}")) for fit in fits]
    return tuple(fit for fit, description in described if any(term in description for term in wanted))
