"""What each write does: the difference between the surveys on either side of it, explained by its arguments."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stead.probe.exploring.catalogue import Catalogue, Identity, is_destination
from stead.probe.exploring.inventing import MARK, is_address
from stead.probe.exploring.sightings import Sighting, sightings
from stead.probe.exploring.tools import Probed
from stead.probe.learning.templates import hole
from stead.probe.recording import Recording
from stead.sandbox.learned.format import Condition, Effect
from stead.sandbox.learned.values import as_text, leaves, values_at, with_defaults

Snapshot = dict[Identity, Sighting]


@dataclass(frozen=True)
class Watched:
    tool: Probed
    args: Mapping[str, Any]
    before: Snapshot
    after: Snapshot

    @cached_property
    def places(self) -> list[tuple[str, Any]]:
        """Each argument's path and value. A list of plain values is there whole, and then item by item."""
        lists = [
            (a.dotted, v) for a in self.tool.arguments if a.type == "array" for v in values_at(self.args, a.dotted)
        ]
        return [*(pair for pair in lists if pair[1]), *leaves(self.args)]

    def source(self, value: Any, *, destination: bool = False) -> str | None:
        paths = [path for path, given in self.places if given != "" and (given == value or _is_same_id(given, value))]
        leads = {".".join(a.path) for a in self.tool.arguments if is_destination(a)}
        return min(paths, key=lambda path: (path in leads) != destination, default=None)


def _is_same_id(given: Any, value: Any) -> bool:
    return type(given) is int and str(given) == value


def learn_effects(recording: Recording, catalogue: Catalogue) -> dict[str, tuple[Effect, ...]]:
    by_tool: dict[str, list[Watched]] = defaultdict(list)
    for watched in _watched(recording, catalogue):
        by_tool[watched.tool.name].append(watched)
    return {name: tuple(_agreed(calls)) for name, calls in by_tool.items()}


def _watched(recording: Recording, catalogue: Catalogue) -> Iterator[Watched]:
    tools = recording.tools()
    surveys: dict[int, Snapshot] = defaultdict(dict)
    writes, last = [], 0
    for exchange in recording.exchanges:
        last = exchange.survey or last
        for sighting in sightings(tools[exchange.tool], exchange) if exchange.survey else ():
            old = surveys[last].get(identity := catalogue.identify(sighting))
            fields = {**(old.fields if old else {}), **sighting.fields}
            surveys[last][identity] = Sighting(sighting.kind, sighting.key_fields, fields)
        if exchange.watched and not exchange.failed:
            writes.append((exchange, last))
    for write, number in writes:
        if number < last:
            tool = tools[write.tool]
            yield Watched(tool, with_defaults(write.args, tool.tool.schema), surveys[number], surveys[number + 1])


def _agreed(calls: Sequence[Watched]) -> Iterator[Effect]:
    """One effect for each that the calls showed, with the fields that most of them agree on."""
    groups: dict[str, list[tuple[int, Effect]]] = defaultdict(list)
    for index, call in enumerate(calls):
        for effect in _explained(call):
            groups[effect.model_dump_json(exclude={"fields"})].append((index, effect))
    for group in groups.values():
        showing = {index for index, _ in group}
        votes = Counter((name, as_text(value)) for _, effect in group for name, value in effect.fields.items())
        pairs = [pair for _, effect in group for pair in effect.fields.items()]
        fields = dict(sorted(pairs, key=lambda pair: votes[pair[0], as_text(pair[1])]))
        unless = _exceptions([calls[i] for i in showing], [c for i, c in enumerate(calls) if i not in showing])
        yield group[0][1].model_copy(update={"fields": fields, "unless": tuple(unless)})


def _exceptions(showing: Sequence[Watched], others: Sequence[Watched]) -> Iterator[Condition]:
    """A flag, such as `dry_run`, that was set only when nothing happened; or an address that is another's."""
    for argument in showing[0].tool.arguments:
        path = ".".join(argument.path)
        with_it, without = ([v for c in calls for v in values_at(c.args, path)] for calls in (showing, others))
        is_flag = argument.type == "boolean" and True not in with_it
        if is_flag and (True in without or "dry" in argument.words):
            yield Condition(arg=path, check="equals", value=True)
        elif is_address(argument) and with_it and without and not set(with_it) & set(without):
            yield Condition(arg=path, check="other_than", value=sorted(set(with_it)))


def _explained(call: Watched) -> Iterator[Effect]:
    added = {identity: sighting for identity, sighting in call.after.items() if identity not in call.before}
    for identity, sighting in call.before.items():
        if identity in call.after:
            yield from _changed(call, identity, sighting)
        elif effect := _located(call, "delete", identity, sighting):
            landed = next((i for i, s in added.items() if _is_moved(call, sighting, s)), None)
            yield _moved(call, effect, landed, added.pop(landed)) if landed else effect
    for identity, sighting in added.items():
        yield from _made(call, identity, sighting)


def _located(call: Watched, do: Any, identity: Identity, sighting: Sighting) -> Effect | None:
    """An effect on the entity, if the arguments name it."""
    key = [call.source(sighting.fields.get(name)) or "" for name in sighting.key_fields]
    if not all(key):
        return None
    each = key[0].partition(".*")[0] if ".*" in key[0] else None
    parent = _parent(call, identity) if do in ("create", "put") or call.source(identity[1]) else None
    return Effect(do=do, kind=sighting.kind, each=each, key=tuple(key), parent=parent)


def _parent(call: Watched, identity: Identity, *, destination: bool = False) -> str | None:
    source = call.source(identity[1], destination=destination)
    return hole(f"args.{source}") if source else identity[1] or None


def _is_moved(call: Watched, old: Sighting, new: Sighting) -> bool:
    if old.is_path:
        return new.is_path and bool(call.source(new.key))
    return (
        old.kind == new.kind
        and set(MARK.findall(as_text(dict(old.fields)))) & set(MARK.findall(as_text(dict(new.fields)))) != set()
    )


def _moved(call: Watched, effect: Effect, landed: Identity, sighting: Sighting) -> Effect:
    to = hole(f"args.{call.source(sighting.key)}") if sighting.is_path else _parent(call, landed, destination=True)
    return effect.model_copy(update={"do": "move", "to": to})


def _made(call: Watched, identity: Identity, sighting: Sighting) -> Iterator[Effect]:
    fields = _sources(call, {k: v for k, v in sighting.fields.items() if k not in sighting.key_fields})
    if effect := _located(call, "put" if call.tool.operation == "update" else "create", identity, sighting):
        yield effect.model_copy(update={"fields": fields})
    elif fields and not sighting.is_path and len(sighting.key_fields) == 1:
        yield Effect(do="create", kind=sighting.kind, parent=_parent(call, identity), fields=fields)


def _sources(call: Watched, fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that came from arguments. A flag or a small number is equal to one too often by chance."""
    found = {name: call.source(value) for name, value in fields.items()}
    plain = [name for name, value in fields.items() if not isinstance(value, str | list)]
    return {
        name: hole(f"args.{path}")
        for name, path in found.items()
        if path and (name not in plain or path.endswith(name))
    }


def _changed(call: Watched, identity: Identity, old: Sighting) -> Iterator[Effect]:
    new = call.after[identity]
    for name in (name for name in old.fields if name in new.fields and old.fields[name] != new.fields[name]):
        do, value = _edit(call, old.fields[name], new.fields[name])
        if value is not None and (effect := _located(call, do, identity, old)):
            yield effect.model_copy(update={"fields": {name: value}})


def _edit(call: Watched, old: Any, new: Any) -> tuple[str, Any]:
    if isinstance(old, list) and isinstance(new, list):
        gained, lost = [v for v in new if v not in old], [v for v in old if v not in new]
        path = call.source(gained or lost)
        return "append" if gained else "remove", hole(f"args.{path}") if path else None
    if isinstance(old, str) and isinstance(new, str):
        texts = [(hole(f"args.{path}"), value) for path, value in call.places if isinstance(value, str) and value]
        if pair := next(
            ({"old": p, "new": q} for p, a in texts for q, b in texts if old.replace(a, b, 1) == new), None
        ):
            return "replace", pair
        if added := next((p for p, text in texts if old and new.startswith(old) and new.endswith(text)), None):
            return "append", added
    path = call.source(new)
    return "set", hole(f"args.{path}") if path else new if isinstance(new, bool) or str(new).isalpha() else None
