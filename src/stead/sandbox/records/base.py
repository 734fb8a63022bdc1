"""What all records have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from itertools import count
from typing import TypeVar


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


class Keeping(Record):
    """Gives a record whose fields are slots a `__dict__`, for what is worked out from them. A copy starts with none."""


K = TypeVar("K", bound=Keeping)
T = TypeVar("T")

_SERIALS = count()


def kept(work_out: Callable[[K], T]) -> Callable[[K], T]:
    """Work it out once for each record. Forks share records, so it must be immutable and need nothing else."""
    name = f"kept {next(_SERIALS)}"

    @wraps(work_out)
    def get(record: K) -> T:
        known: dict[str, T] = record.__dict__
        if name not in known:
            known[name] = work_out(record)
        return known[name]

    return get


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    media_type: str = "application/octet-stream"
    size: int = 0
    text: str = ""
    """The content of a text file. Other files have none."""
