"""The first question: which skill, if any."""

from collections.abc import Mapping, Sequence

from stead.models.structured import Turn
from stead.skills.picking.prompts import Question, exchange, one_of_each, prompts
from stead.skills.picking.retrieval import Index
from stead.skills.skill import Example, Skill

NO_SKILL = "other"
MAX_LISTED = 20
OPENING_EXAMPLES = 21
NEAREST_EXAMPLES = 3
MAX_SHORTLIST = 3
SHORTLIST_MARGIN = 0.25


def choice_question(request: str, skills: Sequence[Skill], *, retrieve: bool) -> Question:
    if not retrieve:
        names = [*(skill.name for skill in skills), NO_SKILL]
        return Question([*_opening(skills, stable=True), Turn("user", request)], one_of_each({"skill": names}))
    index = index_of(skills)
    scores = index.scores(request)
    names = _shortlist(scores, skills)
    if len(skills) > MAX_LISTED:
        turns = _opening([skill for skill in skills if skill.name in names], stable=False)
    else:
        turns = _opening(skills, stable=True)
    nearest = [(name, example) for name, example in index.nearest(request) if name in names][:NEAREST_EXAMPLES]
    for name, example in reversed(nearest):
        turns += exchange(example.request, {"skill": name}, stable=False)
    return Question([*turns, Turn("user", request)], one_of_each({"skill": names}))


def index_of(skills: Sequence[Skill]) -> Index:
    """A skill with no examples is known by its description."""
    known = {s.name: s.examples or (Example.model_construct(request=s.description, arguments={}),) for s in skills}
    return Index(known | {NO_SKILL: prompts().no_skill_examples})


def _shortlist(scores: Mapping[str, float], skills: Sequence[Skill]) -> list[str]:
    """The best supported skills, those with no examples to be judged by, and always the choice of none."""
    ranked = [name for name in scores if name != NO_SKILL]
    close = [name for name in ranked if scores[name] >= scores[ranked[0]] - SHORTLIST_MARGIN][:MAX_SHORTLIST]
    bare = {skill.name for skill in skills if not skill.examples}
    return [*dict.fromkeys(close + [name for name in ranked if name in bare][:MAX_LISTED]), NO_SKILL]


def _opening(skills: Sequence[Skill], *, stable: bool) -> list[Turn]:
    """The list of skills, and then each one's first examples in rounds."""
    described = {skill.name: skill.description for skill in skills} | {NO_SKILL: prompts().no_skill}
    listing = "\n".join(f"- {name}: {description}" for name, description in described.items())
    turns = [Turn("system", prompts().choose.format(skills=listing), stable)]
    examples = {NO_SKILL: prompts().no_skill_examples} | {skill.name: skill.examples for skill in skills}
    for place in range(min(3, OPENING_EXAMPLES // len(examples))):
        for name, group in examples.items():
            for example in group[place : place + 1]:
                turns += exchange(example.request, {"skill": name}, stable=stable)
    return turns
