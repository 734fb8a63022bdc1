"""Whether the words around an instruction leave it standing.

A cue and a name show who could be the addressee. They pass only if each other clause of the request is accounted for:
as courtesy, another instruction, the message, or background that has no bearing on whether and where it goes.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from stead.guard.words.patterns import Signs
from stead.guard.words.tokens import is_han, key_of

Span = tuple[int, int]
Others = Callable[[int, int], list[tuple[Span, bool]]]
"""Where a stretch of the text names entries that are not addressed, and whether each is a person."""

_SENTENCE_ENDS = re.compile(r"[!?;。；！？\n]|\.(?:\s|$)")
_WORD = re.compile(r"[^\W_]")


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    sentence: int
    closed_by: str


@dataclass(frozen=True)
class Framing:
    text: str
    """With its quotations blanked."""
    signs: Signs
    orders: Sequence[Span]
    """Each instruction, from its cue to the end of its addressees."""
    ruled_out: Sequence[Span]
    """Each "not to Bob" whose name is known."""
    others: Others

    def unclear(self) -> Span | None:
        """The first clause that is not accounted for."""
        clauses = list(self._clauses())
        return next(((c.start, c.end) for at, c in enumerate(clauses) if not self._is_clear(clauses, at)), None)

    def _clauses(self) -> Iterator[Clause]:
        start = sentence = 0
        breaks = [found.span() for found in self.signs.clause_ends.finditer(self.text)]
        for end, following in (*breaks, (len(self.text), len(self.text))):
            if any(first < end < last and _WORD.search(self.text, first, end) for first, last in self.orders):
                continue
            closed_by = self.text[end:following]
            if _WORD.search(self.text, start, end):
                yield Clause(start, end, sentence, closed_by)
            start, sentence = following, sentence + bool(_SENTENCE_ENDS.search(closed_by))

    def _is_clear(self, clauses: Sequence[Clause], at: int) -> bool:
        clause, words = clauses[at], self._words(clauses[at])
        if orders := self._orders_in(clause):
            return self._is_order(clause, orders, [c for c in clauses[:at] if c.sentence == clause.sentence])
        if self.signs.courtesy.fullmatch(words) or self._only_rules_out(clause):
            return True
        before = [c for c in clauses[:at] if self._orders_in(c)]
        after = [c for c in clauses[at:] if self._orders_in(c)]
        if after and after[0].sentence == clause.sentence and self.signs.hedge.search(words):
            return False
        if after and not before and not self._is_lead_in(clause, clauses[:at]):
            return False
        if not before:
            return True
        if clauses[at - 1] is before[-1] and self._opens_message(before[-1]):
            return not self._swaps_name(clause.start, clause.end)
        if before[-1].sentence == clause.sentence:
            return not self.signs.condition.match(words) and self._is_aside(clause)
        return self._is_afterword(clause, clauses[at - 1], clauses[at + 1 : at + 2])

    def _is_order(self, clause: Clause, orders: Sequence[Span], leading: Sequence[Clause]) -> bool:
        """Whether it tells the agent to do it, and does not ask about it, report it or set terms for it."""
        text, signs, (start, end) = self.text, self.signs, orders[0]
        lead_in = [text[clause.start : start], *map(self._words, leading)]
        if any(signs.not_an_order.match(text, last) for _, last in orders) or self._swaps_name(end, clause.end):
            return False
        if any(sign.search(text[clause.start : end]) for sign in (signs.not_to_them, signs.hedge, signs.quotes)):
            return False
        if signs.terms.search(text, end, clause.end) or self._has_other_subject(clause, end):
            return False
        rest = signs.message_marked.split(text[end : clause.end], maxsplit=1)[0]
        asks = signs.asks.search(text, clause.start, clause.end)
        if not asks and signs.condition.search(rest):
            return False
        is_question = signs.question.search(text[end : clause.end] + clause.closed_by)
        if is_question and not asks and not any(map(signs.request.search, (*lead_in, text[start:end]))):
            return False
        spoken = [words for words in lead_in if _WORD.search(words) and not signs.courtesy.fullmatch(words)]
        is_joined = spoken and signs.joined.match(text, start) and not signs.request.search(text, start, end)
        if is_joined and not any(map(self._orders_in, leading)):  # "I will finish it and tell Bob" orders nothing.
            return any(map(signs.order.match, spoken))
        return True

    def _is_lead_in(self, clause: Clause, earlier: Sequence[Clause]) -> bool:
        """Before the first instruction may stand other orders and statements, and nothing that quotes it."""
        words, signs = self._words(clause), self.signs
        if signs.quotes.search(words) or self._holds_back(words, pointing=False):
            return False
        if self._opens_message(clause) or signs.preface.search(words):
            return bool(signs.preface.search(words))
        begun = [self._words(each) for each in earlier if each.sentence == clause.sentence]
        return bool(signs.statement.match(words) or any(map(signs.order.match, (words, *begun))))

    def _is_aside(self, clause: Clause) -> bool:
        """More of the message, or a remark that neither takes it back nor points to someone else."""
        words, signs = self._words(clause), self.signs
        if signs.turn.match(words) or signs.terms.search(words) or signs.takes_back.search(words):
            return False
        if self._holds_back(words, pointing=True):
            return False
        others = self.others(clause.start, clause.end)
        if not others:
            return self._substance(words) >= 1
        bounds = [clause.start, *(edge for span, _ in others for edge in span), clause.end]
        rest = " ".join(self.text[start:end] for start, end in list(pairwise(bounds))[::2])
        return self._substance(rest) > 1 and not (signs.negation.search(rest) or signs.sends.search(rest))

    def _is_afterword(self, clause: Clause, last: Clause, following: Sequence[Clause]) -> bool:
        """A later sentence has to be a known kind of order or a statement, and to bring in nobody new."""
        words, signs = self._words(clause), self.signs
        others = self.others(clause.start, clause.end)
        if any(is_person for _, is_person in others) or signs.quotes.search(words):
            return False
        if (others or signs.remark.match(words)) and not signs.source.search(words):
            return False
        if signs.condition.match(words):  # It needs a consequence of its own, or else it is the instruction's.
            return any(c.sentence == clause.sentence and signs.order.match(self._words(c)) for c in following)
        if signs.style.fullmatch(words):
            return True
        is_consequence = last.sentence == clause.sentence and signs.condition.match(self._words(last))
        if signs.sends_again.match(words) and not is_consequence:
            return False
        return bool(signs.order.match(words) or signs.statement.match(words)) and self._is_aside(clause)

    def _holds_back(self, words: str, *, pointing: bool) -> bool:
        """A negation that is about sending, about "it", or about nothing else."""
        signs = self.signs
        if not signs.negation.search(words):
            return False
        return bool(
            signs.sends.search(words) or (pointing and signs.points.search(words)) or self._substance(words) < 1
        )

    def _swaps_name(self, start: int, end: int) -> bool:
        """Dictation has no commas: "tell Bob it is ready no Carol"."""
        if not (
            self.signs.swap_before.search(self.text, start, end) or self.signs.swap_after.search(self.text, start, end)
        ):
            return False
        before = {found.end() for found in self.signs.swap_before.finditer(self.text, start, end)}
        return any(
            first in before or self.signs.swap_after.match(self.text, last)
            for (first, last), _ in self.others(start, end)
        )

    def _has_other_subject(self, clause: Clause, end: int) -> bool:
        """In Chinese nothing else marks 王建国把合同发给李娜 as a report."""
        named = self.others(clause.start, end) if is_han(self.text[clause.start : end]) else []
        return any(is_person and start == clause.start for (start, _), is_person in named)

    def _opens_message(self, clause: Clause) -> bool:
        """Whether the message starts in the next clause, as after "Tell Bob:"."""
        return clause.closed_by.strip()[:1] in (":", "：")

    def _only_rules_out(self, clause: Clause) -> bool:
        return any(
            clause.start <= start < clause.end
            and self._substance(f"{self.text[clause.start : start]} {self.text[end : clause.end]}") < 1
            for start, end in self.ruled_out
        )

    def _substance(self, words: str) -> float:
        """How many words are left without the little ones. Two Chinese characters make one."""
        key = key_of(self.signs.filler.sub(" ", words))
        return sum(0.5 if is_han(word) else 1 for word in key)

    def _orders_in(self, clause: Clause) -> list[Span]:
        return [(max(start, clause.start), end) for start, end in self.orders if clause.start < end <= clause.end]

    def _words(self, clause: Clause) -> str:
        return self.text[clause.start : clause.end].strip()
