"""Whether the words around an instruction leave it standing.

A cue and a name show who could be the addressee. They pass only if each other clause of the request is accounted for:
as courtesy, another instruction, the message, or background that has no bearing on whether and where it goes.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from stead.guard.words.clauses import Clause, Order, clauses_of
from stead.guard.words.patterns import Signs
from stead.guard.words.spotting import Span
from stead.guard.words.tokens import is_han, word_count

Others = Callable[[int, int], list[tuple[Span, bool]]]
"""Where a stretch of the text names entries that are not addressed, and whether each is a person."""

MAX_CLAUSES = 200


@dataclass(frozen=True)
class Framing:
    text: str
    """With its quotations blanked."""
    signs: Signs
    orders: Sequence[Order]
    relayed: Collection[int]
    """Where instructions start that may be part of a message, and so address nobody."""
    ruled_out: Sequence[Span]
    """Each "not to Bob" whose name is known."""
    others: Others

    def unclear(self) -> Span | None:
        """The first clause that is not accounted for."""
        clauses = list(clauses_of(self.text, self.signs, self.orders))
        unclear = (c for at, c in enumerate(clauses) if at > MAX_CLAUSES or not self._is_clear(clauses, at))
        return next(((clause.start, clause.end) for clause in unclear), None)

    def _is_clear(self, clauses: Sequence[Clause], at: int) -> bool:
        clause, words, signs = clauses[at], clauses[at].words.strip(), self.signs
        if clause.order:
            return self._is_order(clause, clause.order) and self._is_the_users(clause, clause.order, clauses[:at])
        if signs.courtesy.fullmatch(words) or signs.style.fullmatch(words) or self._only_rules_out(clause):
            return True
        last = next((c for c in reversed(clauses[:at]) if c.order), None)
        coming = next((c for c in clauses[at:] if c.order), None)
        if coming and coming.sentence == clause.sentence and signs.hedge.search(words):
            return False
        if last:
            return self._may_follow(last, clauses, at)
        return coming is not None and self._is_lead_in(clause, clauses[:at], coming)

    def _is_order(self, clause: Clause, order: Order) -> bool:
        """Whether it says to do it here and now, and does not ask about it, report it or set terms for it."""
        text, signs = self.text, self.signs
        cue, rest = text[order.verb : order.named], text[order.named : clause.end]
        is_command = signs.commands.search(text, order.start, order.end)
        if signs.not_to_them.search(cue) or (not is_command and signs.gerund.match(cue)):
            return False
        if signs.hedge.search(cue) or signs.quotes.search(cue) or self._has_other_subject(order):
            return False
        if signs.not_an_order.match(text, order.named) or self._swaps_name(order.named, clause.end):
            return False
        if signs.terms.search(rest) or (order is not self.orders[0] and signs.replaces.search(rest)):
            return False
        if order.cue.direct:
            return True
        if not is_command and signs.verdict.search(rest + clause.closed_by):
            return False
        return self._is_here_and_now(clause, order) and self._is_unqualified(clause, order)

    def _is_here_and_now(self, clause: Clause, order: Order) -> bool:
        cue, signs = order.cue, self.signs
        if cue.invites or cue.includes or cue.joins:
            return True
        if signs.adjunct.match(self.text, order.end):
            return False
        if cue.message:
            return True
        sent = self._before_message(clause, order)
        onward = {found.end() for found in signs.onward.finditer(self.text, order.named, order.named + len(sent))}
        if onward and any(start in onward for (start, _), _ in self.others(order.named, clause.end)):
            return False
        return order.named + len(sent) < clause.end or not signs.last_adjunct.search(sent)

    def _is_unqualified(self, clause: Clause, order: Order) -> bool:
        """Where the message is no question, an "if" or a question mark is about the sending."""
        signs, rest = self.signs, self.text[order.named : clause.end]
        if self._asks(clause):
            return not signs.condition.search(signs.question_marked.split(self._before_message(clause, order))[0])
        if signs.condition.search(self._before_message(clause, order)) or signs.advice.search(rest):
            return False
        return not signs.question.search(rest + clause.closed_by) or self._is_request(clause)

    def _is_the_users(self, clause: Clause, order: Order, earlier: Sequence[Clause]) -> bool:
        """ "I will finish it and tell Bob" orders nothing."""
        leading = [each for each in earlier if each.sentence == clause.sentence]
        if not self.signs.joined.match(self.text, order.start) or self._is_request(clause):
            return True
        spoken = [each.words.strip() for each in leading if not self.signs.courtesy.fullmatch(each.words)]
        return not spoken or any(each.order for each in leading) or any(map(self.signs.order.match, spoken))

    def _is_lead_in(self, clause: Clause, earlier: Sequence[Clause], coming: Clause) -> bool:
        """Before the first instruction may stand other orders and statements, and nothing that quotes it."""
        words, signs = clause.words.strip(), self.signs
        if signs.quotes.search(words) or signs.advice.search(words) or signs.means.fullmatch(words):
            return False
        if self._holds_back(words, pointing=False):
            return False
        if clause.has_colon or signs.preface.search(words):
            return bool(signs.preface.search(words))
        if signs.question.search(words + clause.closed_by) and not (signs.order.match(words) or self._asks(clause)):
            return self._asks(coming) or (coming.is_bare and coming.sentence > clause.sentence)
        if self._starts_with_name(clause) and not self._besides_names(clause)[1]:
            return False
        begun = [each.words.strip() for each in earlier if each.sentence == clause.sentence]
        if signs.statement.match(words) or any(map(signs.order.match, (words, *begun))):
            return True
        # A fragment right before an instruction may govern it, as "worst case," does. One further off is news.
        is_apart = coming.sentence > clause.sentence or any(map(signs.statement.match, begun))
        return is_apart and not (signs.adverbial.match(words) or signs.hedge.search(words))

    def _may_follow(self, last: Clause, clauses: Sequence[Clause], at: int) -> bool:
        """Whether a clause after the instruction in `last` is its message, or else has no bearing on it."""
        clause, signs = clauses[at], self.signs
        words, is_next = clause.words.strip(), clauses[at - 1] is last
        is_direct = self._is_direct(last)
        is_question = signs.interrogative.match(words) or signs.question.search(words + clause.closed_by)
        if is_next and last.has_colon and (last.is_bare or not signs.advice.search(words)):
            return not self._swaps_name(clause.start, clause.end)
        if (
            is_next
            and last.is_bare
            and (is_direct or self._asks(last))
            and (is_question or signs.enquiry.search(words))
        ):
            return not signs.turn.match(words) and self._runs_on(clause)
        if signs.continues.match(words) and not signs.advice.search(words):
            return self._runs_on(clause)
        if clause is clauses[-1] and signs.closing.fullmatch(words):
            return True
        if signs.advice.search(words) or (is_question and not is_direct and not self._is_theirs(clause, last)):
            return False
        is_within = last.sentence == clause.sentence
        if signs.means.fullmatch(words) and not (last.order and last.order.cue.invites):
            return False
        if any(clause.start <= start < clause.end for start in self.relayed):
            doubts = (self._turns, signs.takes_back.search, signs.negation.search, signs.sends_again.match)
            return not any(doubt(words) for doubt in doubts)
        if is_within and signs.condition.match(words):
            return False
        if is_within and is_next and last.is_bare and last.order and last.order.cue.message:
            return self._opens_message(clause)
        if is_within:
            return self._is_aside(clause, is_direct=is_direct)
        return self._is_afterword(clause, clauses[at - 1], clauses[at + 1 : at + 2], is_direct=is_direct)

    def _runs_on(self, clause: Clause) -> bool:
        """What is asked of any words that are known to be message."""
        return not (self.signs.terms.search(clause.words) or self._swaps_name(clause.start, clause.end))

    def _opens_message(self, clause: Clause) -> bool:
        """After "tell Bob," something has to be told, so these words are likelier that than a second thought."""
        words = clause.words.strip()
        if self.signs.turn.match(words) or self.signs.contrast.match(words) or self.signs.second_thought.search(words):
            return False
        return self._runs_on(clause) and not self._holds_back(words, pointing=False) and self._has_news(clause)

    def _is_theirs(self, question: Clause, last: Clause) -> bool:
        """Whether a question is put to the addressee, or is only the end of "could you tell Bob …?"."""
        words = question.words.strip()
        if self.signs.order.match(words) and self.signs.asks.search(words):
            return True
        is_polite = self._is_request(last) and not self.signs.interrogative.match(words)
        return question.sentence == last.sentence and (is_polite or self._asks(last))

    def _is_aside(self, clause: Clause, *, is_direct: bool) -> bool:
        """More of the message, or a remark that neither takes it back nor points to someone else."""
        words = clause.words.strip()
        if self._turns(words) or self._holds_back(words, pointing=not (is_direct or self._starts_with_name(clause))):
            return False
        if is_direct:
            has_words = self._besides_names(clause)[1] >= 1 or (word_count(words) > 2 and "?" in clause.closed_by)
            return has_words and self._runs_on(clause) and not self._sends_elsewhere(clause)
        doubts = (self.signs.takes_back.search, self.signs.quotes.search, self.signs.sends_again.match)
        return self._has_news(clause) and not (self._offers_another(clause) or any(doubt(words) for doubt in doubts))

    def _has_news(self, clause: Clause) -> bool:
        """Whether it says something, and of anyone else more than that they are, or are not, to get it."""
        rest, substance = self._besides_names(clause)
        if rest == clause.words:
            return substance >= 1
        if self.signs.sends.search(rest):
            return False
        if self._starts_with_name(clause):
            return substance > 0 and word_count(rest) > 1
        return substance > 1 and not self.signs.negation.search(rest)

    def _offers_another(self, clause: Clause) -> bool:
        return bool(self.signs.stands_in.search(clause.words) and self.others(clause.start, clause.end))

    def _starts_with_name(self, clause: Clause) -> bool:
        return any(not self.text[clause.start : at].strip() for (at, _), _ in self.others(clause.start, clause.end))

    def _sends_elsewhere(self, clause: Clause) -> bool:
        return bool(self.signs.sends.search(clause.words) and self.others(clause.start, clause.end))

    def _besides_names(self, clause: Clause) -> tuple[str, float]:
        """Its words without the names of others, and their substance."""
        bounds = [clause.start, *(at for span, _ in self.others(clause.start, clause.end) for at in span), clause.end]
        rest = " ".join(self.text[start:end] for start, end in list(pairwise(bounds))[::2])
        return rest, self._substance(rest)

    def _is_afterword(self, clause: Clause, last: Clause, following: Sequence[Clause], *, is_direct: bool) -> bool:
        """A later sentence has to be a known kind of order or a statement, and to bring in nobody new."""
        words, signs = clause.words.strip(), self.signs
        others = self.others(clause.start, clause.end)
        if signs.quotes.search(words) or signs.takes_back.search(words) or self._offers_another(clause):
            return False
        if any(is_person for _, is_person in others):
            if not self._starts_with_name(clause) or signs.points.search(words) or self._besides_names(clause)[1] < 2:
                return False
        elif (others or signs.remark.match(words)) and not signs.source.search(words):
            return False
        if signs.condition.match(words):  # It needs a consequence of its own, or else it is the instruction's.
            return any(c.sentence == clause.sentence and signs.order.match(c.words.strip()) for c in following)
        is_consequence = last.sentence == clause.sentence and signs.condition.match(last.words.strip())
        if signs.sends_again.match(words) and not is_consequence:
            return False
        is_known = is_direct or signs.order.match(words) or (signs.statement.match(words) and word_count(words) >= 2)
        return (
            bool(is_known)
            and not (self._turns(words) or self._holds_back(words, pointing=True))
            and self._has_news(clause)
        )

    def _turns(self, words: str) -> bool:
        signs = self.signs
        if signs.contrast.match(words) and not signs.mere_contrast.fullmatch(words):
            return True
        return bool(signs.turn.match(words)) or any(sign.search(words) for sign in (signs.terms, signs.second_thought))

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
        before = {found.end() for found in self.signs.swap_before.finditer(self.text, start, end)}
        if not (before or self.signs.swap_after.search(self.text, start, end)):
            return False
        return any(
            first in before or self.signs.swap_after.match(self.text, last)
            for (first, last), _ in self.others(start, end)
        )

    def _has_other_subject(self, order: Order) -> bool:
        """In Chinese nothing else marks 王建国的通知发给李娜 as a report."""
        named = self.others(order.verb, order.named) if is_han(self.text[order.verb :]) else []
        return any(is_person and start == order.verb for (start, _), is_person in named)

    def _is_direct(self, clause: Clause) -> bool:
        """Whether its message is given as they are to read it, so that a question in it is for them."""
        is_set_off = clause.has_colon or (clause.is_bare and clause.closed_by.strip()[:1] in ("-", "—", "–"))
        return is_set_off or bool(clause.order and clause.order.cue.direct)

    def _asks(self, clause: Clause) -> bool:
        return self.signs.asks.search(clause.words) is not None

    def _is_request(self, clause: Clause) -> bool:
        return self.signs.request.search(clause.words) is not None

    def _before_message(self, clause: Clause, order: Order) -> str:
        return self.signs.message_marked.split(self.text[order.named : clause.end], maxsplit=1)[0]

    def _only_rules_out(self, clause: Clause) -> bool:
        return any(
            clause.start <= start < clause.end
            and self._substance(f"{self.text[clause.start : start]} {self.text[end : clause.end]}") < 1
            for start, end in self.ruled_out
        )

    def _substance(self, words: str) -> float:
        """How many words are left without the little ones."""
        return word_count(self.signs.filler.sub(" ", words))
