"""The published tasks: which family, persona and seed each is, and a digest that shows if it has changed since."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Literal, get_args

from pydantic_core import to_json

from stead.bench.building import REWORDED, build_task, reworded
from stead.bench.errors import UnfitError
from stead.bench.ground import Grounds
from stead.bench.kit.family import Family
from stead.bench.results import TaskInfo
from stead.bench.task import Task
from stead.config.errors import BadInputError
from stead.config.texts import Language
from stead.sandbox import personas
from stead.sandbox.storage import Stored, cause_of, parse_versioned, write_atomically

VERSION = 1
RELEASE = Path(__file__).with_name("release.json")
TASKS_A_LANGUAGE = 4
"""For each family."""
_SEEDS = range(1, 25)


class Release(Stored):
    format: Literal["stead-release"] = "stead-release"
    version: int = VERSION
    name: str
    """Scores are comparable only under one name."""
    tasks: tuple[TaskInfo, ...] = ()


@dataclass(frozen=True, slots=True)
class Spec:
    """All that it takes to make a task."""

    family: Family
    persona: str
    seed: int
    request: str = ""
    """In place of the family's own words."""

    @classmethod
    def of(cls, family: Family, info: TaskInfo) -> "Spec":
        return cls(family, info.persona, info.seed, info.request * (REWORDED in info.tags))

    @property
    def id(self) -> str:
        return f"{self.family.name}.{self.persona}.{self.seed}"

    def build(self, grounds: Grounds) -> Task:
        task = build_task(self.family, grounds[self.persona], self.seed)
        return reworded(task, self.request) if self.request else task


def load_release(path: Path = RELEASE) -> Release:
    try:
        return parse_versioned(path.read_bytes(), Release, VERSION)
    except ValueError as error:
        raise BadInputError(f"{path} is not a release that Stead can read: {cause_of(error)}") from error


def save_release(release: Release, path: Path = RELEASE) -> None:
    """With a line for each task, so that a change to one shows as one."""
    head = to_json(release, exclude={"tasks"}).removesuffix(b"}")
    write_atomically(path, head + b',"tasks":[\n' + b",\n".join(map(to_json, release.tasks)) + b"\n]}\n")


def draw_tasks(family: Family, grounds: Grounds, earlier: Sequence[TaskInfo], taken: set[str]) -> Iterator[Task]:
    """A family's share of a release. Earlier tasks keep their ids, and no request is one of those `taken`."""
    speakers = {entry.id: entry.language for entry in personas.catalogue()}
    order = sorted(speakers, key=lambda persona: blake2b(f"{family.name}/{persona}".encode()).digest())
    kept = [(info.persona, info.seed) for info in earlier if info.family == family.name and info.persona in speakers]
    places = dict.fromkeys([*kept, *((persona, seed) for seed in _SEEDS for persona in order)])
    for language in get_args(Language):
        specs = (Spec(family, persona, seed) for persona, seed in places if speakers[persona] == language)
        yield from islice(_distinct(specs, grounds, taken), TASKS_A_LANGUAGE)


def _distinct(specs: Iterator[Spec], grounds: Grounds, taken: set[str]) -> Iterator[Task]:
    for spec in specs:
        with suppress(UnfitError):
            task = spec.build(grounds)
            if task.info.request not in taken:
                taken.add(task.info.request)
                yield task
