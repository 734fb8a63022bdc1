"""JSON as servers that indent it write it."""

from functools import partial

from stead.sandbox.twin import as_json

indented = partial(as_json, indent=2)
