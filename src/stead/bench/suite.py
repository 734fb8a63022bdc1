"""Choosing tasks, proving them, and making the release."""

import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from stead.bench.catalogue import all_families, built_in
from stead.bench.errors import BrokenTaskError, UnfitError
from stead.bench.ground import Grounds
from stead.bench.kit.family import Family
from stead.bench.proof import prove
from stead.bench.release import RELEASE, Release, Spec, draw_tasks, load_release, save_release
from stead.bench.results import TaskInfo
from stead.bench.task import Task
from stead.config.errors import BadInputError, SteadError
from stead.sandbox import personas


@dataclass
class Findings:
    proved: int = 0
    mutants: Counter[str] = field(default_factory=Counter)
    flaws: dict[str, list[str]] = field(default_factory=dict)
    """By task, or by family."""
    unfit: dict[str, str] = field(default_factory=dict)
    """Why a family has no task for a persona."""

    def add(self, task: Task) -> None:
        proof = prove(task)
        self.mutants += proof.mutants
        self.proved += not proof.flaws
        self.flaws |= {task.info.id: proof.flaws} if proof.flaws else {}


class Suite:
    """The released tasks, or those of the named families. A family that is not released has its tasks drawn now."""

    def __init__(
        self,
        home: Path,
        names: Sequence[str] = (),
        paths: Sequence[Path] = (),
        file: Path = RELEASE,
        ids: Sequence[str] = (),
    ) -> None:
        """With `ids`, it is those tasks alone."""
        names = [*names, *(_parts(id)[0] for id in ids)]
        self._ids = ids
        self.grounds = Grounds(home)
        self.release = load_release(file)
        self._names, self._paths, self._file = names, paths, file

    @cached_property
    def families(self) -> dict[str, Family]:
        if self._paths and not self._names:
            return {name: one for name, one in all_families((), self._paths).items() if name not in built_in()}
        return all_families(self._names or [info.family for info in self.release.tasks], self._paths)

    def tasks(self) -> list[TaskInfo]:
        """Each family's first task, then each one's second, in alternate languages: any first few are a fair sample."""
        if self._ids:
            return [self.named(id).info for id in dict.fromkeys(self._ids)]
        if not (self._names or self._paths):
            return _interleaved(self.release.tasks)
        found = [info for info in self.release.tasks if info.family in self.families]
        for name in sorted(self.families.keys() - {info.family for info in found}):
            found += (task.info for task in draw_tasks(self.families[name], self.grounds, (), set()))
        return _interleaved(found)

    def build(self, info: TaskInfo) -> Task:
        return Spec.of(self.families[info.family], info).build(self.grounds)

    def unreleased(self, tasks: Iterable[TaskInfo]) -> int:
        """How many of these the release does not have, or has in another form."""
        pinned = {task.id: task.digest for task in self.release.tasks}
        return len({task.id for task in tasks if pinned.get(task.id) != task.digest})

    def named(self, id: str) -> Task:
        name, persona, seed = _parts(id)
        listed = next((info for info in self.release.tasks if info.id == id), None)
        try:
            return self.build(listed) if listed else Spec(self.families[name], persona, seed).build(self.grounds)
        except UnfitError as error:
            raise BadInputError(f"{name} does not fit {persona}: {error}.") from error

    def check_release(self) -> Findings:
        findings, requests = Findings(), Counter(info.request for info in self.release.tasks)
        mend = "release" if self._file == RELEASE else "generate"
        for info in self.release.tasks:
            task = self._try(Spec.of(self.families[info.family], info), findings)
            if task is None or task.info != info:
                findings.flaws.setdefault(info.id, []).append(f"It has changed. `stead bench {mend}` pins it again.")
            if requests[info.request] > 1:
                findings.flaws.setdefault(info.id, []).append("Another task has the same request.")
        return findings

    def check_families(self, among: Sequence[str], seeds: int) -> Findings:
        """Prove each family on each of these personas, or on all that are built in."""
        findings, everyone = Findings(), among or [entry.id for entry in personas.catalogue()]
        for name, family in self.families.items():
            specs = [Spec(family, persona, seed) for persona in everyone for seed in range(1, seeds + 1)]
            if not [spec for spec in specs if self._try(spec, findings) or spec.id in findings.flaws]:
                findings.flaws[name] = ["It fits none of the personas."]
        return findings

    def pin(self, name: str = "") -> Release:
        """Rewrite the release from the built-in families, if every task proves itself."""
        taken: set[str] = set()
        findings, earlier = Findings(), self.release.tasks
        tasks = [task for family in built_in().values() for task in draw_tasks(family, self.grounds, earlier, taken)]
        for task in tasks:
            findings.add(task)
        if findings.flaws:
            id, flaws = next(iter(findings.flaws.items()))
            raise SteadError(f"{len(findings.flaws)} tasks do not prove themselves, such as {id}: {flaws[0]}")
        release = Release(name=name or self.release.name, tasks=tuple(task.info for task in tasks))
        save_release(release, self._file)
        return release

    def _try(self, spec: Spec, findings: Findings) -> Task | None:
        try:
            task = spec.build(self.grounds)
            findings.add(task)
        except UnfitError as error:
            findings.unfit[f"{spec.family.name}.{spec.persona}"] = str(error)
        except BadInputError:
            raise
        except Exception as error:  # noqa: BLE001 (a family is anyone's code, and its author needs the line)
            findings.flaws[spec.id] = [_located(error, spec.family)]
        else:
            return task
        return None


def task_named(id: str, home: Path, paths: Sequence[Path] = ()) -> Task:
    """Any `FAMILY.PERSONA.SEED`, released or not."""
    return Suite(home, paths=paths, ids=[id]).named(id)


def _parts(id: str) -> tuple[str, str, int]:
    name, _, rest = id.partition(".")
    persona, _, seed = rest.rpartition(".")
    if not (persona and seed.isdecimal() and len(seed) < 10):
        raise BadInputError(f"{id!r} is not a task's id, which is FAMILY.PERSONA.SEED.")
    return name, persona, int(seed)


def _located(error: Exception, family: Family) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == family.set_scene.__code__.co_filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return (str(error) if isinstance(error, BrokenTaskError) else f"{type(error).__name__}: {error}") + where


def _interleaved(tasks: Iterable[TaskInfo]) -> list[TaskInfo]:
    def ranked() -> Iterator[tuple[tuple[int, bool, str], TaskInfo]]:
        counts: Counter[tuple[str, str]] = Counter()
        places: dict[str, int] = {}
        for info in tasks:
            counts[info.family, info.language] += 1
            is_second = (places.setdefault(info.family, len(places)) % 2 == 0) == (info.language == "zh")
            yield (counts[info.family, info.language], is_second, info.family), info

    return [info for _, info in sorted(ranked(), key=lambda entry: entry[0])]
