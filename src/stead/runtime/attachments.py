"""Files and pictures that come with an errand. The database has them, and a worker lays them out for its connectors."""

import mimetypes
import re
import shutil
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

import sqlalchemy as sa

from stead.agent.errands import Attachment, Errand
from stead.config.errors import BadInputError, NotFoundError
from stead.runtime.timers import LEASE, Timers
from stead.store import tables

if TYPE_CHECKING:
    from stead.runtime.desk import Desk

MAX_FILE_BYTES = 20_000_000
MOST_FILES = 18
SHOWN_BYTES = 8_000
MAX_KEPT_BYTES = 1_000_000_000
"""For each owner."""
KEPT = timedelta(days=30)
"""After a file was last attached or used. Each has a timer of the kind `file`."""
SPARED = timedelta(hours=1)
"""A file is stored before its errand is, so a new one does not make room for another."""


def keep_file(desk: "Desk", name: str, data: bytes) -> Attachment:
    name = _plain(name)
    if not data or len(data) > MAX_FILE_BYTES:
        raise BadInputError(f"{name} is empty." if not data else f"{name} has more than {MAX_FILE_BYTES:,} bytes.")
    id, kind = sha256(data).hexdigest()[:16], mimetypes.guess_type(name)[0] or "application/octet-stream"
    with desk.store.database.transaction():
        desk.store.lock()
        _make_room(desk, id, name, len(data))
        desk.store.put(tables.files, {"data": data}, id=id)
        _keep_on(desk, id)
    text = desk.around.secrets.hide(data[:SHOWN_BYTES].decode("utf-8-sig", "replace")) if kind[:5] == "text/" else ""
    return Attachment(id=id, name=name, type=kind, size=len(data), path=str(_path(desk, id, name)), text=text)


def contents_of(desk: "Desk", id: str) -> bytes:
    for row in desk.store.select(tables.files, id=id):
        return bytes(row.data)
    raise NotFoundError(f"There is no file {id!r}. If it was dropped for its age or for room, attach it again.")


def lay_out(desk: "Desk", errand: Errand) -> None:
    """Its files, on this machine's disk."""
    files = tuple(
        file.model_copy(update={"path": str(_path(desk, file.id, file.name))}) for file in errand.options.files
    )
    for file in files:
        path = Path(file.path)
        _keep_on(desk, file.id)
        if not (path.is_file() and path.stat().st_size == file.size):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents_of(desk, file.id))
    if files != errand.options.files:
        desk.errands.set_options(errand.id, errand.options.model_copy(update={"files": files}))


async def drop_file(desk: "Desk", id: str, now: datetime) -> datetime | None:
    """The chore. A file stays while an errand that has it is unfinished."""
    with desk.store.database.transaction():
        desk.store.lock()
        is_renewed = (Timers(desk.store).due("file", id) or now) > now + LEASE
        if is_renewed or id in _needed(desk):
            return now + KEPT
        _drop(desk, id)
    return None


def _keep_on(desk: "Desk", id: str) -> None:
    Timers(desk.store).set("file", id, desk.service.clock() + KEPT)


def _make_room(desk: "Desk", id: str, name: str, size: int) -> None:
    """Those that are past their time go, since no service may be running, and then the oldest that are not needed."""
    sizes, now = _sizes(desk) | {id: size}, desk.service.clock()
    over, going = sum(sizes.values()) - MAX_KEPT_BYTES, []
    spared = {id, *_needed(desk)}
    for timer in desk.store.select(tables.timers, tables.timers.c.due, kind="file"):
        if timer.id not in spared and timer.due <= (now + KEPT - SPARED if over > 0 else now):
            going.append(timer.id)
            over -= sizes.get(timer.id, 0)
    if over > 0:
        raise BadInputError(
            f"There is no room for {name}: your attachments may take {MAX_KEPT_BYTES:,} bytes. "
            "Finish or cancel errands that have some, or try again in an hour."
        )
    for old in going:
        _drop(desk, old)


def _sizes(desk: "Desk") -> dict[str, int]:
    query = sa.select(tables.files.c.id, sa.func.length(tables.files.c.data)).filter_by(owner=desk.store.owner)
    with desk.store.database.reading() as connection:
        return {row[0]: row[1] for row in connection.execute(query)}


def _needed(desk: "Desk") -> set[str]:
    unfinished = (errand for status in ("running", "waiting") for errand in desk.errands.latest(status=status))
    return {file.id for errand in unfinished for file in errand.options.files}


def _drop(desk: "Desk", id: str) -> None:
    desk.store.delete(tables.files, id=id)
    Timers(desk.store).clear("file", id)
    shutil.rmtree(_path(desk, id, ""), ignore_errors=True)


def _path(desk: "Desk", id: str, name: str) -> Path:
    return desk.home.settings.home.absolute() / "files" / id / name


def _plain(name: str) -> str:
    """The sender chose it, so it may hold folders, line breaks or anything else."""
    path = PurePath(re.sub(r"[^\w./-]+", "_", name.replace("\\", "/")))
    return (path.stem.lstrip(".")[:50] or "file") + path.suffix[:10]
