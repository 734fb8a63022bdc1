"""Who stands in each of a request's slots, given the directories."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from stead.connectors.entities import Entity
from stead.guard.words.clauses import Order, Passage
from stead.guard.words.framing import Framing
from stead.guard.words.names import Names, without_group_noun
from stead.guard.words.patterns import Cue, Form, Patterns
from stead.guard.words.slots import MAX_READ_CHARS, Slot, blanked, counts, find_slots, unquoted
from stead.guard.words.spotting import Span, Spotter, is_person
from stead.guard.words.tokens import ADDRESS, TOKEN, Key, fold, is_han, key_of, simplified, terms

MAX_LISTED = 50
MAX_SLOTS = 100
MAX_PHRASE_CHARS = 48
_SENTENCE = re.compile(r"(?:(?!, and )[^.!?;。；！？\n])+")
_QUOTES = {'"': '"', "”": "“", "」": "「", "』": "『", "》": "《"}
_ADDRESS = re.compile(ADDRESS)
_ANY_ADDRESSEE = Form(Cue(pattern=""), re.compile(""))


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
    accounts: list[Key] = []
    withheld = corrected = False
    for index, text in enumerate(words):
        reader = Reader(text, patterns, names)
        addressees += reader.addressees() or (reader.answer() if index else [])
        excluded += (entry for _, ruled_out in reader.excluded for entry in ruled_out.fits)
        shapes = patterns.needed_for(reader.voice).shapes
        accounts += (key_of(_group(found)) for found in shapes.account_named.finditer(reader.voice))
        withheld = withheld or bool(shapes.withheld.search(reader.voice))
        corrected = corrected or bool(shapes.corrected.search(reader.voice))
    return Wording(tuple(addressees), tuple(excluded), withheld, tuple(accounts), corrected)


class Reader:
    def __init__(self, text: str, patterns: Patterns, names: Sequence[Names]) -> None:
        self._written, self._text = text, simplified(text[: MAX_READ_CHARS + 1])
        self._patterns = patterns.needed_for(self._text)
        self._shapes, self._names = self._patterns.shapes, names
        self._spotter = Spotter(self._text, self._shapes, names)
        self.voice = unquoted(text, self._shapes)

    def addressees(self) -> list[Addressee]:
        slots, relayed = self._slots()
        found: list[Addressee] = []
        orders: list[Order] = []
        for slot, following in zip(slots, [*slots[1:], None], strict=False):
            shares_clause = following is not None and following.clause < slot.start
            if slot.cue.joins or not (found and found[-1].fits and slot.clause < found[-1].end):
                listed = self._listed(slot.start, slot.form)
                is_doubtful = shares_clause or slot.cue.weak or self._shapes.no_name.match(self._text, slot.start)
                if listed[0].key and (not is_doubtful or self._is_someone(listed[0])):
                    orders.append(order := self._order(slot, listed[-1].end))
                    app = self._app(order) or next((a.app for a in found if a.fits and a.fits == listed[0].fits), "")
                    found += (
                        replace(each, app=app, joins=slot.cue.joins, includes=slot.cue.includes) for each in listed
                    )
        return self._framed([addressee for addressee in found if addressee.key], orders, relayed)

    def _slots(self) -> tuple[list[Slot], set[int]]:
        """Those of the user's own instructions, and where the others start."""
        slots: list[Slot] = []
        relayed: set[int] = set()
        for slot in find_slots(self.voice, self._patterns)[:MAX_SLOTS]:
            if (slots and slot.start == slots[-1].start) or not self._is_completed(slot):
                continue
            if not slots or counts(slot, slots[-1], self.voice, self._shapes):
                slots.append(slot)
            elif slot.cue.message and not slot.cue.weak:
                relayed.add(slot.verb)
        return slots, relayed

    def _is_completed(self, slot: Slot) -> bool:
        """Whether the rest of a cue in two parts, such as "let … know", follows the names."""
        if slot.form.then is None:
            return True
        listed = self._listed(slot.start, slot.form)
        if not listed[0].fits and not slot.cue.weak:
            return True
        return self._is_someone(listed[0]) and slot.form.then.match(self._text, listed[-1].end) is not None

    def _order(self, slot: Slot, named: int) -> Order:
        completed = slot.form.then.match(self._text, named) if slot.form.then else None
        end = self._skip(self._shapes.trailer, completed.end() if completed else named)
        return Order(slot.cue, slot.clause, slot.verb, named, end)

    def _framed(self, found: Sequence[Addressee], orders: Sequence[Order], relayed: Collection[int]) -> list[Addressee]:
        """Each with the clause that puts it in doubt. A follow-up does so only for those whom it names."""
        if not found or len(self._written) > MAX_READ_CHARS or len(self.excluded) >= MAX_SLOTS:
            return [replace(each, unclear="…" + self._written[-MAX_PHRASE_CHARS:]) for each in found]
        text = blanked(self._text, self._shapes)
        later = self._patterns.signs.follow_up.search(text, orders[0].named)
        start, end = later.span() if later else (0, 0)
        text = text[:start] + "_" * (end - start) + text[end:]
        now = [order for order in orders if not start < order.named <= end]
        addressed = {fit.id for addressee in found for fit in addressee.fits}

        def others(start: int, end: int) -> list[tuple[Span, bool]]:
            named = self._spotter.names_in(text, start, end)
            return [(at, any(map(is_person, fits))) for at, fits in named if not addressed & {fit.id for fit in fits}]

        ruled_out = [(at, each.end) for at, each in self.excluded if each.fits]
        unclear = Framing(Passage(text, self._patterns.signs, others), now, relayed, ruled_out).unclear() or (0, 0)
        spans = [(start, end) if start < each.end <= end else unclear for each in found]
        return [replace(each, unclear=self._written[slice(*at)].strip()) for each, at in zip(found, spans, strict=True)]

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
        listed = self._listed(0, _ANY_ADDRESSEE)
        app = self._app(self._order(Slot(_ANY_ADDRESSEE, 0, 0, 0), listed[-1].end))
        return [replace(addressee, app=app) for addressee in listed if addressee.key]

    def answer(self) -> list[Addressee]:
        """The text as a typed answer, which may be about anything: it addresses only a name that it starts with."""
        found = [each for each in self.bare() if self._is_someone(each)]
        return self._framed(found, [self._order(Slot(_ANY_ADDRESSEE, 0, 0, 0), each.end) for each in found[-1:]], ())

    @cached_property
    def excluded(self) -> list[tuple[int, Addressee]]:
        """Those who must not get it, each with the start of the words that say so."""
        cues = islice(self._shapes.excluded.finditer(self.voice), MAX_SLOTS)
        return [(cue.start(), addressee) for cue in cues for addressee in self._listed(cue.end(), _ANY_ADDRESSEE)]

    def _listed(self, start: int, form: Form) -> list[Addressee]:
        """One addressee or several. Past a mere comma, what follows has to show that the message has not begun."""
        shapes, text = self._shapes, self._text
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
            fits = self._referent(start)
            name = fits[0].name if fits else ""
            return Addressee(name, key_of(name), fits, end=start, lasting=False)
        if myself := self._shapes.myself.match(self._text, start):
            mine = [entry for names in self._names for entry in names.entries if entry.mine and is_person(entry)]
            return Addressee(myself[0], key_of(myself[0]), tuple(mine), end=myself.end())
        if pronoun := self._shapes.pronoun.match(self._text, start):
            return Addressee(pronoun[0], key_of(pronoun[0]), self._referent(start), end=pronoun.end(), lasting=False)
        opened = self._skip(self._shapes.opening, start)
        for begin in range(start, opened + 1):
            if (begin == start or self._begins_word(begin)) and (named := self._named(start, begin, cue)):
                return named
        if (first := self._shapes.qualifier_first.match(self._text, opened)) and (
            named := self._named(start, first.end(), cue)
        ):
            return replace(named, fits=_qualified(named.fits, _group(first)))
        return self._unnamed(start, cue)

    def _referent(self, at: int) -> tuple[Entity, ...]:
        """Whom "her" stands for: the one person who is named before it, where nobody else comes up at all."""
        first = next(self._spotter.people_in(at), None)
        if not first or self._shapes.someone_else.search(self._text, 0, at):
            return ()
        (start, _), _, people = first
        named = (fits for _, fits in self._spotter.names_in(self._text, 0, at) if any(map(is_person, fits)))
        if self._shapes.spoken_of.search(self._text, 0, start) or any(people[0] not in fits for fits in named):
            return ()
        return tuple(people)

    def mentions(self) -> Iterator[Addressee]:
        """The people whom the text names, in whatever role."""
        for (start, end), key, people in self._spotter.people_in(MAX_READ_CHARS):
            yield Addressee(self._text[start:end], key, tuple(people), end=end)

    def redirected(self) -> Iterator[Entity]:
        """The first person of each sentence that sends their messages elsewhere: "Ann's go to Bo instead"."""
        for sentence in _SENTENCE.findall(self._text[:MAX_READ_CHARS]):
            if self._shapes.redirects.search(sentence):
                for mention in islice(Reader(sentence, self._patterns, self._names).mentions(), 1):
                    yield from mention.fits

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
        closed = noun or (owns and owns.match(self._text, end))
        fits = [f for f in fits if not (group and is_person(f)) and (closed or spotter.is_whole(f, key, begin, end))]
        if self._shapes.role.search(self._text, start, begin) and not self._shapes.after_role.match(self._text, end):
            return None
        end = closed.end() if closed else end + self._closes_quote(start, end)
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

    def _closes_quote(self, start: int, end: int) -> bool:
        opener = _QUOTES.get(self._text[end : end + 1])
        return opener is not None and opener in self._text[start:end]

    def _begins_word(self, at: int) -> bool:
        before, here = self._text[at - 1], self._text[at : at + 1]
        return bool(here.strip()) and (is_han(before) or is_han(here) or not (before.isalnum() or before in "#@"))

    def _skip(self, pattern: re.Pattern[str], start: int) -> int:
        """Past the pattern. Where one language's form matches nothing, the next match at that place is the other's."""
        matches = islice(pattern.finditer(self._text, start, start + 200), 2)
        return max((match.end() for match in matches if match.start() == start), default=start)

    def _app(self, order: Order) -> str:
        """The app that is named nearest to the addressee."""
        shapes, voice = self._shapes, self.voice
        named = (
            (not order.cue.includes and shapes.app_named.search(voice, order.named, order.end))
            or shapes.app_named.search(voice[order.start : order.end])
            or shapes.app_after.match(voice, order.named)
            or self._app_apart
            or (order.cue.replies and shapes.app_came_by.search(voice, 0, order.named))
        )
        word = " ".join(_group(named).lower().split()) if named else ""
        return self._patterns.app_for.get(word, word)

    @cached_property
    def _app_apart(self) -> re.Match[str] | None:
        return self._shapes.app_apart.search(self.voice)


def _group(match: re.Match[str]) -> str:
    return next(filter(None, match.groupdict().values()), "")


def _qualified(fits: Sequence[Entity], which: str) -> tuple[Entity, ...]:
    """Those whose title or address bears out "from sales" or 市场部的."""
    wanted = terms(which)
    described = [(fit, fold(f"{fit.about} {fit.address}")) for fit in fits]
    return tuple(fit for fit, description in described if any(term in description for term in wanted))
