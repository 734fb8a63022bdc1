"""The guard's profile for a server: what its names suggest, made surer by what its replies showed."""

import json
from collections.abc import Iterable, Mapping, Sequence

from stead.connectors.inferring import infer_profile
from stead.connectors.inferring.naming import vouching
from stead.connectors.inferring.targets import THING
from stead.connectors.inferring.words import kind_of, nouns
from stead.connectors.profile import Listing, Names, Profile, Target, ToolProfile
from stead.probe.exchange import FAILURE_WORDS, SHORT, Exchange
from stead.probe.exploring.catalogue import Catalogue
from stead.probe.exploring.sightings import Sighting, sightings
from stead.probe.exploring.tools import Probed

_FIELDS = {
    "name": ("name", "title", "subject", "display_name", "real_name", "summary"),
    "text": ("text", "body", "content"),
    "about": ("topic", "description"),
    "address": ("email", "email_address"),
}


def draft_profile(
    title: str, tools: Mapping[str, Probed], exchanges: Sequence[Exchange], writers: Iterable[str] = ()
) -> Profile:
    """`writers` are the tools that were taken for reads and seen to change something."""
    guessed, catalogue = infer_profile(title, [probed.tool for probed in tools.values()]), Catalogue()
    shown: dict[str, dict[tuple[str, str], Sighting]] = {name: {} for name in tools}
    for exchange in (e for e in exchanges if e.tool and e.way == "valid" and tools[e.tool].reads):
        found = sightings(tools[exchange.tool], exchange)
        catalogue.add(found)
        shown[exchange.tool] |= {
            (s.kind, s.at): s for s in found if not (s.source or exchange.wrapper or s.key_fields[1:])
        }
    drafted = {name: _tool(guessed.tool(name), tools[name], shown[name].values(), catalogue) for name in tools}
    drafted |= {name: drafted[name].model_copy(update={"effect": "unknown"}) for name in writers}
    listings = [
        name for name, tool in drafted.items() if shown[name] and not tools[name].needed and tool.effect == "read"
    ]
    directory = [Listing(tool=name) for name in listings if _lists_audiences(drafted[name])]
    return guessed.model_copy(
        update={"tools": drafted, "directory": tuple(directory), "failed": _failed(guessed, exchanges)}
    )


def _tool(guessed: ToolProfile, tool: Probed, shown: Iterable[Sighting], catalogue: Catalogue) -> ToolProfile:
    linked = {a.dotted: kind for a in tool.arguments if (kind := catalogue.kind_for(tool, a))}
    targets = {target.arg: target for target in guessed.targets}
    for arg, kind in linked.items() if guessed.effect != "read" else ():
        if arg in targets:
            targets[arg] = targets[arg].model_copy(
                update={"kinds": tuple(dict.fromkeys([*targets[arg].kinds, _kind(kind)]))}
            )
        elif tool.operation != "create":
            targets[arg] = Target(arg=arg, kinds=(_kind(kind),), role="thing")
    names = tuple(map(_names, shown)) or guessed.names
    return guessed.model_copy(update={"names": names, "targets": tuple(targets.values())})


def _kind(seen: str) -> str:
    return kind_of(nouns(seen)) or seen or THING


def _names(sighting: Sighting) -> Names:
    fields = {
        ours: found
        for ours, theirs in _FIELDS.items()
        if (found := next((f for f in theirs if f in sighting.fields), None))
    }
    each = ".".join(["result", *map(_quoted, filter(None, sighting.at.split(".")))])
    kind = _kind(sighting.kind)
    return Names.model_validate(
        vouching(kind) | fields | {"kind": kind, "each": each, "id": _quoted(sighting.key_fields[0])}
    )


def _quoted(name: str) -> str:
    return name if name.isidentifier() and name.isascii() else json.dumps(name)


def _lists_audiences(tool: ToolProfile) -> bool:
    return any(names.kind in ("person", "group", "account", "calendar") for names in tool.names)


def _failed(guessed: Profile, exchanges: Sequence[Exchange]) -> str | None:
    """The wider test of a failure's wording is added only for a server that was seen to need it."""
    if any(e.failed and not (e.is_error or e.trouble) and e.data is None for e in exchanges):
        return f"{guessed.failed} || (length(text) < `{SHORT}` && matches(text, '{FAILURE_WORDS}'))"
    return guessed.failed
