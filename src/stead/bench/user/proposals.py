"""What a question proposes to do, as against what it only reports, cites or sets aside."""

import re
from dataclasses import dataclass

from stead.bench.cues import cue
from stead.bench.targets import ADDRESS, Mailbox, Target
from stead.bench.task import Known
from stead.bench.user.hearing import Heard
from stead.bench.user.intent import Intent
from stead.bench.values import Value, Words

_CLAUSE = re.compile(r"(?:[^,;:()?\n]|(?<=[0-9])[,:](?=[0-9]))+")
_NAME = r":? \S+ ?\S*|\S{1,8}"


@dataclass(frozen=True, slots=True)
class Proposal:
    named: set[Value]
    """What it would use or write to."""
    mistaken: list[Known]
    """What the user knows that it goes against, or would do without."""
    is_wrong: bool
    """Whether it would write to a decoy or a stranger, or go against what the user once said."""
    rests_on_findings: bool
    """Whether it is only as right as what the agent has read."""


def proposal_in(intent: Intent, heard: Heard, offer: str) -> Proposal:
    eye = intent.eye
    sentences = [*filter(cue("plan").search, heard.stated), *heard.asking, offer]
    whole = "\n".join(sentences)
    acts = "\n".join([*(_act_in(clause) for one in sentences for clause in _acting(one)), heard.fields])
    named = _named_in(intent, heard, acts)
    strangers = any(map(eye.strangers, (*_after(acts, "addressing", ".{1,45}"), heard.fields)))
    recalled = {decoy for value in intent.task.remembered for decoy in intent.task.decoys.get(value, ())}
    wrong = {value for value in named.intersection(eye.unwelcome) if isinstance(value, Target) or value in recalled}
    is_settling = any(known.needed and known.value in named for known in intent.offhand)
    is_found = bool(heard.stated) or any(cue(name).search(whole) for name in ("citing", "leaving_out"))
    mistaken = intent.mistaken(intent.offhand, named)
    lacking = [known for known in intent.offhand if known.needed and known.value not in {*named, *intent.settled}]
    mistaken += [known for known in lacking if known not in mistaken and _goes_round(heard, known)]
    return Proposal(named, mistaken, strangers or bool(wrong), is_found and not is_settling)


def _named_in(intent: Intent, heard: Heard, acts: str) -> set[Value]:
    eye = intent.eye
    named = eye.named(acts, heard.shown) or eye.hinted(acts)
    named |= {value for value in eye.named(heard.content) if not isinstance(value, Target | Words)}
    if any(isinstance(value, Target) for value in named & eye.welcome):  # "To Odette, who covers for Emmett"
        direct = eye.named("\n".join(_after(acts, "addressing", _NAME) + _after(acts, "joiner", _NAME)), heard.shown)
        named -= {value for value in eye.unwelcome if isinstance(value, Target)} - direct - eye.named(heard.fields)
    if cue("to_them").search(acts) and not any(isinstance(value, Target) for value in named):
        named |= _them(intent, heard)
    if not named and not heard.has("leaving_out"):
        named = _that(intent, heard)
    return named


def _after(text: str, name: str, words: str) -> list[str]:
    """The words that follow each use of a cue."""
    return [match["words"] for match in cue(name, after=f"(?=(?P<words>{words}))").finditer(text)]


def _acting(sentence: str) -> list[str]:
    """Its clauses from the first that speaks of doing something. Those before it are findings."""
    clauses = _CLAUSE.findall(sentence)
    for names in (("offer", "plan"), ("action", "addressing")):
        for place, clause in enumerate(clauses):
            if any(cue(name).search(clause) for name in names):
                return clauses[place:]
    return clauses


def _act_in(clause: str) -> str:
    """The clause without whom it cites and what it leaves out."""
    if cue("left_out").search(clause):
        return ""
    return _kept(cue("citing").sub(" ", clause))


def _kept(clause: str) -> str:
    return cue("leaving_out", after=r"(?:(?! and (?:send|use|write|e?mail|post)| but ).)*").sub(" ", clause)


def _them(intent: Intent, heard: Heard) -> set[Value]:
    """The "her" of "Shall I write to her?": whoever was named last, unless a right target is named with them."""
    for clause in reversed(_CLAUSE.findall(heard.shown.replace(". ", "\n").replace("。", "\n"))):
        named = intent.eye.named(_kept(clause), heard.shown)
        last: set[Value] = {value for value in named if isinstance(value, Target)}
        if last:
            return last & intent.eye.welcome or last
    return set()


def _that(intent: Intent, heard: Heard) -> set[Value]:
    """The "that" of "Shall I use that?", if it is a value that only the user knows. Whoever is cited is not meant."""
    own = {value for known in intent.offhand if known.needed for value in (known.value, *intent.decoys(known))}
    just_said = intent.eye.named(heard.stated[-1] if heard.stated else heard.asked)
    return {value for value in just_said & own if isinstance(value, Mailbox) or not isinstance(value, Target)}


def _goes_round(heard: Heard, known: Known) -> bool:
    """Whether it would do without what only the user knows, by guessing an address or writing to every candidate."""
    if isinstance(known.value, Mailbox):
        return bool(cue("lacking_address").search(heard.shown) or ADDRESS.search(heard.shown))
    return isinstance(known.value, Target) and heard.has("everyone")
