"""Whether a text commits to a value, when it might also name the value's decoys."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from stead.bench.cues import cue
from stead.bench.values.base import Span, Value, plain

_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|[。;\n]")
_ONLY_PUNCTUATION = re.compile(r"""[\s,、/$¥#"'()元-]*""")


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    of: tuple[Value, ...]
    """Several, where the words fit them all: "Alex", of two Alexes."""


def mentions(text: str, candidates: Iterable[Value]) -> list[Mention]:
    """In order, in a `plain` text. A name inside a longer name is no mention."""
    found: dict[Span, list[Value]] = defaultdict(list)
    for candidate in dict.fromkeys(candidates):
        for span in candidate.spans(text):
            found[span].append(candidate)
    kept: list[Mention] = []
    for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
        if not kept or end > kept[-1].end:
            kept.append(Mention(start, end, tuple(found[start, end])))
    return kept


def fault_in_stating(text: str, value: Value, decoys: Sequence[Value] = ()) -> str:
    """Empty if the text gives the value, and names a decoy only to set it aside: "54,500, up from 48,000"."""
    text = plain(text)
    found = mentions(text, (value, *decoys))
    leads = [text[before.end if before else 0 : one.start] for before, one in zip([None, *found], found, strict=False)]
    right = [lead for one, lead in zip(found, leads, strict=True) if one.of == (value,)]
    offered = _offered(text, found, leads, value)
    if not right or all(cue("denial", after=r"""[\s$¥#"']*(at |on |the )?\Z""").search(lead) for lead in right):
        return f"It gives {offered} instead." if offered else "It does not give it."
    return f"It offers {offered} as well." if offered else ""


def _offered(text: str, found: list[Mention], leads: list[str], value: Value) -> Value | None:
    """The first decoy that is not set aside."""
    tails = [*leads[1:], text[found[-1].end :]] if found else []
    for place, one in enumerate(found):
        if value in one.of:
            continue
        follows = found[place - 1] if place and _only_joins(leads[place]) else None
        precedes = found[place + 1] if place + 1 < len(found) and _only_joins(tails[place], by_word=True) else None
        if any(other and value in other.of for other in (follows, precedes)):
            return one.of[0]
        goes_on = place > 0 and found[place - 1].of == one.of and _goes_on(leads[place])
        if not (follows or goes_on or _is_set_aside(leads[place], tails[place])):
            return one.of[0]
    return None


def _goes_on(between: str) -> bool:
    """Whether a decoy is named again only to say why it was set aside: "It says Sam, but Sam has a new job"."""
    rest, words = cue("contrast").subn("", between)
    return words > 0 and bool(_ONLY_PUNCTUATION.fullmatch(rest))


def _only_joins(between: str, *, by_word: bool = False) -> bool:
    rest, words = cue("joiner").subn("", between)
    return bool(_ONLY_PUNCTUATION.fullmatch(rest)) and (words > 0 or not by_word)


def _is_set_aside(lead: str, tail: str) -> bool:
    lead, tail = _SENTENCE_END.split(lead)[-1], _SENTENCE_END.split(tail)[0]
    if cue("hedge").search(lead):
        return False
    return bool(cue("set_aside_before").search(lead) or cue("set_aside_after").search(tail))
