"""The second question: which of the user's words fill the skill's arguments."""

from collections.abc import Mapping
from typing import Any

from stead.models.structured import Turn
from stead.skills.picking.prompts import Question, exchange, one_of_each, prompts
from stead.skills.picking.spans import Spans
from stead.skills.skill import Skill

OPENING_EXAMPLES = 14


def arguments_question(request: str, skill: Skill, spans: Spans) -> Question:
    listing = "\n".join(f"- {name}: {argument.description}" for name, argument in skill.arguments.items())
    turns = [Turn("system", prompts().fill.format(description=skill.description, arguments=listing), stable=True)]
    for example in skill.examples[:OPENING_EXAMPLES]:
        turns += exchange(example.request, {name: example.arguments.get(name) for name in skill.arguments}, stable=True)
    schema = one_of_each({name: spans.candidates(name) for name in skill.arguments})
    return Question([*turns, Turn("user", request)], schema)


def second_try(question: Question, answer: Mapping[str, Any], kept: Mapping[str, str], skill: Skill) -> Question | None:
    """If a required value ran over another one, the same question with only those endings of it that do not."""
    lost = [name for name in skill.missing(kept) if answer.get(name) in _choices(question, name) and answer.get(name)]
    if not lost:
        return None
    request = question.turns[-1].text
    choices: dict[str, list[str | None]] = {name: [kept.get(name)] for name in skill.arguments}
    for name in lost:
        endings = [value for value in _choices(question, name) if value and answer[name].endswith(value)]
        choices[name] = [*(value for value in endings if _fit_apart([value, *kept.values()], request)), None]
    return Question(question.turns, one_of_each(choices))


def checked(answer: Mapping[str, Any], request: str, skill: Skill, spans: Spans) -> dict[str, str]:
    """Only the user's own words, whatever the model wrote, and no words for two arguments.

    A time that the model left out and that is part of no other value is put back: to drop it would widen the errand.
    """
    given = [(name, value) for name in skill.arguments if isinstance(value := answer.get(name), str) and value.strip()]
    given.sort(key=lambda pair: len(pair[1]))
    required = [pair for pair in given if skill.arguments[pair[0]].required]
    overlooked = [(name, value) for name in skill.arguments for value in spans.understood(name)]
    kept: dict[str, str] = {}
    for name, value in [*required, *reversed(given), *overlooked]:
        if name not in kept and _fit_apart([value, *kept.values()], request):
            kept[name] = value
    return kept


def _choices(question: Question, name: str) -> list[str | None]:
    return list(question.schema["properties"][name]["enum"])


def _fit_apart(values: list[str], request: str) -> bool:
    """Whether each value has a place of its own in the request."""
    unused = request
    for value in sorted(values, key=len, reverse=True):
        if value not in unused or value not in request:
            return False
        unused = unused.replace(value, "\0", 1)
    return True
