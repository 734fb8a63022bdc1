"""The patterns of `words.yaml`, and cutting a text into them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

from stead.config.files import Data, read_yaml

MAX_CHARACTERS = 200

_CHINESE_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_IN_FIGURES = {
    "n": r"\d{1,3}|[一二三四五六七八九]?十[一二三四五六七八九]?|零?[一二两三四五六七八九]|零",
    "nth": r"\d\d?(?:st|nd|rd|th)",
}
# A match may not end inside a word or a number.
_END = r"(?!(?<=[a-z])[a-z]|(?<=\d)\d)"


class Pattern(Data):
    match: str


class TimePattern(Pattern):
    set: dict[str, bool | int | str] = {}
    negate: str | None = None


class LengthPattern(Pattern):
    minutes: int
    extra: int = 0


class Vocabulary(Data):
    version: Literal[1]
    lists: dict[str, dict[str, int]]
    joiners: frozenset[str]
    parts: dict[str, tuple[int, int]]
    patterns: tuple[TimePattern, ...]
    lengths: tuple[LengthPattern, ...]


P = TypeVar("P", bound=Pattern)


@cache
def vocabulary() -> Vocabulary:
    return read_yaml(Path(__file__).with_name("words.yaml"), Vocabulary)


def cut(words: str, patterns: Sequence[P]) -> list[tuple[P, dict[str, str]]] | None:
    """Each pattern met, with its named groups. None unless the patterns cover all of `words`."""
    if len(words) > MAX_CHARACTERS:
        return None
    rest, pieces = plain(words), []
    while rest:
        found = [(match, pattern) for pattern in patterns if (match := compiled(pattern.match).match(rest))]
        if not found:
            return None
        match, pattern = max(found, key=lambda pair: pair[0].end())
        pieces.append((pattern, {name: text for name, text in match.groupdict().items() if text}))
        rest = rest[match.end() :].lstrip()
    return pieces


def number(text: str) -> float:
    """The value of a number in figures, in Chinese, or as a word of one of the lists."""
    if figures := re.match(r"\d+(\.\d+)?", text):
        return float(figures[0])
    for values in vocabulary().lists.values():
        if text in values and text not in _CHINESE_DIGITS:
            return values[text]
    tens, ten, units = text.rpartition("十")
    return (10 * _CHINESE_DIGITS.get(tens, 1) if ten else 0) + _CHINESE_DIGITS.get(units[-1:], 0)


def plain(words: str) -> str:
    text = unicodedata.normalize("NFKC", words).casefold().replace("’", "'").replace("–", "-")
    text = re.sub(r"-(?=[a-z])", " ", text)
    return " ".join(text.split()).strip(' .!?。"“”')


@cache
def compiled(source: str) -> re.Pattern[str]:
    return re.compile(f"(?:{re.sub(r'(?<!P)<([a-z_]+)>', _any_of, source)}){_END}")


def _any_of(name: re.Match[str]) -> str:
    words = sorted(vocabulary().lists[name[1]], key=len, reverse=True)
    return f"(?:{'|'.join([*words, _IN_FIGURES[name[1]]] if name[1] in _IN_FIGURES else words)})"
