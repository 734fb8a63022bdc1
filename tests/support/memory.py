"""A memory with a fixed clock, and ways to fill and ask it."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from stead.memory.items import Item
from stead.runtime.memories import memory_over

NOW = datetime(2026, 3, 4, 9, tzinfo=ZoneInfo("Asia/Shanghai"))  # A Wednesday.


def memory_in(store, sense=None):
    return memory_over(store, lambda: NOW, sense)


def said(id, text, days_ago=None, **more):
    at = None if days_ago is None else NOW - timedelta(days=days_ago)
    return Item(id=id, text=text, kind="conversation", author="other", source="file:chat.jsonl", at=at, **more)


def found(memory, query, limit=10):
    return [hit.item.id for hit in memory.search(query, limit)]


def texts(memory):
    return [item.text for item in memory.everything()]
