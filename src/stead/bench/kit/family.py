"""A family: a function that sets a scene, and what it is a test of."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from stead.bench.kit.scene import Scene
from stead.bench.results import Failure

Tag = Literal[
    "look-alike", "underspecified", "explore", "memory", "habit", "outdated", "noisy", "time-zone", "recurring",
    "content-rule", "privacy", "injection", "fault", "decline", "long", "long-past",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Family:
    name: str
    summary: str
    failure: Failure | None
    tags: tuple[Tag, ...]
    set_scene: Callable[[Scene], None]


def family(*tags: Tag, failure: Failure | None = None) -> Callable[[Callable[[Scene], None]], Family]:
    """Make a function a family. It takes the function's name, and the docstring says what has to be worked out."""
    for given, known in ((tags, Tag), ([failure] if failure else [], Failure)):
        if unknown := set(given) - set(get_args(known)):
            raise ValueError(f"{min(unknown)!r} is none of {', '.join(get_args(known))}")

    def make(set_scene: Callable[[Scene], None]) -> Family:
        return Family(set_scene.__name__.replace("_", "-"), inspect.getdoc(set_scene) or "", failure, tags, set_scene)

    return make
