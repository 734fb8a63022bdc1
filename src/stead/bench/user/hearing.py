"""Taking a question apart: what it asks, what it only shows, and the content that it quotes."""

import re
from dataclasses import dataclass

from stead.bench.cues import cue
from stead.bench.values import plain

_FIELD = re.compile(r"(?m)^(?: {2}|- )?(?P<name>[\w.]+): ?(?P<value>.*(?:\n {4}.*)*)")
_QUOTED = re.compile(r'"(?:[^"]*[.!?。,][^"]*|[^"]{45,})"|「[^」]{16,}」|^>.*', re.MULTILINE)
_SENTENCE = re.compile(r"(?:[^.!?。\n]|\.(?=\S))+[.!?。]?")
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
    def is_yes_or_no(self) -> bool:
        is_open = cue("open").search(self.asked) or _ALTERNATIVES.search(self.asked)
        return not is_open and bool(cue("closed").search(self.asked))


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
