"""Finding known names in running text."""

import re
from collections.abc import Iterator
from functools import lru_cache

from stead.sandbox.importing.masking.names import MAX_UNSPACED_NAME, Names
from stead.sandbox.importing.vocabulary import UNSPACED, WORD, fold, words

Span = tuple[int, int, str]

_TOKENS = re.compile(f"{WORD}|[{UNSPACED}]+")
_NEXT_WORD = re.compile(rf"(,? |[._+\n\u00a0-]|%20)({WORD})")
_HUMPS = re.compile(r"(?<=[a-z])(?=[A-Z])")
_MONTHS = ("jan", "april", "may", "june", "august")
_BEFORE_MONTH = re.compile(r"(\d(st|nd|rd|th)?|\b(in|of|since|until|early|late|mid|last|next))[ -]$", re.I)


class NameFinder:
    """With `again`, the text has been through before, so the replacements in it stay as they are."""

    def __init__(self, names: Names, *, again: bool) -> None:
        self._names, self._again = names, again
        self._get = lru_cache(200_000)(self._replacement)
        self._may_start = lru_cache(None)(names.may_start)

    def replace(self, text: str, *, is_name: bool = False) -> str:
        """With `is_name`, the text is somebody's name, so "will" in it is no verb."""
        pieces, done = [], 0
        for token in _TOKENS.finditer(text):
            if token.start() < done:
                continue
            unspaced = re.match(f"[{UNSPACED}]", token[0])
            for start, end, new in self._in_run(token) if unspaced else self._at_word(token, is_name):
                pieces += [text[done:start], new]
                done = end
        return "".join([*pieces, text[done:]])

    def _replacement(self, word: str) -> str | None:
        return word if self._again and fold(word) in self._names.issued else self._names.get(word)

    def _in_run(self, token: re.Match[str]) -> Iterator[Span]:
        run, place = token[0], 0
        while place < len(run) - 1:
            longest = min(MAX_UNSPACED_NAME, len(run) - place) if self._again or self._may_start(run[place]) else 0
            for size in range(longest, 1, -1):
                if new := self._get(run[place : place + size]):
                    yield token.start() + place, token.start() + place + size, new
                    place += size - 1
                    break
            place += 1

    def _at_word(self, token: re.Match[str], is_name: bool) -> Iterator[Span]:
        word, following = token[0], _NEXT_WORD.match(token.string, token.end())
        if following and " " in (pair := self._get(word + following[2]) or ""):
            first, second = pair.split(" ", 1)
            yield token.start(), following.end(), _cased(first, word) + following[1] + _cased(second, following[2])
        elif new := self._get(word):
            if is_name or not _is_everyday_use(token):
                yield *token.span(), new if new == word else _cased(new.replace(" ", ""), word)
        elif len(humps := _HUMPS.split(word)) > 1:
            yield *token.span(), "".join(self.replace(hump) for hump in humps)


def _cased(new: str, old: str) -> str:
    return new.lower() if old.islower() else new.upper() if old.isupper() else new


def _is_everyday_use(token: re.Match[str]) -> bool:
    """Whether a name such as Will or May is, in this place, the everyday word."""
    word = fold(token[0])
    if len(word) > 2 and word not in words("ordinary"):
        return False
    before = token.string[max(0, token.start() - 12) : token.start()]
    after = token.string[token.end() : token.end() + 12]
    if before.endswith("@"):
        return False
    if not token[0].istitle():
        return True
    if word in _MONTHS and (_BEFORE_MONTH.search(before) or re.match(r" \d", after)):
        return True
    opens = re.search(r"(^|[.!?:\n])[\s*>-]*$", before)
    following = re.match(r" (\w+)", after)
    return bool(opens and following and following[1].lower() in words("after_verb"))
