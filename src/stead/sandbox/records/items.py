"""What a generated twin keeps. Its file, and not the world, says what the kinds and fields mean."""

from dataclasses import dataclass, field
from typing import Any

from stead.sandbox.records.base import Record


@dataclass(frozen=True, slots=True, kw_only=True)
class Item(Record):
    """Its parent is the name of the item that holds it."""

    kind: str
    name: str
    """The value by which the server's tools refer to it."""
    values: dict[str, Any] = field(default_factory=dict)
