"""The patterns of both languages, compiled. Each shape matches in either, since people mix them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from stead.config.files import Data, read_yaml
from stead.guard.words.tokens import HAN, Key, key_of

Pattern = re.Pattern[str]
_CHINESE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")


class Cue(Data):
    """Words after which an addressee stands."""

    pattern: str
    then: str = ""
    """What has to follow the addressees."""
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
    """It counts in the middle of a clause, and after a message has begun too."""
    direct: bool = False
    """What follows is the message in the words that they are to read."""
    invites: bool = False
    """A time or place that follows is the event's, and says nothing of when or how to send."""
    includes: bool = False
    """"Book a call with Ann" and "give Ann access" name her for that, and not for a message."""
    joins: bool = False
    """"Add Ann to the group" names both for that, and neither for a message."""


class _Language(Data):
    parts: dict[str, str]
    cues: tuple[Cue, ...]
    shapes: dict[str, str]
    signs: dict[str, str]
    group_nouns: tuple[str, ...]
    other_apps: tuple[str, ...]
    kinds_of_app: dict[str, tuple[str, ...]]


class _Table:
    """Compiling takes most of a second for all of them, so each pattern waits until it is used."""

    def __init__(self, compile_named: Callable[[str], Pattern]) -> None:
        self._compile_named = compile_named

    def __getattr__(self, name: str) -> Pattern:
        if name not in type(self).__annotations__:
            raise AttributeError(name)
        setattr(self, name, pattern := self._compile_named(name))
        return pattern


class Shapes(_Table):
    """What finds the addressees."""

    starts: Pattern
    """A clause may start after this."""
    lead: Pattern
    """One of the little words that may stand before an instruction."""
    quoted: Pattern
    reported: Pattern
    """After this come somebody else's words."""
    message_starts: Pattern
    message_runs_on: Pattern
    """Matched from the addressee on: the message takes up the rest of the request."""
    next_item: Pattern
    """It ends even such a message."""
    delegates: Pattern
    """Matched from the addressee on: they are told to do something, so that the next order may be theirs too."""
    resumes: Pattern
    """What must lead a cue for it to count after a message has begun."""
    resumes_firmly: Pattern
    """The same, after a message that delegates."""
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
    given_name: Pattern
    """With no spaces to go by, this may be more of a name."""
    everyday: Pattern
    """A name that is here an ordinary word."""
    subject: Pattern
    """After a first word in lower case, this shows that it may be a name."""
    belongs: Pattern
    """After a name, this makes it part of something else: "Ann's manager"."""
    their_message: Pattern
    their_meeting: Pattern
    qualifier: Pattern
    """"Ann from sales"."""
    qualifier_first: Pattern
    joiner: Pattern
    """Its group `comma` may also start the message, and `loose` joins only where a verb is still to come."""
    list_ends: Pattern
    """After names with only commas between them, this shows that all are addressees."""
    goes_on: Pattern
    """After a joined name, this shows that it began the message: "tell Ann, Bo and Cy are away"."""
    phrase_ends: Pattern
    pronoun: Pattern
    someone_else: Pattern
    """With this before it, a pronoun may stand for someone who is not named."""
    spoken_of: Pattern
    """Before a name, this makes it someone whom another person speaks of or deals with."""
    no_party: Pattern
    """A phrase that stands for nobody in particular, and so is neither quoted back nor bound."""
    myself: Pattern
    app_named: Pattern
    app_after: Pattern
    app_came_by: Pattern
    """How the message came that is to be answered."""
    app_apart: Pattern
    """A clause that only says which app to use."""
    trailer: Pattern
    """What may follow an addressee and still say how to reach them."""
    account_named: Pattern
    dictated: Pattern
    """What stands right before a message that is given word for word."""
    not_a_message: Pattern
    courtesy: Pattern


class Signs(_Table):
    """What `framing` tells one kind of clause from another by."""

    clause_ends: Pattern
    courtesy: Pattern
    preface: Pattern
    """What may stand before a colon without making the rest a quotation."""
    order: Pattern
    statement: Pattern
    adverbial: Pattern
    """It says when or on what terms, and so is no statement."""
    remark: Pattern
    """A statement that starts so may be about the request itself."""
    source: Pattern
    """A statement with this in it says where the facts are, or gives one."""
    style: Pattern
    """How the message should sound."""
    follow_up: Pattern
    """What is to happen if they do, or do not, answer."""
    request: Pattern
    """It is the agent that is asked to act."""
    joined: Pattern
    """An instruction that shares its subject with the clause before."""
    question: Pattern
    interrogative: Pattern
    """A question with no question mark."""
    enquiry: Pattern
    """A question word anywhere, which after "ask Bob," shows that the clause is what to ask."""
    continues: Pattern
    """More for the same addressee: "and ask her …"."""
    closing: Pattern
    """Harmless as the last words, though before a name it would be a correction."""
    advice: Pattern
    """The user wants an opinion or some words, and nothing sent."""
    asks: Pattern
    """The message is itself a question, so "if" and a question mark are its own."""
    unfinished: Pattern
    """With no punctuation after it, this makes the instruction a part of its own sentence: "he will"."""
    hedge: Pattern
    """Before an instruction, this makes it conditional, tentative or someone else's."""
    condition: Pattern
    terms: Pattern
    """A condition that no message's question could account for."""
    message_marked: Pattern
    commands: Pattern
    """Only a command has this. Without it, a Chinese verb may start the subject of a sentence."""
    gerund: Pattern
    verdict: Pattern
    """What such a sentence goes on to say: 找她要权限太麻烦了."""
    question_marked: Pattern
    """Where the question starts that they are to be asked."""
    quotes: Pattern
    """The request is about some words, and does not mean them."""
    not_an_order: Pattern
    """Right after a name: "the mail Bob sent", "Bob, the plumber,"."""
    adjunct: Pattern
    """Right after a name and its trailer: "by fax", "on Friday"."""
    last_adjunct: Pattern
    onward: Pattern
    """Before a second name: "forward Bob mail to Ann"."""
    replaces: Pattern
    """After a later addressee, this puts them in the place of an earlier one."""
    means: Pattern
    """A whole clause that says when or how, and is not known to mean here and now."""
    not_to_them: Pattern
    """Up to a name: "send nothing to Bob", "forward the mail that I wrote to Bob"."""
    turn: Pattern
    """A clause that starts so sets itself against what came before."""
    contrast: Pattern
    mere_contrast: Pattern
    second_thought: Pattern
    takes_back: Pattern
    """The same, in words that the start of a message could hold too."""
    stands_in: Pattern
    """Said of someone else, this suggests that they should get it, or have seen to it."""
    negation: Pattern
    sends: Pattern
    sends_again: Pattern
    """An order to send that has no addressee, and so changes the one before: "Send it on Monday"."""
    times_it: Pattern
    """It speaks of when the sending is to be."""
    points: Pattern
    """It may refer to the instruction."""
    swap_before: Pattern
    swap_after: Pattern
    filler: Pattern


@dataclass(frozen=True)
class Form:
    """A cue, compiled."""

    cue: Cue
    pattern: Pattern
    then: Pattern | None = None


class Patterns:
    def __init__(self, apps: frozenset[str], languages: Sequence[_Language]) -> None:
        self._apps, self._languages = apps, languages
        called = {*apps, *(app for language in _languages() for app in language.other_apps)}
        self._app = "|".join(map(re.escape, sorted(called, key=lambda name: (-len(name), name))))
        self.shapes = Shapes(lambda name: self._compile((each, each.shapes[name]) for each in languages))
        self.signs = Signs(lambda name: self._compile((each, each.signs[name]) for each in languages))
        kinds = {kind: names for each in languages for kind, names in each.kinds_of_app.items()}
        self.app_for = {kind: name for kind, names in kinds.items() for name in reversed(names) if name in apps}
        """The connected app that a word such as "text" stands for."""

    def needed_for(self, text: str) -> "Patterns":
        """A text with no Chinese in it is read by the English patterns alone."""
        return self if _CHINESE.search(text) else self._english

    @cached_property
    def forms(self) -> list[Form]:
        return [
            Form(cue, *(self._compile([(language, source)]) for source in (cue.pattern, cue.then) if source))
            for language in self._languages
            for cue in language.cues
        ]

    @cached_property
    def _english(self) -> "Patterns":
        return Patterns(self._apps, self._languages[:1])

    def _compile(self, sources: Iterable[tuple[_Language, str]]) -> Pattern:
        alternatives = (f"(?:{_expand(source, language, self._app)})" for language, source in sources)
        return re.compile("|".join(alternatives), re.IGNORECASE | re.DOTALL)


@cache
def _languages() -> list[_Language]:
    return [read_yaml(Path(__file__).with_name(f"{name}.yaml"), _Language) for name in ("en", "zh")]


@cache
def group_nouns() -> tuple[Key, ...]:
    return tuple(key_of(noun) for language in _languages() for noun in language.group_nouns)


@lru_cache(maxsize=16)
def patterns_for(apps: frozenset[str]) -> Patterns:
    """`apps` holds what the connected apps are called."""
    return Patterns(apps, _languages())


def _expand(pattern: str, language: _Language, app: str) -> str:
    pattern = pattern.replace("\n", "").replace(" ", r"\s+")

    def part(name: re.Match[str]) -> str:
        return f"(?:{app if name[1] == 'app' else _expand(language.parts[name[1]], language, app)})"

    return re.sub(r"(?<!\?P)<(\w+)>", part, pattern)
