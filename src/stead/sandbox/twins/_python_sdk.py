"""What servers on the Python SDK's low-level `Server` have in common."""

from pydantic import ValidationError

from stead.sandbox.twin import Reply

_TYPES = {"string": "string", "int": "integer", "bool": "boolean", "list": "array", "dict": "object"}


def invalid_input(tool: str, error: ValidationError) -> Reply:
    """The first fault, in the words of the `jsonschema` library."""
    fault = error.errors()[0]
    kind, given, limits = fault["type"], repr(fault["input"]), fault.get("ctx", {})
    words = {
        "missing": f"{fault['loc'][-1]!r} is a required property",
        "literal_error": f"{given} is not one of [{str(limits.get('expected')).replace(' or ', ', ')}]",
        "greater_than_equal": f"{given} is less than the minimum of {limits.get('ge')}",
        "less_than_equal": f"{given} is greater than the maximum of {limits.get('le')}",
        "string_too_long": f"{given} is too long",
    }
    wrong_type = f"{given} is not of type {_TYPES.get(kind.partition('_')[0], 'object')!r}"
    return Reply(f"Input validation error: {words.get(kind, wrong_type)}", is_error=True)
