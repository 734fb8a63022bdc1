"""Whether the words around an instruction leave it standing.

A cue and a name show who could be the addressee. They pass only if each clause of the request is accounted for: as a
command, courtesy, the message, or background that has no bearing on whether, when and where it goes.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from stead.guard.words.clauses import Clause, Order, Passage
from stead.guard.words.orders import is_command
from stead.guard.words.sequels import may_follow
from stead.guard.words.spotting import Span

MAX_CLAUSES = 200


@dataclass(frozen=True)
class Framing:
    passage: Passage
    orders: Sequence[Order]
    relayed: Collection[int]
    """Where instructions start that may be part of a message, and so address nobody."""
    ruled_out: Sequence[Span]
    """Each "not to Bob" whose name is known."""

    def unclear(self) -> Span | None:
        """The first clause that is not accounted for."""
        clauses = list(self.passage.clauses(self.orders))
        unclear = (c for at, c in enumerate(clauses) if at > MAX_CLAUSES or not self._is_clear(clauses, at))
        return next(((clause.start, clause.end) for clause in unclear), None)

    def _is_clear(self, clauses: Sequence[Clause], at: int) -> bool:
        clause, signs = clauses[at], self.passage.signs
        if clause.order:
            return is_command(clause, clause.order, clauses[:at])
        if clause.is_only(signs.courtesy, signs.style) or self._only_rules_out(clause):
            return True
        last = next((each for each in reversed(clauses[:at]) if each.order), None)
        coming = next((each for each in clauses[at:] if each.order), None)
        if coming and coming.sentence == clause.sentence and _governs(clause):
            return False
        if last:
            is_relayed = any(clause.start <= start < clause.end for start in self.relayed)
            return may_follow(last, clauses, at, is_relayed=is_relayed)
        return coming is not None and _is_lead_in(clause, clauses[:at], coming)

    def _only_rules_out(self, clause: Clause) -> bool:
        text, substance = self.passage.text, self.passage.substance
        return any(
            clause.start <= start < clause.end
            and substance(f"{text[clause.start : start]} {text[end : clause.end]}") < 1
            for start, end in self.ruled_out
        )


def _governs(clause: Clause) -> bool:
    """Whether it hedges what follows. In "count the days until Friday", the hedge is part of a job to do first."""
    signs = clause.signs
    return clause.has(signs.hedge) and (clause.has(signs.condition) or not clause.opens_with(signs.chore))


def _is_lead_in(clause: Clause, earlier: Sequence[Clause], coming: Clause) -> bool:
    """Before the first instruction may stand other orders and statements, and nothing that quotes it."""
    signs = clause.signs
    if clause.has(signs.quotes, signs.advice, signs.frames) or clause.is_only(signs.means):
        return False
    if clause.holds_back(pointing=False) and (clause.is_terse or clause.has(signs.about_request, signs.forbids)):
        return False
    if not clause.closed_by and clause.has(signs.unfinished):
        return False
    if clause.has_colon or clause.has(signs.preface):
        return clause.has(signs.preface)
    if clause.is_question and not (clause.opens_with(signs.order) or clause.has(signs.asks)):
        return coming.has(signs.asks) or coming.sentence > clause.sentence
    if clause.starts_with_other and not clause.substance:  # "Ann, tell Bob" is said to Ann.
        return False
    begun = [each for each in earlier if each.sentence == clause.sentence]
    if clause.opens_with(signs.statement) or any(
        each.opens_with(signs.order, signs.imperative) for each in (clause, *begun)
    ):
        return True
    # A fragment right before an instruction may govern it, as "worst case," does. One further off is news.
    is_apart = coming.sentence > clause.sentence or any(each.opens_with(signs.statement) for each in begun)
    if coming.sentence > clause.sentence and (not clause.is_terse or clause.has(signs.source)):
        return not clause.has(signs.defers)
    return is_apart and not (clause.opens_with(signs.adverbial) or clause.has(signs.hedge))
