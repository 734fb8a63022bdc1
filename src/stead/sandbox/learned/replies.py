"""A generated twin's replies: the server's envelope around the twin's own entities."""

from collections.abc import Mapping, Sequence
from typing import Any

from stead.sandbox.learned.format import Answer, View
from stead.sandbox.learned.state import State
from stead.sandbox.learned.values import as_text, fill, fill_text, leaves, texts_at, values_at, with_value
from stead.sandbox.records import Item
from stead.sandbox.twin import Reply, as_json


def selected(view: View, arguments: Mapping[str, Any], state: State) -> list[Item]:
    parent = next(iter(texts_at(arguments, view.parent)), None)
    if view.key:
        return [item for key in texts_at(arguments, view.key) if (item := state.find(view.kind, key, parent))]
    items = state.all(
        view.kind, state.resolved(parent) if parent is not None and state.kinds[view.kind].paths else parent
    )
    if state.kinds[view.kind].paths and parent is None:
        items = [item for item in items if not state.find(view.kind, item.parent)]
    for wanted in (text.casefold() for path in view.search for text in texts_at(arguments, path)):
        items = [i for i in items if any(wanted in as_text(value).casefold() for _, value in leaves(i.values))]
    items = items[::-1] if view.newest_first else items
    size = _number(arguments, view.limit) or len(items)
    start = max(_number(arguments, view.page) - 1, 0) * size
    return items[start : start + size]


def _number(arguments: Mapping[str, Any], path: str | None) -> int:
    return next((int(n) for n in values_at(arguments, path or "*") if isinstance(n, int | float) and n > 0), 0)


def shown(answer: Answer, views: Sequence[View], scope: Mapping[str, Any], state: State) -> Reply:
    """A successful call's reply. `scope` has its `args`, and as `it` what it made or touched."""
    found = [(view, selected(view, scope["args"], state)) for view in views]
    rows = [(v, [fill(v.shape, {**scope, "it": state.shown(item)}) for item in items]) for v, items in found]
    lines = [as_text(row) for _, some in rows for row in some if row is not None]
    scope = {**scope, "rows": "\n".join(lines), "count": sum(len(some) for _, some in rows)}
    if answer.data is None:
        return worded(answer, scope)
    data = fill(answer.data, scope)
    for view, some in rows:
        together = [row for other, more in rows if other.at == view.at for row in more]
        data = with_value(data, view.at, next(iter(some), None) if view.one else together)
    return _wrapped(answer, data, as_json(data, 2))


def worded(answer: Answer, scope: Mapping[str, Any]) -> Reply:
    if answer.data is None:
        text = fill_text(answer.text, scope)
        return _wrapped(answer, text, text)
    data = fill(answer.data, scope)
    return _wrapped(answer, data, as_json(data, 2))


def _wrapped(answer: Answer, data: Any, text: str) -> Reply:
    structured = data if answer.structured == "data" else answer.structured and {answer.structured[1:]: data}
    return Reply(text, answer.error, structured if isinstance(structured, dict) else None)
