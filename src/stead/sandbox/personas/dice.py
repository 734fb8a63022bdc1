"""Seeded choices. Only `Random.random` is used, since Python promises the same sequence for it alone."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int) -> None:
        self._next = Random(seed).random

    def chance(self, share: float) -> bool:
        return self._next() < share

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self._next() * (high - low + 1))

    def skewed(self, high: int) -> int:
        """Mostly small and now and then near `high`, as counts of likes are."""
        roll = self._next()
        return int(roll * roll * roll * high)

    def pick(self, among: Sequence[T]) -> T:
        return among[int(self._next() * len(among))]

    def shuffled(self, among: Sequence[T]) -> list[T]:
        return sorted(among, key=lambda _: self._next())
