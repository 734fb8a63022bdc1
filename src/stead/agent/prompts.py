"""What a model is told, and the patterns by which its reply is checked. Both are data, in `prompts.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any

from stead.config.files import Data, read_yaml


class OwnTool(Data):
    description: str
    parameters: dict[str, Any]


class Claims(Data):
    own: str
    impersonal: str
    denial: str
    asks_for_a_write: str
    kinds: dict[str, str]


class SkillPrompts(Data):
    tool: OwnTool
    opened: str
    declined: str
    write: str


class PartPrompts(Data):
    tool: OwnTool
    likely: str
    role: str
    results: str
    result: str


class MemoryPrompts(Data):
    heading: str
    conversation: str
    authors: dict[str, str]
    outdated: str
    kept: dict[str, str]
    dry_run: str
    keeping_verbs: str
    asks_to_know: str
    refers_back: str


class Answers(Data):
    no: str
    no_because: str
    held_back: str


class Prompts(Data):
    system: str
    situation: str
    answers: Answers
    material: str
    attached: str
    correction: str
    tools: dict[str, OwnTool]
    skills: SkillPrompts
    parts: PartPrompts
    memory: MemoryPrompts
    claims: Claims


@cache
def prompts() -> Prompts:
    return read_yaml(Path(__file__).with_name("prompts.yaml"), Prompts)
