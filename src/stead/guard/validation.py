"""A call's arguments against its tool's schema, so that the user is never asked about a call that cannot work."""

import json
from collections.abc import Mapping
from difflib import get_close_matches

from stead.connectors.connector import Tool
from stead.guard.calls import Call, RefusedError

MAX_ARGUMENT_CHARS = 1_500_000


def validate(call: Call, tools: Mapping[str, Tool]) -> None:
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match
    from referencing import Registry

    if call.tool not in tools:
        close = get_close_matches(call.tool, tools)
        hint = f" Did you mean {' or '.join(close)}?" if close else ""
        raise RefusedError("granted", f"{call.connector} has no tool {call.tool}.{hint}")
    if len(json.dumps(call.arguments, ensure_ascii=False)) > MAX_ARGUMENT_CHARS:
        raise RefusedError("granted", f"A call's arguments may have up to {MAX_ARGUMENT_CHARS:,} characters.")
    try:
        # The empty registry keeps a schema's references from being fetched.
        fault = best_match(
            Draft202012Validator(tools[call.tool].schema, registry=Registry()).iter_errors(call.arguments)
        )
    except Exception:  # noqa: BLE001 - a schema that is itself broken is the server's affair
        return
    if fault:
        raise RefusedError("granted", f"The arguments do not fit the tool: {fault.json_path}: {fault.message[:300]}")
