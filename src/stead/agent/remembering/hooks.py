"""The places where an errand's loop meets memory."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from stead.agent.errands import Event, Recalled, Returned
from stead.agent.own_tools import fault_in
from stead.agent.prompts import prompts
from stead.agent.remembering.keeping import Keeper
from stead.agent.remembering.recalling import Recaller
from stead.agent.transcript import Transcript
from stead.config.errors import BadInputError
from stead.config.texts import Texts
from stead.guard.calls import Outcome
from stead.memory.citing import excerpted, source_of
from stead.memory.items import Item
from stead.memory.search.query import coverage
from stead.memory.topics import fact_in
from stead.skills.running import Finish

MEMORY_TOOLS = ("search_memory", "remember")
MOST_QUOTED, QUOTED_BYTES = 3, 600
ENOUGH_COVERAGE = 0.5


@dataclass(frozen=True)
class Remembering:
    recaller: Recaller
    keeper: Keeper

    async def opening(self, transcript: Transcript, texts: Texts, *, open_minded: bool) -> Recalled | Finish | None:
        """What comes before a model's first turn. A small model is shown no memory, and is not needed to add to it."""
        errand = transcript.errand
        if transcript.recalled or transcript.messages or transcript.picked:
            return None
        if open_minded:
            recalled = await self.recaller.for_request(errand)
            self.keeper.request(errand)
            return recalled
        self.keeper.request(errand)
        fact = fact_in(errand.said)
        if fact and not errand.options.dry_run:
            replaced = self.keeper.fact(fact, transcript).replaced
            return Finish(
                "\n".join([texts("remembered", fact=fact), *(texts("replaces", fact=f.text) for f in replaced)])
            )
        return None

    async def use(self, tool: str, arguments: dict[str, Any], transcript: Transcript) -> Event:
        if fault := fault_in(tool, arguments):
            return Returned(outcome=fault)
        if tool == "search_memory":
            return await self.recaller.for_search(arguments["query"], transcript.errand)
        if transcript.errand.options.dry_run:
            return Returned(outcome=Outcome(status="done", text=prompts().memory.dry_run))
        try:
            added = self.keeper.fact(arguments["fact"], transcript, arguments.get("replaces"))
        except BadInputError as error:
            return Returned(outcome=Outcome(status="failed", text=str(error)))
        text = prompts().memory.kept[added.item.author].format(replaced=len(added.replaced))
        return Returned(outcome=Outcome(status="done", text=text))

    async def ending(self, finish: Finish, transcript: Transcript, texts: Texts) -> Finish:
        """The reply with the sources that it cites, once the errand is remembered."""
        if quoted := await self._answer(finish, transcript):
            lead = [] if finish.failed else [finish.text]
            parts = [f"{item.text}\n[{item.id}]" for item in quoted]
            finish = Finish("\n\n".join([*lead, texts("from_memory"), *parts]))
            transcript = replace(transcript, recalled=[*transcript.recalled, Recalled(items=tuple(quoted))])
        if not finish.failed:
            with self.keeper.memory.store.database.transaction():
                self.keeper.ending(finish.text, transcript, texts)
        cited = {item.id: item for item in transcript.recalled_items if f"[{item.id}]" in finish.text}
        sources = [f"[{id}] {source_of(item, texts.language)} {item.url}".rstrip() for id, item in cited.items()]
        return replace(finish, text="\n".join([finish.text, "", texts("sources"), *sources])) if cited else finish

    async def _answer(self, finish: Finish, transcript: Transcript) -> Sequence[Item]:
        """For a question to a small model that no skill could answer, the items that hold most of its words."""
        errand, guard, picked = transcript.errand, self.keeper.guard, transcript.picked
        asks = re.search(prompts().memory.asks_to_know, errand.request, re.IGNORECASE)
        if not (picked and picked.by == "small model" and asks) or guard.journal.of(errand.id):
            return ()
        if not finish.failed and self.keeper.found_for(finish.text, errand):
            return ()
        items = [item for item in await self.recaller.relevant(errand.request, errand) if _tells(item)]
        fitting = [item for item in items if coverage(errand.request, item) > ENOUGH_COVERAGE]
        return [excerpted(item, errand.request, QUOTED_BYTES, guard.now().tzinfo) for item in fitting[:MOST_QUOTED]]


def _tells(item: Item) -> bool:
    """An earlier reply would only echo the question, or what is quoted beside it."""
    return item.kind != "errand" or (
        item.author == "user" and not re.search(prompts().memory.asks_to_know, item.text, re.I)
    )
