"""Text as the terms that are indexed: stems of words, and single Chinese characters and their pairs."""

import re
from collections import Counter
from functools import cache, lru_cache

import Stemmer

from stead.guard.words.tokens import HAN, fold, is_han
from stead.memory.items import Item
from stead.memory.search.vocabulary import vocabulary

VERSION = 2
"""Raised whenever a text would give other terms, so that stored ones are made again."""
MAX_WORD_CHARS = 40
MAX_TERMS = 20_000
SAID, TOLD = "user_said", "user_told"
"""The terms of all the user's own words, and of those that they want kept in mind. No text gives either."""

RUN = re.compile(rf"[{HAN}]+|[^\W_{HAN}](?:[^\W_{HAN}]+|[\u0300-\u036f])*")
"""A word, or unbroken Chinese text."""


def terms_of(text: str) -> list[str]:
    terms: list[str] = []
    for run in RUN.findall(text):
        if run.isascii() or not is_han(run):
            terms.append(stem(run))
        else:
            terms += [*run, *pairs(run)]
    return terms


def item_terms(item: Item) -> list[str]:
    """Each term once. One that the text repeats is also there as `again`, since the index keeps no counts."""
    counts = Counter(terms_of(item.text))
    repeated = [again(term) for term, count in counts.items() if count > 1]
    own = [SAID] * (item.author == "user") + [TOLD] * item.is_told
    setting = _setting(item.speaker, item.label, _thread_name(item))
    return list(dict.fromkeys([*own, *setting, *counts, *repeated]))[:MAX_TERMS]


def again(term: str) -> str:
    return f"{term}_2"


def spoken_by(name: str) -> str:
    return f"{stem(name)}_by"


def pairs(run: str) -> list[str]:
    return [run[at : at + 2] for at in range(len(run) - 1)]


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    plain = "".join(filter(str.isalnum, fold(word[:MAX_WORD_CHARS]))).lower()
    stemmed: str = Stemmer.Stemmer("english", 0).stemWord(_forms().get(plain, plain))
    return _forms().get(stemmed, stemmed)


@lru_cache(maxsize=4096)
def _setting(speaker: str, label: str, thread: str) -> tuple[str, ...]:
    names = RUN.findall(speaker)
    given_names = [name[1:] for name in names if is_han(name) and len(name) == 3]
    return (*map(spoken_by, names + given_names), *(term for term in terms_of(f"{label} {thread}") if term.isalpha()))


def _thread_name(item: Item) -> str:
    """Only an imported thread has a name that someone chose."""
    return item.thread or "" if item.kind == "conversation" else ""


@cache
def _forms() -> dict[str, str]:
    groups = (group.split() for group in vocabulary().forms.split(","))
    return {form: first for first, *others in groups for form in others}
