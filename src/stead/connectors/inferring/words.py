"""The word lists, and names split into words."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.files import Data, read_yaml

Operation = Literal["read", "create", "update", "send", "delete", "unknown"]
Words = frozenset[str]


class ArgumentWords(Data):
    switches: Words
    content: Words
    outputs: Words
    places: Words
    audiences: Words
    keys: Words
    ids: Words


class Vocabulary(Data):
    verbs: dict[Operation, Words]
    verbs_or_nouns: dict[Operation, Words]
    leading_only: Words
    not_reads: Words
    views: Words
    openers: Words
    joiners: Words
    spoken: Words
    private: Words
    filing: Words
    public: Words
    overwrites: Words
    arguments: ArgumentWords
    kinds: dict[str, Words]


@cache
def vocabulary() -> Vocabulary:
    return read_yaml(Path(__file__).with_name("words.yaml"), Vocabulary)


def split(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\x00-\x7f]+", name)]


def singular(word: str) -> str:
    return re.sub(r"ies$", "y", word) if word.endswith("ies") else re.sub(r"(?<=x)es$|(?<![su])s$", "", word)


def nouns(name: str) -> list[str]:
    return [singular(word) for word in split(name)]


def kind_of(words: list[str]) -> str | None:
    """The kind that the last of these words to have one names."""
    kinds = vocabulary().kinds
    return next((kind for word in reversed(words) for kind in kinds if word in kinds[kind]), None)
