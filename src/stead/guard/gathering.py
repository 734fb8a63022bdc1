"""Collecting a call's `Case`: its targets, the directories, the user's words and what went before."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from stead.guard.aims import Aim, Tracer
from stead.guard.bindings import Bindings
from stead.guard.calls import Call, Context
from stead.guard.case import Case
from stead.guard.evidence import Evidence
from stead.guard.grants import Grants
from stead.guard.journal import Journal
from stead.guard.words.addressees import Wording
from stead.store.database import Store

STALE_FOR_A_MISS_SECONDS = 5


@dataclass(frozen=True)
class Gatherer:
    store: Store
    grants: Grants
    evidence: Callable[[str], Evidence]

    async def case(self, call: Call, context: Context, approve: bool = False) -> Case:
        with self.store.database.reading():
            case = Case(call, context, self.grants, self.evidence(context.errand), approve=approve)
            case = case if case.effect == "read" else self._with_records(case)
        if self.grants.policy.grant(call.connector).resources:
            await case.directory.refresh()
        if case.effect == "read":
            return case
        wording = await case.directories.read(context.words) if case.tool.targets else Wording()
        return replace(case, aims=await _aims(case), wording=wording)

    def _with_records(self, case: Case) -> Case:
        journal, errand = Journal(self.store), case.context.errand
        elsewhere = [entry for entry in journal.same_as(case.call)[-1:] if entry.errand != errand]
        return replace(case, bindings=Bindings(self.store).all(), earlier=[*elsewhere, *journal.of(errand)])


async def instead(case: Case, call: Call) -> Case:
    """The case of another call that a question could offer. If it is chosen, it is gathered afresh."""
    other = replace(case, call=call)
    if other.effect == "read":
        return replace(other, aims=())
    if not case.tool.targets:
        other = replace(other, wording=await case.directories.read(case.context.words))
    return replace(other, aims=await _aims(other))


def tracer_of(case: Case) -> Tracer:
    return Tracer(case.context, case.directories, case.evidence, case.grants.shows)


async def _aims(case: Case) -> tuple[Aim, ...]:
    """A target that the directory lacks may be new, or lie beyond what is listed, so it is looked for."""
    tracer = tracer_of(case)
    aims = list(tracer.aims(case.call, case.tool))
    if unsure := [aim.entity.id for aim in aims if aim.target.role == "audience" and not aim.entity.vouched]:
        await case.directory.refresh(older_than=STALE_FOR_A_MISS_SECONDS)
        await case.directory.search(unsure)
        aims = list(tracer.aims(case.call, case.tool))
    return tuple([await _sized(aim, case) for aim in aims])


async def _sized(aim: Aim, case: Case) -> Aim:
    is_unsized = aim.source == "app" and aim.entity.kind == "group" and aim.entity.readers is None
    return replace(aim, entity=await case.directories.describe(aim.entity)) if is_unsized else aim
