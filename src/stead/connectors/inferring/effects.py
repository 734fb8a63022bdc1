"""What a tool does, by the verbs in its name and the arguments that could make it do more."""

import json
from collections.abc import Iterator, Mapping
from itertools import pairwise

from stead.connectors.connector import Tool
from stead.connectors.inferring.arguments import Argument, arguments_of
from stead.connectors.inferring.words import Operation, Words, nouns, split, vocabulary
from stead.connectors.profile import Case, Effect

_STRICTEST_FIRST: tuple[Operation, ...] = ("unknown", "delete", "send", "create", "update")
_EFFECTS: dict[Operation, Effect] = {
    "read": "read",
    "create": "change",
    "update": "change",
    "send": "send",
    "delete": "delete",
    "unknown": "unknown",
}


def operation_of(tool: Tool) -> Operation:
    """By name and schema alone."""
    words = split(tool.name)
    if words[:2] == ["api", "post"]:  # Made from an OpenAPI file, where `post` is the HTTP method.
        words = words[2:] if _named(words[2:]) else ["create", *words[2:]]
    arguments = arguments_of(tool.schema)
    named = _named(words) or ("read" if _is_view(words, arguments) else None)
    switches = [a for a in arguments if len(a.path) == 1 and a.type != "object" and _is_switch(a)]
    if named is None:
        return "update" if any(_operations(switch) for switch in switches) else "unknown"
    if named != "read":
        return named
    if any(set(_operations(switch).values()) != {"read"} for switch in switches) or _is_raw_query(words, arguments):
        return "unknown"
    return "create" if any(map(_is_output, arguments)) else "read"


def effect_of(tool: Tool) -> Effect:
    operation, known, words = operation_of(tool), vocabulary(), set(nouns(tool.name))
    effect = _EFFECTS[operation]
    if effect == "change" and words & known.overwrites:
        effect = "delete"
    if effect == "change" and _is_spoken(tool):
        effect = "send"
    if effect == "send" and words & known.public and "message" not in words:
        effect = "publish"
    if effect == "read" and any(flag.schema.get("default") is True for flag in _flags(tool)):
        effect = "change"
    return _stricter(effect, tool.hints)


def cases_of(tool: Tool) -> tuple[Case, ...]:
    """The arguments with which a read or a private change becomes something more."""
    if (effect := effect_of(tool)) not in ("read", "change"):
        return ()
    cases = [case for case in _cases(tool, effect) if case.effect not in ("read", effect)]
    return tuple(sorted(cases, key=lambda case: ("unknown", "delete", "send", "change").index(case.effect)))


def _cases(tool: Tool, effect: Effect) -> Iterator[Case]:
    for flag in _flags(tool):
        yield Case(when=_at(flag), effect=_EFFECTS[_named(flag.words) or "unknown"])
    if effect == "read":
        return
    is_draft = "draft" in nouns(tool.name)
    for argument in (a for a in arguments_of(tool.schema) if "*" not in a.path):
        if _is_switch(argument) and argument.type == "string":
            operations = _operations(argument)
            for choice, operation in operations.items():
                yield Case(when=f"{_at(argument)} == '{choice}'", effect=_EFFECTS[operation or "unknown"])
            if not operations:
                yield Case(when=_at(argument), effect="unknown")
        elif vocabulary().arguments.audiences.intersection(nouns(argument.name)[:1]) and not is_draft:
            yield Case(when=_at(argument), effect="send")


def _named(words: list[str]) -> Operation | None:
    known = vocabulary()
    if writes := _writes(words, known.verbs):
        return writes
    reads = [
        index
        for index, word in enumerate(words)
        if word in known.verbs["read"] and (word not in known.leading_only or index < max(1, min(2, len(words) - 1)))
    ]
    if not reads:
        return _writes(words, known.verbs_or_nouns)
    joined = [after for before, after in pairwise(words) if before in known.joiners]
    spelt = f" {' '.join(words)} "
    doubtful = _writes([*words[:1], *joined], known.verbs_or_nouns) or any(f" {p}" in spelt for p in known.not_reads)
    return "unknown" if doubtful else "read"


def _writes(words: list[str], verbs: Mapping[Operation, Words]) -> Operation | None:
    return next((operation for operation in _STRICTEST_FIRST if verbs[operation].intersection(words)), None)


def _is_view(words: list[str], arguments: list[Argument]) -> bool:
    known = vocabulary()
    takes_content = any(known.arguments.content.intersection(argument.words[-1:]) for argument in arguments)
    by_name = words[:1] and words[0] in known.openers and [a.name for a in arguments if len(a.path) == 1] == ["names"]
    return bool(words) and not takes_content and (words[-1] in known.views or bool(by_name))


def _is_switch(argument: Argument) -> bool:
    return len(argument.words) == 1 and argument.words[0] in vocabulary().arguments.switches


def _operations(switch: Argument) -> dict[str, Operation | None]:
    return {c: _named(split(c)) for c in switch.choices if isinstance(c, str) and c.replace("-", "_").isidentifier()}


def _is_raw_query(words: list[str], arguments: list[Argument]) -> bool:
    """A statement in a database's own language may write."""
    return "query" in words and any(a.name in ("query", "q") and a.type == "string" and a.required for a in arguments)


def _is_output(argument: Argument) -> bool:
    known = vocabulary().arguments
    return bool(known.outputs.intersection(argument.words) and known.places.intersection(argument.words))


def _is_spoken(tool: Tool) -> bool:
    known, words = vocabulary(), nouns(tool.name)
    only_files_it = known.filing.intersection(words)
    makes_a_page = words[:2] == ["api", "post"]
    return bool(known.spoken.intersection(words)) and not (known.private & set(words) or only_files_it or makes_a_page)


def _flags(tool: Tool) -> list[Argument]:
    """Booleans such as `mark_as_read` and `delete_after`."""
    flags = [a for a in arguments_of(tool.schema) if a.type == "boolean" and "*" not in a.path]
    trashes = operation_of(tool) == "update"
    return [a for a in flags if _writes(a.words[:1], vocabulary().verbs) or (trashes and "trash" in a.words)]


def _stricter(effect: Effect, hints: Mapping[str, object]) -> Effect:
    destroys = hints.get("destructiveHint") is True and hints.get("readOnlyHint") is not True
    if effect == "read" and (destroys or hints.get("readOnlyHint") is False):
        return "unknown"
    return "delete" if effect == "change" and destroys else effect


def _at(argument: Argument) -> str:
    return ".".join(
        ["args", *(step if step.isidentifier() and step.isascii() else json.dumps(step) for step in argument.path)]
    )
