"""Reading English and Chinese text by the patterns in `cues.yaml`."""

import re
from datetime import date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.files import Data, read_yaml
from stead.config.when import period
from stead.guard.words.tokens import terms
from stead.memory.search.terms import stem

MOST_CHARS = 4_000
"""Of a mail or message, only so much is read."""


class Deadline(Data):
    match: str
    means: str = ""


class Cues(Data):
    version: Literal[1]
    patterns: dict[str, tuple[str, ...]]
    deadlines: tuple[Deadline, ...]
    common: str
    common_han: re.Pattern[str]


@cache
def _cues() -> Cues:
    return read_yaml(Path(__file__).with_name("cues.yaml"), Cues)


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(_cues().patterns[name]), re.IGNORECASE | re.MULTILINE)


def has(name: str, text: str) -> bool:
    return cue(name).search(text) is not None


def parts(text: str, at: str = "sentence_end") -> list[str]:
    return [part.strip() for part in cue(at).split(text) if part.strip()]


def own_words(text: str) -> str:
    """Without what it quotes, and with the lines that a mail program wrapped joined again."""
    fresh = cue("quoted_from_here").split(text[:MOST_CHARS].replace("\r", "").replace("\u2019", "'"))[0]
    lines = [line.rstrip() for line in fresh.split("\n") if not line.startswith(">")]
    return re.sub(r"(?<=[a-z])\n(?=[a-z])", " ", "\n".join(lines)).strip()


def bare_subject(subject: str) -> str:
    return cue("reply_prefix").sub("", subject[:200]).strip()


def topic_of(text: str) -> set[str]:
    """The terms that tell what a text is about."""
    common = _cues().common.split()
    words = terms(_cues().common_han.sub(",", text.replace("'", " ")))
    return {stem(word) for word in words if word not in common}


def deadline_in(text: str, written: datetime) -> date | None:
    """The last day of the time that it names."""
    for deadline in _cues().deadlines:
        found = re.search(deadline.match, text, re.IGNORECASE)
        if found and (span := period(deadline.means or found[0], written, past=False)):
            return (span[1] - timedelta(seconds=1)).date()
    return None
