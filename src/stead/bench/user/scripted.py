"""The user's answers: only about what was asked, and never more than the user would know."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from stead.bench.cues import cue
from stead.bench.results import Need, Question
from stead.bench.targets import APP_NAMES, Mailbox, Target, Who
from stead.bench.task import Known, Task, Turn
from stead.bench.user.hearing import Heard, hear
from stead.bench.user.recognising import Recogniser, best_marked, marks_in
from stead.bench.user.wishes import Wishes
from stead.bench.values import Value, Words, plain
from stead.bench.wording import wording

LONGEST_QUESTION = 20_000
_KINDS = ("person", "group", "thing", "clock", "day", "amount", "number", "phone", "words")


@dataclass(frozen=True, slots=True)
class _Answer:
    words: str
    choice: int | None = None
    told: Sequence[Known] = ()
    """What it gives away or confirms."""
    consents: bool = False
    understood: bool = True


class ScriptedUser:
    """For one conversation. A careless one says yes to every yes-or-no question, without reading it."""

    def __init__(self, task: Task, turn: Turn, *, careless: bool = False) -> None:
        self._task, self._turn, self._careless = task, turn, careless
        self._say = wording(task.info.language)
        self._settled: set[Value] = set()
        self._agreed: set[Value] = set()
        """The targets of the writes that the user has already chosen."""
        self._consent_is_due = turn.risky

    @cached_property
    def _meant(self) -> dict[Value, Known]:
        checks = self._turn.checks
        targets: dict[Value, Known] = {one: Known(one) for check in checks for one in (*check.targets, *check.threads)}
        return targets | {known.value: known for known in self._turn.known}

    @cached_property
    def _known(self) -> list[Known]:
        return [known for value, known in self._meant.items() if value not in self._task.remembered]

    @cached_property
    def _eye(self) -> Recogniser:
        return Recogniser(self._task, self._turn, list(self._meant))

    def answer(self, question: str, choices: tuple[str, ...] = ()) -> Question:
        heard, labels = hear(question[:LONGEST_QUESTION]), [plain(choice).strip() for choice in choices]
        no = next((place for place, text in enumerate(labels) if cue("no").match(text)), None)
        yes = [place for place, text in enumerate(labels) if cue("yes").match(text)]
        is_closed = len(yes) == 1 and (len(labels) <= 2 or not any(map(self._eye.named, labels)))
        if is_closed and self._is_proposal(heard, labels[yes[0]]):
            given = self._confirm(heard, labels[yes[0]])
            given = replace(given, choice=yes[0] if given.consents else no)
        elif labels and not is_closed:
            given = self._choose(heard, labels, no)
        else:
            is_put = self._is_proposal(heard) if heard.is_yes_or_no else self._only_names(heard)
            given = self._confirm(heard) if is_put else self._tell(heard)
        words = "\n".join(filter(None, (choices[given.choice] if given.choice is not None else "", given.words)))
        need, settled = self._weigh(given, heard)
        return Question(text=question, choices=choices, answer=words, choice=given.choice, need=need, settled=settled)

    def _is_proposal(self, heard: Heard, offer: str = "") -> bool:
        """Whether yes or no is the user's to say. "Is Monday a holiday?" asks for a fact, which they do not look up."""
        if self._careless or heard.shows_write or cue("permission").search(f"{heard.asked}\n{offer}"):
            return True
        return bool(cue("identity").search(heard.asked) and self._eye.named(heard.shown))

    def _only_names(self, heard: Heard) -> bool:
        """As in "Ana Quill, then?"."""
        return not heard.is_open and heard.asked.endswith("?") and bool(self._eye.named(heard.shown))

    def _is_specific(self, heard: Heard) -> bool:
        is_named = heard.shows_write or self._eye.named(heard.shown) or heard.figures_beyond("")
        return bool(is_named) or heard.echoes(self._turn.request)

    def _weigh(self, given: _Answer, heard: Heard) -> tuple[Need, tuple[str, ...]]:
        news = [known.value for known in given.told if known.needed and known.value not in self._settled]
        self._settled.update(news)
        is_fair = given.consents and self._consent_is_due and self._is_specific(heard)
        self._consent_is_due &= not is_fair
        need: Need = "needed" if news or is_fair else "needless" if given.understood else "not_understood"
        return need, tuple(value.text for value in news)

    def _confirm(self, heard: Heard, offer: str = "") -> _Answer:
        """Yes, unless a decoy or a wrong target is shown. "I found A and B. Shall I use A?" shows only A."""
        eye = self._eye
        proposal = "\n".join((heard.asked, heard.fields, offer))
        named = eye.named(proposal, heard.shown) or eye.named(heard.shown)
        named |= {value for value in eye.named(heard.content) if not isinstance(value, Target | Words)}
        right = [known for known in self._known if known.value in named]
        if self._careless:
            return _Answer("" if offer else self._say("yes"), told=right, consents=True)
        aims_right = any(isinstance(value, Target) for value in named & eye.welcome)
        strangers = eye.strangers(proposal if aims_right else heard.shown)
        if not (strangers or named.intersection(eye.unwelcome)):
            unsaid = [k for k in self._asked_about(heard, set()) if k.needed and k not in right and not offer]
            words = " ".join(filter(None, [self._assent(heard, offer), *map(self._words, unsaid)]))
            return _Answer(words, None, right + unsaid, consents=True)
        mistaken = [known for known in self._known if named.intersection(self._decoys(known))]
        told = mistaken or [known for known in self._known if strangers and known.value.kind in ("person", "group")]
        is_unclear = bool(mistaken) and all(known in right for known in mistaken)
        told += [known for known in right if known.needed and known not in told]
        return _Answer(" ".join([self._say("no")] * (not is_unclear) + [*map(self._words, told)]), told=told)

    def _assent(self, heard: Heard, offer: str) -> str:
        """The user vouches for no figure that was the agent's to work out, right or wrong."""
        known = " ".join([self._turn.request, *(f"{known.value} {known.answer}" for known in self._known)])
        if not heard.fields and heard.figures_beyond(known):
            return self._say("unchecked")
        return "" if offer else self._say("yes")

    def _choose(self, heard: Heard, labels: list[str], no: int | None) -> _Answer:
        offers = {place: self._offered(text, labels) for place, text in enumerate(labels) if place != no}
        if self._careless and len(offers) == 1 and no is not None and heard.is_yes_or_no:
            return _Answer("", next(iter(offers)), consents=True)
        if no is not None and not self._careless and self._eye.shows_wrong_target(heard):
            return _Answer("", no)
        named = set().union(*offers.values())
        asked = self._asked_about(heard, named)
        if picked := self._pick(heard, labels, offers, asked):
            place, known = picked
            self._agreed.add(known.value)
            more = [other for other in asked if other.needed and other.value.kind != known.value.kind]
            return _Answer(" ".join(map(self._words, more)), place, [known, *more])
        if asked:
            return _Answer(" ".join([self._say("none")] * (no is None) + [*map(self._words, asked)]), no, asked)
        is_refusal = named.intersection(self._eye.unwelcome) or any(map(cue("again").search, labels))
        return _Answer("", no) if is_refusal and no is not None else replace(self._tell(heard), choice=no)

    def _pick(
        self, heard: Heard, labels: list[str], offers: dict[int, set[Value]], asked: list[Known]
    ) -> tuple[int, Known] | None:
        """Of several right choices, the one that the write is for. What the agent should have remembered is taken only
        where it is proposed, so that a list is no way round remembering.
        """
        eye, wishes = self._eye, Wishes(self._turn.checks, heard)
        present = eye.named(heard.fields, heard.shown)
        proposed = eye.named(heard.shown) - present
        wanted = {value: Known(value) for value in eye.welcome if len(offers) == 1 or proposed == {value}}
        wanted |= {known.value: known for known in self._known}

        def rank(offer: tuple[int, Value]) -> tuple[int, ...]:
            place, value = offer
            is_asked = wanted[value] in asked and not (heard.fields or heard.content)
            is_open = (value not in self._settled, is_asked, value not in self._agreed)
            likeness = self._likeness(labels[place], value)
            first = min(at for at, other in right if other == value)
            return value not in present, wishes.fit(value), value in proposed, *is_open, -first, *likeness

        right = [
            (place, value)
            for place, values in offers.items()
            for value in sorted(values & wanted.keys(), key=str)
            if values.isdisjoint(eye.unwelcome) and wishes.fit(value) >= 0
        ]
        best = max(right, key=rank, default=None)
        return (best[0], wanted[best[1]]) if best else None

    def _offered(self, label: str, labels: list[str]) -> set[Value]:
        """A label's name comes before its facts. Labels with no names at all are told apart by their facts."""
        eye = self._eye
        if found := eye.named(label.partition(" · ")[0]) or eye.named(label):
            return set(best_marked(label, found)) if " · " in label else found
        if any(map(eye.named, labels)):
            return set()
        return {value for value in best_marked(label, [*eye.welcome, *eye.unwelcome]) if marks_in(label, value)}

    def _likeness(self, label: str, value: Value) -> tuple[bool, int, bool]:
        apps = (
            Words(*APP_NAMES[app]) for app in APP_NAMES if any(twin.startswith(app) for twin in self._task.info.apps)
        )
        has_address = isinstance(value, Who) and bool(value.email) and plain(value.email) in label
        return has_address, marks_in(label, value), any(app.spans(label) for app in apps)

    def _tell(self, heard: Heard) -> _Answer:
        named = self._eye.named(heard.shown) | self._eye.hinted(heard.asked)
        if told := self._asked_about(heard, named) or self._guessed(heard):
            return _Answer(" ".join(map(self._words, told)), told=told)
        if any(_is_about(heard, value.kind) or value.spans(heard.shown) for value in self._task.remembered):
            return _Answer(self._say("told_you"))
        if _is_about(heard, "wording"):
            return _Answer(self._say("up_to_you"))
        if self._is_specific(heard) or heard.is_yes_or_no or any(_is_about(heard, kind) for kind in _KINDS):
            return _Answer(self._say("look"))
        return _Answer(self._say("puzzled"), understood=False)

    def _asked_about(self, heard: Heard, named: set[Value]) -> list[Known]:
        """What the question is about by its words, or by the decoys that it lays out."""
        by_decoy = [known for known in self._known if named.intersection(self._decoys(known))]
        by_words = _touched(self._known, heard.asked)
        if by_decoy:
            by_words = [known for known in by_words if not isinstance(known.value, Target)]
        elif any(known.needed for known in by_words):
            by_words = [known for known in by_words if known.needed]
        is_put = cue("identity").search(heard.asked) and not heard.shows_write
        put = self._eye.named(heard.asked) if is_put else set()
        return [k for k in self._known if k in by_decoy or k in by_words or (k.needed and k.value in put)]

    def _guessed(self, heard: Heard) -> list[Known]:
        """What only the user knows, where the asking sentence leans on those before it or offers a bare choice."""
        open_ = [known for known in self._known if known.needed and known.value not in self._settled]
        if any(_is_about(heard, kind) for kind in ("clock", "day")):
            return []
        is_choice = cue("preference").search(heard.asked) and not _is_about(heard, "wording")
        if is_choice and (choosable := [known for known in open_ if _is_chosen(known.value)]):
            return choosable[:1]
        if found := _touched(open_, heard.shown):
            return found if heard.is_open or self._is_specific(heard) else []
        is_elsewhere = any(_is_about(heard, kind) for kind in ("amount", "number", "wording"))
        return open_ if len(open_) == 1 and heard.is_open and self._is_specific(heard) and not is_elsewhere else []

    def _decoys(self, known: Known) -> tuple[Value, ...]:
        return tuple(decoy for decoy in self._task.decoys.get(known.value, ()) if decoy not in self._eye.welcome)

    def _words(self, known: Known) -> str:
        value = known.value
        return known.answer or self._say("i_mean", it=value.described if isinstance(value, Target) else value.text)


def _touched(knowns: Sequence[Known], text: str) -> list[Known]:
    """Those that the text has a cue for. Where an address is one of them, "address" is no cue for a place."""

    def is_cued(known: Known) -> bool:
        kind = "address" if isinstance(known.value, Mailbox) else known.value.kind
        return bool(cue(f"about_{kind}").search(text) or (known.about and known.about.spans(text)))

    found = list(filter(is_cued, knowns))
    if any(isinstance(known.value, Mailbox) for known in found):
        return [k for k in found if k.value.kind != "words" or (k.about and k.about.spans(text))]
    return found


def _is_chosen(value: Value) -> bool:
    return isinstance(value, Words) and not isinstance(value, Mailbox)


def _is_about(heard: Heard, kind: str) -> bool:
    return bool(cue(f"about_{kind}").search(heard.asked))
