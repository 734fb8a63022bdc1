"""How the server fails, and its view of the vault."""

from typing import Annotated

from stead.sandbox.apps.refusal import RefusedError
from stead.sandbox.schemas import Dialect, doc
from stead.sandbox.twin import Reply, Twin
from stead.sandbox.twins._indented import indented
from stead.sandbox.twins._python_sdk import invalid_input

FilePath = Annotated[str, doc("From the vault's root, with its `.md`.", json_schema_extra={"format": "path"})]


def explained(refusal: RefusedError) -> str:
    if refusal.what == "words":
        return refusal.value
    if refusal.cause == "rate_limited":  # The plugin has no rate limit; a busy app just does not answer.
        return "Request failed: Read timed out. (read timeout=6)"
    return "Error 40300: Forbidden" if refusal.what == "edit" else "Error 40400: Not Found"


def dumped(value: object) -> str:
    return indented(value, escaped=True)


twin = Twin(
    name="obsidian",
    app="obsidian",
    dialect=Dialect(),
    refused=lambda tool, refusal: Reply(f"Caught Exception. Error: {explained(refusal)}", is_error=True),
    invalid=invalid_input,
    unknown=lambda tool: Reply(f"Unknown tool: {tool}", is_error=True),
)
