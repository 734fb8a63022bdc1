"""The call that takes a journalled write back, where its profile knows one."""

from stead.connectors.connector import Connector
from stead.connectors.expressions import evaluate, render
from stead.guard.calls import Call
from stead.guard.evidence import Evidence
from stead.guard.journal import Write


def reversal(write: Write, connector: Connector, evidence: Evidence) -> Call | None:
    """Its templates see the write's `args` and `key`, its `result` and `text`, and its thing as it was `before`."""
    seen = evidence.sightings.get(write.handle or 0)
    earlier = [sighting for handle, sighting in evidence.sightings.items() if handle < (write.handle or 0)]
    things = {target.id for target in write.targets}
    before = [e for sighting in earlier for e in sighting.entities if e.connector == connector.name and e.id in things]
    scope = (seen.result.scope if seen else {}) | {
        "args": write.call.arguments,
        "key": write.key,
        "before": before[-1].as_data() if before else None,
    }
    for undo in connector.profile.tool(write.call.tool).undo:
        if evaluate(undo.when, scope):
            return Call(connector=connector.name, tool=undo.tool, arguments=render(undo.args, scope))
    return None
