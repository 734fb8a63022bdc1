"""The second question: which of the user's words fill the skill's arguments."""

from collections.abc import Mapping
from typing import Any

from stead.models.structured import Turn
from stead.skills.picking.prompts import Question, exchange, one_of_each, prompts
from stead.skills.picking.spans import candidates
from stead.skills.skill import Skill

OPENING_EXAMPLES = 14


def arguments_question(request: str, skill: Skill) -> Question:
    listing = "\n".join(f"- {name}: {argument.description}" for name, argument in skill.arguments.items())
    turns = [Turn("system", prompts().fill.format(description=skill.description, arguments=listing), stable=True)]
    for example in skill.examples[:OPENING_EXAMPLES]:
        turns += exchange(example.request, {name: example.arguments.get(name) for name in skill.arguments}, stable=True)
    return Question([*turns, Turn("user", request)], one_of_each(candidates(request, skill)))


def checked(values: Mapping[str, Any], request: str, skill: Skill) -> dict[str, str]:
    """Only the user's own words, whatever the model wrote, and no words for two arguments. Required ones go first."""
    kept, unused = {}, request
    for name in sorted(skill.arguments, key=lambda name: not skill.arguments[name].required):
        value = values.get(name)
        if isinstance(value, str) and value.strip() and value in unused and value in request:
            kept[name], unused = value, unused.replace(value, "\0", 1)
    return kept
