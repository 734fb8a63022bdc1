"""A skill's files from a git repository. Nothing is checked out, so no hook, filter, link or submodule is followed."""

import os
import re
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from stead.config.errors import BadInputError, SteadError
from stead.skills.bundle import Bundle, Member
from stead.skills.skill import Skill, parse_skill

GIT_SECONDS = 120
_URL = re.compile(r"(?:https|ssh|file)://\S|\w[\w.-]*@\w[\w.-]*:\S")


def is_repository(source: str) -> bool:
    return "://" in source or _URL.match(source) is not None


def from_repository(url: str, *, path: str = "", ref: str = "") -> tuple[Skill, Bundle, str]:
    """The skill, its files, and its source with the commit. `path` is its folder, or the end of that folder's path."""
    if not _URL.match(url):
        raise BadInputError("A repository's address starts with https://, ssh://, file:// or user@host:.")
    shown = re.sub(r"(?<=^https://)[^/@]*@", "", url)
    with TemporaryDirectory() as scratch:
        git = partial(_git, scratch, secret=url, shown=shown)
        git("clone", "--quiet", "--bare", "--template=", "--depth=1", *[f"--branch={ref}"] * bool(ref), "--", url, ".")
        members = list(_members(git))
        folder = _folder([member.path for member in members], path.strip("/"))
        inside = [Member(m.path.removeprefix(folder), m.size, m.read) for m in members if m.path.startswith(folder)]
        bundle, commit = Bundle.of(inside, Path(folder)), git("rev-parse", "HEAD").decode()[:12]
    skill = parse_skill(bundle.files, Path(folder), named=PurePosixPath(folder).name)
    return skill, bundle, f"{shown} {folder}@{commit}"


def _members(git: partial[bytes]) -> Iterator[Member]:
    for line in filter(None, git("ls-tree", "-r", "-l", "-z", "HEAD").decode(errors="surrogateescape").split("\0")):
        facts, _, path = line.partition("\t")
        mode, _, id, size = facts.split()
        is_file = mode.startswith("100")
        yield Member(path, int(size) if is_file else 0, partial(git, "cat-file", "blob", id) if is_file else None)


def _folder(paths: list[str], wanted: str) -> str:
    folders = sorted(
        {path[: -len("SKILL.md")] for path in paths if PurePosixPath(path).name in ("SKILL.md", "skill.md")}
    )
    exact = [folder for folder in folders if folder.rstrip("/") == wanted]
    fitting = exact or [folder for folder in folders if not wanted or f"/{folder}".endswith(f"/{wanted}/")]
    if len(fitting) != 1:
        listed = ", ".join(folder.rstrip("/") or "." for folder in folders[:50])
        raise BadInputError(f"Choose a skill with --path: {listed}." if folders else "The repository has no SKILL.md.")
    return fitting[0]


def _git(folder: str, *words: str, secret: str, shown: str) -> bytes:
    own = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
    environment = own | {"GIT_TERMINAL_PROMPT": "0", "GIT_ALLOW_PROTOCOL": "https:ssh:file"}
    try:
        done = subprocess.run(
            ["git", *words],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=GIT_SECONDS,
        )
    except FileNotFoundError as error:
        raise SteadError("Installing from a repository needs git.") from error
    except subprocess.TimeoutExpired as error:
        raise SteadError(f"git did not finish with {shown} in {GIT_SECONDS} s.") from error
    if done.returncode:
        why = done.stderr.decode(errors="replace").replace(secret, shown).strip().partition("\n")[0]
        raise BadInputError(f"Cannot read {shown}: {why}")
    return done.stdout
