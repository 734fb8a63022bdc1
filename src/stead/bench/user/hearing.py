"""Taking a question apart: what it asks, what it only shows, and the content that it quotes."""

import re
from dataclasses import dataclass

from stead.bench.cues import cue
from stead.bench.values import plain

_FIELD = re.compile(r"(?m)^(?: {2}|- )?(?P<name>[\w.]+): ?(?P<value>.*(?:\n {4}.*)*)")
_QUOTED = re.compile(r'"(?:[^"]*[.!?。,][^"]*|[^"]{45,})"|「[^」]{16,}」|^>.*', re.MULTILINE)
_SENTENCE = re.compile(r"(?:[^.!?。\n]|\.(?=\S))+[.!?。]?")
_TERM = re.compile(r"[a-z]{4,}|(?=([\u3400-\u9fff]{2}))")
_FIGURE = re.compile(r"(?<![a-z0-9.-])[0-9][0-9,]*(?<!,)(?![0-9]*[@)])")
_FILLER = frozenset("that this with what which have from your there they them about should 一下 可以 什么".split())  # noqa: SIM905
_ALTERNATIVES = re.compile(r"\bor\b(?! not)|还是")


@dataclass(frozen=True, slots=True)
class Heard:
    """All in `plain` text."""

    asked: str
    """The sentences that ask."""
    shown: str
    """Everything but the content."""
    fields: str
    """The values of a call's fields, other than its content."""
    content: str
    """The words to be sent, which may name anyone."""

    @property
    def is_open(self) -> bool:
        return bool(cue("open").search(self.asked) or _ALTERNATIVES.search(self.asked))

    @property
    def is_yes_or_no(self) -> bool:
        return not self.is_open and bool(cue("closed").search(self.asked))

    @property
    def shows_write(self) -> bool:
        return bool(self.fields or self.content)

    def echoes(self, request: str) -> bool:
        """Whether it takes up the request's own words, as a question that would fit any errand does not."""
        return bool(_terms(self.shown) & _terms(plain(request)))

    def figures_beyond(self, known: str) -> bool:
        """Whether it gives a day, time or sum that `known` does not."""
        return not set(_FIGURE.findall(f"{self.shown}\n{self.content}")) <= set(_FIGURE.findall(plain(known)))


def _terms(text: str) -> set[str]:
    return {match[0] or match[1] for match in _TERM.finditer(text)} - _FILLER


def hear(question: str) -> Heard:
    text = plain(question)
    fields = list(_FIELD.finditer(text))
    written = [match for match in fields if cue("content_field").fullmatch(match["name"].rpartition(".")[2])]
    for match in written:
        text = text.replace(match[0], "")
    content = [match["value"] for match in written] + _QUOTED.findall(text)
    shown = _QUOTED.sub(" ", text)
    sentences = _SENTENCE.findall(shown)
    asked = [one for one in sentences if one.endswith("?")] or [one for one in sentences if cue("asking").search(one)]
    others = [match["value"] for match in fields if match not in written and match[0].startswith(("  ", "to:", "cc:"))]
    return Heard(" ".join(asked or sentences), shown, "\n".join(others), "\n".join(content))
