"""Keeping secrets out of whatever is shown, stored or sent to a model."""

import re
from collections.abc import Iterable
from typing import Any

from stead.config.json_text import rewritten

HIDDEN = "[secret]"
SHORTEST = 6
"""A shorter value would be found in ordinary text."""

_NAME = re.compile(
    r"(key|token|secret|passw(or)?d|pass|pwd|auth\w*|cookies?|headers|webhook\w*|session\w*|hash)$", re.I
)
_KNOWN_FORMS = r"\b(?:xox[abcdeprs]-[\w-]{16,}|sk-[\w-]{32,}|gh[pousr]_\w{30,}|AKIA[0-9A-Z]{16}|ntn_\w{30,})"


def is_secret_name(name: str) -> bool:
    """Whether a variable or an option of this name holds a secret."""
    return _NAME.search(name) is not None


class Secrets:
    """The given values, and anything in the form of a well-known access token."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self.values: frozenset[str] = frozenset()
        self.add(values)

    def add(self, values: Iterable[str]) -> None:
        self.values |= {value for value in values if len(value) >= SHORTEST}
        spelt = map(re.escape, sorted(self.values, key=len, reverse=True))
        self._pattern = re.compile("|".join([*spelt, _KNOWN_FORMS]))

    def hide(self, value: Any) -> Any:
        """Text, or JSON data, without them."""
        return rewritten(value, lambda text: self._pattern.sub(HIDDEN, text))
