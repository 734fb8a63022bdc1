"""The patterns of both languages, compiled. Each shape matches in either, since people mix them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from stead.config.files import Data, read_yaml
from stead.guard.words.tables import Cue, Pattern, Shapes, Signs
from stead.guard.words.tokens import HAN, Key, key_of

_CHINESE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")


class _Parts(Data):
    parts: dict[str, str]


class _Addressing(Data):
    cues: tuple[Cue, ...]
    shapes: dict[str, str]
    group_nouns: tuple[str, ...]
    other_apps: tuple[str, ...]
    kinds_of_app: dict[str, tuple[str, ...]]


class _Framing(Data):
    signs: dict[str, str]


class _Language(_Parts, _Addressing, _Framing):
    pass


@dataclass(frozen=True)
class Form:
    """A cue, compiled."""

    cue: Cue
    pattern: Pattern
    then: Pattern | None = None


class Patterns:
    def __init__(self, apps: frozenset[str], languages: Sequence[_Language]) -> None:
        self._apps, self._languages = apps, languages
        called = {*apps, *(app for language in _languages() for app in language.other_apps)}
        self._app = "|".join(map(re.escape, sorted(called, key=lambda name: (-len(name), name))))
        self.shapes = Shapes(lambda name: self._compile((each, each.shapes[name]) for each in languages))
        self.signs = Signs(lambda name: self._compile((each, each.signs[name]) for each in languages))
        kinds = {kind: names for each in languages for kind, names in each.kinds_of_app.items()}
        self.app_for = {kind: name for kind, names in kinds.items() for name in reversed(names) if name in apps}
        """The connected app that a word such as "text" stands for."""

    def needed_for(self, text: str) -> "Patterns":
        """A text with no Chinese in it is read by the English patterns alone."""
        return self if _CHINESE.search(text) else self._english

    @cached_property
    def forms(self) -> list[Form]:
        return [
            Form(cue, *(self._compile([(language, source)]) for source in (cue.pattern, cue.then) if source))
            for language in self._languages
            for cue in language.cues
        ]

    @cached_property
    def _english(self) -> "Patterns":
        return Patterns(self._apps, self._languages[:1])

    def _compile(self, sources: Iterable[tuple[_Language, str]]) -> Pattern:
        alternatives = (f"(?:{_expand(source, language, self._app)})" for language, source in sources)
        return re.compile("|".join(alternatives), re.IGNORECASE | re.DOTALL)


@cache
def _languages() -> list[_Language]:
    return [_language(Path(__file__).with_name(name)) for name in ("en", "zh")]


def _language(folder: Path) -> _Language:
    return _Language(
        **dict(read_yaml(folder / "parts.yaml", _Parts)),
        **dict(read_yaml(folder / "addressing.yaml", _Addressing)),
        **dict(read_yaml(folder / "framing.yaml", _Framing)),
    )


@cache
def group_nouns() -> tuple[Key, ...]:
    return tuple(key_of(noun) for language in _languages() for noun in language.group_nouns)


@lru_cache(maxsize=16)
def patterns_for(apps: frozenset[str]) -> Patterns:
    """`apps` holds what the connected apps are called."""
    return Patterns(apps, _languages())


def _expand(pattern: str, language: _Language, app: str) -> str:
    pattern = pattern.replace("\n", "").replace(" ", r"\s+")

    def part(name: re.Match[str]) -> str:
        return f"(?:{app if name[1] == 'app' else _expand(language.parts[name[1]], language, app)})"

    return re.sub(r"(?<!\?P)<(\w+)>", part, pattern)
