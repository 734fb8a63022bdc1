"""What all records have in common."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """One immutable thing in a world. Change it with `dataclasses.replace` and `World.put`."""

    app: str
    """The app that holds it; empty for people."""
    id: str
    """In the app's own format, and unique among the app's records of this type."""
    parent: str = ""
    """The id of the record above it in the world's tree. Each type says what that is."""
    at: datetime
    """When it came to be, with a time zone. Listings are in this order."""


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    media_type: str = "application/octet-stream"
    size: int = 0
    text: str = ""
    """The content of a text file. Other files have none."""
