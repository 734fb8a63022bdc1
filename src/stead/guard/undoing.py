"""The calls that take a journalled write back, where its profile knows them."""

from stead.connectors.connector import Connector
from stead.connectors.expressions import evaluate, render
from stead.guard.calls import Call
from stead.guard.evidence import Evidence
from stead.guard.journal import Write


def reversal(write: Write, connector: Connector, evidence: Evidence) -> list[Call]:
    seen = evidence.sightings.get(write.handle or 0)
    known = {"args": write.call.arguments, "key": write.key, "shown": write.shown}
    scope = (seen.result.scope if seen else {}) | known
    for undo in connector.profile.tool(write.call.tool).undo:
        if evaluate(undo.when, scope):
            made = evaluate(undo.each, scope) if undo.each else [None]
            arguments = [render(undo.args, scope | {"it": it}) for it in made or ()]
            return [Call(connector=connector.name, tool=undo.tool, arguments=each) for each in arguments]
    return []
