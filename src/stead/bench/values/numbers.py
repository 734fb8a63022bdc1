"""Counts, sums of money and phone numbers."""

import re
from decimal import Decimal
from functools import lru_cache

from stead.bench.values.base import Span, Value
from stead.bench.values.numerals import HAN_DIGITS, numbers_in
from stead.bench.values.times import without_times
from stead.config.texts import Language

_LIST_NUMBER = re.compile(r"(?m)^ *[0-9]{1,2}[.)、] ")
_DIALLED = re.compile(r"[0-9](?:[ ().-]{0,2}[0-9]){6,}")
_SPOKEN_DIGITS = str.maketrans({letter: str(digit) for letter, digit in (HAN_DIGITS | {"幺": 1}).items()})
_LOCAL_DIGITS = 9


class Number(Value):
    """The digits of a time, a date or a list's numbering are not numbers."""

    kind = "number"

    def __init__(self, value: int | Decimal, text: str = "") -> None:
        self.value = Decimal(value)
        super().__init__(text or str(value), self.value)

    def spans(self, text: str) -> list[Span]:
        return [span for number, span in _counts_in(text) if number == self.value]


@lru_cache(maxsize=8)  # One text is searched for each value and each of its decoys.
def _counts_in(text: str) -> tuple[tuple[Decimal, Span], ...]:
    return tuple(numbers_in(_LIST_NUMBER.sub(lambda match: " " * len(match[0]), without_times(text))))


class Amount(Number):
    kind = "amount"

    def __init__(self, value: int | Decimal, language: Language) -> None:
        super().__init__(value, f"{value}元" if language == "zh" else f"${value:,}")


class Phone(Value):
    """With or without its country code and trunk prefix, however it is grouped."""

    kind = "phone"

    def __init__(self, text: str) -> None:
        self._ending = re.sub("[^0-9]", "", text)[-_LOCAL_DIGITS:]
        super().__init__(text, self._ending)

    def spans(self, text: str) -> list[Span]:
        found = _DIALLED.finditer(text.translate(_SPOKEN_DIGITS))
        return [match.span() for match in found if self._ending in re.sub("[^0-9]", "", match[0])]
