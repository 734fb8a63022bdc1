"""Taking a text apart into what came from elsewhere, and what was the model's own."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher

from stead.guard.words.tokens import is_han, terms
from stead.skills.picking.words import words_in

DRAWN_SHARE = 1 / 3
_SMALL_WORDS = frozenset(terms("a an the my our your to of for in on at with about and or is are that this i you it"))


@dataclass(frozen=True)
class Hole:
    expression: str


class Text:
    def __init__(self, text: str) -> None:
        self._parts: list[str | Hole] = [text]

    @property
    def own(self) -> str:
        """What no hole has taken."""
        return "\n".join(part for part in self._parts if isinstance(part, str))

    def take(self, words: str, expression: Callable[[], str | None]) -> None:
        """Put a hole wherever the words stand whole. The expression is asked for only if they do."""
        pattern = re.compile(rf"(?<![A-Za-z0-9]){re.escape(words)}(?![A-Za-z0-9])")
        if words and pattern.search(self.own) and (found := expression()):
            split = (
                [part] if isinstance(part, Hole) else _between(pattern.split(part), Hole(found)) for part in self._parts
            )
            self._parts = [piece for pieces in split for piece in pieces if piece]

    def template(self) -> str:
        return "".join(
            f"{{{{ {part.expression} }}}}" if isinstance(part, Hole) else part.replace("{{ ", "{{ '{{' }} ")
            for part in self._parts
        )


def _between(pieces: list[str], hole: Hole) -> list[str | Hole]:
    return [part for piece in pieces for part in (hole, piece)][1:]


def shared_runs(request: str, text: str, *, any_word: bool) -> list[str]:
    """The runs of the request's words that the text has too, as it spells them, the longest first.

    One plain word may be chance, so it counts only with `any_word`.
    """
    ours, theirs = ([word[0].casefold() for word in words_in(each)] for each in (request, text))
    words, runs = words_in(text), []
    for _, start, size in SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks():
        run = words[start : start + size]
        telling = [
            w for w in run if size == len(words) or (re.search(r"\w", w[0]) and w[0].lower() not in _SMALL_WORDS)
        ]
        if len(telling) > 1 or any(not is_han(w[0]) and (any_word or not w[0].islower()) for w in telling):
            runs.append(text[telling[0].start() : telling[-1].end()])
    return sorted(runs, key=len, reverse=True)


def draws_on(text: str, request: str, sources: Iterable[str]) -> bool:
    """Whether much of a text's wording comes from results, so that it has to be written anew each time."""
    own = set(terms(text)) - _SMALL_WORDS - set(terms(request))
    drawn = own & {term for source in sources for term in terms(source)}
    return any(term.isdecimal() for term in drawn) or len(drawn) >= max(2, DRAWN_SHARE * len(own))
