"""The new entries of an RSS or Atom feed."""

from io import BytesIO
from typing import Any

import feedparser

from stead.memory.apps import digest
from stead.runtime.watches.fetching import Fetched
from stead.runtime.watches.pages import text_of
from stead.runtime.watches.sources import MOST_KEPT, Look, Seen, SourceError

SUMMARY_CHARS = 500


def look_at_feed(fetched: Fetched, seen: Seen | None) -> Look:
    """Entries that have dropped out are remembered, in case they come back."""
    # A stream, since feedparser would take plain bytes for the name of a file.
    parsed = feedparser.parse(BytesIO(fetched.body), response_headers={"content-type": fetched.type})
    if not parsed.get("version") or (parsed.bozo and not fetched.body.rstrip().endswith((b">", b"\0"))):
        raise SourceError("not_a_feed")
    entries, known = parsed.entries[: MOST_KEPT // 2], set(seen["marks"] if seen else ())
    news = [_told(entry) for entry in entries if seen and known.isdisjoint(_marks(entry))]
    marks = dict.fromkeys([*(mark for entry in entries for mark in _marks(entry)), *(seen["marks"] if seen else ())])
    return Look({"marks": list(marks)[:MOST_KEPT], "conditions": fetched.conditions}, list(dict.fromkeys(news)))


def _marks(entry: Any) -> list[str]:
    """Some feeds change an entry's id at each fetch, and others its title. It is the same entry if either holds."""
    link, title = entry.get("link", ""), " ".join(entry.get("title", "").split())
    content = digest(link, title, entry.get("published_parsed"), "" if link else text_of(entry.get("summary", "")))
    return [content, digest(entry["id"].strip())] if entry.get("id") else [content]


def _told(entry: Any) -> str:
    parts = text_of(entry.get("title", "")), entry.get("link"), text_of(entry.get("summary", ""))[:SUMMARY_CHARS]
    return "+ " + "\n  ".join(filter(None, parts))
