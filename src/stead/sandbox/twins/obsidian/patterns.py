"""A caller's regular expressions, run within limits, since one can take years to match or gigabytes to compile."""

from math import prod
from time import process_time
from typing import Any

import regex

SECONDS = 1.0
MAX_LENGTH = 1000
MAX_UNROLLED = 1_000_000
"""Compiling writes out each counted repeat. This bounds the pattern's length times all of their counts."""


class Patterns:
    """The patterns of one search, which share its time."""

    def __init__(self) -> None:
        self._deadline = process_time() + SECONDS

    def search(self, pattern: Any, text: Any) -> bool:
        if not isinstance(text, str):
            return False
        _check(pattern)
        return regex.search(pattern, text, timeout=max(self._deadline - process_time(), 1e-6)) is not None


def _check(pattern: str) -> None:
    bare = regex.sub(r"(?s)\\.", "_", pattern)
    if regex.search(r"\(\?[^:=!<]", bare):  # JavaScript has no inline flags or recursion.
        raise regex.error("invalid group")
    counts = (int(count) or 1 for count in regex.findall(r"\{(\d+)", bare))
    if len(pattern) > MAX_LENGTH or len(pattern) * prod(counts) > MAX_UNROLLED:
        raise regex.error("regular expression too large")
