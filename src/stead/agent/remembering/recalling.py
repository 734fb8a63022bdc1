"""Choosing what a model is shown of memory, within a budget, and telling the guard who wrote it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from stead.agent.errands import Errand, Recalled
from stead.agent.remembering.showing import line_of
from stead.guard.guard import Guard
from stead.guard.words.tokens import key_of
from stead.memory.apps import entity_of, is_granted
from stead.memory.citing import excerpted, news_in
from stead.memory.items import Item
from stead.memory.memory import Memory
from stead.memory.outdating import successors
from stead.memory.search.query import coverage, telling
from stead.memory.told import bearing_on

BYTES_A_TOKEN = 3
"""So for Chinese, ids and dates. English prose comes under its budget."""
FOUND_TOKENS, CONVERSATION_TOKENS, SEARCH_TOKENS = 330, 250, 1_500
OWN_TOKENS, LATELY_TOKENS, FACT_TOKENS, OUTCOME_TOKENS = 900, 200, 150, 120
ITEM_BYTES, OWN_ITEM_BYTES, SEARCHED_ITEM_BYTES = 280, 540, 900
"""The user's own words get more room, since a rule that is cut short loses its exceptions."""
LATELY = timedelta(days=30)
LOOKED_AT = 30
FEWEST_NEW_TERMS = 4
NEAR_THE_BEST = 0.4


@dataclass(frozen=True)
class Recaller:
    memory: Memory
    guard: Guard
    hosted: bool

    async def for_request(self, errand: Errand) -> Recalled:
        """The conversation's latest turns, the user's own earlier words, and whatever else fits the request."""
        thread = errand.options.follows
        turns = self.memory.shelf.where(thread=thread, kind="errand", limit=LOOKED_AT) if thread else []
        said = self._fitted(await self._allowed(turns, errand), errand.request, CONVERSATION_TOKENS, ITEM_BYTES)
        query = " ".join([errand.request, *[turn.text for turn in said if turn.author == "user"][:1]])
        own = await self._own(query, errand, said)
        found = self._fitted(await self._unasked(query, errand), query, FOUND_TOKENS, ITEM_BYTES, [*said, *own])
        return await self._recalled(errand, [*found, *own], said[::-1])

    async def for_search(self, query: str, errand: Errand) -> Recalled:
        found = self._fitted(await self.relevant(query, errand), query, SEARCH_TOKENS, SEARCHED_ITEM_BYTES)
        return (await self._recalled(errand, found, [])).model_copy(update={"searched": True})

    async def relevant(self, query: str, errand: Errand) -> list[Item]:
        hits = self.memory.search(query, LOOKED_AT)
        scores = {hit.item.id: hit.score for hit in hits}
        items = await self._allowed((hit.item for hit in hits if not _repeats(hit.item, errand)), errand)
        return [item for item in items if scores[item.id] >= NEAR_THE_BEST * scores[items[0].id]]

    async def _own(self, query: str, errand: Errand, shown: Sequence[Item]) -> list[Item]:
        """In the order of saying, so that a correction follows what it corrects.

        The latest statements and facts come too, since they may matter without sharing a word with the request.
        """
        own: list[Item] = []

        async def take(items: Iterable[Item], tokens: int, each: int = OWN_ITEM_BYTES) -> None:
            own.extend(self._fitted(await self._allowed(items, errand), query, tokens, each, [*shown, *own]))

        await take(bearing_on(self.memory, query, lambda item: _repeats(item, errand)), OWN_TOKENS)
        since = self.memory.now() - LATELY
        await take((item for item in self.memory.told(LOOKED_AT) if item.at and item.at > since), LATELY_TOKENS)
        await take(self._outcomes([item for item in own if item.is_told]), OUTCOME_TOKENS, ITEM_BYTES)
        await take((fact for fact in self.memory.facts() if fact.author == "user"), FACT_TOKENS, ITEM_BYTES)
        return sorted(own, key=lambda item: (item.at or since, item.author != "user"))

    def _outcomes(self, told: Sequence[Item]) -> list[Item]:
        """What the same errands added: whom "the one who is moving" turned out to be."""
        kept = self.memory.shelf.among("errand", {item.errand for item in told if item.errand}).values()
        return [
            other
            for item in told
            for other in kept
            if other.errand == item.errand and not other.replaced_by
            if other.author == "user" or len(news_in(other.text, item.text)) >= FEWEST_NEW_TERMS
        ]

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
        zone = self.guard.now().tzinfo
        for item in (excerpted(item, query, each, zone) for item in items if item.id not in ids):
            if any(item.text == other.text for other in fitted):
                continue
            if (room := room - len(line_of(item).encode())) < 0:
                break
            fitted.append(item)
        return fitted

    async def _with_changes(self, errand: Errand, items: list[Item], said: list[Item]) -> tuple[list[Item], list[Item]]:
        """An item that holds an old value says so, and what took its place comes with it, even past the budget."""
        newer = successors(self.memory, [*said, *items])
        ids, zone = {item.id for item in (*said, *items)}, self.guard.now().tzinfo
        missing = await self._allowed({new.id: new for new in newer.values() if new.id not in ids}.values(), errand)

        def marked(part: list[Item]) -> list[Item]:
            return [replace(item, replaced_by=newer[item.id].id) if item.id in newer else item for item in part]

        return [*marked(items), *(excerpted(new, errand.request, OWN_ITEM_BYTES, zone) for new in missing)], marked(
            said
        )

    async def _recalled(self, errand: Errand, items: list[Item], said: list[Item]) -> Recalled:
        items, said = await self._with_changes(errand, items, said)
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


def _repeats(item: Item, errand: Errand) -> bool:
    return item.kind == "errand" and key_of(item.text) == key_of(errand.request)


def _bears_on(query: str, item: Item) -> bool:
    met = coverage(query, item)
    return met > 0.5 or met * sum(telling(query).values()) > 1.9


def _snapshot(item: Item) -> Item:
    return replace(item, details={k: v for k, v in item.details.items() if k in ("label", "url", "apps", "told")})
