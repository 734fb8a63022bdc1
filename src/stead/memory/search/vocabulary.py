"""The word lists of `words.yaml`."""

from functools import cache
from pathlib import Path
from typing import Literal

from stead.config.files import Data, read_yaml


class RoughTime(Data):
    each: int
    slack: int


class Vocabulary(Data):
    version: Literal[1]
    filler: str
    filler_zh: str
    filler_phrases: str
    forms: str
    related: tuple[str, ...]
    time_hint: str
    rough_times: dict[str, RoughTime]
    asks_when: str
    tells_when: str


@cache
def vocabulary() -> Vocabulary:
    return read_yaml(Path(__file__).with_name("words.yaml"), Vocabulary)
