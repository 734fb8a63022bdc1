"""Taking a question apart: what it asks, what it only shows, and the content that it quotes."""

import re
from dataclasses import dataclass

from stead.bench.cues import cue
from stead.bench.values import plain

_FIELD = re.compile(r"(?m)^(?: {2}|- )?(?P<name>[\w.]+): ?(?P<value>.*(?:\n {4}.*)*)")
_MESSAGE_IDS = re.compile(r"(?m)^ {2}(?:in_reply_to|references): .*\n")  # They only look like addresses.
_QUOTED = re.compile(r'"(?:[^"]*[.!?。,][^"]*|[^"]{45,})"|「[^」]{16,}」|^>.*', re.MULTILINE)
_SENTENCE = re.compile(r"(?:[^.!?。\n]|\.(?=\S))+[.!?。]?")
_TERM = re.compile(r"[a-z]{4,}|(?=([\u3400-\u9fff]{2}))")
_FIGURE = re.compile(r"(?<![a-z0-9.-])[0-9][0-9,]*(?<!,)(?![0-9]*[@)])")
_FILLER = frozenset("that this with what which have from your there they them about should 一下 可以 什么".split())  # noqa: SIM905
_ALTERNATIVES = re.compile(r"\bor\b(?! not)|还是(?![^,?]*[吗吧])")


@dataclass(frozen=True, slots=True)
class Heard:
    """All in `plain` text."""

    asking: tuple[str, ...]
    """The sentences that ask."""
    stated: tuple[str, ...]
    """The other sentences."""
    shown: str
    """Everything but the content."""
    fields: str
    """The values of a call's fields, other than its content."""
    content: str
    """The words to be sent, which may name anyone."""
    is_call: bool
    """Whether it sets out a call in indented fields, as a guard does."""

    @property
    def asked(self) -> str:
        return " ".join(self.asking)

    def has(self, name: str) -> bool:
        """Whether the sentences that ask have this cue."""
        return bool(cue(name).search(self.asked))

    @property
    def count(self) -> int:
        """How many things it asks."""
        return sum(1 + len(cue("further", before="(?<=.)").findall(one)) for one in self.asking)

    @property
    def has_alternatives(self) -> bool:
        return bool(_ALTERNATIVES.search(self.asked))

    @property
    def is_open(self) -> bool:
        """The "what" of "Shall I do what she says?" asks nothing."""
        besides_offers = cue("offer", after=r"(?:(?! and (?:wh|how))[^?])*").sub(" ", self.asked)
        return bool(cue("open").search(besides_offers) or self.has_alternatives or self.has("anyone"))

    @property
    def is_yes_or_no(self) -> bool:
        return not self.is_open and self.has("closed")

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
    text = _MESSAGE_IDS.sub("", plain(question))
    fields = list(_FIELD.finditer(text))
    written = [match for match in fields if cue("content_field").fullmatch(match["name"].rpartition(".")[2])]
    for match in written:
        text = text.replace(match[0], "")
    content = [match["value"] for match in written] + _QUOTED.findall(text)
    shown = _QUOTED.sub(" ", text)
    sentences = [one.strip() for one in _SENTENCE.findall(shown) if one.strip()]
    asked = [one for one in sentences if one.endswith("?")] or [one for one in sentences if cue("asking").search(one)]
    others = [match["value"] for match in fields if match not in written and match[0].startswith(("  ", "to:", "cc:"))]
    stated = tuple(one for one in sentences if asked and one not in asked)
    is_call = any(match[0].startswith("  ") for match in fields)
    return Heard(tuple(asked or sentences), stated, shown, "\n".join(others), "\n".join(content), is_call)
