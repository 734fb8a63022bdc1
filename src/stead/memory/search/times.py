"""The period that a query speaks of, wherever in it the time words stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from stead.config import when
from stead.config.when.vocabulary import number
from stead.guard.words.tokens import HAN
from stead.memory.search.vocabulary import vocabulary

MOST_HINTS = 6
MOST_COUNTED = 99
_PIECE = re.compile(rf"[{HAN}]|[^\W{HAN}]+(?:[-/]\d+)*")
_YEAR = re.compile(r"\b(?:in|during|of|from) ((?:19|20)\d\d)\b|(?<!\d)((?:19|20)\d\d) ?年", re.IGNORECASE)
_ENDS_IN_A_YEAR = re.compile(r"([A-Za-z]+),? (\d{4})")


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    words: str


def period_in(text: str, now: datetime) -> Period | None:
    if rough := _rough(text, now):
        return rough
    for words in sorted(_phrases(text), key=len, reverse=True):
        spelt = _ENDS_IN_A_YEAR.sub(r"in \1 \2", words) if _ENDS_IN_A_YEAR.fullmatch(words) else words
        if found := when.period(spelt, now, past=True):
            return Period(*found, words)
    if year := _YEAR.search(text):
        start = datetime(int(year[1] or year[2]), 1, 1, tzinfo=now.tzinfo)
        return Period(start, start.replace(year=start.year + 1), year[0])
    return None


def _phrases(text: str) -> Iterator[str]:
    """Each short run of words around one that hints at a time."""
    pieces = list(_PIECE.finditer(text))
    hint = re.compile(vocabulary().time_hint, re.IGNORECASE)
    hints = [at for at, piece in enumerate(pieces) if hint.search(text, piece.start(), piece.end() + 1)][:MOST_HINTS]
    spans = {(first, last) for at in hints for first in range(max(at - 3, 0), at + 1) for last in range(at, at + 4)}
    for first, last in sorted(spans):
        if last < len(pieces):
            yield text[pieces[first].start() : pieces[last].end()]


def _rough(text: str, now: datetime) -> Period | None:
    for pattern, rough in vocabulary().rough_times.items():
        if found := re.search(rf"(?<!\d)(?:{pattern})", text, re.IGNORECASE):  # Not again from each digit.
            word = next(filter(None, found.groups()), "a").lower()
            count = 1 if word == "a" else number(word)
            fewest, most = (count, count) if 0 < count <= MOST_COUNTED else (2, 5)  # "a few", "some"
            start, end = most * rough.each + rough.slack, fewest * rough.each - rough.slack
            return Period(now - timedelta(days=start), now - timedelta(days=end), found[0])
    return None
