"""A whole home in one file: a zip of its rows, as a SQLite database, and of the files that its users would miss.

The rows keep their format's version, so a later release migrates them as it would a home.
"""

import json
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
import tomlkit

from stead.config.errors import BadInputError
from stead.config.settings import Settings
from stead.connectors.sealing import IN_KEYRING, Sealer, label_for
from stead.runtime.home import Home
from stead.store import tables
from stead.store.copying import copy_rows, tables_in_use
from stead.store.database import Database, Store

VERSION = 1
_MANIFEST, _ROWS, _FILES = "backup.json", "stead.db", "home"
_KEPT = ("config.toml", "policy*.toml", "profiles/**/*", "personas/**/*", "sandboxes/*/*.json*")
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
_ONLY_BY_RUNNING = {"timers", "tokens", "changes", "workers"}
"""A home that has only been started has rows in these."""


@dataclass(frozen=True)
class Copied:
    rows: int
    files: int
    has_secrets: bool
    """They are encrypted, and their key is not in the backup."""


def back_up(home: Home, path: Path) -> Copied:
    if path.exists():
        raise BadInputError(f"{path} exists already. Choose another name.")
    root = home.machine.home
    for user in home.users.all():
        home.of(user.name).policy_path()
    files = [found for kept in _KEPT for at in ("", "users/*/") for found in root.glob(at + kept) if found.is_file()]
    with _scratch(path.parent) as folder:
        with closing(_database_in(folder, home)) as copy:
            rows = copy_rows(home.database, copy)
            has_secrets = _take_secrets_from_keyring(copy, Sealer(home.machine))
        (draft := folder / "draft").touch(mode=0o600)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, json.dumps({"version": VERSION, "at": datetime.now(UTC).isoformat()}))
            archive.write(folder / _ROWS, _ROWS)
            for file in files:
                archive.write(file, f"{_FILES}/{file.relative_to(root).as_posix()}")
        draft.replace(path)
    return Copied(rows, len(files), has_secrets)


def restore(home: Home, path: Path) -> Copied:
    """Errands that were running may have sent more since the backup, so each asks before it sends anything."""
    if set(tables_in_use(home.database)) - _ONLY_BY_RUNNING:
        raise BadInputError("This home holds data already. Restore into a new STEAD_HOME, or an empty database.")
    root = home.machine.home
    with _scratch(root) as folder:
        _unpack(path, folder)
        _drop_database_url(folder / _FILES / "config.toml")
        files = [file for file in (folder / _FILES).rglob("*") if file.is_file()]
        places = {file: root / file.relative_to(folder / _FILES) for file in files}
        for file, place in places.items():
            if place.exists() and place.read_bytes() != file.read_bytes() and place.name != "config.toml":
                raise BadInputError(f"{place} differs from the backup's. Move it away, or use a new STEAD_HOME.")
        with closing(_database_in(folder, home)) as copy, home.database.transaction() as connection:
            for name in _ONLY_BY_RUNNING:
                connection.execute(sa.delete(tables.metadata.tables[name]))
            rows = copy_rows(copy, home.database)
            connection.execute(sa.update(tables.runs).values(worker=None, asked=_LONG_AGO))
        for file, place in places.items():
            if not place.exists():
                place.parent.mkdir(parents=True, exist_ok=True)
                file.replace(place)
    for user in home.users.all():
        home.of(user.name).policy_path()
    return Copied(rows, len(files), "secrets" in tables_in_use(home.database))


def _take_secrets_from_keyring(copy: Database, sealer: Sealer) -> bool:
    """A keyring stays with its machine, so the copy gets ciphertext in place of its entries."""
    with copy.transaction() as connection:
        rows = connection.execute(sa.select(tables.secrets)).all()
        for row in rows:
            if row.sealed.startswith(IN_KEYRING):
                label = label_for(row.owner, row.name)
                sealed = sealer.encrypt(label, sealer.open(label, row.sealed))
                Store(copy, row.owner).update(tables.secrets, {"sealed": sealed}, name=row.name)
    return bool(rows)


def _drop_database_url(config: Path) -> None:
    """The rows go to this home's database, and the old setting would turn the next command away from them."""
    if config.is_file():
        settings = tomlkit.parse(config.read_text(encoding="utf-8-sig"))
        settings.pop("database_url", None)
        config.write_text(tomlkit.dumps(settings), encoding="utf-8")


def _unpack(path: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(folder).free:
                raise BadInputError(f"There is no room on this disk to unpack {path}.")
            with archive.open(_MANIFEST) as manifest:
                version = json.loads(manifest.read(10_000))["version"]
            if version != VERSION:
                raise BadInputError(f"{path} has format {version}, from a newer Stead. This one reads {VERSION}.")
            archive.getinfo(_ROWS)
            archive.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise BadInputError(f"{path} is not a whole backup of Stead ({error}). Nothing was changed.") from error


def _database_in(folder: Path, home: Home) -> Database:
    settings: Settings = home.machine.model_copy(update={"home": folder, "database_url": None})
    return Database.open(settings)


@contextmanager
def _scratch(beside: Path) -> Iterator[Path]:
    """On the same disk, so that a finished file is moved into place whole."""
    if not beside.is_dir():
        raise BadInputError(f"There is no folder {beside}.")
    with TemporaryDirectory(dir=beside, prefix=".stead-") as folder:
        yield Path(folder)
