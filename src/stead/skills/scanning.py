"""Reading a skill's files for what its user should know of before enabling it. The patterns are in `scanning.yaml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Literal

from stead.config.files import Data, read_yaml
from stead.guard.labels import one_line
from stead.skills.skill import Skill

MOST_OF_A_KIND = 5


class _Sign(Data):
    pattern: re.Pattern[str]
    say: str
    only_in: str | None = None
    refuses: bool = False


class _Signs(Data):
    version: Literal[1]
    script_endings: frozenset[str]
    signs: dict[str, _Sign]


@dataclass(frozen=True)
class Finding:
    kind: str
    file: str
    line: int
    say: str
    excerpt: str = ""
    refuses: bool = False

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.say}" + (f" “{self.excerpt}”" if self.excerpt else "")


@cache
def _signs() -> _Signs:
    return read_yaml(Path(__file__).with_name("scanning.yaml"), _Signs)


def is_script(path: str, text: str) -> bool:
    place = PurePosixPath(path)
    return place.parts[0] == "scripts" or place.suffix.lower() in _signs().script_endings or text.startswith("#!")


def scan(skill: Skill) -> list[Finding]:
    """Scripts are passed over: they are neither run nor shown to a model."""
    texts = {path: text for path, text in skill.files.items() if not is_script(path, text)}
    found = ([*_found(kind, sign, texts)][:MOST_OF_A_KIND] for kind, sign in _signs().signs.items())
    return [finding for of_a_kind in found for finding in of_a_kind]


def _found(kind: str, sign: _Sign, texts: dict[str, str]) -> Iterator[Finding]:
    for path, text in texts.items():
        for number, line in enumerate(text.split("\n"), 1) if sign.only_in in (None, path) else ():
            if match := sign.pattern.search(line):
                excerpt = ascii(match[0][:8]) if sign.refuses else one_line(line[match.start() :])
                yield Finding(kind, path, number, sign.say, excerpt, sign.refuses)
