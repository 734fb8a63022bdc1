"""The door itself: gather the facts, apply the rules, then send, ask or refuse, and record why."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import lru_cache

from stead.config.secrets import Secrets
from stead.connectors.connector import Connector, Tool, UnreachableError
from stead.connectors.entities import Entity, read_entities
from stead.connectors.pins import Pins
from stead.connectors.policy import Boundary, Policy
from stead.connectors.results import Result
from stead.guard.asking import Asker
from stead.guard.bindings import Bindings
from stead.guard.calls import Call, Context, Outcome, RefusedError
from stead.guard.case import Case, Concern
from stead.guard.cutting import cut
from stead.guard.delivery import Delivered, Delivery
from stead.guard.directories import Directories
from stead.guard.evidence import Evidence
from stead.guard.gathering import Gatherer
from stead.guard.grants import Grants
from stead.guard.journal import Entry, Journal
from stead.guard.labels import warning_of
from stead.guard.ledger import Ledger, write_of
from stead.guard.questions import Leave, Questions
from stead.guard.rules import review
from stead.guard.standing import is_covered
from stead.guard.undoing import reversal
from stead.guard.validation import validate
from stead.guard.words.phrases import Addressee
from stead.store.database import Store

ERRANDS_KEPT_IN_MEMORY = 64


class Guard:
    def __init__(
        self,
        store: Store,
        connectors: Mapping[str, Connector],
        zone: tzinfo,
        clock: Callable[[], datetime],
        *,
        policy: Policy | None = None,
        secrets: Secrets | None = None,
        pinned: bool = False,
    ) -> None:
        self.connectors, self.secrets = connectors, secrets or Secrets()
        self.directories = Directories(connectors, zone)
        self.grants = Grants(policy or Policy(), self.directories, Pins(store) if pinned else None)
        self.questions, self.journal, self.bindings = Questions(store), Journal(store), Bindings(store)
        self.evidence = lru_cache(ERRANDS_KEPT_IN_MEMORY)(lambda errand: Evidence(store, errand, connectors, zone))
        self._zone, self._clock = zone, clock
        self._gather = Gatherer(store, self.grants, self.evidence).case
        self._ledger = Ledger(store, self.now, self.evidence, self.secrets)
        self._writing = asyncio.Lock()
        self.on_call: Callable[[Call, Context], None] = lambda call, context: None
        """Told of each call as it comes in, and not of the reads that the guard makes for itself."""

    def now(self) -> datetime:
        return self._clock().astimezone(self._zone)

    def boundary(self, connector: str) -> Boundary:
        """The strictest mark on a connector or on any resource of it."""
        return self.grants.policy.grant(connector).strictest_boundary

    def bound(self, addressee: Addressee) -> Entity | None:
        """The entry that the user tied this phrase to, if the directories still have it and it is granted."""
        binding = self.bindings.all().get(" ".join(addressee.key))
        connector, _, id = binding.target.partition("/") if binding else ("", "", "")
        directory = self.directories.of.get(connector)
        found = directory.identified(id) if directory else self.directories.at_address(connector)
        return next(filter(self.grants.shows, found), None)

    async def call(
        self, call: Call, context: Context, *, approve: bool = False, series: Sequence[Call] = ()
    ) -> Outcome:
        """`approve` asks for consent in any case. `series` are the calls that follow, which one question may cover."""
        self.on_call(call, context)
        try:
            tool = await self._admit(call)
            if self.connectors[call.connector].profile.tool(call.tool).effect_of(call.arguments) == "read":
                return await self._read(await self._gather(call, context))
            async with self._writing:
                return await self._write(call, tool, context, approve, series)
        except (RefusedError, UnreachableError) as error:
            return self._turned_away(call, context, error)

    async def undo(self, entry: Entry, context: Context) -> Outcome | None:
        """Take a write back, on the user's own command. None if the app offers no way."""
        outcome = None
        for call in self._left_to_undo(entry) or ():
            if (outcome := await self._take_back(entry, call, context)).status != "done":
                break
        return outcome

    def is_undone(self, entry: Entry) -> bool:
        return self._left_to_undo(entry) == []

    def _left_to_undo(self, entry: Entry) -> list[Call] | None:
        connector = self.connectors.get(entry.write.call.connector)
        calls = reversal(entry.write, connector, self.evidence(entry.errand)) if connector else []
        done = [each.write for each in self.journal.of(entry.errand) if each.status == "done"]
        made = [write.call for write in done if write.undoes == entry.number]
        return [call for call in calls if call not in made] if calls or made else None

    async def _take_back(self, entry: Entry, call: Call, context: Context) -> Outcome:
        try:
            await self._admit(call)
            case = Case(call, context, self.grants, self.evidence(entry.errand))
            write = write_of(case).model_copy(update={"undoes": entry.number, "targets": entry.write.targets})
            return await self._send(
                case, self._ledger.enter(case, write, None, f"the user undoes write {entry.number}")
            )
        except (RefusedError, UnreachableError) as error:
            return self._turned_away(call, context, error)

    async def _admit(self, call: Call, fitted: Tool | None = None) -> Tool:
        """What can be refused by the call alone is, before anything is read for it. It is known to fit `fitted`."""
        connector = self.connectors.get(call.connector)
        if connector is None:
            raise RefusedError("granted", f"There is no connector {call.connector}.")
        if why := self.grants.why_not(connector, call.tool, "read"):
            raise RefusedError("granted", why)
        tools = await connector.tools()
        if call.tool in self.grants.unreviewed(connector, tools):
            raise RefusedError(
                "granted",
                f"{call.tool} is new or has changed. The user must review it: stead connect review {connector.name}",
            )
        if fitted is None or tools.get(call.tool) != fitted:
            validate(call, tools)
        if why := self.grants.why_not(
            connector, call.tool, connector.profile.tool(call.tool).effect_of(call.arguments)
        ):
            raise RefusedError("granted", why)
        return tools[call.tool]

    def _turned_away(self, call: Call, context: Context, error: RefusedError | UnreachableError) -> Outcome:
        if isinstance(error, RefusedError):
            self._ledger.record(context, call, "refused", f"{error.rule}: {error}")
            return Outcome(status="refused", text=str(error))
        self._ledger.record(context, call, "failed", str(error))
        return Outcome(status="failed", text=str(error))

    async def _read(self, case: Case) -> Outcome:
        errand, concerns = case.context.errand, review(case)
        leave = self.questions.leave_for(errand, case.call) if concerns else None
        if concerns and not (leave and self.questions.use(errand, case.call, leave)):
            return await self._ask(case, concerns, None, ())
        self._ledger.record(case.context, case.call, "allowed", _why(case, leave, ()) if leave else "a granted read")
        result = self._granted_part(case, await case.connector.read(case.call.tool, case.call.arguments))
        status = "done" if result.status(case.connector.profile) == "done" else "failed"
        return Outcome(status=status, text=result.text, handle=self._ledger.keep(case, result))

    def _granted_part(self, case: Case, result: Result) -> Result:
        def hidden_in(result: Result) -> list[Entity]:
            entities = read_entities(case.call.connector, case.tool.names, result.scope, self._zone)
            return [entity for entity in entities if not self.grants.shows(entity)]

        if not self.grants.policy.grant(case.call.connector).resources:
            return result
        return cut(result, self.grants.hidden(case.call.connector), hidden_in)

    async def _write(self, call: Call, tool: Tool, context: Context, approve: bool, series: Sequence[Call]) -> Outcome:
        case = await self._gather(call, context, approve)
        if repeat := await self._earlier_outcome(case):
            return repeat
        leave = self.questions.leave_for(context.errand, call)
        raised = [concern for concern in review(case) if not (leave and concern.key in leave.cleared)]
        concerns = [concern for concern in raised if not is_covered(concern, case, self.now().date())]
        if context.dry_run:
            return self._ledger.plan(case, " ".join(warning_of(concern, case.texts) for concern in concerns))
        if concerns:
            return await self._ask(case, concerns, leave, series)
        await case.connector.wake()
        await self._admit(call, tool)
        outcome = await self._send(case, self._ledger.enter(case, write_of(case), leave, _why(case, leave, raised)))
        if outcome.status != "unknown" or case.tool.idempotent:
            return outcome
        case = await self._gather(call, context, approve)
        doubts = [concern for concern in review(case) if concern.rule == "once"]
        return await self._ask(case, doubts, leave and Leave("", leave.cleared), ())

    async def _send(self, case: Case, entry: Entry) -> Outcome:
        delivered = await Delivery(case.connector, self.journal, entry, self._zone).send()
        if delivered.result:
            delivered = replace(delivered, result=self._granted_part(case, delivered.result))
        return self._ledger.settle(case.context, entry, delivered)

    async def _earlier_outcome(self, case: Case) -> Outcome | None:
        """A write that this errand has made already is not made again. One that a crash cut short is looked into."""
        own = [entry for entry in case.earlier if entry.errand == case.context.errand]
        undone = {entry.write.undoes for entry in own}
        same = [
            e for e in own if e.write.call == case.call and e.status in ("done", "unknown") and e.number not in undone
        ]
        if not same or case.tool.idempotent:
            return None
        entry = same[-1]
        seen = case.evidence.sightings.get(entry.write.handle or 0)
        if entry.status == "done":
            self._ledger.record(case.context, case.call, "skipped", "once: this errand has made the same write")
            text = f"This is done already, and was not repeated. {seen.result.text if seen else ''}"
            return Outcome(status="done", text=text.strip(), handle=entry.write.handle)
        delivery = Delivery(case.connector, self.journal, entry, self._zone)
        found = await delivery.recover(Delivered("unknown", entry.write.note, seen.result if seen else None))
        return self._ledger.settle(case.context, entry, found) if found.status == "done" else None

    async def _ask(self, case: Case, concerns: list[Concern], leave: Leave | None, series: Sequence[Call]) -> Outcome:
        for asked in self.questions.of(case.context.errand):
            if asked.question.call == case.call and asked.answer and asked.answer.declined:
                raise RefusedError(concerns[0].rule, "The user has said no to this.")
        cleared = leave.cleared if leave else frozenset()
        asker = Asker(case, cleared, self.now())
        question = await asker.question(concerns, series)
        if len(question.choices) == 1:
            raise RefusedError("meant", "No target was given, and the directory has none to offer. Name one.")
        reasons = "; ".join(dict.fromkeys(f"{concern.rule}: {concern.what}" for concern in concerns))
        return self._ledger.ask(case, question, leave, reasons)


def _why(case: Case, leave: Leave | None, covered: Sequence[Concern]) -> str:
    if leave:
        return f"by the answer to {leave.question}"
    if covered:
        return "by a standing permission"
    if case.effect == "change":
        return "granted, known, and a reversible change that only the user sees"
    return "granted, known, named by the user's words or a binding, and for a small internal audience"
