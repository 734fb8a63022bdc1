"""A run's folder: `run.json` says what was run, and `episodes.jsonl` gains a line as each episode ends.

No summary is stored. Figures are always worked out from the episodes, so the two cannot disagree.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import AwareDatetime, TypeAdapter

from stead.bench.results import EpisodeResult, TaskInfo
from stead.config.errors import BadInputError
from stead.sandbox.storage import Stored, cause_of, parse_versioned, write_atomically

VERSION = 1
HEADER, EPISODES = "run.json", "episodes.jsonl"


class Header(Stored):
    format: Literal["stead-run"] = "stead-run"
    version: int = VERSION
    agent: str
    release: str
    stead: str
    """The version that graded it."""
    started: AwareDatetime
    tasks: tuple[str, ...]
    """The ids of those that were to be run."""
    repeats: int = 1
    careless: bool = False
    all_tools: bool = False
    distractions: int = 0
    model: str = ""
    server: str = ""
    """The app whose twin a real server stood in for."""

    def differences(self, other: "Header", *ignored: str) -> list[str]:
        """The names of the fields by which they are not the same run."""
        return [name for name, value in self if name not in ("started", *ignored) and value != getattr(other, name)]


def header_for(agent: str, release: str, tasks: Sequence[TaskInfo], **more: Any) -> Header:
    ids = tuple(info.id for info in tasks)
    return Header(agent=agent, release=release, stead=version("stead"), started=datetime.now(UTC), tasks=ids, **more)


@dataclass(frozen=True, slots=True)
class Run:
    header: Header
    episodes: list[EpisodeResult]


@cache
def _episodes() -> TypeAdapter[EpisodeResult]:
    return TypeAdapter(EpisodeResult)


def start_run(folder: Path, header: Header) -> None:
    if (folder / HEADER).exists() or (folder / EPISODES).exists():
        raise BadInputError(f"{folder} already holds a run. Give another folder.")
    write_atomically(folder / HEADER, header.model_dump_json(indent=2).encode() + b"\n")
    (folder / EPISODES).touch()


def add_episode(folder: Path, episode: EpisodeResult) -> None:
    with (folder / EPISODES).open("ab") as file:
        file.write(_episodes().dump_json(episode) + b"\n")


@dataclass(frozen=True, slots=True)
class OpenRun:
    """A run that this process alone adds to."""

    folder: Path
    header: Header
    earlier: list[EpisodeResult]

    def pending(self, tasks: Sequence[TaskInfo]) -> list[tuple[TaskInfo, int]]:
        """Each task and repeat that has no score yet."""
        done = {(episode.task.id, episode.repeat) for episode in self.earlier if not episode.error}
        tries = ((info, repeat) for repeat in range(self.header.repeats) for info in tasks)
        return [(info, repeat) for info, repeat in tries if (info.id, repeat) not in done]

    def add(self, episode: EpisodeResult) -> None:
        add_episode(self.folder, episode)


@contextmanager
def open_run(folder: Path, header: Header, *, resume: bool = False) -> Iterator[OpenRun]:
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise BadInputError(f"Another process is running into {folder}.") from error
    try:
        if resume and (folder / HEADER).exists():
            yield _reopened(folder, header)
        else:
            start_run(folder, header)
            yield OpenRun(folder, header, [])
    finally:
        lock.release()


def _reopened(folder: Path, header: Header) -> OpenRun:
    (folder / EPISODES).touch()
    run = load_run(folder)
    if differing := header.differences(run.header):
        raise BadInputError(f"The run in {folder} differs in: {', '.join(differing)}. Resume with the same options.")
    with (folder / EPISODES).open("r+b") as file:
        file.truncate(file.read().rfind(b"\n") + 1)
    return OpenRun(folder, run.header, run.episodes)


def runs_in(folder: Path) -> dict[str, Header]:
    """By their folders' names, the latest first. One that cannot be read is passed over."""
    found = {}
    for path in folder.glob(f"*/{HEADER}"):
        with suppress(OSError, ValueError):
            found[path.parent.name] = parse_versioned(path.read_bytes(), Header, VERSION)
    return dict(sorted(found.items(), key=lambda run: run[1].started, reverse=True))


def load_run(folder: Path) -> Run:
    """A last line that a kill cut short is passed over. An episode that was run again replaces its error."""
    try:
        header = parse_versioned((folder / HEADER).read_bytes(), Header, VERSION)
        *lines, _ = (folder / EPISODES).read_bytes().split(b"\n")
        latest = {(episode.task.id, episode.repeat): episode for episode in map(_episodes().validate_json, lines)}
        return Run(header, list(latest.values()))
    except OSError as error:
        raise BadInputError(f"{folder} is not a run's folder: {error.strerror}: {error.filename}.") from error
    except ValueError as error:
        raise BadInputError(f"{folder} is not a run that Stead can read: {cause_of(error)}") from error
