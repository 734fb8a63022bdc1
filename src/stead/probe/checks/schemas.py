"""Tool definitions that OpenAI's or Anthropic's API refuses, which fails the whole request."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from jsonschema import Draft7Validator, FormatChecker, SchemaError

from stead.connectors.inferring.arguments import plain, properties_of
from stead.probe.checks.findings import Finding, finding
from stead.probe.exploring.tools import Probed


def findings(tools: Iterable[Probed]) -> Iterator[Finding]:
    for tool in tools:
        if faults := list(dict.fromkeys(_faults(tool))):
            yield finding("rejected_schema", tool.name, " ".join(faults[:5]))


def _faults(tool: Probed) -> Iterator[str]:
    schema = tool.tool.schema
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", tool.name):
        yield "OpenAI takes only up to 64 letters, digits, _ and - as a name."
    for keyword in sorted(schema.keys() & {"oneOf", "anyOf", "allOf"}):
        yield f"Anthropic and OpenAI refuse {keyword} at the top of a schema."
    for name in (name for name in properties_of(schema) if not re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", name)):
        yield f"Anthropic refuses the argument name {name!r}."
    for argument in tool.arguments:
        if argument.type == "array" and "items" not in argument.schema:
            yield f"OpenAI refuses an array with no items: {argument.dotted}."
    for reference in _references(schema):
        if not reference.startswith("#") or (reference != "#" and not plain({"$ref": reference}, schema)):
            yield f"The reference {reference} leads to nothing in the schema."
    try:
        Draft7Validator.check_schema(dict(schema), format_checker=FormatChecker(formats=()))
    except SchemaError as error:
        yield f"It is not valid JSON Schema: {error.json_path}: {error.message[:150]}."


def _references(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping) and isinstance(value.get("$ref"), str):
        yield value["$ref"]
    if isinstance(value, Mapping | list):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from _references(inner)
