"""Choosing what a model is shown of memory, within a budget, and telling the guard who wrote it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from stead.agent.errands import Errand, Recalled
from stead.agent.remembering.showing import line_of
from stead.guard.guard import Guard
from stead.guard.words.tokens import key_of
from stead.memory.apps import entity_of, is_granted
from stead.memory.citing import excerpted
from stead.memory.items import Item
from stead.memory.memory import Memory
from stead.memory.search.query import coverage, telling

BYTES_A_TOKEN = 3
"""So for Chinese, ids and dates. English prose comes under its budget."""
FOUND_TOKENS, FACT_TOKENS, CONVERSATION_TOKENS, SEARCH_TOKENS = 330, 110, 250, 1_500
ITEM_BYTES, SEARCHED_ITEM_BYTES = 280, 900
LOOKED_AT = 30
NEAR_THE_BEST = 0.4


@dataclass(frozen=True)
class Recaller:
    memory: Memory
    guard: Guard
    hosted: bool

    async def for_request(self, errand: Errand) -> Recalled:
        """The conversation's latest turns, what fits the request, and the user's latest facts, which may matter
        without sharing a word with it."""
        thread = errand.options.follows
        turns = self.memory.shelf.where(thread=thread, kind="errand", limit=LOOKED_AT) if thread else []
        said = self._fitted(await self._allowed(turns, errand), errand.request, CONVERSATION_TOKENS, ITEM_BYTES)
        query = " ".join([errand.request, *[turn.text for turn in said if turn.author == "user"][:1]])
        found = self._fitted(await self._unasked(query, errand), query, FOUND_TOKENS, ITEM_BYTES, said)
        facts = await self._allowed([fact for fact in self.memory.facts() if fact.author == "user"], errand)
        standing = self._fitted(facts, query, FACT_TOKENS, ITEM_BYTES, found)
        return self._recalled(errand, [*found, *standing], said[::-1])

    async def for_search(self, query: str, errand: Errand) -> Recalled:
        found = self._fitted(await self.relevant(query, errand), query, SEARCH_TOKENS, SEARCHED_ITEM_BYTES)
        return self._recalled(errand, found, []).model_copy(update={"searched": True})

    async def relevant(self, query: str, errand: Errand) -> list[Item]:
        hits = self.memory.search(query, LOOKED_AT)
        scores = {hit.item.id: hit.score for hit in hits}
        asked_before = (hit.item for hit in hits if hit.item.kind == "errand")
        repeats = {item.id for item in asked_before if key_of(item.text) == key_of(errand.request)}
        items = await self._allowed((hit.item for hit in hits if hit.item.id not in repeats), errand)
        return [item for item in items if scores[item.id] >= NEAR_THE_BEST * scores[items[0].id]]

    async def _unasked(self, query: str, errand: Errand) -> list[Item]:
        """Among all that others wrote, something always shares one word with a request, and that is not enough."""
        items = await self.relevant(query, errand)
        return [item for item in items if item.author != "other" or self.memory.by_meaning or _bears_on(query, item)]

    async def _allowed(self, items: Iterable[Item], errand: Errand) -> list[Item]:
        may_go = (item for item in items if item.errand != errand.id and not (self.hosted and item.mark == "local"))
        return [item for item in may_go if await is_granted(item, self.guard)]

    def _fitted(
        self, items: Iterable[Item], query: str, tokens: int, each: int, but: Sequence[Item] = ()
    ) -> list[Item]:
        room, fitted, ids = tokens * BYTES_A_TOKEN, list[Item](), {item.id for item in but}
        for item in (excerpted(item, query, each, self.guard.now().tzinfo) for item in items if item.id not in ids):
            if any(item.text == other.text for other in fitted):
                continue
            if (room := room - len(line_of(item).encode())) < 0:
                break
            fitted.append(item)
        return fitted

    def _recalled(self, errand: Errand, items: list[Item], said: list[Item]) -> Recalled:
        shown = [*said, *items]
        # A reply is the model's words and is evidence of nothing, but it may quote what it was made from.
        quoted = self.memory.drawn_on({item.errand for item in shown if item.errand and item.author == "agent"})
        quoted = [item for item in quoted if not (self.hosted and item.mark == "local")]
        whole = self.memory.shelf.among("id", (item.id for item in (*shown, *quoted))).values()
        with self.memory.store.database.transaction():
            self.memory.note_use(errand.id, (item.id for item in whole), drawn_on=False)
            for item in whole:
                if item.author == "other":
                    self.guard.evidence(errand.id).add_recalled(
                        item.id, f"{item.speaker}\n{item.text}\n{item.url}", entity_of(item)
                    )
        return Recalled(items=tuple(map(_snapshot, items)), conversation=tuple(map(_snapshot, said)))


def _bears_on(query: str, item: Item) -> bool:
    met = coverage(query, item)
    return met > 0.5 or met * sum(telling(query).values()) > 1.9


def _snapshot(item: Item) -> Item:
    return replace(item, details={key: item.details[key] for key in ("label", "url", "apps") if key in item.details})
