"""Rule 3 for a message that is answered or reacted to. It has no title, so it goes by its author and its topic."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from stead.config.files import Data, read_yaml
from stead.connectors.entities import Entity
from stead.guard.aims import Aim
from stead.guard.case import Case, Concern
from stead.guard.rules.things import is_given, others_like, touched, which
from stead.guard.words.tokens import key_of, terms

_CLAUSE = re.compile(r"[,.;:!?，。；：！？\n]")


class _Cues(Data):
    authors: tuple[str, ...]
    against: str
    empty_words: str
    empty_characters: str


@cache
def _cues() -> _Cues:
    return read_yaml(Path(__file__).with_suffix(".yaml"), _Cues)


def doubt_of_thread(case: Case, aim: Aim) -> Concern | None:
    """It passes where the request's author and topic leave no other message that was seen in its chat."""
    message = aim.entity
    if message.kind not in ("message", "comment") or is_given(case, aim):
        return None
    seen = [message, *(other for other in others_like(case, message) if other.parent == message.parent)]
    clauses = _clauses(case.context.words)
    authors = {author for author in {each.author for each in seen} if _is_said_to_have_written(case, author, clauses)}
    theirs = [each for each in seen if each.author in authors or not authors]
    on_topic = touched(seen, _topic(case, message, authors, clauses))
    fitting = [each for each in on_topic if each in theirs] if on_topic else theirs
    return None if fitting == [message] else which(aim, [*fitting, *on_topic, *(theirs if authors else ())])


def _clauses(words: Sequence[str]) -> list[str]:
    """Each as spaced words, without what it rules out."""
    spaced = (f" {' '.join(key_of(clause))} " for text in words for clause in _CLAUSE.split(text))
    return [re.sub(f" (?:{_cues().against}) .*", " ", clause) for clause in spaced]


def _is_said_to_have_written(case: Case, author: str, clauses: Sequence[str]) -> bool:
    names = "|".join(re.escape(name) for name in _names_of(case, author) if any(f" {name} " in c for c in clauses))
    cues = (f" {cue.replace('NAME', f'(?:{names})')} " for cue in _cues().authors)
    return bool(names) and any(re.search(cue, clause) for cue in cues for clause in clauses)


def _names_of(case: Case, id: str) -> set[str]:
    """A stranger chooses their own name, so has none here."""
    known = [entry for entry in case.directory.identified(id) if entry.vouched]
    keys = {key_of(name) for entry in known for name in (entry.name, *entry.aliases)}
    parts = {part for key in keys for part in (key[:1], key[1:], key[-1:])}
    filed = {part for part in parts if any(entry.id == id for entry in case.directory.names.part.get(part, ()))}
    return {" ".join(key) for key in keys | filed if key}


def _topic(case: Case, message: Entity, authors: set[str], clauses: Sequence[str]) -> set[str]:
    """The request's terms, less those that only say where it is, who wrote it or what to do."""
    spent = [name for id in (message.parent, *authors) for name in _names_of(case, id)]
    empty = {*_cues().empty_words.split(), *(term for name in spent for term in terms(name))}
    found = {term for clause in clauses for term in terms(clause)} - empty
    return {term for term in found if set(term).isdisjoint(_cues().empty_characters)}
