"""Files and pictures that come with an errand. The database has them, and a worker lays them out for its connectors."""

import mimetypes
import re
from hashlib import sha256
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from stead.agent.errands import Attachment, Errand
from stead.config.errors import BadInputError, NotFoundError
from stead.store import tables

if TYPE_CHECKING:
    from stead.runtime.desk import Desk

MAX_FILE_BYTES = 20_000_000
MOST_FILES = 18
SHOWN_BYTES = 8_000


def keep_file(desk: "Desk", name: str, data: bytes) -> Attachment:
    name = _plain(name)
    if not data or len(data) > MAX_FILE_BYTES:
        raise BadInputError(f"{name} is empty." if not data else f"{name} has more than {MAX_FILE_BYTES:,} bytes.")
    id, kind = sha256(data).hexdigest()[:16], mimetypes.guess_type(name)[0] or "application/octet-stream"
    desk.store.put(tables.files, {"data": data}, id=id)
    text = desk.around.secrets.hide(data[:SHOWN_BYTES].decode("utf-8-sig", "replace")) if kind[:5] == "text/" else ""
    return Attachment(id=id, name=name, type=kind, size=len(data), path=str(_path(desk, id, name)), text=text)


def contents_of(desk: "Desk", id: str) -> bytes:
    for row in desk.store.select(tables.files, id=id):
        return bytes(row.data)
    raise NotFoundError(f"There is no file {id!r}.")


def lay_out(desk: "Desk", errand: Errand) -> None:
    """Its files, on this machine's disk."""
    files = tuple(
        file.model_copy(update={"path": str(_path(desk, file.id, file.name))}) for file in errand.options.files
    )
    for file in files:
        path = Path(file.path)
        if not (path.is_file() and path.stat().st_size == file.size):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents_of(desk, file.id))
    if files != errand.options.files:
        desk.errands.set_options(errand.id, errand.options.model_copy(update={"files": files}))


def _path(desk: "Desk", id: str, name: str) -> Path:
    return desk.home.settings.home.absolute() / "files" / id / name


def _plain(name: str) -> str:
    """The sender chose it, so it may hold folders, line breaks or anything else."""
    path = PurePath(re.sub(r"[^\w./-]+", "_", name.replace("\\", "/")))
    return (path.stem.lstrip(".")[:50] or "file") + path.suffix[:10]
