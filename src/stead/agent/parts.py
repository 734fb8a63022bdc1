"""`delegate`: an errand's parts, each an errand with a context and tools of its own, run side by side.

To the guard they are all one errand. So they share its evidence, journal and questions: a value keeps its source from
one to another, and the same write goes once.
"""

import asyncio
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from stead.agent.accounts import account_of, writes_of
from stead.agent.control import Control
from stead.agent.errands import Delayed, Errand, Event, Held, Part, Resumed, Returned
from stead.agent.own_tools import SHOWN_CHARS, fault_in
from stead.agent.prompts import prompts
from stead.agent.transcript import Transcript
from stead.config.errors import BadInputError
from stead.config.texts import Texts
from stead.guard.calls import Call, Outcome
from stead.guard.questions import Asked
from stead.models.budgets.standing import OverLimitError
from stead.models.chat import ToolOffer
from stead.store.database import id_for

if TYPE_CHECKING:
    from stead.agent.loop import Loop

MOST_PARTS = 40
"""In all of an errand's calls."""
LONG_PLAN = 3
POLL_SECONDS = 0.2


class Delegate:
    name = "delegate"

    def offered(self, transcript: Transcript) -> list[ToolOffer]:
        """Where the request or the model's plan has several pieces of work."""
        words = prompts().parts
        made = (call for call, outcome in transcript.made if outcome.status == "done" and call.name == "plan")
        plans = (call.arguments["parts"] for call in made if isinstance(call.arguments, dict))
        is_long = any(isinstance(plan, list) and len(plan) >= LONG_PLAN for plan in plans)
        is_likely = is_long or re.search(words.likely, transcript.errand.request, re.IGNORECASE)
        return [ToolOffer(self.name, words.tool.description, words.tool.parameters)] if is_likely else []

    async def use(self, arguments: dict[str, Any], transcript: Transcript, asked: Asked | None, loop: "Loop") -> Event:
        if fault := fault_in(self.name, arguments, prompts().parts.tool):
            return Returned(outcome=fault)
        await loop.toolbox.load()
        key = f"{transcript.errand.id} {len(transcript.made)}"
        crew = _Crew(loop, transcript, [id_for("e", f"{key} {index}") for index in range(len(arguments["parts"]))])
        try:
            crew.gather(arguments["parts"])
        except BadInputError as error:
            return Returned(outcome=Outcome(status="failed", text=str(error)))
        await crew.run()
        return crew.result()


@dataclass(frozen=True)
class _Crew:
    """The parts of one call."""

    loop: "Loop"
    parent: Transcript
    ids: list[str]

    def gather(self, briefs: list[dict[str, Any]]) -> None:
        """Make all of them or none. After a crash or a stop they are there already."""
        errands = self.loop.errands
        with self.loop.store.database.transaction():
            if errands.get(self.ids[0]) is None:
                self._make(briefs)
            for part in self._parts():
                if part.status == "cancelled":
                    errands.append(part.id, Resumed())
                    errands.mark(part.id, "running")
                if self.parent.late and part.status not in ("done", "failed"):
                    errands.append(part.id, Delayed())

    async def run(self) -> None:
        """Until each has ended, waits or is at a limit. One whose question is answered meanwhile goes on at once."""
        control, tasks = Control(self.loop.store), dict[str, asyncio.Task[Errand]]()
        at_once, at_limit = self.loop.budget.errand_limits.at_once or MOST_PARTS, dict[str, OverLimitError]()
        try:
            while True:
                control.wake_parts(self.parent.errand)
                due = [part.id for part in self._parts() if part.status == "running" and part.id not in tasks]
                for id in [id for id in due if id not in at_limit][: at_once - len(tasks)]:
                    tasks[id] = asyncio.create_task(self.loop.run(id))
                if not tasks:
                    break
                await asyncio.wait(tasks.values(), timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                for id in [id for id, task in tasks.items() if task.done()]:
                    try:
                        tasks.pop(id).result()
                    except OverLimitError as error:
                        at_limit[id] = error
        finally:
            for task in tasks.values():
                task.cancel()
            await asyncio.gather(*tasks.values(), return_exceptions=True)
        if at_limit:
            raise list(at_limit.values())[-1]

    def result(self) -> Event:
        parts = [Transcript.of(part, self.loop.errands.events(part.id)) for part in self._parts()]
        if questions := [part.question for part in parts if part.question and part.errand.status == "waiting"]:
            return Held(question=questions[0])
        text = "\n\n".join([prompts().parts.results, *map(self._report, parts)])
        typed = "\n".join(words for part in parts for words in part.typed)
        return Returned(outcome=Outcome(status="done", text=text), typed=typed)

    def _parts(self) -> list[Errand]:
        found = {part.id: part for part in self.loop.errands.latest(parent=self.parent.errand.id)}
        return [found[id] for id in self.ids]

    def _make(self, briefs: list[dict[str, Any]]) -> None:
        """Each is shown what the parent recalled, since the user's standing wishes hold for it too."""
        errands, whole = self.loop.errands, self.parent.errand
        before = len(errands.latest(parent=whole.id))
        if before + len(briefs) > MOST_PARTS:
            raise BadInputError(f"An errand may have up to {MOST_PARTS} parts in all.")
        inherited = {"words": self.parent.context.words, "stream": False, "material": ""}
        share = min(1 / 2, 2 / len(briefs))
        parts = [
            Part(number=number, tools=self._tools(brief["tools"]), share=share)
            for number, brief in enumerate(briefs, before + 1)
        ]
        for id, brief, part in zip(self.ids, briefs, parts, strict=True):
            options = whole.options.model_copy(update=inherited | {"part": part})
            errands.create(brief["task"], whole.at, options, id=id, parent=whole.id)
            for recalled in self.parent.recalled:
                errands.append(id, recalled.model_copy(update={"searched": False}))

    def _tools(self, wanted: list[str]) -> tuple[str, ...]:
        """No more than the parent may call itself."""
        toolbox, found = self.loop.toolbox, list[str]()
        for name in wanted:
            if not (named := toolbox.named(name)):
                raise BadInputError(f"There is no app or tool {name!r} to give to a part.")
            found += named

        def is_allowed(name: str) -> bool:
            connector, tool = toolbox.origin(name)
            return not self.loop.skills.refusal(Call(connector=connector, tool=tool, arguments={}), self.parent)

        return tuple(filter(is_allowed, dict.fromkeys(found)))

    def _report(self, transcript: Transcript) -> str:
        errand, room = transcript.errand, 4 * SHOWN_CHARS // max(len(self.ids), 4)
        return prompts().parts.result.format(
            number=self.ids.index(errand.id) + 1,
            status=errand.status,
            journal=account_of(writes_of(transcript, self.loop.guard.journal), Texts(__file__, "en")),
            reply=errand.reply[:room] + " [cut]" * (len(errand.reply) > room),
        )
