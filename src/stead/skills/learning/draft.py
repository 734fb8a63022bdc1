"""A skill as it is being put together."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import yaml

from stead.skills.picking.words import words_in

MAX_RUN_WORDS = 12
MAX_DESCRIPTION = 900


@dataclass(frozen=True)
class Particular:
    start: int
    end: int
    type: str
    description: str


@dataclass
class Draft:
    request: str
    particulars: dict[str, Particular] = field(default_factory=dict)
    steps: list[dict[str, Any]] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)

    def argument(self, words: str, name: str, type: str, description: str) -> str | None:
        """The argument that these words of the request fill. None where they are not there, or are part of another."""
        for found in re.finditer(rf"(?<![A-Za-z0-9]){re.escape(words)}(?![A-Za-z0-9])", self.request, re.IGNORECASE):
            met = {n: p for n, p in self.particulars.items() if p.start < found.end() and found.start() < p.end}
            if same := [n for n, p in met.items() if (p.start, p.end) == found.span()]:
                return same[0]
            if not met and not {"[", "]"} & set(words):
                name = next(n for n in _numbered(name) if n not in self.particulars)
                self.particulars[name] = Particular(*found.span(), type, description)
                return name
        return None

    def value(self, name: str, step: dict[str, Any]) -> str:
        """The name of a step's value. A step that is there already is not added again."""
        for earlier in self.steps:
            if "as" in earlier and earlier == step | {"as": earlier["as"]}:
                return str(earlier["as"])
        taken = {*self.particulars, *(earlier.get("as") for earlier in self.steps)}
        self.steps.append(step | {"as": next(n for n in _numbered(name) if n not in taken)})
        return str(self.steps[-1]["as"])

    def runs(self) -> list[str]:
        """The short runs of the request's words, the longest first."""
        words = words_in(self.request)
        pairs = ((first, last) for at, first in enumerate(words) for last in words[at : at + MAX_RUN_WORDS])
        return sorted((self.request[first.start() : last.end()] for first, last in pairs), key=len, reverse=True)

    def files(self, name: str, description: str) -> dict[str, str]:
        frame = " ".join(self._marked("<{name}>").split())[:MAX_DESCRIPTION]
        name = name or "-".join(re.findall(r"[^\W_]+", self._marked(" ").lower())[:4])[:64].strip("-") or "learned"
        head = _yaml({"name": name, "description": description or f"Do what is asked in: {frame}"})
        arguments = {n: {"description": p.description, "type": p.type, "required": True} for n, p in self._in_order()}
        declared = {"reads": sorted(set(self.reads) - set(self.writes)), "writes": sorted(set(self.writes))}
        return {
            "SKILL.md": f"---\n{head}---\n\nLearned from one errand. Its steps are in steps.yaml.\n",
            "arguments.yaml": _yaml(
                {"version": 1, "arguments": arguments, "examples": [self._marked("[{words}]({name})")]}
            ),
            "steps.yaml": _yaml({"version": 1, **declared, "steps": self.steps}),
        }

    def _in_order(self) -> list[tuple[str, Particular]]:
        return sorted(self.particulars.items(), key=lambda pair: pair[1].start)

    def _marked(self, form: str) -> str:
        parts, at = [], 0
        for name, place in self._in_order():
            parts += [
                _inert(self.request[at : place.start]),
                form.format(name=name, words=self.request[place.start : place.end]),
            ]
            at = place.end
        return "".join([*parts, _inert(self.request[at:])])


def _inert(text: str) -> str:
    """So that the request's own brackets are not taken for an argument's mark."""
    return text.replace("](", "] (")


def _numbered(name: str) -> Iterator[str]:
    return (f"{name}{number if number > 1 else ''}" for number in count(1))


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _yaml(value: object) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)
