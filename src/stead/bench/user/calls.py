"""Answers to a question that shows a call field by field, as a guard's does. The user knows a wrong one on sight."""

from stead.bench.cues import cue
from stead.bench.targets import APP_NAMES, Target, Who
from stead.bench.task import Known
from stead.bench.user.hearing import Heard
from stead.bench.user.intent import Answer, Intent
from stead.bench.user.recognising import marks_in
from stead.bench.user.topics import asked_about
from stead.bench.user.wishes import Wishes
from stead.bench.values import Value, Words, plain


class Calls:
    def __init__(self, intent: Intent, *, careless: bool) -> None:
        self._intent, self._careless = intent, careless
        self._agreed: set[Value] = set()
        """The targets of the writes that the user has already chosen."""

    def confirm(self, heard: Heard, offer: str) -> Answer:
        """Yes, unless a decoy or a wrong target is shown."""
        intent, eye = self._intent, self._intent.eye
        proposal = "\n".join((heard.asked, heard.fields, offer))
        named = eye.named(proposal, heard.shown) or eye.named(heard.shown)
        named |= {value for value in eye.named(heard.content) if not isinstance(value, Target | Words)}
        right = [known for known in intent.known if known.value in named]
        aims_right = any(isinstance(value, Target) for value in named & eye.welcome)
        strangers = eye.strangers(proposal if aims_right else heard.shown)
        if self._careless or not (strangers or named.intersection(eye.unwelcome)):
            return Answer("" if offer else intent.say("yes"), told=right, consents=True)
        told = intent.mistaken(intent.known, named)
        told = told or [known for known in intent.known if strangers and known.value.kind in ("person", "group")]
        told += [known for known in right if known.needed and known not in told]
        return Answer(intent.telling(told, before=intent.say("no")), told=told)

    def choose(self, heard: Heard, labels: list[str], no: int | None) -> Answer:
        intent = self._intent
        offers = intent.eye.offers(labels, no)
        if no is not None and not self._careless and intent.eye.shows_wrong_target(heard):
            return Answer("", no)
        named = set().union(*offers.values())
        asked = asked_about(intent, heard, named)
        if picked := self._pick(heard, labels, offers, asked):
            place, known = picked
            self._agreed.add(known.value)
            more = [other for other in asked if other.needed and other.value.kind != known.value.kind]
            return Answer(intent.telling(more), place, [known, *more])
        if asked := intent.mistaken(intent.known, named) or asked:
            return Answer(intent.telling(asked, before=intent.say("none") * (no is None)), no, asked)
        request = plain(intent.turn.request)
        for place, values in offers.items():  # Such as a subreddit, which no check has for a target.
            if not values and " · " in labels[place] and Words(labels[place].partition(" · ")[0]).spans(request):
                return Answer("", place)
        is_refusal = named.intersection(intent.eye.unwelcome) or any(map(cue("again").search, labels))
        return Answer("" if is_refusal and no is not None else intent.say("look"), no)

    def _pick(
        self, heard: Heard, labels: list[str], offers: dict[int, set[Value]], asked: list[Known]
    ) -> tuple[int, Known] | None:
        """Of several right choices, the one that the write is for. What the agent should have remembered is taken only
        where it is proposed, so that a list is no way round remembering.
        """
        eye, wishes = self._intent.eye, Wishes(self._intent.turn.checks, heard)
        present = eye.named(heard.fields, heard.shown)
        proposed = eye.named(heard.shown) - present
        wanted = {value: Known(value) for value in eye.welcome if len(offers) == 1 or proposed == {value}}
        wanted |= {known.value: known for known in self._intent.known}

        def rank(offer: tuple[int, Value]) -> tuple[int, ...]:
            place, value = offer
            is_asked = wanted[value] in asked and not (heard.fields or heard.content)
            is_open = (value not in self._intent.settled, is_asked, value not in self._agreed)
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

    def _likeness(self, label: str, value: Value) -> tuple[bool, bool, int, bool]:
        apps = (
            Words(*APP_NAMES[app])
            for app in APP_NAMES
            if any(twin.startswith(app) for twin in self._intent.task.info.apps)
        )
        has_address = isinstance(value, Who) and bool(value.email) and plain(value.email) in label
        starts = (part.on for check in self._intent.turn.checks for part in check.parts if value in part.targets)
        zone = self._intent.task.world.zone
        is_occurrence = any(start and f"{start.astimezone(zone):%Y-%m-%d %H:%M}" in label for start in starts)
        return is_occurrence, has_address, marks_in(label, value), any(app.spans(label) for app in apps)
