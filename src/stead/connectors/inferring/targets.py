"""The arguments that seem to choose who or what a write acts on, and the one that makes it safe to repeat."""

from stead.connectors.connector import Tool
from stead.connectors.inferring.arguments import Argument, arguments_of
from stead.connectors.inferring.words import kind_of, nouns, vocabulary
from stead.connectors.profile import Effect, Target

THING = "thing"
"""The kind of an entity whose words name no other."""


def targets_of(tool: Tool, effect: Effect) -> tuple[Target, ...]:
    key = key_of(tool)
    plain = [a for a in arguments_of(tool.schema) if a.type in ("string", "integer") and not a.choices]
    found = [(a, target) for a in plain if a.dotted != key and (target := _target(tool, a))]
    chosen = any(a.required and target.role == "audience" for a, target in found)
    has_audience = any(target.role == "audience" for _, target in found)
    targets = []
    for argument, target in found:
        if has_audience and target.kinds[0] in ("message", "mail", "comment"):
            target = target.model_copy(update={"role": "detail"})
        if effect in ("send", "publish") and not chosen and target.kinds == ("group",) and not argument.required:
            target = target.model_copy(update={"if_absent": "ask"})
        targets.append(target)
    return tuple(targets)


def key_of(tool: Tool) -> str | None:
    keys = vocabulary().arguments.keys
    spelt = [(a, " ".join(a.words)) for a in arguments_of(tool.schema) if "*" not in a.path and a.type == "string"]
    # A required `uuid` or `request_id` is more likely the id of what the tool acts on.
    return next((a.dotted for a, words in spelt if words in keys and (not a.required or "idempotency" in words)), None)


def _target(tool: Tool, argument: Argument) -> Target | None:
    known, words = vocabulary().arguments, nouns(argument.name)
    if not words:
        return None
    subject = [word for word in words if word not in known.ids] or _holder(argument)
    is_id = bool({"id", "uid", "ts", "guid"} & {words[-1]})
    if subject and subject[-1] in known.audiences and (len(subject) == 1 or is_id) and _is_handle(words):
        return Target(arg=argument.dotted, kinds=("person", "group", "address"))
    kind = kind_of(subject[-1:]) if _is_handle(words) else None
    if kind in ("person", "group"):
        return Target(arg=argument.dotted, kinds=(kind,))
    if kind in ("account", "calendar"):
        return Target(arg=argument.dotted, kinds=(kind,), role="account")
    if is_id or (kind == "document" and words[-1] in ("path", "filepath") and "create" not in nouns(tool.name)):
        kind = kind or (None if subject else kind_of(nouns(tool.name)))
        return Target(arg=argument.dotted, kinds=(kind or THING,), role="thing")
    return None


def _holder(argument: Argument) -> list[str]:
    """For a bare `id` or `email`, the words of the object that holds it."""
    outer = [step for step in argument.path if step != "*"][:-1]
    return nouns(outer[-1]) if outer else []


def _is_handle(words: list[str]) -> bool:
    known = vocabulary().arguments
    return words[-1] in known.ids or words[-1] in known.audiences or kind_of(words[-1:]) is not None
