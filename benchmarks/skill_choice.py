"""How often the embedded model picks the right skill and arguments.

    uv run python benchmarks/skill_choice.py [REQUESTS.jsonl] [--model NAME] [--ways WAY...] [--skills NAME...]

A request is right when the skill is the labelled one and every argument equals one of its acceptable values,
ignoring only case and the punctuation and quotes at its edges. An argument that is not labelled must be absent.
"""

import argparse
import asyncio
import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from stead.config.errors import BadInputError, SteadError
from stead.models.local import LocalModel
from stead.models.structured import Filled, StructuredModel, Turn
from stead.skills.picking import pick_skill
from stead.skills.picking.choosing import NO_SKILL, index_of
from stead.skills.skill import Skill, builtin_skills

WAYS = ("both", "model", "retrieval")
EDGES = " .,;:!?\"'“”‘’。，；：！？、「」"


class Case(BaseModel):
    request: str
    language: Literal["en", "zh"]
    skill: str | None
    arguments: dict[str, list[str | None]] = {}


class Answer(BaseModel):
    skill: str | None
    arguments: dict[str, str] | None


class Remembering:
    """The ways share their second question, so it is asked once."""

    def __init__(self, model: StructuredModel) -> None:
        self._model = model
        self._answers: dict[str, Filled] = {}

    async def fill(self, turns: Sequence[Turn], schema: Mapping[str, Any]) -> Filled:
        key = repr((turns, schema))
        if key not in self._answers:
            self._answers[key] = await self._model.fill(turns, schema)
        return self._answers[key]


def is_right(case: Case, answer: Answer) -> bool:
    given = answer.arguments or {}
    return answer.skill == case.skill and all(
        _plain(given.get(name)) in map(_plain, case.arguments.get(name, [None]))
        for name in given.keys() | case.arguments.keys()
    )


def _plain(value: str | None) -> str | None:
    return value and value.casefold().strip(EDGES)


async def answer(request: str, skills: Sequence[Skill], way: str, model: StructuredModel) -> Answer:
    if way == "retrieval":
        best = next(iter(index_of(skills).scores(request)))
        return Answer(skill=None if best == NO_SKILL else best, arguments=None)
    pick = await pick_skill(request, skills, model, retrieve=way == "both")
    return Answer(skill=pick.skill.name if pick.skill else None, arguments=pick.arguments)


async def measure(cases: Sequence[Case], skills: Sequence[Skill], way: str, model: StructuredModel) -> None:
    results = []
    for case in cases:
        given = await answer(case.request, skills, way, model)
        results.append((case, given))
        right = given.skill == case.skill and (given.arguments is None or is_right(case, given))
        arguments = json.dumps(given.arguments, ensure_ascii=False)
        _say(f"{way} {'right' if right else 'missed'}: {case.request} -> {given.skill} {arguments}")
    for language in ("en", "zh"):
        group = [(case, given) for case, given in results if case.skill and case.language == language]
        chosen = sum(case.skill == given.skill for case, given in group)
        whole = "" if way == "retrieval" else f", with arguments {sum(is_right(*pair) for pair in group)}/{len(group)}"
        print(f"{way}, {language}: skill {chosen}/{len(group)}{whole}")
    unfit = [given for case, given in results if case.skill is None]
    print(f"{way}, no skill fits: {sum(given.skill is None for given in unfit)}/{len(unfit)} declined", flush=True)


def read_cases(path: Path) -> list[Case]:
    try:
        return [Case.model_validate_json(line) for line in path.read_bytes().splitlines() if line.strip()]
    except (OSError, ValidationError) as error:
        raise BadInputError(f"Cannot read {path}: {error}") from error


def _say(line: str) -> None:
    print(line, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("requests", nargs="?", type=Path, default=Path(__file__).parent / "data/skill_requests.jsonl")
    parser.add_argument("--model", help="the NAME of local:NAME")
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS)
    names = [skill.name for skill in builtin_skills()]
    parser.add_argument("--skills", nargs="+", choices=names, default=names, metavar="NAME", help="offer only these")
    options = parser.parse_args()
    skills = [skill for skill in builtin_skills() if skill.name in options.skills]
    local = LocalModel(options.model, _say)
    try:
        cases, model = read_cases(options.requests), Remembering(local)
        for way in options.ways:
            asyncio.run(measure(cases, skills, way, model))
    except SteadError as error:
        sys.exit(str(error))
    finally:
        local.close()


if __name__ == "__main__":
    main()
