"""A skill's files, read into memory. Nothing in them is ever run."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path

from stead.config.errors import BadInputError

MAX_FILES = 500
MAX_FILE_BYTES = 500_000
MAX_BYTES = 5_000_000
OWN_FILES = ("SKILL.md", "arguments.yaml", "steps.yaml")


@dataclass(frozen=True)
class Member:
    path: str
    size: int
    read: Callable[[], bytes] | None
    """None for a link or a device, which could lead outside the skill."""


@dataclass(frozen=True)
class Bundle:
    files: dict[str, str]
    left_out: tuple[str, ...] = ()
    """Links, and files that are too large or not text."""

    @classmethod
    def of(cls, members: Iterable[Member], where: Path) -> "Bundle":
        files, left_out, size = {}, [], 0
        for count, member in enumerate(members, 1):
            path = "SKILL.md" if member.path == "skill.md" else member.path
            if (text := _text(member)) is not None:
                files[path], size = text, size + member.size
            elif path in OWN_FILES:
                raise BadInputError(f"{where / path} must be a file of UTF-8 text, of up to {MAX_FILE_BYTES:,} bytes.")
            else:
                left_out.append(ascii(path))
            if count > MAX_FILES or size > MAX_BYTES:
                raise BadInputError(f"{where}: a skill may have up to {MAX_FILES} files and {MAX_BYTES:,} bytes.")
        return cls(dict(sorted(files.items())), tuple(sorted(left_out)))


def read_folder(folder: Path) -> Bundle:
    try:
        if not (folder / "skill.md").exists():
            (folder / "SKILL.md").lstat()
        return Bundle.of(_members(folder, folder), folder)
    except OSError as error:
        raise BadInputError(f"Cannot read {error.filename}: {error.strerror}.") from error


def write_folder(files: Mapping[str, str], folder: Path) -> None:
    if folder.exists():
        raise BadInputError(f"{folder} exists already.")
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def difference(old_name: str, old: Mapping[str, str], new_name: str, new: Mapping[str, str]) -> str:
    lines: list[str] = []
    for path in sorted({*old, *new}):
        before, after = (files[path].split("\n") if path in files else [] for files in (old, new))
        lines += unified_diff(before, after, f"{old_name}/{path}", f"{new_name}/{path}", lineterm="")
    return "\n".join(lines)


def _members(folder: Path, root: Path) -> Iterator[Member]:
    with os.scandir(folder) as entries:
        for entry in entries:
            path = Path(entry.path)
            if entry.is_dir(follow_symlinks=False):
                yield from _members(path, root) if entry.name != ".git" else ()
            else:
                read = path.read_bytes if entry.is_file(follow_symlinks=False) else None
                yield Member(path.relative_to(root).as_posix(), path.lstat().st_size, read)


def _text(member: Member) -> str | None:
    plain_path = member.path.isprintable() and "\\" not in member.path
    if (
        member.read
        and member.size <= MAX_FILE_BYTES
        and plain_path
        and not {"", "..", ".git"} & {*member.path.split("/")}
    ):
        with suppress(UnicodeDecodeError):
            text = member.read().decode("utf-8-sig").replace("\r\n", "\n")
            return None if "\0" in text else text
    return None
