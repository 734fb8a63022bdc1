"""Rule 1. Do the connector's grants allow this tool?"""

from stead.connectors.connector import Connector
from stead.guard.calls import Call, RefusedError


def granted(connector: Connector, call: Call) -> None:
    effect = connector.profile.tool(call.tool).effect_of(call.arguments)
    if effect != "read" and not connector.writable:
        why = "has no profile, so it counts as a write" if effect == "unknown" else "writes"
        raise RefusedError(
            "granted",
            f"{call.tool} {why}, and the connector {connector.name} is read-only. "
            "The user can grant writing by adding it with `--allow write`.",
        )


def may_offer(connector: Connector, tool: str) -> bool:
    """Whether any call of the tool could be granted."""
    profile = connector.profile.tool(tool)
    return connector.writable or "read" in (profile.effect, *(case.effect for case in profile.cases))
