"""The call that takes a journalled write back, where its profile knows one."""

from stead.connectors.connector import Connector
from stead.connectors.expressions import evaluate, render
from stead.guard.calls import Call
from stead.guard.evidence import Evidence
from stead.guard.journal import Write


def reversal(write: Write, connector: Connector, evidence: Evidence) -> Call | None:
    seen = evidence.sightings.get(write.handle or 0)
    scope = (seen.result.scope if seen else {}) | {"args": write.call.arguments, "key": write.key}
    for undo in connector.profile.tool(write.call.tool).undo:
        if evaluate(undo.when, scope):
            return Call(connector=connector.name, tool=undo.tool, arguments=render(undo.args, scope))
    return None
