"""A tool's reply when it succeeds: the envelope, and which entities go into it."""

from collections.abc import Sequence
from typing import Any

from stead.probe.exchange import Exchange
from stead.probe.exploring.catalogue import Catalogue
from stead.probe.exploring.inventing import MARK, is_text
from stead.probe.exploring.sightings import Sighting, sightings
from stead.probe.exploring.tools import Probed
from stead.probe.learning.templates import abstracted, answer_like, commonest, hole, holes_for
from stead.probe.words import WORDS, ends
from stead.sandbox.learned.format import Answer, Effect, View
from stead.sandbox.learned.state import FOLDER
from stead.sandbox.learned.values import as_text, texts_at, with_defaults, with_value


def learn_reply(
    tool: Probed, calls: Sequence[Exchange], catalogue: Catalogue, effects: Sequence[Effect]
) -> dict[str, Any]:
    good = [call for call in calls if not call.failed]
    good = [call for call in good if call.way == "valid"] or good
    if not good:
        return {}
    shown = [(call, found) for call in good if tool.reads and (found := sightings(tool, call))]
    if not shown:
        return {"reply": commonest([answer_like(call, _scope(tool, call, catalogue, effects)) for call in good])}
    examples = {(s.kind, s.at): (call, s) for call, found in shown for s in found if s.kind in catalogue.examples}
    views = [_view(tool, call, sighting, catalogue, shown) for call, sighting in examples.values()]
    call, found = max(shown, key=lambda pair: len(pair[1]))
    return {"shows": tuple(views), "reply": _envelope(tool, call, found, views)}


def _scope(tool: Probed, call: Exchange, catalogue: Catalogue, effects: Sequence[Effect]) -> dict[str, Any]:
    """With `it`, the entity that the call made, known by the marks in its arguments."""
    arguments, marks = with_defaults(call.args, tool.tool.schema), MARK.findall(as_text(call.args))
    kinds = [effect.kind for effect in effects if effect.do == "create" and not effect.key][:1]
    made = [s for kind in kinds for s in catalogue.of(kind) if any(mark in as_text(dict(s.fields)) for mark in marks)]
    told = [{s.key_fields[0]: s.key} for s in made if s.key in call.text]
    return {"args": arguments, "it": told[-1] if told else {}}


def _view(
    tool: Probed,
    call: Exchange,
    sighting: Sighting,
    catalogue: Catalogue,
    shown: Sequence[tuple[Exchange, list[Sighting]]],
) -> View:
    links = {".".join(a.path): kind for a in tool.arguments if (kind := catalogue.kind_for(tool, a))}
    above = FOLDER if sighting.is_path else catalogue.parents.get(sighting.kind)
    key = next((path for path in links if sighting.key in texts_at(call.args, path)), None)
    own = {name: hole(f"it.{name}") for name in sighting.fields}
    filters = [a for a in tool.top if is_text(a) and a.name not in links and not a.schema.get("default")]
    return View(
        kind=sighting.kind,
        at=sighting.at,
        one=sighting.one,
        key=key,
        parent=next((path for path, kind in links.items() if kind == above and path != key), None),
        search=tuple(a.name for a in filters if not key and (ends(a.name, WORDS.searches) or a.name in own)),
        limit=tool.limit and tool.limit.name,
        page=tool.page and tool.page.name,
        newest_first=not key and _is_newest_first(sighting.kind, catalogue, shown),
        shape=abstracted(sighting.source, holes_for({"it": sighting.fields})) if sighting.source else own,
    )


def _is_newest_first(kind: str, catalogue: Catalogue, shown: Sequence[tuple[Exchange, list[Sighting]]]) -> bool:
    age = {identity: index for index, identity in enumerate(catalogue.present)}
    orders = [[age.get(catalogue.identify(s), 0) for s in found if s.kind == kind] for _, found in shown[-20:]]
    return sum((ages[0] > ages[-1]) - (ages[0] < ages[-1]) for ages in orders if ages) > 0


def _envelope(tool: Probed, call: Exchange, found: Sequence[Sighting], views: Sequence[View]) -> Answer:
    answer = answer_like(call, {"args": with_defaults(call.args, tool.tool.schema)})
    if found[0].source:
        head = call.text.partition(found[0].source)[0] if call.data is None else ""
        tail = call.text.rpartition(found[-1].source)[2] if call.data is None else ""
        return answer.model_copy(update={"text": head + hole("rows") + tail, "data": None})
    data = answer.data
    if isinstance(data, dict):
        data = {
            name: hole("count") if value == len(found) and ends(name, _TOTALS) else value
            for name, value in data.items()
        }
    for view in views:
        data = with_value(data, view.at, [])
    return answer.model_copy(update={"data": data})


_TOTALS = frozenset({"total", "count"})
