"""What one import leaves for the next: the id or replacement that each real thing was given.

Real things are held only as salted hashes. What they are given follows from the order in which they came, never from
their spelling, so a world without its ledger says nothing of them.
"""

import secrets
from collections.abc import Callable
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from stead.config.errors import BadInputError
from stead.sandbox.ids import mint
from stead.sandbox.library import imported_path
from stead.sandbox.storage import write_atomically


def ledger_path(home: Path, persona: str) -> Path:
    return imported_path(home, persona).with_name("ledger.json")


class Ledger(BaseModel):
    version: Literal[1] = 1
    keep_names: bool = False
    salt: str = Field(default_factory=lambda: secrets.token_hex(16))
    tables: dict[str, dict[str, str]] = {}

    @classmethod
    def load(cls, path: Path) -> "Ledger":
        try:
            return cls.model_validate_json(path.read_bytes())
        except (FileNotFoundError, ValidationError) as error:
            raise BadInputError(f"{path} is missing or damaged. Import the files again under a new name.") from error

    def save(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json().encode())

    def table(self, name: str) -> dict[str, str]:
        return self.tables.setdefault(name, {})

    def get(self, table: str, real: str) -> str | None:
        return self.table(table).get(self._hash(real))

    def put(self, table: str, real: str, value: str) -> None:
        self.table(table)[self._hash(real)] = value

    def assign(self, table: str, real: str, make: Callable[[int], str]) -> str:
        """What a real thing was given. A new one gets `make` of its place in the table, from 1."""
        entries, key = self.table(table), self._hash(real)
        if key not in entries:
            entries[key] = make(len(entries) + 1)
        return entries[key]

    def number(self, table: str, real: str) -> int:
        return int(self.assign(table, real, str))

    def id(self, app: str, kind: str, key: str, at: datetime) -> str:
        """A lasting id, in the app's format, for what a file calls `key`."""
        return self.assign("ids", f"{app}/{kind}/{key}", lambda serial: mint(0, serial, app, kind, at))

    def _hash(self, real: str) -> str:
        return blake2b((self.salt + real).encode(errors="replace"), digest_size=10).hexdigest()
