"""The wording of `prompts.yaml`, and the pieces that both questions are made of."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from stead.config.files import Data, read_yaml
from stead.models.structured import Turn
from stead.skills.skill import Example


class Prompts(Data):
    version: Literal[1]
    choose: str
    fill: str
    no_skill: str
    no_skill_examples: tuple[Example, ...]


class Question(NamedTuple):
    turns: list[Turn]
    schema: dict[str, Any]


@cache
def prompts() -> Prompts:
    return read_yaml(Path(__file__).with_name("prompts.yaml"), Prompts)


def exchange(request: str, answer: Mapping[str, str | None], *, stable: bool) -> list[Turn]:
    """A worked example, as two turns."""
    return [Turn("user", request, stable), Turn("assistant", json.dumps(answer, ensure_ascii=False), stable)]


def one_of_each(choices: Mapping[str, Sequence[str | None]]) -> dict[str, Any]:
    """The schema of an object that holds, under each name, one of that name's choices."""
    properties = {name: {"enum": list(values)} for name, values in choices.items()}
    return {"type": "object", "properties": properties, "required": list(choices), "additionalProperties": False}
