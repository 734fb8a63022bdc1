"""Making a twin from a recording: its entities from the reads, its effects from what changed around each watched
write, and its refusals from what tells the failed calls from the others."""

import re
from collections import defaultdict

from stead.config.errors import BadInputError
from stead.probe.exchange import Exchange
from stead.probe.exploring.catalogue import Catalogue
from stead.probe.exploring.sightings import sightings
from stead.probe.learning.effects import learn_effects
from stead.probe.learning.kinds import learn_kinds
from stead.probe.learning.refusals import Example, candidates, learn_invalid, learn_refusals
from stead.probe.learning.replies import learn_reply
from stead.probe.recording import Recording
from stead.probe.replaying import empty_state, minted, opening, shown_by
from stead.sandbox.learned.conditions import holds
from stead.sandbox.learned.engine import have_effects, minded
from stead.sandbox.learned.format import NAME, Behaviour, Blueprint
from stead.sandbox.learned.validation import breaches
from stead.sandbox.learned.values import with_defaults


def learn(name: str, recording: Recording) -> Blueprint:
    if not re.fullmatch(NAME, name):
        raise BadInputError("A twin's name starts with a letter and has up to 32 letters, digits and hyphens.")
    tools, catalogue = recording.tools(), Catalogue()
    calls: dict[str, list[Exchange]] = defaultdict(list)
    for exchange in (exchange for exchange in recording.exchanges if not exchange.trouble):
        calls[exchange.tool].append(exchange)
        if exchange.way == "valid" and tools[exchange.tool].reads:
            catalogue.add(sightings(tools[exchange.tool], exchange))
    effects = learn_effects(recording, catalogue)
    kinds = learn_kinds(catalogue, [effect for some in effects.values() for effect in some])
    behaviours = {
        tool: Behaviour(
            effects=effects.get(tool, ()),
            **learn_reply(tools[tool], made, catalogue, effects.get(tool, ())),
            **learn_invalid(tools[tool], made),
        )
        for tool, made in calls.items()
    }
    start = tuple(entry for entry in opening(recording) if entry.kind in kinds)
    twin = Blueprint(
        format="stead-twin",
        version=1,
        name=name,
        kinds=kinds,
        tools=behaviours,
        start=start,
        definitions=recording.definitions,
    )
    refusals = learn_refusals(_examples(twin, recording, catalogue))
    refusing = {tool: each.model_copy(update={"refusals": refusals.get(tool, ())}) for tool, each in behaviours.items()}
    return twin.model_copy(update={"tools": refusing})


def _examples(twin: Blueprint, recording: Recording, catalogue: Catalogue) -> dict[str, list[Example]]:
    """Each call that the schema lets through, with the conditions that held. The state follows the real server's."""
    tools, state = recording.tools(), empty_state(twin.kinds)
    conditions = {name: candidates(tools[name], recording.exchanges, catalogue) for name in twin.tools}
    examples: dict[str, list[Example]] = defaultdict(list)
    following = Catalogue()
    for exchange in (exchange for exchange in recording.exchanges if not exchange.trouble):
        behaviour, schema = twin.tools[exchange.tool], twin.definitions[exchange.tool].input
        arguments = with_defaults(exchange.args, schema)
        if exchange.survey:
            state.load([entry for entry in shown_by([exchange], tools, following) if entry.kind in twin.kinds])
        if not minded(behaviour, breaches(schema, exchange.args)):
            possible = conditions[exchange.tool]
            held = frozenset(index for index, condition in enumerate(possible) if holds(condition, arguments, state))
            examples[exchange.tool].append(Example(exchange, arguments, possible, held))
        if not exchange.failed:
            have_effects(behaviour, arguments, state, minted(twin, exchange))
    return examples
