"""The runs of a request's words that could be each argument's value."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from stead.skills.picking.words import words_in
from stead.skills.skill import Skill
from stead.skills.when import duration, is_time
from stead.skills.when.reading import read
from stead.skills.when.vocabulary import vocabulary

SHORT_WORDS = 16
EDGE_WORDS = 30
MIN_FRAME_USES = 2

_BREAKS = set(",.;:!?\"“”'‘’()，。；：！？、「」（）-–—")


@dataclass(frozen=True)
class Span:
    words: tuple[str, ...]
    start: int
    end: int
    text: str

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def meets(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


def candidates(request: str, skill: Skill) -> dict[str, list[str | None]]:
    """For each argument its possible values, with None where it may be absent."""
    spans = list(_spans(request))
    short = [span for span in spans if len(span.words) <= SHORT_WORDS and _is_trimmed(span)]
    types = {argument.type for argument in skill.arguments.values()}
    times = _phrases(short, is_time) if "time" in types else []
    lengths = _phrases(short, lambda text: duration(text) is not None) if "duration" in types else []
    lengths = [length for length in lengths if not any(time.holds(length) for time in times)]
    choices: dict[str, list[str | None]] = {}
    for name, argument in skill.arguments.items():
        known = {"time": times, "duration": lengths}.get(argument.type)
        if argument.type == "text":
            fitting = spans
        else:
            framing = _framing(skill, name)
            fitting = known or [s for s in short if not framing(s) and not _spoils(s, times + lengths)]
        absent = [] if known and argument.required else [None]
        choices[name] = [*dict.fromkeys(span.text for span in fitting), *absent]
    return choices


def _spans(request: str) -> Iterator[Span]:
    """Runs of whole words. In a long request they start near an edge, and a long run ends near the end."""
    found = words_in(request)
    words = tuple(word[0] for word in found)
    for first in range(len(words)):
        if words[first] in _BREAKS or EDGE_WORDS <= first < len(words) - EDGE_WORDS:
            continue
        for last in range(first, len(words)):
            if last - first < SHORT_WORDS or len(words) - last <= SHORT_WORDS:
                start, end = found[first].start(), found[last].end()
                yield Span(words[first : last + 1], start, end, request[start:end])


def _is_trimmed(span: Span) -> bool:
    return span.words[-1] not in _BREAKS and not re.fullmatch("['’]s", span.words[0])


def _phrases(spans: Sequence[Span], understood: Callable[[str], bool]) -> list[Span]:
    """The longest runs that are `understood`, so that no model can take the day and leave the hour."""
    found = [span for span in spans if understood(span.text)]
    longest = [span for span in found if not any(other != span and other.holds(span) for other in found)]
    return [_core(span, found) for span in longest]


def _core(phrase: Span, found: Sequence[Span]) -> Span:
    """`phrase` without an `at` or a `for` at its edges, unless it then says something else."""
    alike = [span for span in found if phrase.holds(span) and _meaning(span) == _meaning(phrase)]
    bare = [span for span in alike if vocabulary().joiners.isdisjoint({span.words[0].lower(), span.words[-1].lower()})]
    return max(bare or alike, key=lambda span: len(span.text))


def _meaning(span: Span) -> object:
    return read(span.text), duration(span.text)


def _spoils(span: Span, phrases: Sequence[Span]) -> bool:
    """Whether it cuts into a time, or runs on to the end of one."""
    return any(span.meets(phrase) and (span.start > phrase.start or span.end <= phrase.end) for phrase in phrases)


def _framing(skill: Skill, name: str) -> Callable[[Span], bool]:
    """A test for spans that start or end with a word that the examples use only around this argument's values."""
    around: Counter[str] = Counter()
    firsts, lasts = set(), set()
    for example in skill.examples:
        frame = example.request
        for value in example.arguments.values():
            frame = frame.replace(value, " ", 1)
        around.update(word[0].casefold() for word in words_in(frame))
        if own := [word[0].casefold() for word in words_in(example.arguments.get(name, ""))]:
            firsts.add(own[0])
            lasts.add(own[-1])

    def frames(word: str, seen: set[str], opens_request: bool) -> bool:
        capitalised = word != "I" and word[0].isupper() and not opens_request
        return not capitalised and around[word.casefold()] >= MIN_FRAME_USES and word.casefold() not in seen

    return lambda span: frames(span.words[0], firsts, span.start == 0) or frames(span.words[-1], lasts, False)
