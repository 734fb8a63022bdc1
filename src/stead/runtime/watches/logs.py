"""The new lines of a log that match a pattern."""

import codecs
import os
import re
import time
import unicodedata
from pathlib import Path
from typing import BinaryIO

import regex

from stead.memory.apps import digest
from stead.runtime.watches.sources import Log, Look, Seen, SourceError

MAX_BYTES = 20_000_000
"""At one look. The rest is left for the next."""
MARK_BYTES = 256
MAX_LINE_CHARS = 2_000
MATCH_SECONDS = 20

_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def look_at_log(log: Log, seen: Seen | None) -> Look:
    path = Path(log.path)
    try:
        if not path.is_file():
            raise SourceError("no_file", path)
        with path.open("rb") as file:
            if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
                raise SourceError("not_utf8", path)
            if seen is None:
                return Look(_place(file, file.seek(0, os.SEEK_END)))
            goes_on = _goes_on(file, seen)
            start = seen["offset"] if goes_on else 0
            added, unended = _whole_lines(file, start)
            # A program's last words may have no line end. They are told once they have stayed the same for a look.
            if seen.get("unended") == digest(unended) and _matching(log.pattern, unended):
                added, unended = added + unended, b""
            place = _place(file, start + len(added)) | {"unended": digest(unended)}
        lines = _matching(log.pattern, b"" if goes_on else _left_behind(path, seen), added)
    except OSError as error:
        raise SourceError("unreadable_file", error.strerror) from error
    return Look(place, ["\n".join(lines)] if lines else [])


def _place(file: BinaryIO, offset: int) -> Seen:
    """A file is known by the bytes before the place, since rotation may rename it, copy it or empty it."""
    file.seek(max(offset - MARK_BYTES, 0))
    return {
        "offset": offset,
        "mark": digest(file.read(min(offset, MARK_BYTES))),
        "inode": os.fstat(file.fileno()).st_ino,
    }


def _goes_on(file: BinaryIO, seen: Seen) -> bool:
    place = _place(file, seen["offset"])
    return bool(place["mark"] == seen["mark"] and (seen["offset"] or place["inode"] == seen["inode"]))


def _whole_lines(file: BinaryIO, start: int) -> tuple[bytes, bytes]:
    """And what follows them, which may be a line that is still being written."""
    file.seek(start)
    added = file.read(MAX_BYTES)
    end = max(added.rfind(b"\n"), added.rfind(b"\r")) + 1
    return (added, b"") if not end and len(added) == MAX_BYTES else (added[:end], added[end:])


def _left_behind(path: Path, seen: Seen) -> bytes:
    """What was written between the last look and a rotation, if the old file lies beside the new one."""
    for other in sorted(path.parent.iterdir()):
        if other != path and other.name.startswith(path.stem) and other.is_file() and os.access(other, os.R_OK):
            with other.open("rb") as file:
                if _goes_on(file, seen):
                    file.seek(seen["offset"])
                    return file.read(MAX_BYTES)
    return b""


def _matching(pattern: str, *parts: bytes) -> list[str]:
    search, end = regex.compile(_as_seen(pattern)).search, time.monotonic() + MATCH_SECONDS
    lines = (line for part in parts for line in _as_seen(part.decode("utf-8-sig", "replace")).splitlines())
    try:
        found = [
            line for line in lines if line.strip() and search(line.rstrip(), timeout=max(end - time.monotonic(), 0))
        ]
    except TimeoutError:
        raise SourceError("slow_pattern") from None
    return [line[:MAX_LINE_CHARS] for line in found]


def _as_seen(text: str) -> str:
    """A pattern is typed from what a terminal shows."""
    return unicodedata.normalize("NFC", _COLOUR.sub("", text)).replace("\xa0", " ")
