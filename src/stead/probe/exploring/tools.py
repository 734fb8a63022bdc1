"""What the probe makes of a tool before calling it, and whether it may."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stead.connectors.connector import Tool
from stead.connectors.inferring.arguments import Argument, arguments_of
from stead.connectors.inferring.effects import cases_of, effect_of, operation_of
from stead.connectors.inferring.words import Operation, Words, nouns, split
from stead.probe.words import WORDS, ends, has, subject_of


@dataclass(frozen=True, eq=False)
class Probed:
    tool: Tool

    @property
    def name(self) -> str:
        return self.tool.name

    @cached_property
    def arguments(self) -> list[Argument]:
        return arguments_of(self.tool.schema)

    @cached_property
    def top(self) -> list[Argument]:
        return [argument for argument in self.arguments if len(argument.path) == 1]

    @cached_property
    def needed(self) -> list[Argument]:
        """The arguments that every valid call has."""
        optional = [a.path for a in self.arguments if not a.required]
        return [a for a in self.arguments if not any(a.path[: len(path)] == path for path in optional)]

    @cached_property
    def operation(self) -> Operation:
        return operation_of(self.tool)

    @cached_property
    def reads(self) -> bool:
        """By its name and schema. The server's hints can only take this away."""
        return effect_of(self.tool) == "read"

    @cached_property
    def destroys(self) -> bool:
        return self.operation in ("delete", "unknown") or effect_of(self.tool) == "delete"

    @cached_property
    def uproots(self) -> bool:
        """Whether what it acted on is no longer where it was."""
        return self.operation == "delete" or (not self.reads and has(self.name, WORDS.moves))

    @property
    def subject(self) -> str:
        return subject_of(self.name)

    @cached_property
    def lists(self) -> bool:
        is_plural = split(self.name)[-1:] != nouns(self.name)[-1:] and not has(self.name, WORDS.searches)
        takes_many = any(argument.type == "array" for argument in self.needed)
        return self.reads and not takes_many and (has(self.name, WORDS.listing) or is_plural or not self.needed)

    def optional(self, words: Words, types: tuple[str, ...] = ("integer", "number")) -> Argument | None:
        """The argument whose name ends in one of the words."""
        return next((a for a in self.top if a.type in types and ends(a.name, words)), None)

    @cached_property
    def limit(self) -> Argument | None:
        named = (a for a in self.top if a.name.lower().replace("_", "") in ("maxresults", "perpage", "maxitems"))
        return next(named, None) or self.optional(WORDS.limits)

    @cached_property
    def page(self) -> Argument | None:
        return next(
            (
                a
                for a in self.top
                if a.type in ("integer", "number") and a.words[:1] == ["page"] and a is not self.limit
            ),
            None,
        )

    def is_withheld(self, argument: Argument) -> bool:
        """Whether no value may be made up for it: a server might fetch it or run it, or it makes a read write."""
        if argument.choices and not self.reads:
            return False
        if self.reads and any(case.when == f"args.{argument.dotted}" for case in cases_of(self.tool)):
            return True
        if argument.type not in ("string", "") or argument.choices:
            return False
        described = str(argument.schema.get("description", ""))
        is_remote = has(argument.name, WORDS.remote) and not ends(argument.name, WORDS.ids)
        is_remote |= argument.schema.get("format") in ("uri", "url", "uri-reference", "iri", "hostname", "ipv4", "ipv6")
        is_remote |= "URL" in described or "http" in described
        is_remote |= has(self.name, WORDS.fetchers) and has(
            argument.name, WORDS.destinations | WORDS.sources | {"address"}
        )
        return is_remote or ends(argument.name, WORDS.programs)


def why_not(tool: Probed, seed: Mapping[str, Any], *, allow_writes: bool) -> str:
    """The reason to leave a tool alone, if there is one. `seed` has the values that the user gave for it."""
    if not (tool.reads or allow_writes):
        said = ", though the server says that it only reads" if tool.tool.hints.get("readOnlyHint") else ""
        return f"it may write{said}; --allow-writes calls it"
    if withheld := [a.path[0] for a in tool.needed if tool.is_withheld(a) and not {a.name, a.path[0]} & seed.keys()]:
        return f"only a seed file may give its {withheld[0]}"
    return ""


def is_drastic(tool: Probed) -> bool:
    """Whether it is called only when a seed file names it: it spends, runs something, or deletes with no target."""
    return not tool.reads and (has(tool.name, WORDS.risky) or (tool.operation == "delete" and not tool.needed))
