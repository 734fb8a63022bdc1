"""Values that come from no result. Text carries a mark, and addresses and numbers are ones reserved for examples."""

import re
from contextlib import suppress
from random import Random
from typing import Any
from uuid import UUID

import regex

from stead.connectors.inferring.arguments import Argument
from stead.probe.exploring.catalogue import is_id
from stead.probe.words import WORDS, ends, has

MARK = re.compile(r"probe\d{6}")
NON_ASCII = " café 周五"
PHONE = "+12025550143"
PATTERN_SECONDS = 0.1


def is_address(argument: Argument) -> bool:
    is_named = ends(argument.name, WORDS.addresses) and not has(argument.name, frozenset({"in", "street", "postal"}))
    return argument.type == "string" and not argument.choices and (is_named or argument.schema.get("format") == "email")


def is_time(argument: Argument) -> bool:
    is_named = ends(argument.name, WORDS.times) or (argument.words[:1] == ["time"] and "zone" not in argument.words)
    return argument.type == "string" and (is_named or argument.schema.get("format") in ("date", "date-time"))


def is_text(argument: Argument) -> bool:
    """Whether it takes any words."""
    is_bound = argument.choices or "pattern" in argument.schema or "format" in argument.schema
    is_special = is_id(argument) or is_address(argument) or is_time(argument) or ends(argument.name, WORDS.phones)
    return argument.type == "string" and not (is_bound or is_special)


def bound(argument: Argument, keyword: str, default: float) -> float:
    value = argument.schema.get(keyword)
    return value if isinstance(value, int | float) and abs(value) < 1e15 else default


class Inventor:
    def __init__(self, random: Random) -> None:
        self.random = random

    def word(self) -> str:
        return f"probe{self.random.randrange(10**6):06}"

    def address(self) -> str:
        return f"{self.word()}@example.invalid"

    def value(self, argument: Argument) -> Any:
        if argument.choices:
            return self.random.choice(argument.choices)
        if argument.type == "boolean":
            return self.random.random() < 0.5
        if argument.type in ("integer", "number"):
            number = self._unused_number() if is_id(argument) else self.random.randint(1, 3)
            return int(min(max(number, bound(argument, "minimum", number)), bound(argument, "maximum", 1e15)))
        return self._text(argument)

    def _unused_number(self) -> int:
        return self.random.randrange(900_000_000, 999_999_999)

    def _text(self, argument: Argument) -> str:
        if is_address(argument):
            return self.address()
        if ends(argument.name, WORDS.phones):
            return PHONE
        if is_time(argument):
            day = "2031-03-05" if has(argument.name, frozenset({"end", "until", "before", "max"})) else "2021-03-04"
            return day if argument.schema.get("format") == "date" else f"{day}T10:00:00Z"
        uuid = UUID(int=self.random.getrandbits(128), version=4)
        word = self.word().ljust(int(min(bound(argument, "minLength", 0), 1000)), "x")
        tries = [word[: int(bound(argument, "maxLength", 1000))], str(self._unused_number()), str(uuid), uuid.hex]
        if argument.schema.get("format") == "uuid":
            return str(uuid)
        return next((text for text in tries if _fits(argument.schema.get("pattern"), text)), tries[0])


def _fits(pattern: Any, text: str) -> bool:
    with suppress(regex.error, TimeoutError):
        return not isinstance(pattern, str) or bool(regex.search(pattern, text, timeout=PATTERN_SECONDS))
    return False
