"""Stable tokens in place of phone numbers, identity and card numbers, and addresses. See `masks.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import RootModel

from stead.config.files import read_yaml
from stead.config.json_text import rewritten
from stead.store import tables
from stead.store.database import Store

_TOKEN = re.compile(r"\[\[[a-z]+-\d+\]\]")
_ESCAPED = re.compile(r"(?<!\\)((?:\\\\)*)\\u(?![dD][89a-fA-F]|00[01]|002[2]|005[cC])([0-9a-fA-F]{4})")


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    sources = read_yaml(Path(__file__).with_name("masks.yaml"), RootModel[dict[str, str]]).root
    return {kind: re.compile(source.replace("\n", ""), re.ASCII) for kind, source in sources.items()}


class Masks:
    """A value keeps its token for good, so that a model can carry it from one errand to the next."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._load()

    def learn(self, text: str) -> None:
        """Give a token to each such value in the text."""
        text = re.sub(r"\\[nrt]", "\n", _unescaped(text))
        found: dict[str, str] = {}
        for kind, pattern in _patterns().items():
            values = [m["value"] for m in pattern.finditer(text) if kind != "card" or _passes_luhn(m["value"])]
            found |= {value: kind for value in values if value not in found and value not in self._tokens}
        if found:
            with self._store.database.transaction():
                self._store.lock()
                self._load()
                new = [(value, kind) for value, kind in found.items() if value not in self._tokens]
                for number, (value, kind) in enumerate(new, len(self._tokens) + 1):
                    self._store.insert(tables.masks, token=f"[[{kind}-{number}]]", value=value)
                self._load()

    def hide(self, value: Any) -> Any:
        """Text, or JSON data, with every value that has a token replaced, wherever it came from this time."""
        if not self._tokens:
            return value
        return rewritten(value, lambda text: self._known.sub(lambda found: self._tokens[found[0]], _unescaped(text)))

    def restore(self, value: Any) -> Any:
        return rewritten(value, lambda text: _TOKEN.sub(lambda token: self._values.get(token[0], token[0]), text))

    def _load(self) -> None:
        self._values: dict[str, str] = {row.token: row.value for row in self._store.select(tables.masks)}
        self._tokens = {value: token for token, value in self._values.items()}
        self._known = re.compile("|".join(map(re.escape, sorted(self._tokens, key=len, reverse=True))))


def _unescaped(text: str) -> str:
    """Some servers write Chinese as JSON escapes, in which no pattern would find an address."""
    return _ESCAPED.sub(lambda escape: escape[1] + chr(int(escape[2], 16)), text) if "\\u" in text else text


def _passes_luhn(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(digits)) % 10 == 0
