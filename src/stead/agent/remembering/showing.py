"""Recalled items as a model reads them. Each is one quoted line, so that no text can pass for another item."""

import json
from collections.abc import Iterable

from stead.agent.errands import Recalled
from stead.agent.prompts import prompts
from stead.memory.citing import source_of
from stead.memory.items import Item


def line_of(item: Item, *, linked: bool = False) -> str:
    """A link costs many tokens, so only a search shows it. The user gets it with the sources in any case."""
    who = prompts().memory.authors[item.author]
    source = source_of(item) if item.author == "other" else f"{item.at:%Y-%m-%d}" if item.at else ""
    id, text = (json.dumps(part, ensure_ascii=False) for part in (item.id, f"{item.text}\n{item.url * linked}".strip()))
    newer = json.dumps(item.replaced_by, ensure_ascii=False)[1:-1]
    outdated = f", {prompts().memory.outdated.format(id=newer)}" if item.replaced_by else ""
    return f"[{id[1:-1]}] {who}, {source}{outdated}: {text}"


def text_of(recalled: Recalled) -> str:
    """Empty if nothing was recalled."""
    wording = prompts().memory
    parts = (
        _part(wording.heading, recalled.items, recalled.searched),
        _part(wording.conversation, recalled.conversation, False),
    )
    return "\n\n".join(filter(None, parts))


def _part(heading: str, items: Iterable[Item], linked: bool) -> str:
    lines = [line_of(item, linked=linked) for item in items]
    return "\n".join([heading, *lines]) if lines else ""
