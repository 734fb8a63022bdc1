"""Taking the words of a repeating time apart, by the patterns of `words.yaml`."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.files import Data, read_yaml
from stead.config.when.vocabulary import TimePattern, compiled, number, plain, vocabulary
from stead.guard.words.tokens import simplified

# A match may not start inside a word or a number.
_START = r"(?!(?<=[a-z])[a-z]|(?<=\d)\d)"
_RANGE = re.compile(r" (?:to|through|thru) |[到至~-]")


class UnclearError(Exception):
    """With the key of the text that names the cause, and the words that are at fault."""

    def __init__(self, cause: str, part: str = "") -> None:
        self.cause, self.part = cause, part.strip()


class _Words(Data):
    version: Literal[1]
    pieces: dict[str, str]
    respelt: tuple[tuple[str, str], ...]
    unclear: dict[str, str]
    patterns: tuple[TimePattern, ...]


@dataclass(frozen=True)
class Phrases:
    slots: dict[str, str]
    rest: str

    @property
    def repeats(self) -> bool:
        return bool(self.slots.keys() & {"repeats", "unit", "length", "sharp"})


def tidied(words: str) -> str:
    text = simplified(unicodedata.normalize("NFKC", words).casefold())
    text = re.sub(r"(?<=[\u3400-\u9fff]) +| +(?=[\u3400-\u9fff])", "", " ".join(text.split()))
    for old, new in _words().respelt:
        text = re.sub(old, new, text)
    text = plain(text)
    for cause, source in _words().unclear.items():
        if found := _pattern(source).search(text):
            raise UnclearError(cause, found[0])
    return text


def phrases_in(text: str) -> Phrases | None:
    """None where nothing says that it repeats."""
    said: dict[str, dict[str, None]] = {}
    for pattern in _words().patterns:
        for found in (matcher := _pattern(pattern.match)).finditer(text):
            for slot, value in (found.groupdict() | pattern.set).items():
                said.setdefault(slot, {})[str(value)] = None
        text = matcher.sub(" ", text)
    phrases = Phrases({slot: ", ".join(values) for slot, values in said.items()}, " ".join(text.split()))
    if phrases.repeats and any(len(values) > 1 for values in said.values()):
        raise UnclearError("disagree")
    return phrases if phrases.repeats else None


def weekdays_in(text: str) -> tuple[int, ...]:
    names = vocabulary().lists["weekday"] | vocabulary().lists["zh_weekday"]
    found = re.findall(r"[a-z]+|.", text.replace("weekend", "sat sunday").replace("days", "day"))
    days = [names[word] for word in found if word in names]
    if _RANGE.search(text):
        days = [(days[0] + n) % 7 for n in range((days[1] - days[0]) % 7 + 1)]
    return tuple(sorted(set(days)))


def places_in(text: str) -> tuple[int, ...]:
    found = _pattern("last|最后一|<nth>|<n>").findall(text)
    return tuple(sorted({-1 if word in ("last", "最后一") else int(number(word)) for word in found}))


@cache
def _words() -> _Words:
    return read_yaml(Path(__file__).with_name("words.yaml"), _Words)


def _pattern(source: str) -> re.Pattern[str]:
    whole = re.sub(r"\{([a-z]+)\}", lambda name: f"(?:{_words().pieces[name[1]]})", source)
    return compiled(f"{_START}(?:{whole})")
