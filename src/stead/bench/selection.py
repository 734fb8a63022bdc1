"""Which of a suite's tasks a run takes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from stead.bench.results import TaskInfo
from stead.config.errors import BadInputError


@dataclass(frozen=True, kw_only=True)
class Selection:
    """A task must fit each filter that is given, by any one of its values."""

    languages: Sequence[str] = ()
    apps: Sequence[str] = ()
    personas: Sequence[str] = ()
    tags: Sequence[str] = ()
    """A task's failure counts as one of its tags."""
    limit: int | None = None
    shard: str = "1/1"

    def of(self, tasks: Sequence[TaskInfo]) -> list[TaskInfo]:
        """The limit comes before the shard, so that the shards add up to the run without them."""
        part, parts = self._shard()
        fitting = _having(tasks, "language", self.languages, [[task.language] for task in tasks])
        fitting &= _having(tasks, "app", self.apps, [task.apps for task in tasks])
        fitting &= _having(tasks, "persona", self.personas, [[task.persona] for task in tasks])
        fitting &= _having(tasks, "tag", self.tags, [[*task.tags, *filter(None, [task.failure])] for task in tasks])
        if not fitting:
            raise BadInputError("No task fits all of those filters.")
        return [task for task in tasks if task.id in fitting][: self.limit][part - 1 :: parts]

    def _shard(self) -> tuple[int, int]:
        match = re.fullmatch(r"([1-9]\d{0,3})/([1-9]\d{0,3})", self.shard)
        if not match or int(match[1]) > int(match[2]):
            raise BadInputError(f"{self.shard!r} is not a shard. Write the second of four as 2/4.")
        return int(match[1]), int(match[2])


def _having(tasks: Sequence[TaskInfo], what: str, wanted: Sequence[str], values: Sequence[Iterable[str]]) -> set[str]:
    known = {value for each in values for value in each}
    if unknown := [value for value in wanted if value not in known]:
        raise BadInputError(f"No task has the {what} {unknown[0]!r}. There are: {', '.join(sorted(known))}.")
    return {task.id for task, has in zip(tasks, values, strict=True) if not wanted or set(wanted).intersection(has)}
