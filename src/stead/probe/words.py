"""The probe's word lists."""

from functools import cache
from pathlib import Path

from stead.config.files import Data, read_yaml
from stead.connectors.inferring.words import Words, nouns, vocabulary


class ProbeWords(Data):
    ids: Words
    fillers: Words
    prepositions: Words
    listing: Words
    paths: Words
    folders: Words
    sources: Words
    destinations: Words
    moves: Words
    repeatable: Words
    addresses: Words
    phones: Words
    selves: Words
    times: Words
    searches: Words
    old: Words
    limits: Words
    pages: Words
    offsets: Words
    cursors: Words
    remote: Words
    programs: Words
    fetchers: Words
    risky: Words
    secrets: Words
    plain: str


WORDS = read_yaml(Path(__file__).with_name("words.yaml"), ProbeWords)


def has(name: str, words: Words) -> bool:
    return not words.isdisjoint(nouns(name))


def ends(name: str, words: Words) -> bool:
    return not words.isdisjoint(nouns(name)[-1:])


@cache
def subject_of(tool: str) -> str:
    """What a tool acts on: `note` for `list_notes_in_book`."""
    verbs = frozenset().union(*vocabulary().verbs.values())
    words = nouns(tool)
    head = next((words[:index] for index, word in enumerate(words) if word in WORDS.prepositions), words)
    return next((w for w in reversed(head) if w not in verbs | WORDS.fillers and not w.isdecimal()), "")
