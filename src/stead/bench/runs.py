"""A run's folder: `run.json` says what was run, and `episodes.jsonl` gains a line as each episode ends.

No summary is stored. Figures are always worked out from the episodes, so the two cannot disagree.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, TypeAdapter

from stead.bench.results import EpisodeResult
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


def load_run(folder: Path) -> Run:
    """A last line that a kill cut short is passed over."""
    try:
        header = parse_versioned((folder / HEADER).read_bytes(), Header, VERSION)
        *lines, _ = (folder / EPISODES).read_bytes().split(b"\n")
        return Run(header, [_episodes().validate_json(line) for line in lines])
    except OSError as error:
        raise BadInputError(f"{folder} is not a run's folder: {error.strerror}: {error.filename}.") from error
    except ValueError as error:
        raise BadInputError(f"{folder} is not a run that Stead can read: {cause_of(error)}") from error
