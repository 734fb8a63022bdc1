"""Text as comparable words: no case, no accents, no separators, and one Simplified Chinese character a word."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

HAN = r"\u3400-\u9fff\uf900-\ufaff"
ADDRESS = r"[A-Za-z0-9][A-Za-z0-9._%+'-]{0,63}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63})+"
TOKEN = re.compile(rf"{ADDRESS}|[{HAN}]|(?:[^\W_{HAN}]|[\u0300-\u036f])+")

_HAN = re.compile(f"[{HAN}]")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})

Key = tuple[str, ...]


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", simplified(word).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(_UNDECOMPOSED)


def simplified(text: str) -> str:
    """Traditional characters as Simplified ones, place for place."""
    return _HAN.sub(lambda found: _simple(found[0]), text)


@cache
def _simple(character: str) -> str:
    return _converter()(character)[:1]


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC  # Only Chinese needs it.

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def key_of(text: str) -> Key:
    return tuple(map(fold, TOKEN.findall(text)))


def is_han(text: str) -> bool:
    return _HAN.match(text) is not None


def word_count(text: str) -> float:
    """Two Chinese characters count as one word."""
    return sum(0.5 if is_han(word) else 1 for word in TOKEN.findall(text))


def contains(whole: Key, part: Key) -> bool:
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "


def terms(text: str) -> list[str]:
    """What a search goes by: words, and pairs of Chinese characters, since one alone says too little."""
    key = key_of(text)
    pairs = [first + second for first, second in pairwise(key) if is_han(first) and is_han(second)]
    return [word for word in key if not is_han(word)] + pairs


def spells(text: str, value: str) -> bool:
    """Whether the text holds the value whole, and not as part of a longer id or address."""
    value = value.lower()
    return value in (text := text.lower()) and _whole(value).search(text) is not None


@lru_cache(maxsize=256)
def _whole(value: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z0-9_])(?<![a-z0-9][.@+-]){re.escape(value)}(?![a-z0-9_]|[.@-][a-z0-9])")
