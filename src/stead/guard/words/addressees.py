"""Who stands in each of a request's slots, given the directories."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from stead.connectors.entities import Entity
from stead.guard.words.clauses import Mention, Order, Passage
from stead.guard.words.framing import Framing
from stead.guard.words.names import Names
from stead.guard.words.patterns import Patterns
from stead.guard.words.phrases import ANY_ADDRESSEE, MAX_PHRASE_CHARS, Addressee, Phrases, captured
from stead.guard.words.referents import Referents
from stead.guard.words.slots import MAX_READ_CHARS, Slot, blanked, counts, find_slots, unquoted
from stead.guard.words.spotting import Span, Spotter, is_person
from stead.guard.words.tokens import Key, key_of, simplified

MAX_SLOTS = 100
_SENTENCE = re.compile(r"(?:(?!, and )[^.!?;。；！？\n])+")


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
        accounts += (key_of(captured(found)) for found in shapes.account_named.finditer(reader.voice))
        withheld = withheld or reader.withholds()
        corrected = corrected or bool(shapes.corrected.search(reader.voice))
    return Wording(tuple(addressees), tuple(excluded), withheld, tuple(accounts), corrected)


class Reader:
    def __init__(self, text: str, patterns: Patterns, names: Sequence[Names]) -> None:
        self._written, self._text = text, simplified(text[: MAX_READ_CHARS + 1])
        self._patterns = patterns.needed_for(self._text)
        self._shapes, self._names = self._patterns.shapes, names
        self._spotter = Spotter(self._text, self._shapes, names)
        self._referents = Referents(self._text, self._shapes, self._spotter)
        self._phrases = Phrases(text, self._referents, names)
        self.voice = unquoted(text, self._shapes)

    def addressees(self) -> list[Addressee]:
        slots, relayed = self._slots()
        found: list[Addressee] = []
        orders: list[Order] = []
        for slot, following in zip(slots, [*slots[1:], None], strict=False):
            shares_clause = following is not None and following.clause < slot.start
            if slot.cue.joins or not (found and found[-1].fits and slot.clause < found[-1].end):
                listed = self._phrases.listed(slot.start, slot.form)
                is_doubtful = shares_clause or slot.cue.weak or self._shapes.no_name.match(self._text, slot.start)
                if listed[0].key and (not is_doubtful or self._phrases.is_someone(listed[0])):
                    orders.append(order := self._order(slot, listed[-1].end))
                    app = self._app(order) or next((a.app for a in found if a.fits and a.fits == listed[0].fits), "")
                    includes = slot.cue.includes or (slot.cue.invites and self._is_for_calendar(slot))
                    found += (replace(each, app=app, joins=slot.cue.joins, includes=includes) for each in listed)
        return self._framed([addressee for addressee in found if addressee.key], orders, relayed)

    def withholds(self) -> bool:
        """To leave one thing out of a message is not to hold the message back."""
        if not (ends := [found.end() for found in self._shapes.withheld.finditer(self.voice)]):
            return False
        clauses = Passage(self.voice, self._patterns.signs, lambda *_: []).clauses(())
        edits = [clause for clause in islice(clauses, 1, MAX_SLOTS) if clause.is_edit]
        return any(not any(edit.start <= end <= edit.end for edit in edits) for end in ends)

    def _is_for_calendar(self, slot: Slot) -> bool:
        return not slot.cue.anywhere and self._shapes.on_calendar.search(self.voice) is not None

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
        listed = self._phrases.listed(slot.start, slot.form)
        if not listed[0].fits and not slot.cue.weak:
            return True
        return self._phrases.is_someone(listed[0]) and slot.form.then.match(self._text, listed[-1].end) is not None

    def _order(self, slot: Slot, named: int) -> Order:
        completed = slot.form.then.match(self._text, named) if slot.form.then else None
        end = self._phrases.skip(self._shapes.trailer, completed.end() if completed else named)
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

        def mentions(start: int, end: int) -> list[Mention]:
            named = self._spotter.names_in(text, start, end)
            return [Mention(*at, any(map(is_person, fits)), any(f.id in addressed for f in fits)) for at, fits in named]

        ruled_out = [(at, each.end) for at, each in self.excluded if each.fits]
        framing = Framing(Passage(text, self._patterns.signs, mentions), now, relayed, ruled_out)
        unclear = for_named = framing.unclear()
        named = [order for order in now if order is now[0] or any(a.fits and a.end == order.named for a in found)]
        if unclear and named != now:  # What only looks like a further instruction may be more of the message.
            for_named = replace(framing, orders=named).unclear() and unclear

        def doubt(addressee: Addressee) -> Span:
            if start < addressee.end <= end:
                return start, end
            namesakes = (self._referents.namesake(text, fit) for fit in addressee.fits[:1] if is_person(fit))
            return (for_named if addressee.fits else unclear) or next(namesakes, None) or (0, 0)

        spans = map(doubt, found)
        return [replace(each, unclear=self._written[slice(*at)].strip()) for each, at in zip(found, spans, strict=True)]

    def bare(self) -> list[Addressee]:
        """The text as nothing but addressees."""
        listed = self._phrases.listed(0, ANY_ADDRESSEE)
        app = self._app(self._order(Slot(ANY_ADDRESSEE, 0, 0, 0), listed[-1].end))
        return [replace(addressee, app=app) for addressee in listed if addressee.key]

    def answer(self) -> list[Addressee]:
        """The text as a typed answer, which may be about anything: it addresses only a name that it starts with."""
        found = [each for each in self.bare() if self._phrases.is_someone(each)]
        return self._framed(found, [self._order(Slot(ANY_ADDRESSEE, 0, 0, 0), each.end) for each in found[-1:]], ())

    @cached_property
    def excluded(self) -> list[tuple[int, Addressee]]:
        """Those who must not get it, each with the start of the words that say so."""
        cues = islice(self._shapes.excluded.finditer(self.voice), MAX_SLOTS)
        return [
            (cue.start(), addressee) for cue in cues for addressee in self._phrases.listed(cue.end(), ANY_ADDRESSEE)
        ]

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
        word = " ".join(captured(named).lower().split()) if named else ""
        return self._patterns.app_for.get(word, word)

    @cached_property
    def _app_apart(self) -> re.Match[str] | None:
        return self._shapes.app_apart.search(self.voice)
