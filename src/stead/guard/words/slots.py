"""The places in a request where an addressee stands. No directory is needed to find them."""

import re
from dataclasses import dataclass

from stead.guard.words.patterns import Cue, Patterns, Shapes
from stead.guard.words.tokens import simplified

MAX_READ_CHARS = 4_000
"""So much of a request is read. A longer one may take back what it said, so it passes nobody."""
_WIDE_GAP = re.compile(r"\s{9,}")
"""It counts as a line break, since the patterns would try every way of dividing it."""


@dataclass(frozen=True)
class Slot:
    cue: Cue
    clause: int
    """Where the words that lead up to it start."""
    start: int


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
    """`text` is unquoted."""
    found = [
        Slot(cue, match.start(), match.end()) for cue, pattern in patterns.cues for match in pattern.finditer(text)
    ]
    slots: list[Slot] = []
    for slot in sorted(found, key=lambda slot: slot.start):
        if not slots or (slot.start > slots[-1].start and _counts(slot, slots[-1], text, patterns.shapes)):
            slots.append(slot)
    return slots


def _counts(slot: Slot, last: Slot, text: str, shapes: Shapes) -> bool:
    """Whether a cue is the user's own instruction, and not part of the message for the last addressee."""
    if slot.clause < last.start:
        return not last.cue.message or not shapes.message_starts.search(text, last.start, slot.start)
    between = text[last.start : slot.clause]
    if not (last.cue.message or shapes.message_starts.search(between)):
        return True
    if shapes.message_runs_on.search(between) and not re.search(r'"_*"\W*$', between):
        return False
    return slot.cue.anywhere or between.rstrip(", ，").endswith('"') or bool(shapes.resumes.match(text, slot.clause))


def is_dictated(request: str, message: str, shapes: Shapes) -> bool:
    """Whether the request gives this message word for word, and whole."""
    before, found, after = request.rpartition(message)
    if not (found and shapes.dictated.search(simplified(before[-200:]))):
        return False
    if any(quote[0][1:-1].strip() == message for quote in shapes.quoted.finditer(request)):
        return True
    return bool(shapes.courtesy.match(after)) and not shapes.not_a_message.match(message)
