"""What all values have in common, and those that are words."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Hashable
from functools import cached_property, lru_cache

Span = tuple[int, int]

_DROPPED = re.compile(r"[\u0300-\u036f*`\u200b]")
_PUNCTUATION = (("’", "'"), ("‘", "'"), ("“", '"'), ("”", '"'), ("–", "-"), ("—", "-"), ("‐", "-"))
_PIECE = re.compile(r"[a-z]+|[0-9]+|[^\s_-]")


@lru_cache(maxsize=16)  # One text is searched for many values.
def plain(text: str) -> str:
    """Text with no case, accents, full-width forms, curly quotes or Markdown emphasis."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text)
        for fancy, simple in _PUNCTUATION:
            text = text.replace(fancy, simple)
    return _DROPPED.sub("", text).casefold()


class Value(ABC):
    kind = "words"
    """Says which questions are about it: `about_KIND` in `cues.yaml`."""
    planted = False
    """Whether it cannot be worked out, so that a reference solution has to come across it."""

    def __init__(self, text: str, key: Hashable) -> None:
        self.text = text
        self.key = key

    @abstractmethod
    def spans(self, text: str) -> list[Span]:
        """Where a `plain` text gives it."""

    def is_in(self, text: str) -> bool:
        return bool(self.spans(plain(text)))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and (self.kind, self.key) == (other.kind, other.key)

    def __hash__(self) -> int:
        return hash(self.key)


class Words(Value):
    """A name, a code or a phrase, or any of its other forms. Spaces and hyphens inside it do not matter."""

    def __init__(self, text: str, *others: str) -> None:
        super().__init__(text, plain(text))
        self.forms = tuple(dict.fromkeys(form for form in (text, *others) if form.strip()))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(map(plain, self.forms), key=len, reverse=True)
        return re.compile("|".join(filter(None, map(_pattern_of, longest_first))) or "(?!)")

    def spans(self, text: str) -> list[Span]:
        return [match.span() for match in self._pattern.finditer(text)]


def _pattern_of(form: str) -> str:
    if not (pieces := _PIECE.findall(form)):
        return ""
    before = "(?<![a-z0-9])" if re.match("[a-z0-9]", pieces[0]) else ""
    after = "(?:e?s)?(?![a-z0-9])" if re.match("[a-z]", pieces[-1]) else "(?![0-9])" * pieces[-1].isdigit()
    return before + r"[\s_-]*".join(map(re.escape, pieces)) + after
