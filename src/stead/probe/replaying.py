"""A recording's calls, made again on a twin that starts as the server then stood."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime

from stead.probe.exchange import Exchange
from stead.probe.exploring.catalogue import Catalogue
from stead.probe.exploring.sightings import sightings
from stead.probe.exploring.tools import Probed
from stead.probe.recording import Recording
from stead.sandbox.learned.engine import Outcome, run
from stead.sandbox.learned.format import Behaviour, Blueprint, Entry, Kind
from stead.sandbox.learned.state import State
from stead.sandbox.learned.values import HOLE, as_text, leaves, values_at
from stead.sandbox.world import Identity, World


def empty_state(kinds: Mapping[str, Kind]) -> State:
    identity = Identity(persona="", user="", language="en", timezone="UTC")
    return State(kinds, World(identity, datetime(2030, 1, 1, tzinfo=UTC), ()), "twin")


def opening(recording: Recording) -> list[Entry]:
    """What the first survey showed, before anything was written."""
    return shown_by((e for e in recording.exchanges if e.survey == 1), recording.tools(), Catalogue())


def shown_by(reads: Iterable[Exchange], tools: Mapping[str, Probed], catalogue: Catalogue) -> list[Entry]:
    seen = dict.fromkeys(i for read in reads for i in catalogue.add(sightings(tools[read.tool], read)))
    return [Entry(kind=i[0], parent=i[1], fields=dict(catalogue.present[i].fields)) for i in seen]


def replay(twin: Blueprint, recording: Recording) -> Iterator[tuple[Exchange, Outcome]]:
    """After the opening survey the twin is told nothing, but for the names of the ids that it makes."""
    state = empty_state(twin.kinds)
    state.load([entry for entry in opening(recording) if entry.kind in twin.kinds])
    for exchange in recording.exchanges:
        if not (exchange.survey or exchange.trouble) and exchange.tool in twin.definitions:
            yield exchange, run(twin, state, exchange.tool, exchange.args, minted(twin, exchange))


def minted(twin: Blueprint, exchange: Exchange) -> str | None:
    """The id that the server gave to what the call made, read from where the twin's reply has its own."""
    tool = twin.tools.get(exchange.tool, Behaviour())
    made = next((effect for effect in tool.effects if effect.do == "create" and not effect.key), None)
    if not made or exchange.failed:
        return None
    hole = f"{{{{ it.{twin.kinds[made.kind].key[0]} }}}}"
    if path := next((path for path, value in leaves(tool.reply.data or {}) if value == hole), None):
        return next(map(as_text, values_at(exchange.data, path)), None)
    before, found, _ = tool.reply.text.partition(hole)
    lead = HOLE.split(before)[-1]
    rest = exchange.text.partition(lead)[2].split() if found and lead else []
    return rest[0].rstrip(".,;)]") if rest else None
