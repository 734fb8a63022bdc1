"""Which items hold a value that the user has since changed.

A fact that is replaced leaves search. The request that gave it, and a reply that was made from it, do not.
"""

from collections.abc import Iterator, Sequence

from stead.memory.items import Item
from stead.memory.memory import Memory
from stead.memory.topics import topics_in
from stead.store.tables import memories

LATEST_TOLD = 200


def successors(memory: Memory, items: Sequence[Item]) -> dict[str, Item]:
    """By an item's id, what the user said last on something that it holds an older value of."""
    topics = {item.id: topics_in(item.text) for item in items if item.author == "user"}
    latest = _latest_by_topic(memory) if any(topics.values()) else {}
    by_topic = {
        item.id: newer
        for item in items
        for topic in topics.get(item.id, ())
        if (newer := latest.get(topic)) and _follows(newer, item)
    }
    return by_topic | dict(_by_replaced_facts(memory, items))


def _latest_by_topic(memory: Memory) -> dict[str, Item]:
    said = [item for item in (*memory.facts(), *memory.told(LATEST_TOLD)) if item.author == "user" and item.at]
    return {topic: item for item in sorted(said, key=_when) for topic in topics_in(item.text)}


def _by_replaced_facts(memory: Memory, items: Sequence[Item]) -> Iterator[tuple[str, Item]]:
    errands = {item.errand for item in items if item.errand and item.kind == "errand"}
    replaced = (
        memory.shelf.where(memories.c.replaced_by.is_not(None), memories.c.errand.in_(errands)) if errands else []
    )
    for item in (item for item in items if item.errand in errands and item.kind == "errand"):
        sources = [fact for fact in replaced if fact.errand == item.errand]
        sources += memory.drawn_on([item.errand]) if item.errand and item.author == "agent" else []
        for fact in sources:
            if (newer := _holding(memory, fact)).errand != item.errand and newer.text != fact.text:
                yield item.id, newer


def _holding(memory: Memory, fact: Item) -> Item:
    """The last of those that replaced one another. An imported file may have them go round in a circle."""
    seen = {fact.id}
    while fact.replaced_by and fact.replaced_by not in seen and (newer := memory.shelf.get(fact.replaced_by)):
        seen.add((fact := newer).id)
    return fact


def _follows(newer: Item, item: Item) -> bool:
    is_same_errand = item.errand is not None and newer.errand == item.errand
    return not is_same_errand and _when(newer) > _when(item) and newer.text not in item.text


def _when(item: Item) -> float:
    return item.at.timestamp() if item.at else 0
