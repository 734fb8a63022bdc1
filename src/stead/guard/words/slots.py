"""The places in a request where an addressee stands. No directory is needed to find them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from stead.guard.words.patterns import Form, Patterns
from stead.guard.words.tables import Cue, Shapes
from stead.guard.words.tokens import simplified, word_count

MAX_READ_CHARS = 4_000
"""So much of a request is read. A longer one may take back what it said, so it passes nobody."""
MAX_LEAD_CHARS = 120
MAX_HEADS = 300
MIN_NAME_AND_MESSAGE = 3
_GAP = re.compile(r"\s+")
_QUOTE_ENDS = re.compile(r'_"\W{0,4}$')
_WIDE_GAP = re.compile(r"\s{9,}")
"""It counts as a line break, since the patterns would try every way of dividing it."""


@dataclass(frozen=True)
class Slot:
    form: Form
    clause: int
    """Where the words that lead up to it start."""
    verb: int
    """Where the cue starts, after "could you please"."""
    start: int

    @property
    def cue(self) -> Cue:
        return self.form.cue


def blanked(text: str, shapes: Shapes) -> str:
    """With nothing left of its quotations but their places."""
    text = _WIDE_GAP.sub(lambda gap: "\n" + "_" * (len(gap[0]) - 2) + "\n", simplified(text[:MAX_READ_CHARS]))
    return shapes.quoted.sub(lambda quote: '"' + "_" * (len(quote[0]) - 2) + '"', text)


def unquoted(text: str, shapes: Shapes) -> str:
    """The user's own voice: quotations are blanked, and reported speech is cut off."""
    text = blanked(text, shapes)
    reported = shapes.reported.search(text)
    return text[: reported.start()] if reported else text


def find_slots(text: str, patterns: Patterns) -> list[Slot]:
    """Every place after a cue, in order. `text` is unquoted."""
    heads = list(islice(_heads(text, patterns.shapes), MAX_HEADS))
    found: list[Slot] = []
    for form in patterns.forms:
        if form.cue.anywhere:
            found += (Slot(form, each.start(), each.start(), each.end()) for each in form.pattern.finditer(text))
        else:
            match = form.pattern.match
            found += [Slot(form, clause, verb, each.end()) for clause, verb in heads if (each := match(text, verb))]
    return sorted(found, key=lambda slot: (slot.start, slot.cue.weak, -slot.verb))


def _heads(text: str, shapes: Shapes) -> Iterator[tuple[int, int]]:
    """Where each clause starts, with each place in it that only leads stand before."""
    verb = -1
    for start in shapes.starts.finditer(text):
        if (clause := start.end()) > verb:
            verb = clause + len(gap[0]) if (gap := _GAP.match(text, clause)) else clause
            yield clause, verb
            while (lead := shapes.lead.match(text, verb)) and verb - clause < MAX_LEAD_CHARS:
                verb = lead.end()
                yield clause, verb


def counts(slot: Slot, last: Slot, text: str, shapes: Shapes) -> bool:
    """Whether a cue is the user's own instruction, and not part of the message for the last addressee."""
    if slot.clause < last.start:
        return not last.cue.message or not shapes.message_starts.search(text, last.start, slot.start)
    between = text[last.start : slot.clause]
    if not (last.cue.message or shapes.message_starts.search(between)) or shapes.next_item.search(between):
        return True
    if _QUOTE_ENDS.search(between) and not shapes.delegates.search(between):
        return True
    is_parallel = _is_parallel(slot, last, text)
    if last.cue.direct or shapes.message_runs_on.search(between):
        return is_parallel and bool(shapes.message_runs_on.search(text[slot.start : slot.start + MAX_LEAD_CHARS]))
    if shapes.delegates.search(between):
        return bool(shapes.resumes_firmly.match(text, slot.clause))
    return slot.cue.anywhere or is_parallel or bool(shapes.resumes.match(text, slot.clause))


def _is_parallel(slot: Slot, last: Slot, text: str) -> bool:
    """Whether it repeats the last instruction's verb in a clause of its own: "tell Ann this, tell Bo that"."""
    verb, last_verb = (text[each.verb : each.start].strip().lower() for each in (slot, last))
    has_message = word_count(text[last.start : slot.clause]) >= MIN_NAME_AND_MESSAGE
    return bool(verb) and verb == last_verb and has_message and text[slot.clause - 1] in ",.;\n，。；"


def is_dictated(request: str, message: str, shapes: Shapes) -> bool:
    """Whether the request gives this message word for word, and whole."""
    before, found, after = request.rpartition(message)
    if not (found and shapes.dictated.search(simplified(before[-200:]))):
        return False
    if any(quote[0][1:-1].strip() == message for quote in shapes.quoted.finditer(request)):
        return True
    return bool(shapes.courtesy.match(after)) and not shapes.not_a_message.match(message)
