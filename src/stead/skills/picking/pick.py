"""Two questions to the model: which skill, and then which of the user's words fill its arguments."""

from collections.abc import Sequence
from dataclasses import dataclass

from stead.config.errors import BadInputError
from stead.models.structured import Filled, StructuredModel
from stead.skills.picking.choosing import NO_SKILL, choice_question
from stead.skills.picking.filling import arguments_question, checked, second_try
from stead.skills.picking.spans import Spans
from stead.skills.skill import Skill

MAX_REQUEST_CHARACTERS = 1500


@dataclass(frozen=True)
class Pick:
    skill: Skill | None
    """None when no skill fits."""
    arguments: dict[str, str]
    """Runs of the request's own text. One that the request does not give is absent, even if required."""
    input_tokens: int
    output_tokens: int


async def pick_skill(request: str, skills: Sequence[Skill], model: StructuredModel, *, retrieve: bool = True) -> Pick:
    """With `retrieve` off the model chooses among all skills, unaided by the nearest examples."""
    request = request.strip()
    if len(request) > MAX_REQUEST_CHARACTERS:
        raise BadInputError(f"The local model takes requests of up to {MAX_REQUEST_CHARACTERS:,} characters.")
    if any(skill.name == NO_SKILL for skill in skills):
        raise BadInputError(f"A skill cannot be named {NO_SKILL!r}, which the local model answers when none fits.")
    if not request or not skills:
        return Pick(None, {}, 0, 0)
    choice = await model.fill(*choice_question(request, skills, retrieve=retrieve))
    skill = next((skill for skill in skills if skill.name == choice.value.get("skill")), None)
    arguments, answers = await _fill(request, skill, model) if skill and skill.arguments else ({}, [])
    answers.append(choice)
    return Pick(skill, arguments, sum(a.input_tokens for a in answers), sum(a.output_tokens for a in answers))


async def _fill(request: str, skill: Skill, model: StructuredModel) -> tuple[dict[str, str], list[Filled]]:
    spans = Spans(request, skill)
    question = arguments_question(request, skill, spans)
    answers = [await model.fill(*question)]
    if again := second_try(question, answers[0].value, checked(answers[0].value, request, skill, spans), skill):
        answers.append(await model.fill(*again))
    return checked(answers[-1].value, request, skill, spans), answers
