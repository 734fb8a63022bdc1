"""The user's words as they stand when the time has come.

"Every morning at 8, tell Bob" makes the guard ask whether Bob should be told now. Once Stead itself has met such a
term, it is taken out. Nothing is ever put in, and a term of any other kind stays, so the guard still asks about it.
"""

import re
from contextlib import suppress
from datetime import datetime

from stead.config.errors import BadInputError
from stead.runtime.schedules.reading import read_timing

LONGEST_OPENING = 80


def without(term: str, words: str) -> str:
    """`term` is a pattern. Words that are nothing else stay whole."""
    return re.sub(rf"(?:{term})[,，]?\s*", "", words, count=1, flags=re.IGNORECASE).strip(" ,，") or words


def without_time(when: str, words: str, now: datetime) -> str:
    """A model may have put the time in other words, so an opening that means the same times is taken out too."""
    times = read_timing(when, now).coming(now)
    for end in range(min(len(words), LONGEST_OPENING), 1, -1):
        with suppress(BadInputError):
            is_whole = not re.fullmatch("[A-Za-z0-9]{2}", words[end - 1 : end + 1])
            if is_whole and read_timing(words[:end], now).coming(now) == times:
                return without(re.escape(words[:end]), words)
    return without(rf"(?<![a-z\d]){re.escape(when)}(?![a-z\d])", words)
