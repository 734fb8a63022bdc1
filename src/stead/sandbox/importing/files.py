"""Opening files, folders and zips within the limits, and reading JSON with line numbers."""

import json
import os
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from stead.config.errors import BadInputError
from stead.sandbox.importing.source import broken

MAX_FILE_BYTES = 100_000_000
MAX_TOTAL_BYTES = 2_000_000_000
MAX_FILES = 200_000
MAX_FOLDER_DEPTH = 40
MAX_ZIP_RATIO = 200
SMALL_ZIP_BYTES = 10_000_000
"""Up to this size unpacked, a zip may have any ratio."""

_GAP = re.compile(r"[\s,]*")


@dataclass(frozen=True)
class File:
    label: str
    """How messages name it."""
    size: int
    content: Callable[[], bytes]

    @classmethod
    def at(cls, path: Path) -> "File":
        return cls(str(path), path.stat().st_size, path.read_bytes)

    def text(self, encoding: str) -> str:
        check_limit(self.label, self.size, MAX_FILE_BYTES, "bytes")
        try:
            text = self.content().decode(encoding)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            cause = f"this is not {encoding} text. Name its encoding with --encoding, such as gb18030, cp1252 or utf-16"
            raise broken(self.label, line, cause) from error
        if "\0" in text:
            cause = "this is not plain text. If it is UTF-16, pass --encoding utf-16-le"
            raise broken(self.label, text.count("\n", 0, text.index("\0")) + 1, cause)
        return re.sub(r"\r+\n?", "\n", text.removeprefix("\ufeff"))


Tree = dict[PurePosixPath, File]


def check_limit(label: object, amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise BadInputError(f"{label} is past the limit of {limit:,} {unit}.")


def is_tree(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"


def open_tree(path: Path) -> Tree:
    """The files in a folder or zip, by relative path. Hidden files and links are left out."""
    if not is_tree(path):
        return {PurePosixPath(path.name): File.at(path)}
    tree: Tree = {}
    for count, (name, file) in enumerate(_in_folder(path) if path.is_dir() else _in_zip(path), 1):
        check_limit(path, count, MAX_FILES, "files")
        check_limit(path, len(name.parts) - 1, MAX_FOLDER_DEPTH, "nested folders")
        if not any(part.startswith(".") or part == "__MACOSX" for part in name.parts):
            tree[name] = file
    texts = (file for name, file in tree.items() if name.suffix.lower() in (".json", ".md"))
    check_limit(path, sum(file.size for file in texts), MAX_TOTAL_BYTES, "bytes")
    return dict(sorted(tree.items()))


def _in_folder(root: Path) -> Iterator[tuple[PurePosixPath, File]]:
    for folder, folders, names in os.walk(root):
        check_limit(root, len(Path(folder).relative_to(root).parts), MAX_FOLDER_DEPTH, "nested folders")
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in (Path(folder, name) for name in names):
            if path.is_file() and not path.is_symlink():
                yield PurePosixPath(path.relative_to(root).as_posix()), File.at(path)


def _in_zip(path: Path) -> Iterator[tuple[PurePosixPath, File]]:
    try:
        archive = ZipFile(path, metadata_encoding="utf-8")
    except (BadZipFile, UnicodeDecodeError, NotImplementedError) as error:
        raise BadInputError(f"{path} cannot be read as a zip: {error}. Unpack it and import the folder.") from error
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    allowed = max(SMALL_ZIP_BYTES, MAX_ZIP_RATIO * path.stat().st_size)
    check_limit(path, sum(entry.file_size for entry in entries), allowed, "bytes unpacked, for a zip of its size")
    for entry in entries:
        name = PurePosixPath(entry.filename.replace("\\", "/").lstrip("/"))
        yield name, File(f"{path}/{name}", entry.file_size, partial(_unpack, archive, entry))


def _unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    try:
        with archive.open(entry) as packed:
            return packed.read(entry.file_size + 1)  # a zip may understate the size
    except (BadZipFile, RuntimeError, EOFError, zlib.error) as error:
        raise BadInputError(f"{archive.filename}/{entry.filename} cannot be unpacked: {error}.") from error


def json_objects(label: str, text: str) -> Iterator[tuple[int, dict[str, object]]]:
    """The objects of a JSON array or of JSON Lines, each with the line where it starts."""
    text = text.rstrip()
    if not text:
        raise broken(label, 1, "the file is empty")
    listed = text.lstrip().startswith("[")
    position = text.index("[") + 1 if listed else 0
    line, counted = 1, 0
    while (position := _past_gap(text, position)) < len(text):
        if listed and position == len(text) - 1 and text[position] == "]":
            return
        line, counted = line + text.count("\n", counted, position), position
        value, position = _json_object(label, text, position, line)
        yield line, value
    if listed:
        raise broken(label, text.count("\n") + 1, "the file ends before its list does")


def _past_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _json_object(label: str, text: str, position: int, line: int) -> tuple[dict[str, object], int]:
    try:
        value, end = json.JSONDecoder().raw_decode(text, position)
    except json.JSONDecodeError as error:
        start = f", in the entry that starts on line {line}" if error.lineno != line else ""
        raise broken(label, error.lineno, f"this is not valid JSON ({error.msg}{start})") from error
    except (RecursionError, ValueError) as error:
        raise broken(label, line, "this entry is nested too deeply, or has too long a number") from error
    if not isinstance(value, dict):
        raise broken(label, line, "each entry must be a JSON object")
    return value, end
