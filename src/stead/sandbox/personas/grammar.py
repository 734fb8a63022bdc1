"""The notation of persona text: `[this|that]`, `{slot}`, and scripts of `who: what` lines."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from stead.sandbox.personas.dice import Dice

MAX_NESTING = 10
_TOKEN = re.compile(r"(\{[\w.#+-]+\}|[\[\]|])")
_LINE = re.compile(r"([a-z][a-z0-9_]*)([?>*!]*): ?(.*)")


@dataclass(frozen=True, slots=True)
class Slot:
    name: str


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple["Template", ...]


Template = tuple[str | Slot | Choice, ...]


@dataclass(frozen=True, slots=True)
class Line:
    who: str
    text: str
    optional: bool
    reply: bool
    edited: bool
    pinned: bool


@lru_cache(maxsize=16384)
def parse(text: str) -> Template:
    """Brackets with no bar in them are text, so that Markdown's links and check boxes need no escape."""
    open_: list[list[list[str | Slot | Choice]]] = [[[]]]
    for index, token in enumerate(_TOKEN.split(text)):
        if index % 2 and token[0] == "{":
            open_[-1][-1].append(Slot(token[1:-1]))
        elif token == "[":
            open_.append([[]])
        elif token == "|" and len(open_) > 1:
            open_[-1].append([])
        elif token == "]" and len(open_) > 1:
            options = open_.pop()
            open_[-1][-1].extend([Choice(tuple(map(tuple, options)))] if options[1:] else ["[", *options[0], "]"])
        elif token:
            open_[-1][-1].append(token)
        if len(open_) > MAX_NESTING:
            raise ValueError(f"brackets are nested more than {MAX_NESTING} deep")
    if len(open_) > 1:
        raise ValueError(f"a [ is never closed in {text[:60]!r}")
    return tuple(open_[0][0])


def expand(template: Template, dice: Dice, value: Callable[[str], str]) -> str:
    parts = []
    for part in template:
        if isinstance(part, str):
            parts.append(part)
        elif isinstance(part, Slot):
            parts.append(value(part.name))
        else:
            parts.append(expand(dice.pick(part.options), dice, value))
    return "".join(parts)


def slots(template: Template) -> Iterator[str]:
    for part in template:
        if isinstance(part, Slot):
            yield part.name
        elif isinstance(part, Choice):
            for option in part.options:
                yield from slots(option)


@lru_cache(maxsize=4096)
def script(talk: str) -> tuple[Line, ...]:
    """A line that does not start with a speaker goes on from the one before."""
    turns: list[list[str]] = []
    for row in talk.splitlines():
        if found := _LINE.fullmatch(row):
            turns.append(list(found.groups()))
        elif turns:
            turns[-1][2] += "\n" + row.removeprefix("  ")
        else:
            raise ValueError(f"talk starts with a speaker, as in 'a: hello', not with {row[:40]!r}")
    return tuple(Line(who, text.strip(), *(mark in marks for mark in "?>*!")) for who, marks, text in turns)
