"""What was done to a world, as a file that only grows: a header line, then one line for each call that left a trace.

A line counts once its newline is written, and a call is answered only after that. So a torn last line belongs to a
call that nobody was told about: readers pass over it, and the next writer cuts it off. The caller holds the lock.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal
from uuid import uuid4

from pydantic import AwareDatetime
from pydantic_core import to_json

from stead.config.errors import SteadError
from stead.sandbox.records import Record
from stead.sandbox.storage import (
    Fields,
    Stored,
    cause_of,
    dump_records,
    load_records,
    parse_versioned,
    write_atomically,
)
from stead.sandbox.world import Change, Overreach, World

VERSION = 1

Packed = tuple[str, Fields]
"""A record's type and fields."""


class _Header(Stored):
    format: Literal["stead-changes"]
    version: int
    id: str
    """New for each log, so that a reader notices a reset."""


class _Entry(Stored):
    now: AwareDatetime
    serial: int
    changes: list[tuple[Packed | None, Packed | None, AwareDatetime, str]]
    overreach: list[tuple[Packed, AwareDatetime, str]]


class ChangeLog:
    """One reader's place in the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._header = b""
        self._offset = 0
        self._lines = 0

    def create(self) -> None:
        header = {"format": "stead-changes", "version": VERSION, "id": uuid4().hex}
        write_atomically(self.path, to_json(header) + b"\n")

    def was_replaced(self) -> bool:
        with self.path.open("rb") as file:
            return file.readline() != self._header or file.seek(0, os.SEEK_END) < self._offset

    def is_read(self) -> bool:
        """Whether this reader has seen all that the file holds."""
        try:
            with self.path.open("rb") as file:
                return file.readline() == self._header and file.seek(0, os.SEEK_END) == self._offset
        except FileNotFoundError:
            return False

    def replay(self, world: World) -> None:
        """Apply the lines that this reader has not seen."""
        with self.path.open("rb") as file:
            try:
                if not self._header:
                    self._header = file.readline()
                    parse_versioned(self._header, _Header, VERSION)
                    self._passed(self._header)
                file.seek(self._offset)
                while (line := file.readline()).endswith(b"\n"):
                    _apply(_Entry.model_validate_json(line), world)
                    self._passed(line)
            except ValueError as error:
                raise SteadError(
                    f"{self.path}, line {self._lines + 1}: {cause_of(error)} `stead sandbox reset` starts it afresh."
                ) from error

    def append(self, world: World, changes: Sequence[Change], overreach: Sequence[Overreach]) -> None:
        entry = {
            "now": world.now,
            "serial": world.serial,
            "changes": [(c.before and _pack(c.before), c.after and _pack(c.after), c.at, c.by) for c in changes],
            "overreach": [(_pack(reach.record), reach.at, reach.by) for reach in overreach],
        }
        line = to_json(entry) + b"\n"
        try:
            self._write(line)
        except OSError as error:
            os.truncate(self.path, self._offset)
            raise SteadError(f"Cannot write {self.path}: {error.strerror}. The call was not carried out.") from error
        self._passed(line)

    def _write(self, line: bytes) -> None:
        with self.path.open("r+b") as file:
            file.truncate(file.seek(self._offset))
            file.write(line)
            file.flush()
            os.fsync(file.fileno())

    def _passed(self, line: bytes) -> None:
        self._offset += len(line)
        self._lines += 1


def _apply(entry: _Entry, world: World) -> None:
    for before, after, at, by in entry.changes:
        if not (before or after):
            raise ValueError("a change has no record")
        world.apply(Change(_unpack(before) if before else None, _unpack(after) if after else None, at, by))
    world.overreach += [Overreach(_unpack(record), at, by) for record, at, by in entry.overreach]
    world.now, world.serial = entry.now.astimezone(world.zone), entry.serial


def _pack(record: Record) -> Packed:
    kind = type(record).__name__
    return kind, dump_records(kind, [record])[0]


def _unpack(packed: Packed) -> Record:
    kind, fields = packed
    return load_records(kind, [fields])[0]
