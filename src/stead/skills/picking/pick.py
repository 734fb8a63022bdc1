"""Two questions to the model: which skill, and then which of the user's words fill its arguments."""

from collections.abc import Sequence
from dataclasses import dataclass

from stead.config.errors import BadInputError
from stead.models.structured import StructuredModel
from stead.skills.picking.choosing import choice_question
from stead.skills.picking.filling import arguments_question, checked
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
    if not request or not skills:
        return Pick(None, {}, 0, 0)
    choice = await model.fill(*choice_question(request, skills, retrieve=retrieve))
    skill = next((skill for skill in skills if skill.name == choice.value.get("skill")), None)
    if skill is None or not skill.arguments:
        return Pick(skill, {}, choice.input_tokens, choice.output_tokens)
    filled = await model.fill(*arguments_question(request, skill))
    return Pick(
        skill,
        checked(filled.value, request, skill),
        choice.input_tokens + filled.input_tokens,
        choice.output_tokens + filled.output_tokens,
    )
