"""A file that the user edits, kept the same on every machine that shares a PostgreSQL.

The database has the file. Each machine has a copy, and beside it the digest of what it last agreed on, which tells an
edit made here from one made elsewhere.
"""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from stead.config.errors import BadInputError
from stead.store import tables
from stead.store.database import Store, new_id


def bring_in_step(store: Store, path: Path, check: Callable[[Path], object]) -> None:
    """A file for which `check` raises stays on this machine, until it is mended."""
    if store.database.engine.name != "postgresql":
        return
    agreed = path.with_name(f".{path.name}.agreed")
    if _read(path) == (shared := _shared(store, path)) and _read(agreed) == _digest(shared):
        return
    with store.database.transaction():
        store.lock()
        here, shared, base = _read(path), _shared(store, path), _read(agreed)
        if shared is not None and (here in (None, shared) or _digest(here) == base):
            _write(path, here := shared)
        elif here is not None and (shared is None or _digest(shared) == base):
            try:
                check(path)
            except BadInputError:
                return
            store.put(tables.shared_files, {"data": here}, name=path.name)
        elif here is not None:
            raise BadInputError(f"{path} was changed here and on another machine. Move it away to take the other's.")
    if digest := _digest(here):
        _write(agreed, digest)


def _shared(store: Store, path: Path) -> bytes | None:
    return next((bytes(row.data) for row in store.select(tables.shared_files, name=path.name)), None)


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _write(path: Path, data: bytes) -> None:
    draft = path.with_name(new_id("."))
    draft.write_bytes(data)
    draft.replace(path)


def _digest(data: bytes | None) -> bytes | None:
    return None if data is None else sha256(data).hexdigest().encode()
