"""A world to and from one file of versioned JSON. The same world always gives the same bytes."""

import os
from collections import defaultdict
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, Literal, TypeVar

from pydantic import AwareDatetime, BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from stead.config.errors import BadInputError
from stead.sandbox import records
from stead.sandbox.bulk import in_bulk
from stead.sandbox.records import Person, Record
from stead.sandbox.world import Identity, World

VERSION = 1

Fields = dict[str, Any]
M = TypeVar("M", bound=BaseModel)


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class _WorldFile(Stored):
    format: Literal["stead-world"]
    version: int
    identity: Identity
    now: AwareDatetime
    serial: int
    records: dict[str, list[Fields]]
    """By the name of their type."""


def save_world(world: World, path: Path) -> None:
    """Write the world as it is now, without its log of changes. A failure leaves the old file."""
    by_kind = defaultdict(list)
    for record in world:
        by_kind[type(record).__name__].append(record)
    stored = {
        "format": "stead-world",
        "version": VERSION,
        "identity": world.identity,
        "now": world.now,
        "serial": world.serial,
        "records": {kind: dump_records(kind, found) for kind, found in by_kind.items()},
    }
    write_atomically(path, to_json(stored) + b"\n")


@in_bulk()
def load_world(path: Path) -> World:
    try:
        stored = parse_versioned(path.read_bytes(), _WorldFile, VERSION)
        found = [record for kind, rows in stored.records.items() for record in load_records(kind, rows)]
        world = World(stored.identity, stored.now, found, stored.serial)
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, KeyError) as error:
        raise BadInputError(f"{path} is not a world that Stead can read: {cause_of(error)}") from error
    if world.get(Person, "", world.identity.user) is None:
        raise BadInputError(f"{path} has no record of its user, {world.identity.user!r}.")
    return world


def dump_records(kind: str, found: list[Record]) -> list[Fields]:
    rows: list[Fields] = _adapter(kind).dump_python(found, mode="json", exclude_defaults=True)
    return rows


def load_records(kind: str, rows: list[Fields]) -> list[Record]:
    found = _adapter(kind).validate_python(rows)
    for record in found:
        if any(isinstance(time := getattr(record, name), datetime) and not time.tzinfo for name in _times(kind)):
            raise ValueError(f"the {kind} {record.id!r} has a time with no offset")
    return found


def parse_versioned(data: bytes, model: type[M], version: int) -> M:
    """The version is looked at first, so that a later format is not reported as damage."""
    value = from_json(data)
    if isinstance(value, dict) and value.get("version", version) != version:
        raise ValueError(f"its format is version {value['version']}, and this release reads version {version}")
    return model.model_validate(value)


def cause_of(error: Exception) -> str:
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        return f"{'.'.join(map(str, fault['loc'])) or 'the whole'}: {fault['msg']}."
    return f"{str(error).rstrip('.')}."


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False)  # noqa: SIM115
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(file.name).replace(path)
    finally:
        Path(file.name).unlink(missing_ok=True)


def _type(kind: str) -> type[Record]:
    found = getattr(records, kind, None)
    if not (isinstance(found, type) and issubclass(found, Record)):
        raise ValueError(f"there is no kind of record called {kind!r}")
    return found


@cache
def _adapter(kind: str) -> TypeAdapter[list[Record]]:
    return TypeAdapter(list[_type(kind)])  # type: ignore[misc, arg-type]


@cache
def _times(kind: str) -> list[str]:
    fields = _type(kind).__dataclass_fields__
    return [name for name, field in fields.items() if field.type in (datetime, datetime | None)]
