"""An item as a model or a user is shown it: where it is from, and the part of it that matters."""

import re
from dataclasses import replace
from datetime import tzinfo

from stead.config.texts import Language, Texts
from stead.memory.items import Item
from stead.memory.search.query import related, telling
from stead.memory.search.terms import terms_of

_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")


def source_of(item: Item, language: Language = "en") -> str:
    texts = Texts(__file__, language)
    key = f"{item.kind}_by_{item.author}"
    what = item.label or texts(key if key in texts else "imported", file=item.source.removeprefix("file:"))
    speaker = texts("speaker", name=" ".join(item.speaker.split())[:60]) if item.speaker else ""
    return ", ".join(filter(None, (" ".join(what.split()), speaker, f"{item.at:%Y-%m-%d}" if item.at else "")))


def excerpted(item: Item, query: str, most_bytes: int, zone: tzinfo | None) -> Item:
    """The item in the user's time zone, cut to its first sentence, those that fit the query, and what follows them."""
    at = item.at and item.at.astimezone(zone)
    if len(item.text.encode()) <= most_bytes:
        return replace(item, at=at)
    sentences = [_cut(sentence, most_bytes * 2 // 3) for sentence in _SENTENCE.split(item.text) if sentence.strip()]
    wanted = {other for term in telling(query) for other in (term, *related(term))}
    fits = [len(wanted.intersection(terms_of(sentence))) for sentence in sentences]
    chosen = []
    for place in sorted(range(len(sentences)), key=lambda n: (n > 0, -fits[n], -fits[n - 1])):
        if (size := len(sentences[place].encode()) + 1) <= most_bytes:
            chosen.append(place)
            most_bytes -= size
    parts = (sentences[n] if n in chosen else "…" for n in range(len(sentences)) if n in chosen or n - 1 in chosen)
    return replace(item, at=at, text=" ".join(parts))


def news_in(text: str, request: str) -> set[str]:
    """The telling terms of a text that the request does not have."""
    return {term for term, weight in telling(text).items() if weight == 1} - set(terms_of(request))


def _cut(text: str, most_bytes: int) -> str:
    return text if len(text.encode()) <= most_bytes else text.encode()[:most_bytes].decode(errors="ignore") + "…"
