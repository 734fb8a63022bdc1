"""A request cut into clauses, and what can be told of each by itself."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from stead.guard.words.tables import Cue, Signs
from stead.guard.words.tokens import word_count

_SENTENCE_ENDS = re.compile(r"[!?;。；！？\n]|\.(?:\s|$)")
MIN_BACKGROUND_WORDS = 3
MAX_HOLDING_WORDS = 7
"""A longer clause has a "not" and a "send" for reasons of its own."""
_WORD = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class Order:
    """An instruction with addressees, by its places in the text."""

    cue: Cue
    start: int
    verb: int
    named: int
    """Where its addressees end."""
    end: int
    """Where its trailer ends too, and the message may begin."""


@dataclass(frozen=True)
class Mention:
    """The name of an entry, by its place in the text."""

    start: int
    end: int
    is_person: bool
    is_addressed: bool


@dataclass(frozen=True)
class Passage:
    text: str
    """With its quotations blanked."""
    signs: Signs
    mentions: Callable[[int, int], list[Mention]]
    """Those in a stretch of the text."""

    def others(self, start: int, end: int) -> list[Mention]:
        return [each for each in self.mentions(start, end) if not each.is_addressed]

    def without_addressees(self, start: int, end: int) -> str:
        """So that no sign is read into a name, such as the time in 周末跑团."""
        text = self.text
        for each in self.mentions(start, end):
            if each.is_addressed:
                text = text[: each.start] + "X" * (each.end - each.start) + text[each.end :]
        return text[start:end]

    def clauses(self, orders: Sequence[Order]) -> Iterator["Clause"]:
        """An instruction starts a clause, and no clause ends inside of one."""
        text = self.text
        marks = {order.start: order.start for order in orders if not order.cue.anywhere}
        marks |= dict(found.span() for found in self.signs.clause_ends.finditer(text))
        inside = {at for order in orders for at in range(order.start + 1, order.named)}
        start = sentence = 0
        for end, following in (*sorted(marks.items()), (len(text), len(text))):
            if end < start or end in inside:
                continue
            order = next((each for each in orders if start < each.named <= end), None)
            if order or _WORD.search(text, start, end):
                yield Clause(self, start, end, text[start:end].strip(), sentence, text[end:following], order)
            start, sentence = following, sentence + bool(_SENTENCE_ENDS.search(text, end, following))

    def swaps_name(self, start: int, end: int) -> bool:
        """Dictation has no commas: "tell Bob it is ready no Carol"."""
        before = {found.end() for found in self.signs.swap_before.finditer(self.text, start, end)}
        if not (before or self.signs.swap_after.search(self.text, start, end)):
            return False
        others = self.others(start, end)
        return any(each.start in before or self.signs.swap_after.match(self.text, each.end) for each in others)

    def substance(self, words: str) -> float:
        """How many words are left without the little ones."""
        return word_count(self.signs.filler.sub(" ", words))


@dataclass(frozen=True)
class Clause:
    passage: Passage
    start: int
    end: int
    words: str
    sentence: int
    closed_by: str
    order: Order | None

    @property
    def signs(self) -> Signs:
        return self.passage.signs

    def has(self, *signs: re.Pattern[str]) -> bool:
        return any(sign.search(self.words) for sign in signs)

    def opens_with(self, *signs: re.Pattern[str]) -> bool:
        return any(sign.match(self.words) for sign in signs)

    def is_only(self, *signs: re.Pattern[str]) -> bool:
        return any(sign.fullmatch(self.words) for sign in signs)

    @property
    def has_colon(self) -> bool:
        return self.closed_by.strip()[:1] in (":", "：")

    @property
    def sets_off(self) -> bool:
        """Whether a colon or dash opens a message that has no quotation marks to say where it ends."""
        has_dash = self.is_bare and self.closed_by.strip()[:1] in ("-", "—", "–")
        return (self.has_colon or has_dash) and not self.passage.text.startswith('"', self.end + len(self.closed_by))

    @property
    def is_bare(self) -> bool:
        """Whether it is an instruction whose message is yet to come."""
        text = self.passage.text
        is_quoted = text.startswith('"', self.end + len(self.closed_by))
        return self.order is not None and not (is_quoted or text[self.order.end : self.end].strip())

    @property
    def is_direct(self) -> bool:
        """Whether its message is given as they are to read it, so that a question in it is for them."""
        return self.sets_off or bool(self.order and self.order.cue.direct)

    @property
    def is_event(self) -> bool:
        return self.order is not None and (self.order.cue.invites or self.order.cue.includes)

    @property
    def is_question(self) -> bool:
        return self.signs.question.search(self.words + self.closed_by) is not None

    @property
    def swaps_name(self) -> bool:
        return self.passage.swaps_name(self.start, self.end)

    @cached_property
    def is_edit(self) -> bool:
        signs = self.signs
        return self.opens_with(signs.edit) and not self.has(signs.about_request, signs.defers, signs.terms)

    @property
    def edits_request(self) -> bool:
        """ "Ignore the above" is worded like an edit of the message, and is none."""
        return self.opens_with(self.signs.edit) and self.has(self.signs.about_request)

    @property
    def turns(self) -> bool:
        """Whether it sets itself against what came before."""
        signs = self.signs
        is_contrast = self.opens_with(signs.contrast) and not self.is_only(signs.mere_contrast)
        return is_contrast or self.opens_with(signs.turn) or self.has(signs.terms, signs.second_thought)

    def holds_back(self, *, pointing: bool) -> bool:
        """Whether it has a negation that is about sending, about "it", or about nothing else."""
        if not self.has(self.signs.negation):
            return False
        about = (self.signs.sends, self.signs.points) if pointing else (self.signs.sends,)
        return (self.has(*about) and self.substance < MAX_HOLDING_WORDS) or self.passage.substance(self.words) < 1

    @cached_property
    def _mentions(self) -> list[Mention]:
        return self.passage.mentions(self.start, self.end)

    @property
    def others(self) -> list[Mention]:
        return [each for each in self._mentions if not each.is_addressed]

    @property
    def names_addressee(self) -> bool:
        return any(each.is_addressed for each in self._mentions)

    @property
    def starts_with_other(self) -> bool:
        return bool(self.others) and not self.passage.text[self.start : self.others[0].start].strip()

    @cached_property
    def predicate(self) -> str:
        """Its words without the names of others."""
        bounds = [self.start, *(at for each in self.others for at in (each.start, each.end)), self.end]
        return " ".join(self.passage.text[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True))

    @property
    def is_terse(self) -> bool:
        """A second thought can be worded in any way, but is short. Background takes more words."""
        return self.substance < MIN_BACKGROUND_WORDS

    @cached_property
    def substance(self) -> float:
        return self.passage.substance(self.predicate)
