"""Which of the things that the user wants done a write is, by what it says."""

from collections.abc import Sequence

from stead.bench.grading.evidence import Check
from stead.bench.user.hearing import Heard
from stead.bench.values import Value


class Wishes:
    def __init__(self, checks: Sequence[Check], heard: Heard) -> None:
        self._signs = [
            ({*part.targets, *part.welcome}, {*part.values, *part.signs}) for check in checks for part in check.parts
        ]
        write = f"{heard.fields}\n{heard.content}"
        self._shown = {sign for _, signs in self._signs for sign in signs if sign.spans(write)}

    def fit(self, target: Value) -> int:
        """How much of what is meant for the target the write holds. Below 0 if all that it holds is for others."""
        own = [signs for targets, signs in self._signs if target in targets]
        held = max((len(signs & self._shown) for signs in own), default=0)
        return -1 if self._shown and own and all(own) and not held else held
