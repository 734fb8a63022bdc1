"""The door itself: gather the facts, apply the rules, then send, ask or refuse, and record why."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import lru_cache
from uuid import uuid4

from stead.connectors import paths
from stead.connectors.connector import Connector, UnreachableError
from stead.connectors.entities import Entity
from stead.guard import audit, journal
from stead.guard.aims import Aim, Tracer
from stead.guard.asking import Asker
from stead.guard.bindings import Bindings
from stead.guard.calls import Call, Context, Outcome, RefusedError
from stead.guard.case import Case, Concern
from stead.guard.delivery import Delivered, Delivery
from stead.guard.directories import Directories
from stead.guard.evidence import Evidence
from stead.guard.labels import app_of, does, name_of
from stead.guard.questions import Leave, Questions
from stead.guard.rules import review
from stead.guard.rules.granted import granted
from stead.guard.validation import validate
from stead.guard.words.addressees import Addressee, Wording
from stead.store.database import Store

STALE_FOR_A_MISS_SECONDS = 5
ERRANDS_KEPT_IN_MEMORY = 64


class Guard:
    def __init__(
        self, store: Store, connectors: Mapping[str, Connector], zone: tzinfo, clock: Callable[[], datetime]
    ) -> None:
        self.connectors = connectors
        self.directories = Directories(connectors, zone)
        self.questions, self.journal = Questions(store), journal.Journal(store)
        self.evidence = lru_cache(ERRANDS_KEPT_IN_MEMORY)(lambda errand: Evidence(store, errand, connectors, zone))
        self._store, self._zone, self._clock = store, zone, clock
        self._writing = asyncio.Lock()

    def now(self) -> datetime:
        return self._clock().astimezone(self._zone)

    def bound(self, addressee: Addressee) -> Entity | None:
        """The entry that the user tied this phrase to, if the directories still have it."""
        binding = Bindings(self._store).all().get(" ".join(addressee.key))
        connector, _, id = binding.target.partition("/") if binding else ("", "", "")
        directory = self.directories.of.get(connector)
        return next(iter(directory.identified(id) if directory else self.directories.at_address(connector)), None)

    async def call(
        self, call: Call, context: Context, *, approve: bool = False, series: Sequence[Call] = ()
    ) -> Outcome:
        """`approve` asks for consent in any case. `series` are the calls that follow, which one question may cover."""
        try:
            connector = self._connector(call)
            granted(connector, call)
            validate(call, await connector.tools())
            if connector.profile.tool(call.tool).effect_of(call.arguments) == "read":
                return await self._read(await self._gather(call, context))
            async with self._writing:
                return await self._write(call, context, approve, series)
        except RefusedError as refusal:
            self._record(context, call, "refused", f"{refusal.rule}: {refusal}")
            return Outcome(status="refused", text=str(refusal))
        except UnreachableError as error:
            self._record(context, call, "failed", str(error))
            return Outcome(status="failed", text=str(error))

    async def _read(self, case: Case) -> Outcome:
        review(case)
        self._record(case.context, case.call, "allowed", "a granted read")
        result = await case.connector.read(case.call.tool, case.call.arguments)
        status = "done" if result.status(case.connector.profile) == "done" else "failed"
        return Outcome(status=status, text=result.text, handle=case.evidence.add(case.call, result))

    async def _write(self, call: Call, context: Context, approve: bool, series: Sequence[Call]) -> Outcome:
        if repeat := await self._earlier_outcome(call, context):
            return repeat
        case = await self._gather(call, context, approve)
        leave = self.questions.leave_for(context.errand, call)
        concerns = [concern for concern in review(case) if not (leave and concern.key in leave.cleared)]
        if concerns:
            return await self._ask(case, concerns, leave, series)
        await case.connector.wake()
        entry = self._enter(case, leave)
        outcome = self._settle(entry, await Delivery(case.connector, self.journal, entry, self._zone).send())
        if outcome.status != "unknown" or case.tool.idempotent:
            return outcome
        case = await self._gather(call, context, approve)
        doubts = [concern for concern in review(case) if concern.rule == "once"]
        return await self._ask(case, doubts, leave and Leave("", leave.cleared), ())

    async def _earlier_outcome(self, call: Call, context: Context) -> Outcome | None:
        """A write that this errand has made already is not made again. One that a crash cut short is looked into."""
        connector, entries = self.connectors[call.connector], self.journal.of(context.errand)
        same = [entry for entry in entries if entry.write.call == call and entry.status != "failed"]
        if not same or connector.profile.tool(call.tool).idempotent:
            return None
        entry = same[-1]
        seen = self.evidence(context.errand).sightings.get(entry.write.handle or 0)
        if entry.status == "done":
            self._record(context, call, "skipped", "once: this errand has made the same write")
            text = f"This is done already, and was not repeated. {seen.result.text if seen else ''}"
            return Outcome(status="done", text=text.strip(), handle=entry.write.handle)
        delivery = Delivery(connector, self.journal, entry, self._zone)
        found = await delivery.recover(Delivered("unknown", entry.write.note, seen.result if seen else None))
        return self._settle(entry, found) if found.status == "done" else None

    async def _ask(self, case: Case, concerns: list[Concern], leave: Leave | None, series: Sequence[Call]) -> Outcome:
        context = case.context
        for asked in self.questions.of(context.errand):
            if asked.question.call == case.call and asked.answer and asked.answer.declined:
                raise RefusedError(concerns[0].rule, "The user has said no to this.")
        cleared = leave.cleared if leave else frozenset()
        asker = Asker(case, cleared, lambda call: self._gather(call, context, case.approve), self.now())
        question = await asker.question(concerns, series)
        if len(question.choices) == 1:
            raise RefusedError("meant", "No target was given, and the directory has none to offer. Name one.")
        with self._store.database.transaction():
            if leave:
                self.questions.use(context.errand, case.call, leave)
            id = self.questions.ask(context.errand, question, self.now())
            reasons = "; ".join(dict.fromkeys(f"{concern.rule}: {concern.what}" for concern in concerns))
            self._record(context, case.call, "asked", f"{id}: {reasons}")
        return Outcome(status="asked", text=question.text, question=id)

    def _enter(self, case: Case, leave: Leave | None) -> journal.Entry:
        """Spend the answer, journal the write and record its reason: all of them, or none."""
        call, errand, tool = case.call, case.context.errand, case.tool
        key = tool.key and next((str(given) for _, given in paths.find(call.arguments, tool.key)), uuid4().hex)
        shown = case.with_role("audience") or case.with_role("thing")
        targets = tuple(journal.Reached(id=aim.entity.id, label=name_of(aim.entity)) for aim in shown)
        addressed = case.effect == "send" and bool(case.with_role("audience"))
        what = {"effect": case.effect, "does": does(case), "app": app_of(case.connector)}
        write = journal.Write(call=call, **what, targets=targets, addressed=addressed, key=key)
        with self._store.database.transaction():
            if leave and not self.questions.use(errand, call, leave):
                raise RefusedError("once", "The user's answer has been used already.")
            self._record(case.context, call, "allowed", f"by the answer to {leave.question}" if leave else _why(case))
            return self.journal.open(errand, write, self.now())

    def _settle(self, entry: journal.Entry, delivered: Delivered) -> Outcome:
        call = entry.write.call
        with self._store.database.transaction():
            handle = self.evidence(entry.errand).add(call, delivered.result) if delivered.result else None
            plain = delivered.status == "done" and not delivered.lost
            reason = "the app confirmed it" if plain else delivered.note[:300]
            self.journal.settle(entry, delivered.status, handle=handle, lost=delivered.lost, note=reason)
            self._record(Context(entry.errand, ()), call, delivered.status, reason)
        return Outcome(
            status=delivered.status, text=delivered.result.text if delivered.result else delivered.note, handle=handle
        )

    async def _gather(self, call: Call, context: Context, approve: bool = False) -> Case:
        connector, evidence = self._connector(call), self.evidence(context.errand)
        bare = Case(call, context, connector, (), Wording(), self.directories, evidence, {}, (), approve)
        if bare.effect == "read":
            return bare
        wording = await self.directories.read(context.words) if bare.tool.targets else Wording()
        elsewhere = [entry for entry in self.journal.same_as(call)[-1:] if entry.errand != context.errand]
        earlier = [*elsewhere, *self.journal.of(context.errand)]
        aims = await self._aims(bare)
        return replace(bare, aims=aims, wording=wording, bindings=Bindings(self._store).all(), earlier=earlier)

    async def _aims(self, case: Case) -> tuple[Aim, ...]:
        tracer = Tracer(case.context, self.directories, case.evidence)
        aims = list(tracer.aims(case.call, case.tool))
        unsure = [aim for aim in aims if aim.target.role == "audience" and aim.entity.id and not aim.entity.vouched]
        if unsure:
            await case.directory.refresh(older_than=STALE_FOR_A_MISS_SECONDS)
            await case.directory.search(aim.entity.id for aim in unsure)
            aims = list(tracer.aims(case.call, case.tool))
        return tuple([await self._sized(aim) for aim in aims])

    async def _sized(self, aim: Aim) -> Aim:
        is_unsized = aim.source == "app" and aim.entity.kind == "group" and aim.entity.readers is None
        return replace(aim, entity=await self.directories.describe(aim.entity)) if is_unsized else aim

    def _connector(self, call: Call) -> Connector:
        if call.connector not in self.connectors:
            raise RefusedError("granted", f"There is no connector {call.connector}.")
        return self.connectors[call.connector]

    def _record(self, context: Context, call: Call, decision: audit.Decision, reason: str) -> None:
        entry = audit.Entry(at=self.now(), errand=context.errand, decision=decision, reason=reason, call=call)
        audit.Audit(self._store).record(entry)


def _why(case: Case) -> str:
    if case.effect == "change":
        return "granted, known, and a reversible change that only the user sees"
    return "granted, known, named by the user's words or a binding, and for a small internal audience"
