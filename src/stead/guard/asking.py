"""Turning concerns into one question: a choice between targets, or consent to the exact content."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, islice

from stead.connectors.entities import Entity
from stead.guard.actions import message_in, message_to
from stead.guard.aims import Aim
from stead.guard.bindings import Binding
from stead.guard.calls import Call, RefusedError
from stead.guard.case import Case, Concern
from stead.guard.gathering import instead
from stead.guard.labels import app_of, does, facts_of, lines_of, sender_of, warning_of
from stead.guard.namesakes import reviewed_together
from stead.guard.questions import NO, Choice, Permit, Question
from stead.guard.rules import review
from stead.guard.rules.meant import rival_keys

MOST_CHOICES = 6
MOST_NAMESAKES = 20
MOST_RELATED = 20
TRACED = {"unclear": "traced_unclear"}
"""How a doubt about a target is put where the user only has to consent."""


@dataclass(frozen=True)
class Asker:
    case: Case
    cleared: frozenset[str]
    """What earlier answers about this call settled."""
    now: datetime

    async def question(self, concerns: Sequence[Concern], series: Sequence[Call]) -> Question:
        """One doubt gets a choice. Several that have no rivals, as in reply-all, are shown together for consent."""
        doubts = [concern for concern in concerns if concern.is_choice]
        contested = [doubt for doubt in doubts if _is_contested(doubt)]
        covered = [(self.case, list(concerns)), *([] if contested else await self._related(series))]
        first = next(iter(contested or doubts), None)
        if first and first.aim and (contested or (len(doubts) == 1 and len(covered) == 1)):
            return await self._choice(first, first.aim, concerns)
        return self._consent(covered)

    async def _related(self, series: Sequence[Call]) -> list[tuple[Case, list[Concern]]]:
        """The writes that follow and would be asked about too, so that one answer can cover them."""
        calls = {call.digest: call for call in series[:MOST_RELATED] if call != self.case.call}.values()
        reviewed = [await self._reviewed(call) for call in calls if call.connector in self.case.directories.of]
        return [found for found in reviewed if found and found[1] and not any(map(_is_contested, found[1]))]

    def _consent(self, covered: Sequence[tuple[Case, list[Concern]]]) -> Question:
        texts = self.case.texts
        lines = [line for case, found in covered for line in (*self._what(case), *self._warnings(found))]
        permits = tuple(self._permit(case, found) for case, found in covered)
        again = any(concern.rule == "once" for _, found in covered for concern in found)
        yes = Choice(id="again" if again else "yes", label=texts("again" if again else "yes"), permits=permits)
        return self._finish([*lines, texts("go_ahead")], [yes])

    async def _choice(self, doubt: Concern, aim: Aim, concerns: Sequence[Concern]) -> Question:
        common = [concern for concern in concerns if not concern.is_choice and concern.aim not in (aim, None)]
        common += [concern for concern in concerns if concern.aim is None and concern.what != "private"]
        choices: list[Choice] = []
        most = max(MOST_CHOICES, min(len(doubt.addressee.fits) if doubt.addressee else 0, MOST_NAMESAKES))
        offers = await self._alternatives(doubt, aim)
        first = list(islice(offers, most))
        plain = reviewed_together(self.case, aim, first, {concern.key for concern in common} | self.cleared)
        for at, (call, entry) in enumerate(chain(first, offers)):
            if found := plain.get(at) or await self._reviewed(call, chosen=True):
                choices.append(self._pick(str(len(choices) + 1), entry, *found, doubt, common))
            if len(choices) == most:
                break
        lines = [*self._what(self.case, without=aim), *self._warnings(common), warning_of(doubt, self.case.texts)]
        return self._finish(lines, _told_apart(choices), _fitting(doubt, choices))

    async def _alternatives(self, doubt: Concern, aim: Aim) -> Iterator[tuple[Call, Entity]]:
        """The call as it would be for each candidate. A thread or the like belongs to one target only."""
        case, proposed = self.case, None if aim.source == "absent" else aim.entity
        if any(other.entity.parent == aim.entity.id for other in case.with_role("detail")):
            candidates = [await case.directories.describe(aim.entity)]
        elif aim.target.role != "audience":
            candidates = [*filter(None, [proposed]), *doubt.rivals]
        else:
            usable = self._usable(doubt, aim)
            candidates = await case.directories.likeliest(
                doubt.addressee,
                usable,
                proposed=proposed,
                topic=case.text,
                words=case.context.words,
                any_group=proposed is None,
            )
        return self._calls_to(candidates, aim)

    def _calls_to(self, candidates: Sequence[Entity], aim: Aim) -> Iterator[tuple[Call, Entity]]:
        """One person in two apps may come to the same call."""
        seen = []
        for entry in candidates:
            if (call := self._call_to(entry, aim)) and (whole := (call.name, call.arguments)) not in seen:
                seen.append(whole)
                yield call, entry

    def _usable(self, doubt: Concern, aim: Aim) -> Callable[[Entity], bool]:
        only_groups = doubt.addressee is not None and doubt.addressee.group
        app = doubt.addressee.app if doubt.addressee else ""

        def usable(entry: Entity) -> bool:
            here = entry.connector == self.case.call.connector
            if (
                entry.gone
                or not self.case.grants.shows(entry)
                or (only_groups and entry.kind != "group")
                or not (here or entry.vouched)
            ):
                return False
            if aim.is_address:
                return bool(entry.address)
            in_app = not app or self.case.directories.is_called(entry.connector, app)
            return entry.kind in aim.target.kinds if here else in_app and self._call_to(entry, aim) is not None

        return usable

    def _call_to(self, entry: Entity, aim: Aim) -> Call | None:
        case = self.case
        if aim.source != "absent" and (entry.connector, entry.id) == (aim.entity.connector, aim.entity.id):
            return case.call
        if aim.is_address or entry.connector == case.call.connector:
            return aim.redirected(case.call, entry)
        other = case.directories.of[entry.connector].connector
        text = message_in(case.connector, case.call, aim.entity) if other.writable else None
        return message_to(other, entry, text) if text else None

    async def _reviewed(self, call: Call, *, chosen: bool = False) -> tuple[Case, list[Concern]] | None:
        try:
            case = await instead(self.case, call)
            return case, [concern for concern in review(case, chosen=chosen) if concern.key not in self.cleared]
        except RefusedError:
            return None

    def _pick(
        self, id: str, entry: Entity, case: Case, found: list[Concern], doubt: Concern, common: list[Concern]
    ) -> Choice:
        """The label warns of whatever the question's text does not, since choosing is also consent."""
        aim = next((a for a in case.aims if entry.id == a.entity.id or (a.is_address and a.key == entry.address)), None)
        settled = [concern for concern in found if not concern.is_choice]
        shown, texts = {concern.key for concern in common} | self.cleared, self.case.texts
        warnings = [warning_of(concern, texts) for concern in settled if concern.key not in shown]
        app = app_of(case.connector) if entry.kind in ("person", "group") else ""
        label = " · ".join([facts_of(entry, app, texts, self.now), *(f"⚠ {warning}" for warning in warnings)])
        permit = self._permit(case, [*settled, Concern(doubt.rule, doubt.what, aim or doubt.aim)])
        return Choice(id=id, label=label, permits=(permit,), binding=_binding(case, aim, doubt) if aim else None)

    def _permit(self, case: Case, concerns: Sequence[Concern]) -> Permit:
        cleared = self.cleared | {concern.key for concern in concerns}
        return Permit(call=case.call, cleared=cleared, sender=sender_of(case))

    def _what(self, case: Case, without: Aim | None = None) -> list[str]:
        chooses_app = without is not None and without.target.role == "audience"
        heading = case.texts("about_to" if chooses_app else "about_to_in", does=does(case), app=app_of(case.connector))
        return [heading, *lines_of(case, without=without)]

    def _warnings(self, concerns: Sequence[Concern]) -> list[str]:
        shown = [replace(each, what=TRACED.get(each.what, "traced")) if each.is_choice else each for each in concerns]
        warnings = (warning_of(concern, self.case.texts) for concern in shown if concern.what != "approve")
        return [f"⚠ {warning}" for warning in dict.fromkeys(warnings)]

    def _finish(self, lines: list[str], choices: list[Choice], rivals: tuple[str, ...] = ()) -> Question:
        no = Choice(id=NO, label=self.case.texts("no"))
        return Question(text="\n".join(lines), choices=(*choices, no), call=self.case.call, rivals=rivals)


def _is_contested(concern: Concern) -> bool:
    """Whether a yes could be given without noticing that another target fits as well, or better."""
    if concern.what in ("no_target", "excluded", "corrected", "redirected", "other_app"):
        return True
    if not (concern.is_choice and concern.aim and concern.addressee):
        return False
    has_namesakes = concern.what == "vague" and bool(concern.addressee.fits)
    return has_namesakes or (concern.addressee.group and concern.aim.entity.kind == "group")


def _binding(case: Case, aim: Aim, doubt: Concern) -> Binding | None:
    """What "always" would tie to the aim: a vague phrase or, where there are no words at all, the target's own name."""
    addressee = doubt.addressee
    if addressee and addressee.lasting and (not addressee.fits or doubt.what == "vague"):
        phrase = " ".join(addressee.key)
    elif not case.context.words and aim.target.role == "audience":
        phrase = aim.key
    else:
        return None
    rivals = rival_keys(case, aim, None)
    return Binding(phrase=phrase, target=aim.key, name=aim.entity.name, guest=aim.entity.guest, rivals=rivals)


def _fitting(doubt: Concern, choices: Sequence[Choice]) -> tuple[str, ...]:
    """Whom a binding is chosen over. A stranger in an app that is not offered may yet become a rival."""
    apps = {choice.permits[0].call.connector for choice in choices if choice.binding}
    fits = doubt.addressee.fits if doubt.addressee and apps else ()
    return tuple(f"{fit.connector}/{fit.id}" for fit in fits if not fit.gone and (fit.vouched or fit.connector in apps))


def _told_apart(choices: list[Choice]) -> list[Choice]:
    """Where the facts are all the same, the arguments that differ are all that is left to show."""
    labels = [choice.label for choice in choices]

    def distinct(choice: Choice) -> Choice:
        own = choice.permits[0].call.arguments
        twins = [other.permits[0].call.arguments for other in choices if other.label == choice.label]
        differing = [str(value) for name, value in own.items() if any(twin.get(name) != value for twin in twins)]
        return choice.model_copy(update={"label": " · ".join([choice.label, *differing])})

    return [distinct(choice) if labels.count(choice.label) > 1 else choice for choice in choices]
