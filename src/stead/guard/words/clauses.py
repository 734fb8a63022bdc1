"""A request cut into clauses, each with the instruction that it holds, if any."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from stead.guard.words.patterns import Cue, Signs

_SENTENCE_ENDS = re.compile(r"[!?;。；！？\n]|\.(?:\s|$)")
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
class Clause:
    start: int
    end: int
    words: str
    sentence: int
    closed_by: str
    order: Order | None

    @property
    def has_colon(self) -> bool:
        return self.closed_by.strip()[:1] in (":", "：")

    @property
    def is_bare(self) -> bool:
        """Whether it is an instruction whose message is yet to come."""
        return self.order is not None and self.order.end >= self.start + len(self.words.rstrip())


def clauses_of(text: str, signs: Signs, orders: Sequence[Order]) -> Iterator[Clause]:
    """An instruction starts a clause, and no clause ends inside of one."""
    marks = {order.start: order.start for order in orders if not order.cue.anywhere}
    marks |= dict(found.span() for found in signs.clause_ends.finditer(text))
    inside = {at for order in orders for at in range(order.start + 1, order.named)}
    start = sentence = 0
    for end, following in (*sorted(marks.items()), (len(text), len(text))):
        if end < start or end in inside:
            continue
        order = next((each for each in orders if start < each.named <= end), None)
        if order or _WORD.search(text, start, end):
            yield Clause(start, end, text[start:end], sentence, text[end:following], order)
        start, sentence = following, sentence + bool(_SENTENCE_ENDS.search(text, end, following))
