"""Numbers as English and Chinese write them: 54,500, 54.5k, 5.45万, 五万四千五, fifty-four thousand five hundred."""

import re
from collections.abc import Iterator
from decimal import Decimal

from stead.bench.values.base import Span

HAN_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"〇": 0, "两": 2}
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH = {word: number for number, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
ENGLISH |= {word: 20 + 10 * place for place, word in enumerate(_TENS.split())}

_HAN_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_UNITS = _HAN_UNITS | {"hundred": 100, "thousand": 1000, "k": 1000, "grand": 1000, "w": 10**4, "million": 10**6}
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]{1,18})(?:\.[0-9]{1,6})?"
_WORD = "(?:" + "|".join(sorted(ENGLISH, key=len, reverse=True)) + ")"
_HAN = f"[{''.join(HAN_DIGITS)}{''.join(_HAN_UNITS)}]"
_NUMBER = re.compile(
    rf"(?<![0-9.])(?:{_DIGITS} ?[百千万亿]+){{1,4}}(?:[0-9]{{1,4}})?"
    rf"|(?<![0-9])(?<![0-9]\.){_DIGITS}(?![0-9])(?: ?(?:k|w|hundred|thousand|grand|million)(?![a-z]))?"
    rf"|{_HAN}{{1,16}}(?:点[{''.join(HAN_DIGITS)}]{{1,4}}[万亿]?)?"
    rf"|\b{_WORD}(?:(?:[ -]|(?<=[dn]),? and |(?<=d), )(?:{_WORD}|hundred|thousand|million)){{0,12}}\b"
)
_TOKEN = re.compile(rf"{_DIGITS}|[a-z]+|{_HAN}")


def numbers_in(text: str) -> Iterator[tuple[Decimal, Span]]:
    return ((read_number(match[0]), match.span()) for match in _NUMBER.finditer(text))


def read_number(text: str) -> Decimal:
    whole, _, fraction = text.partition("点")
    if fraction:
        digits = "".join(str(HAN_DIGITS[letter]) for letter in fraction if letter in HAN_DIGITS)
        return (read_number(whole) + Decimal(f"0.{digits}")) * _UNITS.get(fraction[-1], 1)
    tokens = [token for token in _TOKEN.findall(text) if token != "and"]
    if len(tokens) > 1 and all(token in HAN_DIGITS for token in tokens):
        return Decimal("".join(str(HAN_DIGITS[token]) for token in tokens))
    parts: list[Decimal] = []
    for token in tokens:
        parts = _scaled(parts, _UNITS[token]) if token in _UNITS else [*parts, _digit(token)]
    if len(tokens) > 2 and tokens[-2] in _HAN_UNITS and tokens[-1] not in _UNITS and parts[-1] < 10:
        parts[-1] *= _HAN_UNITS[tokens[-2]] // 10  # 三千五 is 3,500
    return sum(parts, Decimal())


def _scaled(parts: list[Decimal], unit: int) -> list[Decimal]:
    """A unit multiplies all the smaller parts before it."""
    larger = [part for part in parts if part >= unit * (10 if unit == 100 else 1) and len(parts) > 1]
    return [*larger, (sum(parts[len(larger) :], Decimal()) or Decimal(1)) * unit]


def _digit(token: str) -> Decimal:
    return Decimal(HAN_DIGITS.get(token, ENGLISH.get(token, token.replace(",", ""))))
