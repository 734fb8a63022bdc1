"""What each key of a language's files is for."""

import re
from collections.abc import Callable

from stead.config.files import Data

Pattern = re.Pattern[str]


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
    plural: Pattern
    same_place: Pattern
    """"There": the one group that was named before."""
    title: Pattern
    """After a full name, it is part of how the person is called."""
    introduces: Pattern
    """Before a name, this says who they are, and they may be another than the directory's: "my daughter Ann"."""
    someone_else: Pattern
    """With this before it, a pronoun may stand for someone who is not named."""
    before_subject: Pattern
    """Before a name, this makes it the subject of its clause."""
    spoken_of: Pattern
    """Before a name, this makes it someone whom another person speaks of or deals with."""
    no_party: Pattern
    """A phrase that stands for nobody in particular, and so is neither quoted back nor bound."""
    myself: Pattern
    on_calendar: Pattern
    """With this in the request, to invite someone is to put them on an event, and not to write to them."""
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
    imperative: Pattern
    """An order with any verb. After an instruction that would not do, since "nix it" is one."""
    chore: Pattern
    """An order to look something up or work it out."""
    statement: Pattern
    adverbial: Pattern
    """It says when or on what terms, and so is no statement."""
    remark: Pattern
    """A statement that starts so may be about the request itself."""
    source: Pattern
    """It says where the facts are."""
    edit: Pattern
    """It says what to put into the message or leave out of it."""
    about_request: Pattern
    """It speaks of the request or the message as a whole, and so is no such edit: "ignore the above"."""
    defers: Pattern
    """The message is to wait."""
    medium: Pattern
    """A way of reaching someone."""
    books: Pattern
    """After an invitation, it only says to make the event."""
    by_medium: Pattern
    """It is to go that way, even if the clause also reads as saying where the facts are."""
    in_the_know: Pattern
    """Said of someone else, it explains why they are not addressed."""
    identifies: Pattern
    """It says who the addressee is, who may then be another than the directory's."""
    other_errand: Pattern
    """The user wants something for themselves, so what came before may have been only its background."""
    frames: Pattern
    """Before an instruction, it says when or where that is to be carried out."""
    trails_off: Pattern
    """The request was cut short."""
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
    forbids: Pattern
    """The negation is an order, and no report of what someone does not know."""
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
