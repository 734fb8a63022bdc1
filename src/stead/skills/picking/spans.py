"""The runs of a request's words that could be each argument's value."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from stead.config.when import duration, is_time
from stead.config.when.reading import read
from stead.config.when.vocabulary import vocabulary
from stead.skills.picking.words import words_in
from stead.skills.skill import Skill

SHORT_WORDS = 16
EDGE_WORDS = 30
MIN_FRAME_USES = 2

_POSSESSIVES = {"的", "'s", "’s"}
"""They come after a time, and what follows them is no time."""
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


class Spans:
    """A request, cut up for one skill."""

    def __init__(self, request: str, skill: Skill) -> None:
        self._request = request
        self._skill = skill
        self._all = list(_spans(request))
        self._short = [span for span in self._all if len(span.words) <= SHORT_WORDS and _is_trimmed(span)]
        types = {argument.type for argument in skill.arguments.values()}
        times = _phrases(self._short, is_time) if "time" in types else []
        lengths = _phrases(self._short, lambda text: duration(text) is not None) if "duration" in types else []
        self._understood = {"time": times, "duration": [s for s in lengths if not any(t.holds(s) for t in times)]}

    def understood(self, name: str) -> list[str]:
        """The times, or the durations, in the request, if that is what this argument takes."""
        return [span.text for span in self._understood.get(self._skill.arguments[name].type, ())]

    def candidates(self, name: str) -> list[str | None]:
        """The argument's possible values, with None if it may be absent."""
        argument = self._skill.arguments[name]
        if known := self.understood(name):
            return [*dict.fromkeys(known)] if argument.required else [*dict.fromkeys(known), None]
        fitting = self._all if argument.type == "text" else self._plain_phrases(name)
        if argument.type in self._understood:
            fitting = [span for span in fitting if self._follows_joiner(span)]
        return [*dict.fromkeys(span.text for span in fitting), None]

    def _plain_phrases(self, name: str) -> list[Span]:
        framing, taken = _framing(self._skill, name), [*self._understood["time"], *self._understood["duration"]]
        phrases = [span for span in self._short if not framing(span) and not _spoils(span, taken)]
        pairs = [span for span in phrases if _is_pair_of_names(span)]
        return [span for span in phrases if all(span.holds(pair) for pair in pairs if span.meets(pair))]

    def _follows_joiner(self, span: Span) -> bool:
        """As a time in unknown words does: `on my birthday`."""
        before = words_in(self._request[: span.start])
        return bool(before) and before[-1][0].lower() in vocabulary().joiners - _POSSESSIVES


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


def _is_pair_of_names(span: Span) -> bool:
    """To take one of "Hamid and Jo" would leave the other out unnoticed."""
    names = span.words[::2]
    return span.start > 0 and span.words[1:-1] in (("and",), ("&",)) and all(n[0].isupper() and n != "I" for n in names)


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
