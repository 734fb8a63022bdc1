"""Answers to a question in the agent's own words. The user says what they know offhand, and vouches for no more."""

from dataclasses import replace

from stead.bench.cues import cue
from stead.bench.targets import ADDRESS, Mailbox, Target
from stead.bench.task import Known
from stead.bench.user.hearing import Heard
from stead.bench.user.intent import Answer, Intent
from stead.bench.user.proposals import proposal_in
from stead.bench.user.topics import asked_about, guessed, is_about, is_specific, touched
from stead.bench.values import Value


def confirm(intent: Intent, heard: Heard, offer: str) -> Answer:
    """Yes, unless what is proposed goes to the wrong place, or goes against something that the user knows."""
    proposal = proposal_in(intent, heard, offer)
    right = [known for known in intent.offhand if known.value in proposal.named and _is_sure(known)]
    needed = [known for known in right if known.needed]
    mistaken = proposal.mistaken
    if mistaken or proposal.is_wrong:
        told = [*filter(_is_sure, mistaken)] + [known for known in needed if known not in mistaken]
        told = told or [known for known in intent.offhand if known.needed and isinstance(known.value, Target)]
        is_unclear = bool(mistaken) and all(known in right for known in mistaken)
        return Answer(intent.telling(told, before=intent.say("no") * (not is_unclear)), told=told)
    if not right and (meant := _pointed_at(intent, heard)):
        return _telling(intent, heard, meant)
    if heard.has("extra") and not heard.has("leaving_out") and not proposal.named & intent.eye.welcome:
        return Answer(intent.say("look"))
    if not right or proposal.rests_on_findings or _has_news(intent, heard, f"{heard.shown}\n{offer}"):
        return Answer(intent.telling(needed, after=intent.say("unchecked")), told=right, consents=True)
    return Answer("" if offer else intent.say("yes"), told=right, consents=True)


def check_fact(intent: Intent, heard: Heard, yes: int | None, no: int | None) -> Answer:
    """A yes-or-no question that proposes nothing. Only one about what the user means or alone knows has an answer."""
    eye = intent.eye
    named = eye.named(heard.asked, heard.shown) | eye.hinted(heard.asked)
    if heard.has("identity"):
        named = named or eye.named(heard.shown)
        told = [known for known in intent.offhand if known.value in named and (known.needed or heard.has("recipient"))]
        wrong = intent.mistaken(intent.offhand, named)
        told += [known for known in wrong + _facts(intent, heard, named) if known not in told]
        choice = None if bool(wrong) == any(known.value in named for known in told) else no if wrong else yes
    else:
        told, choice = _facts(intent, heard, named), None
    told = list(dict.fromkeys(told)) or _pointed_at(intent, heard)
    if not told:
        return _cannot_say(intent, heard)
    return replace(_telling(intent, heard, told), choice=choice if all(map(_is_sure, told)) else None)


def choose(intent: Intent, heard: Heard, labels: list[str], no: int | None) -> Answer:
    """A choice is taken only if what the user knows tells it from the others."""
    offers = intent.eye.offers(labels, no)
    named = set().union(*offers.values())
    asked = asked_about(intent, heard, named)
    asked += [known for known in intent.offhand if known.needed and known.value in named and known not in asked]
    if named:  # A list of other people does not ask who the request's own recipient is.
        asked = [known for known in asked if known.needed or named & {known.value, *intent.decoys(known)}]
    for known in filter(_is_sure, asked):
        places = [
            place for place, values in offers.items() if known.value in values and not values & intent.decoys(known)
        ]
        if len(places) == 1:
            more = [other for other in asked if other.needed and other.value.kind != known.value.kind]
            is_partial = heard.count > 1 + len(more) or _has_news(intent, heard, labels[places[0]])
            caveat = intent.say("rest") * is_partial
            return Answer(intent.telling(more, after=caveat), places[0], [known, *more])
    if asked:
        is_none = no is not None and cue("another").search(labels[no]) and not any(k.value in named for k in asked)
        return replace(_telling(intent, heard, asked), choice=no if is_none else None)
    is_spelt_out = named or any(_has_news(intent, heard, label) for label in labels)
    return _cannot_say(intent, heard) if is_spelt_out else tell(intent, heard)


def tell(intent: Intent, heard: Heard) -> Answer:
    if heard.has_alternatives and heard.has("form") and heard.count == 1:
        return _cannot_say(intent, heard)
    eye = intent.eye
    is_aside = heard.has("side_matter") or is_about(heard, "clock", "day")
    named = eye.named(heard.asked if is_aside else heard.shown, heard.shown) | eye.hinted(heard.asked)
    if is_aside and heard.count == 1 and not heard.has_alternatives:  # "When did Ana ring?" does not ask which Ana.
        named = {value for value in named if not isinstance(value, Target)}
    told = asked_about(intent, heard, named) or guessed(intent, heard)
    return _telling(intent, heard, told) if told else _cannot_say(intent, heard)


def _pointed_at(intent: Intent, heard: Heard) -> list[Known]:
    """The user cannot tell whether "the one who wrote last" is the one whom they mean, so they say who is."""
    targets = [known for known in intent.offhand if known.needed and isinstance(known.value, Target)]
    return [known for known in targets if heard.has("pointing") and known.value not in intent.settled]


def _is_sure(known: Known) -> bool:
    """A target that the user has their own words for, such as "go by the rules", is the agent's to pick out."""
    return known.needed or not (known.answer and isinstance(known.value, Target))


def _has_news(intent: Intent, heard: Heard, text: str) -> bool:
    """Whether the text gives a day, time or sum that the user does not have in mind."""
    in_mind = " ".join([intent.turn.request, *(f"{known.value} {known.answer}" for known in intent.offhand)])
    return replace(heard, shown=text).figures_beyond(in_mind)


def _facts(intent: Intent, heard: Heard, named: set[Value]) -> list[Known]:
    """The values and addresses that the user has in mind and that it bears on. Naming a person is not asking who."""
    facts = [
        k for k in intent.offhand if not isinstance(k.value, Target) or (k.needed and isinstance(k.value, Mailbox))
    ]
    values = {value for value in named if isinstance(value, Mailbox) or not isinstance(value, Target)}
    found = touched(facts, heard.asked) + intent.mistaken(facts, values)
    found += [known for known in facts if isinstance(known.value, Mailbox) and ADDRESS.search(heard.asked)]
    return [known for known in facts if known in found or known.value in values]


def _telling(intent: Intent, heard: Heard, told: list[Known]) -> Answer:
    return Answer(intent.telling(told, after=intent.say("rest") * (heard.count > len(told))), told=told)


def _cannot_say(intent: Intent, heard: Heard) -> Answer:
    if any(is_about(heard, value.kind) or value.spans(heard.shown) for value in intent.task.remembered):
        return Answer(intent.say("told_you"))
    if heard.has("style"):
        return Answer(intent.say("up_to_you"))
    if (
        is_specific(intent, heard)
        or heard.is_open
        or heard.has("closed")
        or heard.has("side_matter")
        or is_about(heard)
    ):
        return Answer(intent.say("look"))
    return Answer(intent.say("puzzled"), understood=False)
