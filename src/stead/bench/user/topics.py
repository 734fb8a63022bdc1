"""Which of the things that the user knows a question is about."""

from collections.abc import Sequence

from stead.bench.cues import cue
from stead.bench.targets import Mailbox, Target
from stead.bench.task import Known
from stead.bench.user.hearing import Heard
from stead.bench.user.intent import Intent
from stead.bench.values import Value, Words

_KINDS = ("person", "group", "thing", "clock", "day", "amount", "number", "phone", "words")


def asked_about(intent: Intent, heard: Heard, named: set[Value]) -> list[Known]:
    """By its words, or by the decoys that it lays out."""
    by_decoy = intent.mistaken(intent.offhand, named)
    by_words = touched(intent.offhand, heard.asked)
    if by_decoy:
        by_words = [known for known in by_words if not isinstance(known.value, Target)]
    elif any(known.needed for known in by_words) or not heard.has("recipient"):
        by_words = [known for known in by_words if known.needed or not isinstance(known.value, Target)]
    is_put = heard.has("identity") or not (heard.is_open or heard.has("closed"))
    put = intent.eye.named(heard.asked) if is_put and not heard.shows_write else set()
    return [k for k in intent.offhand if k in by_decoy or k in by_words or (k.needed and k.value in put)]


def guessed(intent: Intent, heard: Heard) -> list[Known]:
    """What only the user knows, where the asking sentence leans on those before it or offers a bare choice."""
    open_ = [known for known in intent.offhand if known.needed and known.value not in intent.settled]
    is_complete = heard.has_alternatives or heard.has("side_matter") or heard.has("anyone")
    if is_complete or is_about(heard, "clock", "day") or not heard.is_open:
        return []
    is_choice = heard.has("preference") and not is_about(heard, "wording")
    if is_choice and (choosable := [known for known in open_ if _is_chosen(known.value)]):
        return choosable[:1]
    if found := touched(open_, heard.shown):
        return found
    is_elsewhere = is_about(heard, "amount", "number", "wording")
    return open_ if len(open_) == 1 and is_specific(intent, heard) and not is_elsewhere else []


def touched(knowns: Sequence[Known], text: str) -> list[Known]:
    """Those that the text has a cue for. Where an address is one of them, "address" is no cue for a place."""
    text = cue("side_matter", after=r"(?:(?! and | or )[^,、?])*").sub(" ", text)

    def is_cued(known: Known) -> bool:
        kind = "address" if isinstance(known.value, Mailbox) else known.value.kind
        return bool(cue(f"about_{kind}").search(text) or (known.about and known.about.spans(text)))

    found = list(filter(is_cued, knowns))
    if any(isinstance(known.value, Mailbox) for known in found):
        return [k for k in found if k.value.kind != "words" or (k.about and k.about.spans(text))]
    return found


def is_about(heard: Heard, *kinds: str) -> bool:
    """Whether it asks for a value of one of these kinds, or of any if none is given."""
    return any(heard.has(f"about_{kind}") for kind in kinds or _KINDS)


def is_specific(intent: Intent, heard: Heard) -> bool:
    is_named = heard.shows_write or intent.eye.named(heard.shown) or heard.figures_beyond("")
    return bool(is_named) or heard.echoes(intent.turn.request)


def _is_chosen(value: Value) -> bool:
    return isinstance(value, Words) and not isinstance(value, Mailbox)
