"""The patterns of both languages, compiled. Each shape matches in either, since people mix them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from stead.config.files import Data, read_yaml
from stead.guard.words.tokens import Key, key_of

Pattern = re.Pattern[str]


class Cue(Data):
    """Words after which an addressee stands."""

    pattern: str
    message: bool = False
    """What follows the addressee is the message, so cues in it do not count."""
    groups: bool = False
    """Only a group can stand here."""
    replies: bool = False
    """"Ann's mail" stands for Ann here."""
    meets: bool = False
    """"The meeting with Ann" is built with a possessive here, as Chinese does."""
    weak: bool = False
    """Other things stand here too, so only a name from the directory counts."""
    implied: bool = False
    """Nobody stands here: "Ann wrote. Reply that …" goes to the one person who was named before."""
    anywhere: bool = False
    """It counts after a message has begun too."""
    joins: bool = False
    """"Add Ann to the group" names both for that, and neither for a message."""


class _Language(Data):
    parts: dict[str, str]
    cues: tuple[Cue, ...]
    shapes: dict[str, str]
    signs: dict[str, str]
    group_nouns: tuple[str, ...]
    other_apps: tuple[str, ...]


@dataclass(frozen=True)
class Shapes:
    quoted: Pattern
    reported: Pattern
    """After this come somebody else's words."""
    message_starts: Pattern
    message_runs_on: Pattern
    """Matched from the addressee on: the message takes up the rest of the request."""
    resumes: Pattern
    """What must lead a cue for it to count after a message has begun."""
    excluded: Pattern
    """After this stands someone who must not get it."""
    withheld: Pattern
    """The user wants a draft, or has taken the request back."""
    corrected: Pattern
    """The user changes their mind on the way, and no pattern can say which part stands."""
    redirects: Pattern
    """Messages for someone are to go another way."""
    no_name: Pattern
    """What follows a cue and is plainly not an addressee."""
    determiner: Pattern
    opening: Pattern
    """What may stand between a cue and a name."""
    role: Pattern
    after_role: Pattern
    """What must follow in "tell my manager Ann …" for Ann to be the manager, and not the news."""
    group_noun: Pattern
    ends: Pattern
    """What may follow a name that could be the start of a longer one."""
    belongs: Pattern
    """After a name, this makes it part of something else: "Ann's manager"."""
    their_message: Pattern
    their_meeting: Pattern
    qualifier: Pattern
    """"Ann from sales"."""
    qualifier_first: Pattern
    joiner: Pattern
    goes_on: Pattern
    """After a joined name, this shows that it began the message: "tell Ann, Bo and Cy are away"."""
    phrase_ends: Pattern
    pronoun: Pattern
    someone_else: Pattern
    """With this before it, a pronoun may stand for someone who is not named."""
    no_party: Pattern
    """A phrase that stands for nobody in particular, and so is neither quoted back nor bound."""
    myself: Pattern
    app_named: Pattern
    app_before: Pattern
    trailer: Pattern
    """What may follow an addressee and still say how to reach them."""
    account_named: Pattern
    dictated: Pattern
    """What stands right before a message that is given word for word."""
    not_a_message: Pattern
    courtesy: Pattern


@dataclass(frozen=True)
class Signs:
    """What `framing` tells one kind of clause from another by."""

    clause_ends: Pattern
    courtesy: Pattern
    preface: Pattern
    """What may stand before a colon without making the rest a quotation."""
    order: Pattern
    statement: Pattern
    remark: Pattern
    """A statement that starts so may be about the request itself."""
    source: Pattern
    """A statement with this in it says where the facts are, or gives one."""
    style: Pattern
    """How the message should sound."""
    request: Pattern
    """It is the agent that is asked to act."""
    joined: Pattern
    """An instruction that shares its subject with the clause before."""
    question: Pattern
    asks: Pattern
    """The message is itself a question, so "if" and a question mark are its own."""
    hedge: Pattern
    """Before an instruction, this makes it conditional, tentative or someone else's."""
    condition: Pattern
    terms: Pattern
    """A condition that no message's question could account for."""
    message_marked: Pattern
    quotes: Pattern
    """The request is about some words, and does not mean them."""
    not_an_order: Pattern
    """Right after a name: "the mail Bob sent", "Bob, the plumber,"."""
    not_to_them: Pattern
    """Up to a name: "send nothing to Bob", "forward the mail that I wrote to Bob"."""
    turn: Pattern
    """A clause that starts so sets itself against what came before."""
    takes_back: Pattern
    negation: Pattern
    sends: Pattern
    sends_again: Pattern
    """An order to send that has no addressee, and so changes the one before: "Send it on Monday"."""
    points: Pattern
    """It may refer to the instruction."""
    swap_before: Pattern
    swap_after: Pattern
    filler: Pattern


@dataclass(frozen=True)
class Patterns:
    cues: tuple[tuple[Cue, Pattern], ...]
    shapes: Shapes
    signs: Signs


@cache
def _languages() -> list[_Language]:
    return [read_yaml(Path(__file__).with_name(f"{name}.yaml"), _Language) for name in ("en", "zh")]


@cache
def group_nouns() -> tuple[Key, ...]:
    return tuple(key_of(noun) for language in _languages() for noun in language.group_nouns)


@lru_cache(maxsize=16)
def patterns_for(apps: frozenset[str]) -> Patterns:
    """`apps` holds what the connected apps are called."""
    languages = _languages()
    called = {*apps, *(app for language in languages for app in language.other_apps)}
    app = "|".join(map(re.escape, sorted(called, key=lambda name: (-len(name), name))))
    cues = [(cue, _compile([_expand(cue.pattern, each, app)])) for each in languages for cue in each.cues]

    def compiled(section: str) -> dict[str, Pattern]:
        names = getattr(languages[0], section)
        return {
            name: _compile(_expand(getattr(each, section)[name], each, app) for each in languages) for name in names
        }

    return Patterns(tuple(cues), Shapes(**compiled("shapes")), Signs(**compiled("signs")))


def _expand(pattern: str, language: _Language, app: str) -> str:
    pattern = pattern.replace("\n", "").replace(" ", r"\s+")

    def part(name: re.Match[str]) -> str:
        return f"(?:{app if name[1] == 'app' else _expand(language.parts[name[1]], language, app)})"

    return re.sub(r"(?<!\?P)<(\w+)>", part, pattern)


def _compile(alternatives: Iterable[str]) -> Pattern:
    return re.compile("|".join(f"(?:{each})" for each in alternatives), re.IGNORECASE | re.DOTALL)
